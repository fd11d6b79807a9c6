//! What a run's set-up fixes: seed, mode, ascension and the aids for teaching and testing.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{IntoStaticStr, VariantArray};

use super::content::spelled;
use super::head_start::HeadStart;
use super::hero::Cards;
use super::{
    Card, Hardship, Hero, HeroId, JobId, MAX_ASCENSION, MAX_DECK, MAX_POINTS, RelicId, RelicTier,
    Role,
};
use crate::engine::{Day, PACKS, Rng, Setup};
use crate::games::deck::installed::catalog;

const OMENS_A_DAY: usize = 2;
const OPTIONS: &[&str] = &[
    "mode",
    "ascension",
    "tutorial",
    "deck",
    "dummy",
    "hero",
    "job",
    "relics",
    "start-job",
    PACKS,
];

/// Its id is a flag's value and a board of scores.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Full,
    Quick,
}
spelled!(Mode);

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
    /// The set-up chose the hero's cards, relics or job.
    pub custom_deck: bool,
}

impl Rules {
    pub(super) fn read(setup: &Setup) -> Result<Self, String> {
        if let Some(name) = setup.options.keys().find(|name| !OPTIONS.contains(&name.as_str())) {
            return Err(format!("deck has no option {name:?}"));
        }

        let modes = Vec::from_iter(Mode::VARIANTS.iter().map(|&mode| (mode.id(), mode)));
        let rules = Self {
            seed: setup.seed,
            mode: setup.choice("mode", &modes)?.unwrap_or(Mode::Full),
            ascension: setup.number("ascension", 0..=MAX_ASCENSION)?.unwrap_or(0),
            tutorial: setup.choice("tutorial", &[("on", true), ("off", false)])?.unwrap_or(false),
            dummy: setup.get("dummy").map(read_dummy).transpose()?,
            custom_deck: setup.get("deck").is_some() || HeadStart::is_in(setup),
        };
        if setup.daily.is_some() && setup.is_modded() {
            return Err("the daily run takes no pack".into());
        }
        if rules.mode == Mode::Quick && rules.ascension > 0 {
            return Err("--ascension is for the full run, not the quick one".into());
        }
        Ok(rules)
    }

    /// The job that `--job` tells a bot to take, `Some(None)` for none. The rules do not hold it to that.
    /// Without that flag, it goes on from `--start-job`.
    pub fn wanted_job(setup: &Setup) -> Result<Option<Option<JobId>>, String> {
        if setup.get("job").is_none() {
            return Ok(HeadStart::job(setup)?.map(Some));
        }
        let jobs = JobId::all().map(|job| (job.id(), Some(job)));
        setup.choice("job", &Vec::from_iter(jobs.chain([("none", None)])))
    }

    /// The day, if this is a daily run: the quick run stays plain on any seed.
    fn day(setup: &Setup) -> Option<Day> {
        setup.daily.filter(|_| setup.get("mode") != Some(Mode::Quick.id()))
    }

    /// The modifiers of a daily run.
    pub fn omens(setup: &Setup) -> Vec<RelicId> {
        let is_omen = |relic: &RelicId| relic.def().tier == RelicTier::Omen;
        let mut omens: Vec<_> = RelicId::all().filter(is_omen).collect();
        Rng::stream(setup.seed, "omens", 0).shuffle(&mut omens);
        omens.truncate(if Self::day(setup).is_some() { OMENS_A_DAY } else { 0 });
        omens
    }

    /// That of `--hero`, or the one whose job is named. Dailies take the heroes in turn.
    pub fn wanted_hero(setup: &Setup) -> Result<HeroId, String> {
        let heroes = || Vec::from_iter(HeroId::all().map(|hero| (hero.id(), hero)));
        let named =
            if setup.get("hero").is_some() { setup.choice("hero", &heroes())? } else { None };
        let hero_of = |job| Role::Job(job).hero();
        let planned = Self::wanted_job(setup)?.flatten().map(hero_of);
        let started = HeadStart::job(setup)?.map(hero_of);
        if planned.zip(started).is_some_and(|(planned, started)| planned != started) {
            return Err("--job and --start-job name the jobs of different heroes".into());
        }
        let implied = started.or(planned);
        let flag = if started.is_some() { "start-job" } else { "job" };
        let of_day = |Day(day)| {
            let heroes = HeroId::listed();
            heroes[day as usize % heroes.len()]
        };
        match (named, implied) {
            (Some(named), Some(implied)) if named != implied => Err(format!(
                "--{flag} names a job of the hero {}, not of {}",
                implied.id(),
                named.id()
            )),
            _ => Ok(named
                .or(implied)
                .or(Self::day(setup).map(of_day))
                .unwrap_or(catalog().known.hero)),
        }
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

pub(super) fn starting_hero(setup: &Setup) -> Result<Hero, String> {
    let hero = Rules::wanted_hero(setup)?;
    let own_deck = || Ok(hero.def().deck.iter().map(|card| card.plain()).collect());
    Ok(Hero::new(hero, setup.get("deck").map_or_else(own_deck, read_deck)?))
}

fn read_deck(ids: &str) -> Result<Cards, String> {
    if ids.split(',').count() > MAX_DECK {
        return Err(format!("--deck takes {MAX_DECK} cards at most"));
    }
    let read = |id: &str| {
        Card::named(id.trim()).ok_or_else(|| format!("--deck: no card is called {id:?}"))
    };
    ids.split(',').map(read).collect()
}
