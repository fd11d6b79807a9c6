//! What SlayDeck keeps between runs, and the modes that its runs are filed under.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::installed::catalog;
use super::sim::{Deck, HeroId, MAX_ASCENSION, Mode, Screen};
use crate::engine::{Latest, Merge, Run, Setup};
use crate::kit::career::{self, Career, TUTORIAL};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    is_taught: bool,
    ascension: Latest<u8>,
    /// By id, so that the choice outlasts content that comes and goes.
    #[serde(skip_serializing_if = "is_unchosen")]
    hero: Latest<String>,
}

fn is_unchosen(hero: &Latest<String>) -> bool {
    hero.get().is_empty()
}

impl Profile {
    /// The player has been through the first fight's lessons.
    pub fn is_taught(&self) -> bool {
        self.is_taught
    }

    /// That of the next full run.
    pub fn ascension(&self) -> u8 {
        MAX_ASCENSION.min(*self.ascension.get())
    }

    /// That of the next run.
    pub fn hero(&self) -> HeroId {
        HeroId::named(self.hero.get()).unwrap_or(catalog().known.hero)
    }

    pub fn choose_hero(&mut self, hero: HeroId, unix_millis: u64) {
        self.hero.choose(hero.id().into(), unix_millis);
    }

    pub fn choose_ascension(&mut self, level: u8, unix_millis: u64) {
        self.ascension.choose(level, unix_millis);
    }
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.is_taught.merge(&other.is_taught);
        self.ascension.merge(&other.ascension);
        self.hero.merge(&other.hero);
    }
}

impl career::Profile for Profile {
    fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let level = texts.get("ascension").and_then(|level| level.parse().ok());
        let ascension = level.map(Latest::undated).unwrap_or_default();
        Self { is_taught: texts.contains_key("taught"), ascension, ..Self::default() }
    }
}

/// The title's Tutorial. A new player's first run teaches too, but is a real run.
pub fn tutorial() -> Setup {
    Setup { practice: true, ..Setup::seeded(1) }
        .with("mode", Mode::Quick.id())
        .with("tutorial", "on")
}

impl Career for Deck {
    type Profile = Profile;

    fn mode(run: &Run<Self>) -> &'static str {
        let rules = &run.game().rules;
        match run.setup() {
            setup if *setup == tutorial() => TUTORIAL,
            _ if rules.custom_deck || rules.dummy.is_some() => "custom",
            _ => rules.mode.id(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, _unix_millis: u64) {
        let game = run.game();
        let has_won_a_fight =
            game.floor > 1 || !matches!(game.screen, Screen::Fight | Screen::Lost);
        profile.is_taught |= game.rules.tutorial && has_won_a_fight;
    }
}
