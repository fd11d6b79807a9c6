//! Whole runs with one finger and no zooming: every edit that a bot makes is made again by touch.

use super::Player;
use crate::engine::{Bot, Game, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{Command, Fixture, Lift, Shaft, WEEK_TICKS};
use crate::ui::{Phase, Vec2, vec2};

const NUDGE: f32 = 15.0;

impl Player {
    fn on_shaft(&self, shaft: &Shaft, floor: u8) -> Vec2 {
        self.in_tower(shaft.tower, shaft.column as i8, floor)
    }

    fn shaft(&self, id: u32) -> serde_json::Value {
        self.list("shafts").into_iter().find(|shaft| shaft["id"] == id).unwrap()
    }

    fn ends(&self, id: u32) -> [u8; 2] {
        ["lo", "hi"].map(|end| self.shaft(id)[end].as_u64().unwrap() as u8)
    }

    /// Moves a resting finger a floor at a time, until `read` gives the floor that is wanted.
    fn nudge_to(&mut self, mut at: Vec2, floor: u8, read: impl Fn(&Self) -> Option<u8>) {
        for _ in 0..8 {
            self.0.wait(0.4);
            let Some(shown) = read(self).filter(|&shown| shown != floor) else { break };
            at.y += NUDGE * (f32::from(shown) - f32::from(floor)).signum();
            self.touch(Phase::Move, at);
        }
        self.touch(Phase::Up, at);
    }

    /// `end` is 0 for the lower and 1 for the upper.
    fn drag_end(&mut self, shaft: &Shaft, end: usize, from: u8, to: u8) {
        let [start, goal] = [from, to].map(|floor| self.on_shaft(shaft, floor));
        self.touch(Phase::Down, start);
        // A move of a floor or two is too short to tell from a tap, so the finger goes out and comes back.
        self.touch(Phase::Move, start + vec2(0.0, if end == 1 { -45.0 } else { 45.0 }));
        self.touch(Phase::Move, goal);
        self.nudge_to(goal, to, |player| Some(player.drafted_span()?[end]));
    }

    fn resize(&mut self, shaft: &Shaft) {
        let wanted = [shaft.lo, shaft.hi];
        // An end may have to wait for the other to make way, or to give back its pieces.
        for end in [0, 1, 0, 1] {
            let now = self.ends(shaft.id)[end];
            if now != wanted[end] {
                self.drag_end(shaft, end, now, wanted[end]);
            }
        }
    }

    fn switch_stops(&mut self, shaft: &Shaft) {
        let stops: Vec<u8> = serde_json::from_value(self.shaft(shaft.id)["stops"].clone()).unwrap();
        let is_wrong = |floor: &u8| stops.contains(floor) != shaft.stops.contains(*floor);
        let wrong: Vec<_> = (shaft.lo..=shaft.hi).filter(is_wrong).collect();
        let Some(&first) = wrong.first() else { return };
        self.select(shaft, first);
        self.tap("lift.stops");
        self.0.wait(0.8);
        for floor in wrong {
            while !(60.0..540.0).contains(&self.on_shaft(shaft, floor).y) {
                let by = (320.0 - self.on_shaft(shaft, floor).y).clamp(-200.0, 200.0);
                let from = vec2(self.on_shaft(shaft, floor).x - 60.0, 320.0 - by / 2.0);
                self.touch(Phase::Down, from);
                self.touch(Phase::Move, from + vec2(0.0, by));
                self.0.wait(0.3);
                self.touch(Phase::Up, from + vec2(0.0, by));
            }
            self.hold(self.on_shaft(shaft, floor), 0.05);
        }
        self.tap("lift.stops.done");
        self.0.wait(0.8);
    }

    fn select(&mut self, shaft: &Shaft, floor: u8) {
        self.hold(self.on_shaft(shaft, floor), 0.05);
        if self.has("lift.rider") {
            self.tap("lift.deselect");
            self.0.wait(0.8);
            self.hold(
                self.on_shaft(shaft, if floor == shaft.hi { shaft.lo } else { shaft.hi }),
                0.05,
            );
        }
    }

    /// The floor in the loupe's caption.
    fn floor_in_loupe(&self) -> Option<u8> {
        self.texts().iter().rev().find_map(|text| {
            let number =
                text.split_once(" · ").map(|it| it.0).or(Some(text.split_once("loor ")?.1));
            number?.parse().ok()
        })
    }

    fn fit(&mut self, lift: &Lift, fixture: Fixture, is_placed: bool) {
        let name = fixture.item().name();
        match (fixture.shaft().and_then(|id| lift.layout.shaft(id)), fixture.place()) {
            (Some(shaft), _) => {
                self.select(shaft, shaft.lo.midpoint(shaft.hi));
                self.tap(&format!("lift.fit.{name}"));
                self.tap("lift.deselect");
            }
            (_, Some(place)) if is_placed => {
                self.tap(&format!("lift.item.{name}"));
                let at = self.in_tower(place.tower, -2, place.floor);
                self.touch(Phase::Down, at);
                self.0.wait(0.4);
                self.nudge_to(at, place.floor, Self::floor_in_loupe);
            }
            (_, Some(place)) if matches!(fixture, Fixture::Bridge(_)) => {
                let [west, east] = [0, 1].map(|tower| self.in_tower(tower, 5, place.floor));
                self.hold(west.midpoint(east), 1.4);
            }
            (_, Some(place)) => self.hold(self.in_tower(place.tower, -2, place.floor), 1.4),
            (None, None) => unreachable!(),
        }
    }

    /// `lift` is the bot's own game, with the command carried out.
    fn repeat(&mut self, before: &Lift, lift: &Lift, command: Command) {
        match command {
            Command::Pick(index) => {
                self.tap("lift.pick.reopen");
                self.tap(&format!("lift.pick.{index}"));
                self.tap(&format!("lift.item.{}", before.offer[usize::from(index)].name()));
            }
            Command::Build { .. } => {
                let shaft = lift.layout.shafts.iter().max_by_key(|shaft| shaft.id).unwrap();
                self.drag_end(shaft, 1, shaft.lo, shaft.hi);
                self.settle();
                self.resize(shaft);
                self.switch_stops(shaft);
            }
            Command::Resize { shaft, .. }
            | Command::Stop { shaft, .. }
            | Command::Stops { shaft, .. } => {
                self.resize(lift.layout.shaft(shaft).unwrap());
                self.switch_stops(lift.layout.shaft(shaft).unwrap());
            }
            Command::Demolish(id) => {
                let shaft = before.layout.shaft(id).unwrap();
                self.select(shaft, shaft.lo.midpoint(shaft.hi));
                self.tap("lift.demolish");
            }
            Command::Place(fixture) => self.fit(lift, fixture, true),
            Command::Remove(fixture) => self.fit(lift, fixture, false),
            Command::Tick | Command::Undo | Command::Finish | Command::Rewind => unreachable!(),
        }
    }

    /// Stops the clock, and puts aside whatever the game has brought up.
    fn settle(&mut self) {
        for _ in 0..2 {
            if self.has("lift.speed.0") {
                self.hold(self.rect("lift.speed.0").centre(), 0.03);
            }
            for id in ["lift.arrival", "lift.pick.close"] {
                if self.has(id) {
                    self.tap(id);
                }
            }
        }
        self.0.wait(0.8);
    }

    fn run_to(&mut self, tick: u32) {
        let is_there = |player: &Self| player.number("tick") >= tick.into();
        if !is_there(self) {
            self.tap("lift.speed.4");
            self.play_until("", |player| is_there(player) || player.has("lift.pick.0"));
        }
        self.settle();
    }
}

fn layout(state: &serde_json::Value) -> String {
    let shafts = state["shafts"].as_array().unwrap().iter();
    let shafts =
        shafts.map(|shaft| format!("{} {} {}\n", shaft["tower"], shaft["column"], shaft["stops"]));
    shafts.chain([state["placed"].to_string()]).collect()
}

fn plays_through_week_12(site: &str) {
    let setup = Setup::seeded(1).with("site", site);
    let mut lift = Lift::start(&setup).unwrap();
    let mut bot = Planner::sky();
    let mut player = Player::starting(setup);
    while lift.tick() < 12 * WEEK_TICKS {
        let command = bot.choose(&lift);
        let before = (command != Command::Tick).then(|| lift.clone());
        lift.step(&command, &mut Vec::new()).unwrap();
        if let Some(before) = before {
            player.run_to(lift.tick());
            player.repeat(&before, &lift, command);
            let wanted = crate::kit::Describe::describe(&lift);
            assert_eq!(layout(&player.state()), layout(&wanted), "week {}: {command}", lift.week());
        }
    }
    player.run_to(lift.tick());
    assert!(player.number("week") == 13 && player.state()["loss"].is_null());
}

#[test]
fn one_thumb_plays_downtown_through_week_12() {
    plays_through_week_12("downtown");
}

#[test]
#[ignore = "a long sweep"]
fn one_thumb_plays_two_more_sites_through_week_12() {
    plays_through_week_12("twins");
    plays_through_week_12("hillside");
}
