//! Seeded, sloppy gestures on two towers of sixty floors.
//!
//! A thumb lands and lifts up to 8 dp from its aim, trembles, may pause for two seconds, and slants by
//! up to 40°. At the end of a drag it reads the banner, and nudges the tip at most three times.

use serde_json::Value;

use super::Player;
use crate::engine::{Rng, Setup};
use crate::games::lift::sim::SITE_TEXT;
use crate::ui::{Phase, Vec2, vec2};

const SITE: &str = "name = Sixty
floors = 60
growth = 0-0
pieces = 250
second-tower-week = 2
second-tower-floors = 60
demand-percent = 10
slots = 5
ground-slots = 5
items = express";
/// In each tower, by column.
const SHAFTS: [(i8, u8, u8); 3] = [(0, 1, 20), (1, 1, 40), (3, 40, 55)];
/// Drags begin where shafts do.
const LANDMARKS: [u8; 3] = [1, 20, 40];
const JITTER: f32 = 8.0;
const TREMOR: f32 = 2.0;
const MOST_DEGREES: i32 = 40;
const NUDGE: f32 = 15.0;
const MOST_NUDGES: usize = 3;

/// Each shaft's tower, ends and number of stops.
type Outlines = Vec<[u64; 4]>;

struct Thumb {
    player: Player,
    rng: Rng,
}

impl Thumb {
    fn new(seed: u64) -> Self {
        let setup = Setup::seeded(1).with(SITE_TEXT, SITE).with("mode", "endless");
        let mut player = Player::starting(setup);
        player.tap("lift.speed.4");
        player.play_until("", |player| player.has("lift.arrival"));
        player.tap("lift.arrival");
        player.0.wait(3.0);
        for (tower, (column, lo, hi)) in
            [0, 1].into_iter().flat_map(|tower| SHAFTS.map(|it| (tower, it)))
        {
            let [from, to] = [lo, hi].map(|floor| player.in_tower(tower, column, floor));
            player.touch(Phase::Down, from);
            player.touch(Phase::Move, to);
            player.touch(Phase::Up, to);
        }
        player.tap("lift.speed.0");
        assert_eq!(player.spans(), [[(1, 20), (1, 40), (40, 55)]; 2].concat());
        Self { player, rng: Rng::stream(seed, "thumb", 0) }
    }

    fn outlines(&self) -> Outlines {
        let outline = |shaft: &Value| {
            let [tower, lo, hi] = ["tower", "lo", "hi"].map(|key| shaft[key].as_u64().unwrap());
            [tower, lo, hi, shaft["stops"].as_array().unwrap().len() as u64]
        };
        self.player.list("shafts").iter().map(outline).collect()
    }

    fn near(&mut self, aim: Vec2, reach: f32) -> Vec2 {
        let way = Vec2::from_angle((self.rng.below(360) as f32).to_radians());
        aim + way * reach * (self.rng.below(1_001) as f32 / 1_000.0).sqrt()
    }

    fn slant(&mut self) -> f32 {
        (self.rng.between(-MOST_DEGREES, MOST_DEGREES) as f32).to_radians().tan()
    }

    fn rest(&mut self, at: Vec2, tenths: u32) {
        for _ in 0..tenths {
            let trembling = self.near(at, TREMOR);
            self.player.touch(Phase::Move, trembling);
        }
    }

    fn land(&mut self, aim: Vec2, rest_tenths: u32) -> Vec2 {
        let at = self.near(aim, JITTER);
        self.player.touch(Phase::Down, at);
        self.rest(at, rest_tenths);
        at
    }

    fn lift_off(&mut self, at: Vec2) {
        let rolled = self.near(at, JITTER);
        self.player.touch(Phase::Up, rolled);
    }

    fn tap(&mut self, aim: Vec2) {
        let at = self.land(aim, 0);
        self.lift_off(at);
        self.player.0.wait(0.4);
    }

    /// Lands, perhaps pauses, and travels.
    fn stroke(&mut self, aim: Vec2, by: Vec2) -> Vec2 {
        let pause_tenths = self.rng.below(3) / 2 * self.rng.below(21);
        let from = self.land(aim, pause_tenths);
        let to = self.near(aim + by, JITTER).clamp(vec2(4.0, 4.0), vec2(356.0, 636.0));
        for share in [0.1, 0.3, 0.7, 1.0] {
            self.player.touch(Phase::Move, from.lerp(to, share));
        }
        to
    }

    /// Upwards or downwards, with the shaft's top in hand.
    fn drag(&mut self, tower: u8, column: i8, from: u8, to: u8) {
        let [start, end] = [from, to].map(|floor| self.player.in_tower(tower, column, floor));
        let rise = end.y - start.y;
        let by = vec2(rise * self.slant(), rise);
        let mut at = self.stroke(start, by);
        for _ in 0..MOST_NUDGES {
            self.rest(at, 4);
            let Some([_, hi]) = self.player.drafted_span().filter(|span| span[1] != to) else {
                break;
            };
            at.y += NUDGE * (f32::from(hi) - f32::from(to)).signum();
            self.player.touch(Phase::Move, at);
        }
        self.lift_off(at);
    }

