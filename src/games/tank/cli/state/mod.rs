//! The state that scripts read.

mod events;
mod expedition;
mod tanks;

use serde_json::Value;

use crate::games::tank::sim::{
    Area, Battle, EAGLE, Event, Lesson, Mine, Objective, Pickup, Point, Status, Strike, TILE,
    Terrain, Verdict, WAVE_SIZE,
};
use crate::games::tank::view::text;
use crate::kit::{Describe, fields};

impl Describe for Battle {
    fn describe(&self) -> Value {
        let (remaining, whole) = self.objective.remainder(self);
        let defeat = match self.verdict() {
            Some(Verdict::Lost(defeat)) => Some(<&str>::from(defeat)),
            _ => None,
        };
        let state = fields!(
            "status": match self.status {
                Status::Playing => "playing",
                Status::Cleared => "cleared",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            "defeat": defeat,
            "tick": self.tick,
            "stage": self.stage,
            "name": self.stage_name.as_str(),
            "title": text::stage(self),
            "biome": self.biome.name(),
            "lives": self.lives,
            "kills": self.kills(),
            "eagle": self.eagle_alive,
            "eagle_at": placed(EAGLE),
            "eagle_at_stake": self.objective.stakes_eagle(),
            "eagle_armour": self.eagle_armour,
            "map": self.terrain.rows(),
            "chipped": chipped(&self.terrain),
            "difficulty": self.campaign.difficulty.name(),
            "objective": self.objective.name(),
            "remaining": remaining,
            "remaining_of": whole,
            "wave": wave(self),
            "lesson": self.lesson.map(Lesson::name),
            "lesson_mark": self.lesson.and_then(Lesson::mark).map(placed),
            "freeze_ticks": self.freeze_ticks,
            "shovel_ticks": self.shovel_ticks,
            "supplies": Value::from_iter(self.pickups.iter().map(supply)),
            "strikes": Value::from_iter(self.strikes.iter().map(strike)),
            "mines": Value::from_iter(self.mines.iter().map(mine)),
        );
        expedition::describe(self, tanks::describe(self, state))
    }

    fn describe_event(&self, event: &Event) -> Option<Value> {
        Some(fields!(events::describe(*event); "tick": self.tick))
    }
}

/// As the readouts have it, where the wave is the objective: those on the field, and then those to come.
fn wave(battle: &Battle) -> Value {
    let shown = if battle.objective == Objective::HoldTheEagle { WAVE_SIZE } else { 0 };
    let on_field = battle.enemies.iter().map(|enemy| enemy.kind);
    let kinds = on_field.chain(battle.wave.kinds().skip(battle.spawned as usize));
    kinds.take(shown as usize).map(|kind| kind.to_string()).collect()
}

/// The bricks that have lost some of their quarters.
fn chipped(terrain: &Terrain) -> Value {
    let brick = |(x, y)| {
        let quarters = terrain.quarters(x, y);
        (1..0b1111).contains(&quarters).then(|| fields!("x": x, "y": y, "quarters": quarters))
    };
    Terrain::places().filter_map(brick).collect()
}

fn supply(pickup: &Pickup) -> Value {
    fields!(placed(pickup.at); "kind": pickup.supply.name(), "ticks": pickup.ticks_left)
}

fn strike(strike: &Strike) -> Value {
    fields!(spread(strike.area); "kind": <&str>::from(strike.kind), "ticks": strike.ticks_left)
}

fn mine(mine: &Mine) -> Value {
    fields!(placed(mine.at); "kind": if mine.flame_ticks.is_some() { "flame" } else { "mine" })
}

fn tiles(units: i32) -> f64 {
    f64::from(units) / f64::from(TILE)
}

fn placed(at: Point) -> Value {
    fields!("x": tiles(at.x), "y": tiles(at.y))
}

fn spread(area: Area) -> Value {
    fields!(placed(area.at); "width": tiles(2 * area.half.x), "height": tiles(2 * area.half.y))
}
