//! Computer players. `gunnery` also aims the gun that fires by itself in the one-hand scheme.

mod defender;
mod dodging;
mod errands;
mod gunnery;
mod posts;

pub use defender::Defender;
pub use gunnery::wants_shot;

use super::sim::{Battle, Command, Status};
use crate::engine::{Bot, Game, Rng};

/// A defender in every seat, which also starts each next stage.
pub struct Crew {
    defenders: [Defender; 2],
    /// It takes upgrades and routes at random, so that a report can weigh each against the rest.
    whim: Rng,
}

impl Crew {
    pub fn new(seed: u64) -> Self {
        let defenders = [0, 1].map(|seat| Defender::new(seed, seat));
        Self { defenders, whim: Rng::stream(seed, "tank crew", 0) }
    }
}

impl Bot<Battle> for Crew {
    fn choose(&mut self, battle: &Battle) -> Command {
        if battle.status == Status::Cleared {
            return self.whim.pick(&battle.options()).copied().unwrap_or(Command::Next);
        }
        self.defenders
            .iter_mut()
            .find_map(|defender| defender.command(battle))
            .unwrap_or(Command::Tick)
    }
}
