//! The strongest bot for par. It fights as `search` does, whose other choices would each outlast a frame.

use super::{Search, Simple};
use crate::engine::{Bot, Setup};
use crate::games::deck::sim::{Command, Deck};

pub struct Tactician {
    in_fights: Search,
    between_fights: Simple,
}

impl Tactician {
    pub fn new(setup: &Setup) -> Self {
        Self { in_fights: Search::new(setup), between_fights: Simple::new(setup) }
    }
}

impl Bot<Deck> for Tactician {
    fn choose(&mut self, game: &Deck) -> Command {
        match game.fight() {
            Some(_) => self.in_fights.choose(game),
            None => self.between_fights.choose(game),
        }
    }
}
