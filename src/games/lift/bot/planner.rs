//! The bot that follows a design.

use super::blueprint::Blueprint;
use super::designs;
use crate::engine::Bot;
use crate::games::lift::sim::{Command, Item, Lift};

#[derive(Default)]
pub struct Planner {
    seen: (u8, u8, u32),
    blueprint: Option<Blueprint>,
}

impl Planner {
    pub fn sky() -> Self {
        Self::default()
    }
}

impl Bot<Lift> for Planner {
    fn choose(&mut self, lift: &Lift) -> Command {
        if !lift.offer.is_empty() {
            let lobby = lift.offer.iter().position(|&item| item == Item::SkyLobby);
            return Command::Pick(lobby.unwrap_or(0) as u8);
        }
        let now = (lift.building.height(0), lift.building.height(1), lift.week());
        if std::mem::replace(&mut self.seen, now) != now {
            self.blueprint = Some(designs::sky(lift));
        }
        let edit = self.blueprint.as_ref().and_then(|blueprint| blueprint.next_edit(lift));
        edit.unwrap_or_else(|| {
            self.blueprint = None;
            Command::Tick
        })
    }
}
