//! What a stage asks of the players: who is sent against them, and when it is cleared or lost.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Battle, EAGLE, EnemyId, GATE_HEALTH, GATES, Lesson, NIGHT_TICKS, Player, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Objective {
    /// Destroy the whole wave before the eagle falls.
    HoldTheEagle,
    DestroyGates,
    /// See the truck to the far corner.
    Escort,
    /// Keep the eagle alive until dawn.
    Night,
    /// Destroy it before the tanks that it calls destroy the eagle.
    Boss,
    Training,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Cleared,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Defeat {
    EagleFell,
    /// A player's shell destroyed the eagle.
    OwnGoal,
    TruckLost,
    OutOfLives,
}

impl Objective {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Where it does not, the eagle sits safe behind steel, and the players are free to leave it.
    pub fn stakes_eagle(self) -> bool {
        !matches!(self, Self::DestroyGates | Self::Escort)
    }

    /// The kind that comes through a gate next, if any is still to come.
    pub fn next_enemy(self, battle: &Battle) -> Option<EnemyId> {
        let called = match self {
            Self::Boss => battle.boss.map_or(0, |boss| boss.summoned.into()),
            Self::Training => battle.lesson.map_or(0, Lesson::enemies),
            Self::HoldTheEagle | Self::DestroyGates | Self::Escort | Self::Night => u32::MAX,
        };
        battle.wave.kinds().take(called as usize).nth(battle.spawned as usize)
    }

    /// How much of it is left to do, and how much there was: tanks, hits, crossings, ticks or lessons.
    pub fn remainder(self, battle: &Battle) -> (u32, u32) {
        match self {
            Self::HoldTheEagle => (battle.enemies_left(), battle.wave.total() as u32),
            Self::DestroyGates => {
                let left = battle.gates.iter().map(|&hp| u32::from(hp)).sum();
                (left, u32::from(GATE_HEALTH) * GATES.len() as u32)
            }
            Self::Escort => battle.truck.map_or((0, 1), |truck| (truck.left, truck.length)),
            Self::Night => (NIGHT_TICKS.saturating_sub(battle.stage_ticks), NIGHT_TICKS),
            Self::Boss => {
                battle.boss.map_or((0, 1), |boss| (boss.health(), boss.id.def().health()))
            }
            Self::Training => {
                let left = Lesson::iter().skip_while(|&lesson| Some(lesson) != battle.lesson);
                (left.count() as u32, Lesson::iter().count() as u32)
            }
        }
    }

    pub fn is_met(self, battle: &Battle) -> bool {
        self.remainder(battle).0 == 0
    }

    /// How it has been failed, if it has.
    pub fn failure(self, battle: &Battle) -> Option<Defeat> {
        match battle.eagle_alive {
            true => battle.truck.filter(|truck| truck.hp == 0).map(|_| Defeat::TruckLost),
            false if battle.own_goal => Some(Defeat::OwnGoal),
            false => Some(Defeat::EagleFell),
        }
    }
}

impl Battle {
    /// Where the truck or the eagle is, if the players must not lose it and it still stands.
    pub fn at_stake(&self) -> Option<Point> {
        let eagle = (self.objective.stakes_eagle() && self.eagle_alive).then_some(EAGLE);
        self.truck.map(|truck| truck.hull.at).or(eagle)
    }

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
