//! Previews and the End Turn forecast. Each plays the real action on a copy and reads off what happened.

use super::{Fight, Intent, MAX_ENEMIES};
use crate::engine::Outcome;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{Event, PotionId, Refusal, StatusId, Who};

/// What an action does to one creature.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Impact {
    /// The damage of each blow that reaches it, before Block.
    pub hits: Vec<i32>,
    pub misses: i32,
    /// Negative for healing.
    pub hp_lost: i32,
    pub block_change: i32,
    pub statuses: Vec<(StatusId, i32)>,
    pub dies: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub hero: Impact,
    /// By place.
    pub enemies: Vec<Impact>,
    pub energy_change: i32,
    /// More than 0 means that it cannot be undone.
    pub draws: i32,
    pub outcome: Option<Outcome>,
    /// What End Turn would cost afterwards. `None` if that depends on the cards drawn.
    pub forecast: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub hp_lost: i32,
    pub lethal: bool,
    /// By place, with the numbers that each enemy will have when its turn comes.
    pub intents: [Option<Intent>; MAX_ENEMIES],
}

impl Fight {
    pub fn preview(&self, index: u8, target: Option<u8>) -> Result<Preview, Refusal> {
        self.foresee(|fight, log| fight.play(index, target, log))
    }

    pub fn preview_potion(&self, potion: PotionId, target: Option<u8>) -> Result<Preview, Refusal> {
        self.foresee(|fight, log| fight.drink(potion, target, log))
    }

    pub fn forecast(&self) -> Forecast {
        let mut after = *self;
        let mut events = Vec::new();
        after.end_turn(&mut Log(Some(&mut events)));
        let mut intents = [None; MAX_ENEMIES];
        for place in self.living() {
            intents[usize::from(place)] = Some(self.intent(place));
        }
        for event in events {
            if let Event::Acts { enemy, intent } = event {
                intents[usize::from(enemy)] = Some(intent);
            }
        }
        Forecast { hp_lost: self.hero.hp - after.hero.hp, lethal: after.hero.hp == 0, intents }
    }

    fn foresee(
        &self,
        action: impl FnOnce(&mut Self, &mut Log) -> Result<(), Refusal>,
    ) -> Result<Preview, Refusal> {
        let mut after = *self;
        let mut events = Vec::new();
        action(&mut after, &mut Log(Some(&mut events)))?;
        let impact = |who| self.impact(&after, &events, who);
        let draws = after.piles.draws.wrapping_sub(self.piles.draws).into();
        let outcome = after.outcome();
        Ok(Preview {
            hero: impact(Who::Hero),
            enemies: (0..self.enemies.len() as u8).map(|place| impact(Who::Enemy(place))).collect(),
            energy_change: after.energy - self.energy,
            draws,
            outcome,
            forecast: (draws == 0 && outcome.is_none()).then(|| after.forecast().hp_lost),
        })
    }

    fn impact(&self, after: &Self, events: &[Event], subject: Who) -> Impact {
        let old = self.creature(subject);
        let new = after.creature(subject);
        let mut statuses: Vec<_> =
            old.statuses.iter().chain(new.statuses.iter()).map(|(status, _)| status).collect();
        statuses.sort_by_key(|status| status.rank());
        statuses.dedup();
        let changes =
            statuses.into_iter().map(|status| (status, new.amount(status) - old.amount(status)));
        let mut impact = Impact {
            block_change: new.block - old.block,
            statuses: changes.filter(|&(_, change)| change != 0).collect(),
            ..Impact::default()
        };
        for event in events {
            match *event {
                Event::Hit { who, damage, lost, .. } if who == subject => {
                    impact.hits.push(damage);
                    impact.hp_lost += lost;
                }
                Event::Healed { who, amount } if who == subject => impact.hp_lost -= amount,
                Event::Missed(who) if who == subject => impact.misses += 1,
                Event::Died(who) if who == subject => impact.dies = true,
                _ => {}
            }
        }
        impact
    }
}
