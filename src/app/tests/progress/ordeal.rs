//! Three copies over one store, through random plays, closes, kills and failed writes.
//!
//! Whatever a copy has done is owed to the player from the first moment that it shows no "Not saved".

use std::collections::{BTreeMap, BTreeSet};

use super::faulty::Faulty;
use super::*;
use crate::app::screens::Keeping;
use crate::engine::{Lineage, Rng, Sitting};
use crate::games::tank::profile::Profile;
use crate::games::tank::sim::Level;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Owed {
    /// A game and a seed, with a score in an unfinished run or else a total in a record.
    Headway(String, u64, u64, u64),
    Finished(String, u64, u64),
    Cleared(u32),
    Stage(Lineage),
    /// A binding, and the turn on which it was last set.
    Setting(String, u64),
}

struct Copy {
    driver: AppDriver,
    storage: Faulty,
    unsaved: Vec<Owed>,
}

struct Ordeal {
    disk: Memory,
    rng: Rng,
    turn: u64,
    owed: BTreeSet<Owed>,
    /// How often each button of a question was tapped, and each mishap struck.
    counts: BTreeMap<&'static str, usize>,
}

const GIVING_UP: [&str; 4] = ["replace.yes", "branches.0", "branches.1", "ended.yes"];
const KEEPING: [&str; 5] = ["replace.keep", "branches.both", "ended.keep", "runs.0", "runs.1"];

fn tank_profile(driver: &mut AppDriver) -> &mut Profile {
    let index = driver.arcade.index_of("tank").unwrap();
    driver.arcade.games[index].host().profile.downcast_mut().unwrap()
}

impl Copy {
    fn open(disk: &Memory) -> Self {
        let storage = Faulty::over(disk);
        let mut driver = copy_on(&storage);
        driver.frame.dt = 0.25;
        Self { driver, storage, unsaved: Vec::new() }
    }

    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.driver.arcade.frame(self.driver.frame));
    }

    fn asks(&mut self, game: &str, request: Request) {
        let arcade = &mut self.driver.arcade;
        arcade.pause();
        arcade.current = arcade.index_of(game);
        arcade.games[arcade.current.unwrap()].host().ask(request);
        self.frames(2);
    }

    fn note_the_run_on_screen(&mut self) {
        let arcade = &mut self.driver.arcade;
        arcade.pause();
        let Some(state) = arcade.state() else { return };
        let seed = arcade.games[arcade.current.unwrap()].setup().unwrap().seed;
        let game = state["game"].as_str().unwrap().to_owned();
        let score = state["score"].as_u64().unwrap();
        if state["status"] == "won" || state["status"] == "cleared" {
            self.unsaved.extend(state["stage"].as_u64().map(|stage| Owed::Cleared(stage as u32)));
        }
        if state["status"] == "won" || state["status"] == "lost" {
            self.unsaved.push(Owed::Finished(game, seed, total(&state)));
        } else if score > 0 {
            self.unsaved.push(Owed::Headway(game, seed, score, total(&state)));
        }
    }
}

impl Ordeal {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn act(&mut self, copy: &mut Copy) {
        let game = *self.rng.pick(&GAMES).unwrap();
        let buttons = GIVING_UP.into_iter().chain(KEEPING);
        let buttons: Vec<_> = buttons.filter(|id| copy.driver.find(id).is_some()).collect();
        match (self.rng.below(20), self.rng.pick(&buttons)) {
            (0..14, Some(id)) => copy.driver.tap(id).into_iter().for_each(|()| self.count(id)),
            (0..9, _) if copy.driver.arcade.state().is_some() => {
                let steps = if copy.driver.state()["game"] == "deck" { 30 } else { 4_000 };
                copy.driver.bot_plays(1 + u64::from(self.rng.below(steps)));
            }
            (0..3 | 9, _) => copy.asks(game, Request::Start(self.new_run(game))),
            (3..12, _) => copy.asks(game, Request::Continue),
            (12..15, _) => copy.asks(game, Request::Leave),
            (15..17, _) => {
                let action = format!("action {}", self.rng.below(20));
                copy.driver
                    .arcade
                    .ui
                    .prefs
                    .bindings
                    .insert(action.clone(), vec![self.turn.to_string()]);
                copy.unsaved.push(Owed::Setting(action, self.turn));
            }
            (17, _) => self.edit_a_stage(copy),
            _ => {}
        }
        copy.frames(1);
        copy.note_the_run_on_screen();
    }

    fn new_run(&mut self, game: &str) -> Setup {
        let setup = Setup::seeded(self.turn);
        match (game, self.rng.chance(1, 2)) {
            ("tank", true) => setup.with("stage", 1 + self.rng.below(8)).with("stages", 1),
            ("tank", false) => setup.with("campaign", "endless"),
            ("deck", true) => setup.with("mode", "quick"),
            _ => setup,
        }
    }

    fn edit_a_stage(&mut self, copy: &mut Copy) {
        let stages = &mut tank_profile(&mut copy.driver).stages;
        let known = self.rng.pick(stages.all()).map(|stage| stage.lineage.clone());
        let fresh = Lineage::new(Sitting { id: self.turn, steps: 0 }, 0);
        let mut lineage = known.filter(|_| self.rng.chance(9, 10)).unwrap_or(fresh);
        lineage.advance(Sitting { id: self.turn, steps: lineage.latest.steps + 1 }, self.turn);
        stages.keep(lineage.clone(), &Level::blank());
        copy.unsaved.push(Owed::Stage(lineage));
        copy.asks("tank", Request::Pause);
    }

