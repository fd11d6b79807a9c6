//! What End Turn would cost. Where something hidden has a say in that, it is a range.

use strum::IntoStaticStr;

use super::trial::Trial;
use super::{Fight, Intent, MAX_ENEMIES};
use crate::engine::Order;
use crate::games::deck::sim::{Event, Log, Uid, Who};

/// What becomes of the hero, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    #[default]
    Lives,
    /// Lives, but only by using up what cheats death.
    Saved,
    Dies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// At the worst, as `fate` is.
    pub hp_lost: i32,
    pub least_hp_lost: i32,
    pub fate: Fate,
    /// By place, with the numbers that each enemy will have when its turn comes.
    pub intents: [Option<Intent>; MAX_ENEMIES],
}

impl Fight {
    pub fn forecast(&self) -> Forecast {
        let mut trials = self.trials(&|fight, log| fight.end_turn_rolling(false, log));
        if trials[0].events.iter().any(|event| matches!(event, Event::Summoned(_))) {
            trials.extend(self.trials(&|fight, log| fight.end_turn_rolling(true, log)));
        }
        self.spanning(&Vec::from_iter(trials.iter().map(|trial| self.forecast_from(trial))))
    }

    /// Whoever is summoned gets its lowest roll of HP, or its highest.
    fn end_turn_rolling(&mut self, is_high: bool, log: &mut Log) {
        self.finish_round(log);
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.fresh && enemy.is_alive()) {
            let (low, high) = enemy.id.def().hp;
            let roll = if is_high { high } else { low };
            enemy.body.hp = (enemy.body.hp + roll - enemy.body.max_hp).max(1);
            enemy.body.max_hp = roll;
        }
        self.open_round(log);
    }

    fn forecast_from(&self, Trial { after, events }: &Trial) -> Forecast {
        let mut intents = [None; MAX_ENEMIES];
        for place in self.living() {
            intents[usize::from(place)] = Some(self.intent(place));
        }
        let mut have_yet_to_move = self.living();
        for event in events.iter().take_while(|event| !matches!(event, Event::TurnStarted(_))) {
            let (place, intent) = match *event {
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
        let hp_lost = self.hero.hp - after.hero.hp;
        Forecast { hp_lost, least_hp_lost: hp_lost, fate: self.fate(after), intents }
    }

    /// One that holds whichever of these comes true. An intent on which they differ is as announced.
    fn spanning(&self, forecasts: &[Forecast]) -> Forecast {
        let mut whole = forecasts[0];
        for other in &forecasts[1..] {
            whole.hp_lost = whole.hp_lost.max(other.hp_lost);
            whole.least_hp_lost = whole.least_hp_lost.min(other.least_hp_lost);
            whole.fate = whole.fate.max(other.fate);
            for place in self.living() {
                let intent = &mut whole.intents[usize::from(place)];
                if *intent != other.intents[usize::from(place)] {
                    *intent = Some(self.intent(place));
                }
            }
        }
        whole
    }

    pub(super) fn fate(&self, after: &Self) -> Fate {
        match (after.hero.hp, self.can_cheat_death && !after.can_cheat_death) {
            (0, _) => Fate::Dies,
            (_, true) => Fate::Saved,
            _ => Fate::Lives,
        }
    }

    /// The forecast after these events, had the cards that they drew been any others.
    pub(super) fn forecast_whatever_was_drawn(&self, events: &[Event]) -> Forecast {
        let is_held = |uid: &Uid| self.piles.hand.contains(uid);
        let mut drawn = Trial::drawn(events);
        // What was drawn before a reshuffle was all that the pile had left: no secret, if all of it is still held.
        if drawn.iter().all(is_held) {
            let shuffled = events.iter().rposition(|&event| event == Event::Shuffled);
            drawn = Trial::drawn(&events[shuffled.unwrap_or(0)..]);
        }
        let held = drawn.iter().copied().filter(is_held).count();
        if held == 0 {
            return self.forecast();
        }
        let unseen = [&drawn[..], &self.piles.draw].concat();
        // A card in the hand sways End Turn by its sting, and by being junk.
        let forecasts = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(by_sting, by_junk)| {
            let mut cards = Vec::from_iter(unseen.iter().map(|&uid| self.piles.card(uid)));
            cards.order_by_key(|&card| {
                let def = card.def();
                (def.sting * by_sting, i32::from(def.kind.is_burden()) * by_junk, card)
            });
            let mut supposed = *self;
            let places = unseen.iter().copied().filter(is_held);
            let places = places.chain(self.piles.draw.iter().copied());
            places.zip(cards).for_each(|(uid, card)| supposed.piles.suppose(uid, card));
            supposed.forecast()
        });
        self.spanning(&forecasts)
    }
}
