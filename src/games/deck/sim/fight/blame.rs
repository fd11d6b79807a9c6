//! What dealt the blow that killed the hero.

use nanoserde::{DeJson, SerBin, SerJson};

use super::Fight;
use crate::games::deck::sim::{Card, EnemyId, Event, PotionId, RelicId, StatusId, Who};

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub enum Killer {
    Enemy(EnemyId),
    /// One of the hero's own.
    Status(StatusId),
    Card(Card),
    Potion(PotionId),
    Relic(RelicId),
}

impl Fight {
    /// Follows whatever may have hurt the hero. The innermost deed is the first to finish, and keeps the blame.
    #[inline]
    pub(super) fn blame(&mut self, killer: Killer) {
        if self.hero.hp == 0 {
            self.killer.get_or_insert(killer);
        }
    }

    pub(super) fn blame_creature(&mut self, who: Who) {
        if let Who::Enemy(place) = who {
            self.blame(Killer::Enemy(self.enemy(place).id));
        }
    }

    /// `herald` is the event that announces a reaction.
    pub(super) fn blame_reaction(&mut self, herald: Event) {
        match herald {
            Event::StatusFired { who: Who::Hero, status } => self.blame(Killer::Status(status)),
            Event::StatusFired { who, .. } => self.blame_creature(who),
            Event::RelicFired(relic) => self.blame(Killer::Relic(relic)),
            _ => {}
        }
    }
}
