//! What Sky Lobby keeps between runs, and the modes that its runs are filed under.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::sim::{Catalogue, Challenge, Lift, Mode, Twist};
use crate::engine::{Game, Latest, Merge, Run, Works};
use crate::kit::career::{self, Career, TRIAL, TUTORIAL};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    is_taught: bool,
    last_site: Latest<Option<String>>,
    /// By site. Stars are kept, and not totals, so that rebalancing takes none away.
    stars: BTreeMap<String, Most>,
    /// By site, the twists of those that are met.
    challenges: BTreeMap<String, BTreeSet<String>>,
    solved_puzzles: BTreeSet<String>,
    pub sites: Works,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Most(u8);

impl Merge for Most {
    fn merge(&mut self, other: &Self) {
        self.0 = self.0.max(other.0);
    }
}

impl Profile {
    /// The player has not finished the tutorial, solved a puzzle or built on any site.
    pub fn is_new(&self) -> bool {
        !self.is_taught && self.last_site().is_none() && self.solved_puzzles.is_empty()
    }

    pub fn last_site(&self) -> Option<&str> {
        self.last_site.get().as_deref()
    }

    pub fn stars(&self, site_id: &str) -> u8 {
        self.stars.get(site_id).map_or(0, |most| most.0)
    }

    pub fn has_met(&self, site_id: &str, twist: Twist) -> bool {
        self.challenges.get(site_id).is_some_and(|met| met.contains(twist.name()))
    }

    pub fn has_solved(&self, puzzle_id: &str) -> bool {
        self.solved_puzzles.contains(puzzle_id)
    }
}

/// What a run's total is worth so far, if it is one that earns stars.
pub fn stars_of(lift: &Lift) -> Option<u8> {
    let id =
        lift.site_id.as_deref().filter(|_| lift.mode == Mode::Classic && lift.twist.is_none())?;
    Some(Catalogue::current().file(id)?.stars.earned_by(lift.total()))
}

pub fn challenge_of(lift: &Lift) -> Option<Challenge> {
    let id = lift.site_id.as_deref().filter(|_| lift.mode == Mode::Classic && !lift.is_daily())?;
    Catalogue::current().file(id)?.challenge(lift.twist?)
}

pub fn is_challenge_met(lift: &Lift) -> bool {
    challenge_of(lift).is_some_and(|challenge| lift.total() >= challenge.total.into())
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.is_taught.merge(&other.is_taught);
        self.last_site.merge(&other.last_site);
        Merge::merge(&mut self.stars, &other.stars);
        Merge::merge(&mut self.challenges, &other.challenges);
        self.solved_puzzles.merge(&other.solved_puzzles);
        self.sites.merge(&other.sites);
    }
}

impl career::Profile for Profile {
    fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let site = texts.get("site").map(|site| Latest::undated(Some(site.clone())));
        let is_taught = texts.contains_key("taught");
        Self { is_taught, last_site: site.unwrap_or_default(), ..Self::default() }
    }

    fn stage_count(&self) -> usize {
        self.sites.all().len()
    }
}

impl Career for Lift {
    type Profile = Profile;

    fn mode(run: &Run<Self>) -> &'static str {
        match run.game().mode {
            Mode::Tutorial => TUTORIAL,
            Mode::Puzzle => TRIAL,
            _ if run.game().site_id.is_none() => "custom",
            _ if challenge_of(run.game()).is_some() => "challenge",
            mode => mode.name(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, unix_millis: u64) {
        let lift = run.game();
        profile.is_taught |= lift.mode == Mode::Tutorial && lift.is_over();
        let solved = lift.puzzle.as_ref().filter(|_| lift.is_solved());
        profile.solved_puzzles.extend(solved.and_then(|puzzle| puzzle.id.clone()));
        let Some(id) = lift.site_id.as_ref().filter(|_| run.setup().daily.is_none()) else {
            return;
        };
        profile.last_site.note(Some(id.clone()), unix_millis);
        if run.setup().practice {
            return;
        }
        // A pack's site shows the stars of its best score, which open nothing.
        if let Some(stars @ 1..) = stars_of(lift).filter(|_| !run.setup().is_modded()) {
            profile.stars.entry(id.clone()).or_default().merge(&Most(stars));
        }
        if let Some(twist) = lift.twist.filter(|_| is_challenge_met(lift)) {
            profile.challenges.entry(id.clone()).or_default().insert(twist.name().into());
        }
    }
}