    /// One of the shafts, a floor well inside it, and its place among the outlines.
    fn a_shaft(&mut self) -> (u8, i8, u8, usize) {
        let tower = self.rng.below(2) as u8;
        let index = self.rng.below(3) as usize;
        let (column, lo, hi) = SHAFTS[index];
        let floor = self.rng.between(i32::from(lo) + 4, i32::from(hi) - 4) as u8;
        (tower, column, floor, usize::from(tower) * SHAFTS.len() + index)
    }
}

/// Each makes its gesture, changes the outlines as it means to, and gives whether all else is as meant.
type Gesture = fn(&mut Thumb, &mut Outlines) -> bool;

const GESTURES: [(&str, Gesture); 7] = [
    ("build", build),
    ("resize", resize),
    ("select", select),
    ("dismiss", dismiss),
    ("switch a stop", switch_a_stop),
    ("demolish", demolish),
    ("swipe across", swipe_across),
];

fn build(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    let tower = thumb.rng.below(2) as u8;
    let column = *thumb.rng.pick(&[2, 4, 5]).unwrap();
    let lo = *thumb.rng.pick(&LANDMARKS).unwrap();
    let hi = thumb.rng.between(i32::from(lo) + 6, 60) as u8;
    thumb.drag(tower, column, lo, hi);
    meant.push([tower, lo, hi, hi - lo + 1].map(u64::from));
    let built = thumb.player.list("shafts").pop().unwrap();
    built["column"].as_i64().unwrap().abs_diff(column.into()) <= 1
}

fn resize(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    let (tower, column, _, index) = thumb.a_shaft();
    let (_, lo, hi) = SHAFTS[index % SHAFTS.len()];
    let by = thumb.rng.between(4, 12) * thumb.rng.pick(&[-1, 1]).unwrap();
    let top = (i32::from(hi) + by).min(60) as u8;
    thumb.drag(tower, column, hi, top);
    meant[index] = [tower, lo, top, top - lo + 1].map(u64::from);
    true
}

fn select(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    let (tower, column, floor, index) = thumb.a_shaft();
    thumb.tap(thumb.player.in_tower(tower, column, floor));
    let [_, lo, hi, stops] = meant[index];
    thumb.player.texts().contains(&format!("{lo}–{hi} · {stops} stops"))
}

fn dismiss(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    select(thumb, meant);
    let (tower, _, floor, _) = thumb.a_shaft();
    thumb.tap(thumb.player.in_tower(tower, -2, floor));
    !thumb.player.has("lift.stops") && !thumb.player.has("lift.stops.done")
}

fn switch_a_stop(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    let (tower, column, floor, index) = thumb.a_shaft();
    for _select_open_and_switch in 0..3 {
        thumb.tap(thumb.player.in_tower(tower, column, floor));
        thumb.player.0.wait(0.3);
    }
    meant[index][3] -= 1;
    !thumb.player.list("shafts")[index]["stops"].as_array().unwrap().contains(&floor.into())
}

fn demolish(thumb: &mut Thumb, meant: &mut Outlines) -> bool {
    let (tower, column, floor, index) = thumb.a_shaft();
    let at = thumb.land(thumb.player.in_tower(tower, column, floor), 15);
    thumb.lift_off(at);
    meant.remove(index);
    true
}

fn swipe_across(thumb: &mut Thumb, _: &mut Outlines) -> bool {
    let tower = thumb.rng.below(2) as u8;
    let from = thumb.player.in_tower(
        tower,
        thumb.rng.between(-2, 5) as i8,
        thumb.rng.between(1, 60) as u8,
    );
    let across = thumb.rng.between(80, 160) as f32 * if tower == 0 { 1.0 } else { -1.0 };
    let by = vec2(across, across * thumb.slant());
    let to = thumb.stroke(from, by);
    thumb.lift_off(to);
    true
}

/// Gives the names of the gestures that missed.
fn misses(seed: u64, rounds: usize) -> Vec<&'static str> {
    let mut thumb = Thumb::new(seed);
    let before = thumb.outlines();
    let mut misses = Vec::new();
    for (name, gesture) in GESTURES.repeat(rounds) {
        let mut meant = before.clone();
        let is_as_meant = gesture(&mut thumb, &mut meant);
        let after = thumb.outlines();
        if after != meant && after != before {
            thumb.player.reads("Shaft ");
            assert!(name == "demolish" || after.len() >= before.len(), "{name} demolished a shaft");
        }
        if after != meant || !is_as_meant {
            misses.push(name);
        }
        for id in ["lift.stops.done", "lift.deselect"] {
            if thumb.player.has(id) {
                thumb.player.tap(id);
            }
        }
        if after != before {
            thumb.player.tap("lift.undo");
        }
        thumb.player.0.wait(0.7);
        assert_eq!(thumb.outlines(), before, "one undo mends {name}");
    }
    misses
}

fn holds_98_percent(seed: u64, rounds: usize) {
    let misses = misses(seed, rounds);
    let tries = rounds * GESTURES.len();
    println!("{} of {tries} missed: {misses:?}", misses.len());
    assert!(misses.len() * 100 <= 2 * tries, "{misses:?}");
}

#[test]
fn sloppy_gestures_do_what_was_meant_and_nothing_unseen() {
    holds_98_percent(1, 22);
}

#[test]
#[ignore = "a long sweep"]
fn a_thousand_sloppy_gestures_do_what_was_meant_and_nothing_unseen() {
    holds_98_percent(2, 150);
}
