//! Previews. Each plays the real action on a copy and reads off what happened, as far as no hidden card decides it.

use super::trial::{Action, Trial};
use super::{Fate, Fight, Forecast};
use crate::engine::Outcome;
use crate::games::deck::sim::{Event, PotionId, Refusal, StatusId, Uid, Who};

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
    /// The draw decides more of it. What is listed holds whatever is drawn.
    pub is_unsure: bool,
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
    pub gold_change: i32,
    /// At the worst.
    pub fate: Fate,
    /// The Chants that would go off.
    pub casts: Vec<Uid>,
    /// What End Turn would cost afterwards. `None` if it ends the fight, or is unsure.
    pub forecast: Option<Forecast>,
    /// What it draws sways what it then does. Whatever that would change is left out.
    pub is_unsure: bool,
}

/// Forgets a value that could be another, and gives whether it has.
fn forget_unless<T: Default + PartialEq>(value: &mut T, other: &T) -> bool {
    let differs = value != other;
    if differs {
        *value = T::default();
    }
    differs
}

impl Impact {
    fn keep_shared(&mut self, other: &Self) {
        self.is_unsure = self != other;
        self.statuses.retain(|change| other.statuses.contains(change));
        forget_unless(&mut self.block_change, &other.block_change);
        forget_unless(&mut self.misses, &other.misses);
        forget_unless(&mut self.dies, &other.dies);
        forget_unless(&mut self.hits, &other.hits);
        if forget_unless(&mut self.hp_lost, &other.hp_lost) {
            self.hits.clear();
        }
    }
}

impl Preview {
    fn keep_shared(&mut self, other: &Self) {
        self.is_unsure = true;
        self.hero.keep_shared(&other.hero);
        self.enemies.iter_mut().zip(&other.enemies).for_each(|(own, other)| own.keep_shared(other));
        self.hero.is_unsure |= forget_unless(&mut self.energy_change, &other.energy_change);
        self.hero.is_unsure |= forget_unless(&mut self.gold_change, &other.gold_change);
        self.hero.is_unsure |= forget_unless(&mut self.draws, &other.draws);
        forget_unless(&mut self.outcome, &other.outcome);
        self.casts.retain(|chant| other.casts.contains(chant));
        self.fate = self.fate.max(other.fate);
    }
}

impl Fight {
    pub fn preview(&self, index: u8, target: Option<u8>) -> Result<Preview, Refusal> {
        self.aim(&self.can_play(index)?.effects, target)?;
        Ok(self.foresee(&|fight, log| _ = fight.play(index, target, log)))
    }

    pub fn preview_potion(&self, potion: PotionId, target: Option<u8>) -> Result<Preview, Refusal> {
        self.aim(potion.def(), target)?;
        Ok(self.foresee(&|fight, log| _ = fight.drink(potion, target, log)))
    }

    /// The cards of the hand that could kill the hero, if aimed at some enemy.
    pub fn fatal_cards(&self) -> Vec<Uid> {
        let kills = |index: u8, target| {
            let trials = self.trials(&|fight, log| _ = fight.play(index, Some(target), log));
            trials.iter().any(|trial| trial.after.hero.hp == 0)
        };
        let hand = (0..).zip(self.piles.hand.iter());
        hand.filter(|&(index, _)| self.targets().any(|target| kills(index, target)))
            .map(|(_, &uid)| uid)
            .collect()
    }

    fn foresee(&self, action: Action) -> Preview {
        let trials = self.trials(action);
        let Trial { after, events } = &trials[0];
        let mut preview = self.preview_from(&trials[0]);
        if let Some(other) = trials.get(1) {
            preview.keep_shared(&self.preview_from(other));
        } else if preview.outcome.is_none() {
            preview.forecast = Some(after.forecast_whatever_was_drawn(events));
        }
        preview
    }

    fn preview_from(&self, trial: &Trial) -> Preview {
        let after = &trial.after;
        let impact = |who| self.impact(trial, who);
        let cast =
            |event: &Event| if let Event::Cast { card, .. } = *event { Some(card) } else { None };
        Preview {
            hero: impact(Who::Hero),
            enemies: (0..self.enemies.len() as u8).map(|place| impact(Who::Enemy(place))).collect(),
            energy_change: after.energy - self.energy,
            draws: after.piles.draws.wrapping_sub(self.piles.draws).into(),
            outcome: after.outcome(),
            gold_change: after.gold - self.gold,
            fate: self.fate(after),
            casts: trial.events.iter().filter_map(cast).collect(),
            ..Preview::default()
        }
    }

    fn impact(&self, Trial { after, events }: &Trial, subject: Who) -> Impact {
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
