//! Previews and the End Turn forecast. Each plays the real action on a copy and reads off what happened.

use super::{Fight, Intent, MAX_ENEMIES};
use crate::engine::Outcome;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{CardDef, Event, PotionId, Refusal, StatusId, Uid, Who};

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
    pub gold_change: i32,
    pub fate: Fate,
    /// The Chants that would go off.
    pub casts: Vec<Uid>,
    /// What End Turn would cost afterwards, with the best and the worst cards that it could draw.
    /// `None` if it ends the fight.
    pub forecasts: Option<[Forecast; 2]>,
}

/// What becomes of the hero, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    #[default]
    Lives,
    /// Lives, but only by using up what cheats death.
    Saved,
    Dies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub hp_lost: i32,
    pub fate: Fate,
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

    /// The cards of the hand that would kill the hero, if aimed at some enemy.
    pub fn fatal_cards(&self) -> Vec<Uid> {
        let kills = |index: u8, target| {
            let mut after = *self;
            after.play(index, Some(target), &mut Log::silent()).is_ok() && after.hero.hp == 0
        };
        let hand = (0..).zip(self.piles.hand.iter());
        hand.filter(|&(index, _)| self.targets().any(|target| kills(index, target)))
            .map(|(_, &uid)| uid)
            .collect()
    }

    pub fn forecast(&self) -> Forecast {
        let mut after = *self;
        let mut events = Vec::new();
        after.end_turn(&mut Log(Some(&mut events)));
        let mut intents = [None; MAX_ENEMIES];
        for place in self.living() {
            intents[usize::from(place)] = Some(self.intent(place));
        }
        let mut have_yet_to_move = self.living();
        for event in events.into_iter().take_while(|event| !matches!(event, Event::TurnStarted(_)))
        {
            let (place, intent) = match event {
                Event::Acts { enemy, intent } => (enemy, intent),
                Event::Died(Who::Enemy(place)) | Event::Fled(place) => {
                    (place, Intent { is_doomed: true, ..Intent::default() })
                }
                _ => continue,
            };
            if have_yet_to_move.remove(place) {
                intents[usize::from(place)] = Some(intent);
            }
        }
        Forecast { hp_lost: self.hero.hp - after.hero.hp, fate: self.fate(&after), intents }
    }

    fn fate(&self, after: &Self) -> Fate {
        match (after.hero.hp, self.can_cheat_death && !after.can_cheat_death) {
            (0, _) => Fate::Dies,
            (_, true) => Fate::Saved,
            _ => Fate::Lives,
        }
    }

    /// The best and the worst forecast, had these cards of the hand been any others of the draw pile.
    fn forecasts_whatever_was_drawn(&self, drawn: &[Uid]) -> [Forecast; 2] {
        // A card in the hand sways End Turn by its sting, and by being junk.
        type Order = fn(&CardDef) -> (i32, bool);
        let orders: [Order; 3] = [
            |card| (card.sting, card.kind.is_burden()),
            |card| (card.sting, !card.kind.is_burden()),
            |card| (-card.sting, card.kind.is_burden()),
        ];
        let forecasts = orders.map(|order| {
            let mut unseen = [drawn, &self.piles.draw].concat();
            unseen.sort_by_key(|&uid| (order(self.piles.card(uid).def()), uid));
            let mut supposed = *self;
            let (held, left) = unseen.split_at(drawn.len());
            let places = supposed.piles.hand.iter_mut().filter(|uid| drawn.contains(uid));
            places.zip(held).for_each(|(place, &uid)| *place = uid);
            supposed.piles.draw.copy_from_slice(left);
            supposed.forecast()
        });
        let harm = |forecast: &Forecast| (forecast.fate, forecast.hp_lost);
        let best = forecasts.into_iter().min_by_key(harm).unwrap_or(forecasts[0]);
        [best, forecasts.into_iter().max_by_key(harm).unwrap_or(best)]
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
        // What was drawn before a reshuffle was all that the pile had left, and so is no secret.
        let since_shuffle = events.iter().rev().take_while(|&&event| event != Event::Shuffled);
        let mut drawn: Vec<_> = since_shuffle
            .filter_map(|event| if let Event::Drew(uid) = *event { Some(uid) } else { None })
            .collect();
        drawn.retain(|uid| after.piles.hand.contains(uid));
        let cast =
            |event: &Event| if let Event::Cast { card, .. } = *event { Some(card) } else { None };
        Ok(Preview {
            hero: impact(Who::Hero),
            enemies: (0..self.enemies.len() as u8).map(|place| impact(Who::Enemy(place))).collect(),
            energy_change: after.energy - self.energy,
            draws,
            outcome,
            gold_change: after.gold - self.gold,
            fate: self.fate(&after),
            casts: events.iter().filter_map(cast).collect(),
            forecasts: outcome.is_none().then(|| after.forecasts_whatever_was_drawn(&drawn)),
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