    /// Half the time a copy is well, and at other times it has one trouble or two.
    fn trouble(&mut self, copy: &Copy) {
        let faults = &copy.storage.faults;
        match self.rng.below(60) {
            0..2 => {
                faults
                    .full_for
                    .set(self.rng.pick(&["", "records", "profile", "run", "settings"]).copied());
                self.count("full");
            }
            2..8 => faults.full_for.set(None),
            8..11 => faults.is_deaf.set(true),
            11..16 => faults.is_deaf.set(false),
            16 => faults.changes_left.set(Some(self.rng.below(6))),
            _ => {}
        }
    }

    fn take_turn(&mut self, copy: &mut Copy) {
        self.turn += 1;
        copy.driver.arcade.services.unix_seconds = 1_800_000_000 + self.turn;
        self.trouble(copy);
        self.act(copy);
        self.settle(copy);
        let is_dead = copy.storage.faults.is_dead.get();
        if is_dead || self.rng.chance(1, 60) {
            self.count(if is_dead { "killed" } else { "closed" });
            *copy = Copy::open(&self.disk);
        }
    }

    fn settle(&mut self, copy: &mut Copy) {
        copy.frames(1);
        assert_eq!(copy.driver.arcade.services.dialogs.len(), 0, "turn {}", self.turn);
        if copy.driver.arcade.keeping() == Keeping::Stored && !copy.storage.faults.is_dead.get() {
            self.owed.extend(copy.unsaved.drain(..));
        }
    }

    fn audit(&self) {
        let mut driver = copy_on(&Memory::copy_of(&mut self.disk.clone()).unwrap());
        assert_eq!(driver.arcade.services.store.take_problems(), []);
        let mut reached = BTreeMap::new();
        let mut finished = BTreeSet::new();
        let mut given_up = 0;
        for game in GAMES {
            let kept = driver.kept(game);
            let rows = |list| kept[list].as_array().unwrap().iter().map(move |row| (list, row));
            for (list, row) in rows("runs").chain(rows("records")) {
                let seed = row["seed"].as_u64().unwrap();
                let score = row["score"].as_u64().unwrap();
                let best = reached.entry((list, game, seed)).or_insert(0);
                *best = score.max(*best);
                match row["outcome"].as_str() {
                    Some("given-up") => given_up += 1,
                    Some(_) => _ = finished.insert((game, seed, score)),
                    None => {}
                }
            }
        }
        let bindings = driver.arcade.ui.prefs.bindings.clone();
        let profile = tank_profile(&mut driver);
        let is_kept = |owed: &&Owed| match owed {
            Owed::Headway(game, seed, score, total) => {
                reached.get(&("runs", game, *seed)) >= Some(score)
                    || reached.get(&("records", game, *seed)) >= Some(total)
            }
            Owed::Finished(game, seed, total) => finished.contains(&(game, *seed, *total)),
            Owed::Cleared(stage) => profile.is_cleared(*stage, false),
            Owed::Stage(lineage) => {
                profile.stages.all().iter().any(|it| it.lineage.covers(lineage))
            }
            Owed::Setting(action, turn) => {
                bindings.get(action).and_then(|keys| keys[0].parse().ok()) >= Some(*turn)
            }
        };
        let lost: Vec<_> = self.owed.iter().filter(|owed| !is_kept(owed)).collect();
        assert!(lost.is_empty(), "by turn {}: {lost:?}", self.turn);
        let asked: usize = GIVING_UP.iter().filter_map(|id| self.counts.get(id)).sum();
        assert!(given_up <= asked, "{given_up} runs were given up, and {asked} with leave");
    }
}

fn run_ordeal(seed: u64, turns: u64) {
    let disk = Memory::default();
    let rng = Rng::stream(seed, "ordeal", 0);
    let mut copies = [(); 3].map(|()| Copy::open(&disk));
    let mut ordeal = Ordeal { disk, rng, turn: 0, owed: BTreeSet::new(), counts: BTreeMap::new() };
    while ordeal.turn < turns {
        let copy = ordeal.rng.below(3) as usize;
        ordeal.take_turn(&mut copies[copy]);
        if ordeal.turn.is_multiple_of(200) {
            ordeal.audit();
        }
    }
    for copy in &mut copies {
        copy.storage.faults.full_for.set(None);
        copy.storage.faults.changes_left.set(None);
        ordeal.settle(copy);
        assert_eq!(copy.unsaved, []);
    }
    ordeal.audit();
    let finished = ordeal.owed.iter().filter(|owed| matches!(owed, Owed::Finished(..))).count();
    println!(
        "{} things owed, {finished} of them finished runs; {:?}",
        ordeal.owed.len(),
        ordeal.counts
    );
    for met in ["full", "killed", "closed", "replace.yes", "branches.both", "runs.1"] {
        assert!(ordeal.counts.contains_key(met), "{met} never came up");
    }
}

#[test]
fn three_copies_lose_nothing() {
    run_ordeal(1, 2_000);
}

#[test]
#[ignore = "a long sweep"]
fn three_copies_lose_nothing_in_10_000_turns() {
    run_ordeal(0, 10_000);
}
