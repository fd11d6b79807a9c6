//! Computer players. `gunnery` also aims the gun that fires by itself in the one-hand scheme.

mod defender;
mod dodging;
mod gunnery;
mod posts;

pub use defender::Defender;
pub use gunnery::wants_shot;

use super::sim::{Battle, Command, Status};
use crate::engine::Bot;

/// A defender in every seat, which also starts each next stage.
pub struct Crew([Defender; 2]);

impl Crew {
    pub fn new(seed: u64) -> Self {
        Self([0, 1].map(|seat| Defender::new(seed, seat)))
    }
}

impl Bot<Battle> for Crew {
    fn choose(&mut self, battle: &Battle) -> Command {
        if battle.status == Status::Cleared {
            return Command::Next;
        }
        self.0.iter_mut().find_map(|defender| defender.command(battle)).unwrap_or(Command::Tick)
    }
}
