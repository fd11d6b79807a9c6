//! What a stage asks of the players: who is sent against them, and when it is cleared or lost.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Battle, EnemyId, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Objective {
    /// Destroy the whole wave before the eagle falls.
    HoldTheEagle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Cleared,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    EagleFell,
    /// A player's shell destroyed the eagle.
    OwnGoal,
    OutOfLives,
}

impl Objective {
    /// The kind that comes through a gate next, if any is still to come.
    pub fn next_enemy(self, battle: &Battle) -> Option<EnemyId> {
        match self {
            Self::HoldTheEagle => battle.wave.kinds().nth(battle.spawned as usize),
        }
    }

    pub fn is_met(self, battle: &Battle) -> bool {
        match self {
            Self::HoldTheEagle => battle.enemies_left() == 0,
        }
    }

    /// How it has been failed, if it has.
    pub fn failure(self, battle: &Battle) -> Option<Defeat> {
        match self {
            Self::HoldTheEagle if battle.eagle_alive => None,
            Self::HoldTheEagle if battle.own_goal => Some(Defeat::OwnGoal),
            Self::HoldTheEagle => Some(Defeat::EagleFell),
        }
    }
}

impl Battle {
    /// `None` while the stage is undecided. A defeat counts before a victory in the same tick.
    pub fn verdict(&self) -> Option<Verdict> {
        let fights_on = |player: &Player| player.is_alive() || player.return_ticks.is_some();
        if let Some(defeat) = self.objective.failure(self) {
            Some(Verdict::Lost(defeat))
        } else if self.lives == 0 && !self.players.iter().any(fights_on) {
            Some(Verdict::Lost(Defeat::OutOfLives))
        } else {
            self.objective.is_met(self).then_some(Verdict::Cleared)
        }
    }
}
