//! Computer players, which send the same commands as people do.

use super::{Game, Rng};

pub trait Bot<G: Game> {
    /// The next command for a game that is not over. A refused one is a fault in the bot.
    fn choose(&mut self, game: &G) -> G::Command;
}

/// Takes any listed option, and in a ticking game lets about half a second pass between them.
pub struct RandomBot {
    rng: Rng,
    idle_ticks: u32,
}

impl RandomBot {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::stream(seed, "random bot", 0), idle_ticks: 0 }
    }
}

impl<G: Game> Bot<G> for RandomBot {
    fn choose(&mut self, game: &G) -> G::Command {
        if let Some(ticking) = G::TICKING {
            if self.idle_ticks > 0 && game.clock_runs() {
                self.idle_ticks -= 1;
                return ticking.command;
            }
            self.idle_ticks = self.rng.below(ticking.hz);
        }
        let mut options = game.options();
        options.swap_remove(self.rng.below(options.len() as u32) as usize)
    }
}
