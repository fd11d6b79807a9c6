//! Danger to the eagle or the truck: who brings it, and the alarm that is seen and heard.

use std::f32::consts::TAU;

use crate::audio::synth::{Tone, Wave};
use crate::audio::{Cue, mix};
use crate::games::tank::sim::{
    Ability, Battle, Contact, Direction, EAGLE, Enemy, Owner, Point, SHELL_HALF, SIZE, Status,
    Stops, TILE,
};
use crate::ui::Ui;

/// An enemy this near threatens it. A sapper is quick and ignores bricks, so it does from farther off.
const REACH: i32 = 7 * TILE;
const SAPPERS_REACH: i32 = 13 * TILE;
/// So does one this near to a lane that is open all the way to the eagle.
const LANE_REACH: i32 = 5 * TILE;
/// A truck that can take no more hits than this is in danger from any stray shell.
const FRAIL_HITS: u8 = 3;
/// The alarm outlasts a threat by this much, so that a tank at the limit does not set it off again and again.
const LINGER_SECONDS: f32 = 2.0;
/// It sounds again this often while the wall is being shot away, or the next shot or fuse could be the last.
const REPEAT_SECONDS: f32 = 1.4;

/// Two notes, twice.
pub const ALARM: Cue = Cue::effect("tank threat", |_| {
    let note = |(hertz, start)| {
        Tone::new(Wave::Pulse(0.5), hertz, 0.13).gain(0.13).lowpass(2_600.0).at(start)
    };
    Some(mix([(740.0, 0.0), (554.0, 0.14), (740.0, 0.28), (554.0, 0.42)].map(note)))
});

pub fn threatens(battle: &Battle, enemy: &Enemy) -> bool {
    let Some(ward) = battle.at_stake() else { return false };
    let at = enemy.hull.at;
    let is_sapper = battle.roster()[enemy.kind].ability == Some(Ability::Bomb);
    at.within(ward, if is_sapper { SAPPERS_REACH } else { REACH })
        || is_about_to_hit(battle, enemy)
        || battle.truck.is_none() && is_by_open_lane(battle, at)
}

fn is_by_open_lane(battle: &Battle, at: Point) -> bool {
    let way = EAGLE.way_to(at);
    let (ahead, aside) = EAGLE.bearing(way, at);
    // Shells fly along the lines of the grid, of which three cross the eagle.
    let is_open = |line: i32| {
        let from = EAGLE.moved(way.turned(1), line * (TILE - 2 * SHELL_HALF));
        let wall = battle.terrain.sweep(from, SHELL_HALF, way, SIZE * TILE, Stops::SHELL);
        wall.is_none_or(|wall| wall.distance > 2 * TILE && wall.distance + LANE_REACH > ahead)
    };
    way != Direction::Down && aside < LANE_REACH && [-1, 0, 1].into_iter().any(is_open)
}

/// Its fuse burns beside the ward, or nothing stands between that and its gun.
fn is_about_to_hit(battle: &Battle, enemy: &Enemy) -> bool {
    let shell = battle.shell_from(Owner::Enemy(enemy.id), &enemy.hull);
    let contact = battle.contact(&shell, SIZE * TILE);
    matches!(contact, Some((_, Contact::Eagle | Contact::Tank(Owner::Truck))))
        || battle.is_primed(enemy)
}

#[derive(Default)]
pub struct Threat {
    seconds_left: f32,
    /// Since the alarm last sounded.
    quiet_seconds: f32,
}

impl Threat {
    /// Gives whether the alarm sounds now. `is_shelled` holds for a while after a hit on the base's wall.
    pub fn watch(&mut self, battle: &Battle, is_shelled: bool, dt: f32) -> bool {
        let was_raised = self.is_raised();
        self.seconds_left = (self.seconds_left - dt).max(0.0);
        self.quiet_seconds += dt;
        let is_shelled = is_shelled && battle.at_stake() == Some(EAGLE);
        let mut threats = battle.enemies.iter().filter(|enemy| threatens(battle, enemy)).peekable();
        let is_frail = battle.truck.is_some_and(|truck| truck.hp <= FRAIL_HITS);
        let is_calm = !is_shelled && !is_frail && threats.peek().is_none();
        if battle.status != Status::Playing || dt == 0.0 || is_calm {
            return false;
        }
        self.seconds_left = LINGER_SECONDS;
        let is_due = self.quiet_seconds > REPEAT_SECONDS;
        let is_grave = is_shelled || threats.any(|enemy| is_about_to_hit(battle, enemy));
        let sounds = !was_raised || is_due && is_grave;
        if sounds {
            self.quiet_seconds = 0.0;
        }
        sounds
    }

    pub fn is_raised(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// From 0 to 1. It throbs, unless motion is reduced.
    pub fn glow(&self, ui: &Ui) -> f32 {
        let throb = if ui.prefs.reduced_motion { 1.0 } else { (ui.time * TAU * 1.5).sin() };
        (self.seconds_left / LINGER_SECONDS) * (0.75 + 0.25 * throb)
    }
}
