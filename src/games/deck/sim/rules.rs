//! What a run's set-up fixes: seed, mode, ascension and the aids for teaching and testing.

use std::sync::LazyLock;

use nanoserde::{DeJson, SerBin, SerJson};

use super::hero::{Cards, MAX_DECK};
use super::schema::STARTER_DECK;
use super::{Card, Class, Hardship, MAX_ASCENSION, MAX_POINTS};
use crate::engine::{Rng, Setup};

/// The encounters of a quick run, in order.
pub const QUICK_FIGHTS: [&str; 3] = ["squire", "quick_toad", "quick_tusker"];

static STARTER_CARDS: LazyLock<Cards> =
    LazyLock::new(|| STARTER_DECK.into_iter().filter_map(Card::named).collect());

const OPTIONS: [&str; 6] = ["mode", "ascension", "tutorial", "deck", "dummy", "job"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Mode {
    Full,
    Quick,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Full, Self::Quick];

    /// Its name as a flag's value and as a board of scores.
    pub fn id(self) -> &'static str {
        ["full", "quick"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Dummy {
    pub hp: i32,
    pub block: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Rules {
    pub seed: u64,
    pub mode: Mode,
    pub ascension: u8,
    /// The run opens in a fight whose cards come in an order that teaches.
    pub tutorial: bool,
    pub dummy: Option<Dummy>,
    pub custom_deck: bool,
}

impl Rules {
    pub(super) fn read(setup: &Setup) -> Result<Self, String> {
        if let Some(name) = setup.options.keys().find(|name| !OPTIONS.contains(&name.as_str())) {
            return Err(format!("deck has no option {name:?}"));
        }
        Self::wanted_job(setup)?;
        let modes = Mode::ALL.map(|mode| (mode.id(), mode));
        let rules = Self {
            seed: setup.seed,
            mode: setup.choice("mode", &modes)?.unwrap_or(Mode::Full),
            ascension: setup.number("ascension", 0..=MAX_ASCENSION)?.unwrap_or(0),
            tutorial: setup.choice("tutorial", &[("on", true), ("off", false)])?.unwrap_or(false),
            dummy: setup.get("dummy").map(read_dummy).transpose()?,
            custom_deck: setup.get("deck").is_some(),
        };
        if rules.mode == Mode::Quick && rules.ascension > 0 {
            return Err("--ascension is for the full run, not the quick one".into());
        }
        Ok(rules)
    }

    /// The job that `--job` tells a bot to take, `Warrior` for none. The rules do not hold it to that.
    pub fn wanted_job(setup: &Setup) -> Result<Option<Class>, String> {
        let [fighter, page, spearman] = Class::JOBS.map(|job| (job.id(), job));
        setup.choice("job", &[fighter, page, spearman, ("none", Class::Warrior)])
    }

    /// Its amount, if this run suffers it.
    pub fn hardship(&self, hardship: Hardship) -> Option<i32> {
        (self.ascension >= hardship.level()).then(|| hardship.amount())
    }

    pub(super) fn stream(&self, purpose: &str, place: u8) -> Rng {
        Rng::stream(self.seed, purpose, place.into())
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        if self.ascension > MAX_ASCENSION || self.dummy.is_some_and(|dummy| !dummy.is_sound()) {
            return Err("the ascension or the dummy is out of range".into());
        }
        Ok(())
    }
}

impl Dummy {
    fn is_sound(self) -> bool {
        (1..=MAX_POINTS).contains(&self.hp) && (0..=MAX_POINTS).contains(&self.block)
    }
}

fn read_dummy(text: &str) -> Result<Dummy, String> {
    let read = |(hp, block): (&str, &str)| {
        Some(Dummy { hp: hp.trim().parse().ok()?, block: block.trim().parse().ok()? })
    };
    text.split_once(',').and_then(read).filter(|dummy| dummy.is_sound()).ok_or_else(|| {
        format!("--dummy takes HP,BLOCK, with HP from 1 and both up to {MAX_POINTS}, not {text:?}")
    })
}

pub(super) fn starting_deck(setup: &Setup) -> Result<Cards, String> {
    let read = |id: &str| {
        Card::named(id.trim()).ok_or_else(|| format!("--deck: no card is called {id:?}"))
    };
    match setup.get("deck") {
        None => Ok(*STARTER_CARDS),
        Some(ids) if ids.split(',').count() > MAX_DECK => {
            Err(format!("--deck takes {MAX_DECK} cards at most"))
        }
        Some(ids) => ids.split(',').map(read).collect(),
    }
}
