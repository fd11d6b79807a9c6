//! Plays a fight's events one after another. The rules have already moved on; this is what shows.

mod perform;

use std::collections::VecDeque;

use super::actor::Actor;
use super::effects::Effects;
use crate::games::deck::sim::{
    Creature, Event, Fight, Forecast, Intent, MAX_ENEMIES, RelicId, Uid, Who,
};
use crate::ui::Ui;

/// The pause before an enemy acts, and before the hero's next turn.
const BREATH_SECONDS: f32 = 0.3;

pub struct Stage {
    /// The fight as the rules have it.
    pub goal: Fight,
    pub forecast: Forecast,
    /// The fight as far as its events have played.
    pub shown: Fight,
    pub intents: [Option<Intent>; MAX_ENEMIES],
    pub effects: Effects,
    pub last_played: Option<Uid>,
    /// The last card to have assisted in this step.
    pub assistant: Option<Uid>,
    /// Those in the hand that would kill the hero, if aimed at some enemy.
    pub fatal_cards: Vec<Uid>,
    /// The last step was an undo, so cards come back from where they went.
    pub rewound: bool,
    /// The relic that last acted, and how brightly it still glints.
    pub glint: (RelicId, f32),
    actors: [Actor; MAX_ENEMIES + 1],
    queue: VecDeque<Event>,
    wait: f32,
    /// The pause before the next event has been taken.
    breathed: bool,
}

fn seat(who: Who) -> usize {
    match who {
        Who::Hero => MAX_ENEMIES,
        Who::Enemy(place) => place.into(),
    }
}

impl Stage {
    /// A fight that has just begun or been loaded: its hand is dealt afresh.
    pub fn new(fight: &Fight, events: &[Event]) -> Self {
        let mut shown = *fight;
        shown.piles.hand.clear();
        fight.piles.hand.iter().for_each(|&uid| shown.piles.draw.push(uid));
        let heralds = |event: &Event| {
            matches!(event, Event::FightStarted | Event::RelicFired(_) | Event::RoleFired(_))
        };
        let draws = fight.piles.hand.iter().map(|&uid| Event::Drew(uid));
        let won = events.iter().copied().filter(|&event| event == Event::FightWon);
        let forecast = fight.forecast();
        let mut actors = <[Actor; MAX_ENEMIES + 1]>::default();
        for (actor, enemy) in actors.iter_mut().zip(fight.enemies.iter()) {
            *actor = if enemy.is_alive() { Actor::entering() } else { Actor::absent() };
        }
        Self {
            goal: *fight,
            forecast,
            shown,
            intents: forecast.intents,
            effects: Effects::default(),
            last_played: None,
            assistant: None,
            fatal_cards: fight.fatal_cards(),
            rewound: false,
            glint: Default::default(),
            actors,
            queue: events.iter().copied().filter(heralds).chain(draws).chain(won).collect(),
            wait: 0.1,
            breathed: false,
        }
    }

    /// Takes a step's events. Whatever the last step had yet to show happens at once.
    pub fn hear(&mut self, ui: &mut Ui, fight: &Fight, events: &[Event]) {
        self.catch_up(ui);
        self.goal = *fight;
        self.assistant = None;
        self.fatal_cards = fight.fatal_cards();
        self.rewound = events.contains(&Event::Undone);
        if fight.outcome().is_none() {
            self.forecast = fight.forecast();
        }
        self.queue.extend(events);
    }

    pub fn actor(&self, who: Who) -> &Actor {
        &self.actors[seat(who)]
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.wait > 0.0
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.queue.iter().any(|event| matches!(event, Event::TurnStarted(_) | Event::Acts { .. }))
    }

    pub fn shows_true_hand(&self) -> bool {
        self.shown.piles.hand == self.goal.piles.hand && !self.is_enemy_turn()
    }

    pub fn catch_up(&mut self, ui: &mut Ui) {
        // A whole turn's sounds at once would only be noise.
        ui.as_scenery(|ui| self.play_for(ui, f32::MAX));
    }

    pub fn advance(&mut self, ui: &mut Ui, speed: f32) {
        let dt = ui.dt;
        if self.is_busy() {
            ui.animate();
            self.play_for(ui, dt * speed);
        }
        self.glint.1 = (self.glint.1 - dt * 1.6).max(0.0);
        let moving = self.actors.iter_mut().fold(false, |any, actor| actor.advance(dt) | any);
        if moving || self.glint.1 > 0.0 {
            ui.animate();
        }
    }

    fn play_for(&mut self, ui: &mut Ui, seconds: f32) {
        self.wait -= seconds;
        while self.wait <= 0.0 {
            let Some(&event) = self.queue.front() else { return self.settle() };
            let breathes = matches!(event, Event::Acts { .. } | Event::TurnStarted(_));
            if breathes && !std::mem::replace(&mut self.breathed, true) {
                self.wait += BREATH_SECONDS;
                continue;
            }
            self.breathed = false;
            self.queue.pop_front();
            self.apply(event);
            self.wait += self.perform(ui, event);
        }
    }

    fn settle(&mut self) {
        self.shown = self.goal;
        self.wait = 0.0;
        if self.goal.outcome().is_none() {
            self.intents = self.forecast.intents;
        }
        self.goal.living().for_each(|place| self.actors[usize::from(place)].revive());
    }

    fn body(&mut self, who: Who) -> &mut Creature {
        match who {
            Who::Hero => &mut self.shown.hero,
            Who::Enemy(place) => &mut self.shown.enemies[usize::from(place)].body,
        }
    }

    fn take_from_hand(&mut self, uid: Uid) {
        let hand = &mut self.shown.piles.hand;
        *hand = hand.iter().copied().filter(|&held| held != uid).collect();
    }

    /// Moves the shown numbers and cards on by one event.
    fn apply(&mut self, event: Event) {
        let piles = &mut self.shown.piles;
        match event {
            Event::Shuffled => piles.draw = std::mem::take(&mut piles.discard),
            Event::Drew(uid) => {
                piles.draw.pop();
                piles.hand.push(uid);
            }
            Event::Discarded(uid) | Event::Added(uid) => {
                piles.discard.push(uid);
                self.take_from_hand(uid);
            }
            Event::Played { card: uid, .. } | Event::Exhausted(uid) => self.take_from_hand(uid),
            Event::Recalled(uid) => {
                piles.discard.pop();
                piles.hand.push(uid);
            }
            Event::Chanted(chant) => piles.chants.push(chant),
            Event::Hastened(by) => {
                piles
                    .chants
                    .iter_mut()
                    .for_each(|chant| chant.left = chant.left.saturating_sub(by));
            }
            Event::Cast { card, .. } => {
                piles.chants =
                    piles.chants.iter().copied().filter(|chant| chant.card != card).collect();
            }
            Event::CheatedDeath => self.shown.can_cheat_death = false,
            Event::Gold(gained) => self.shown.gold += gained,
            Event::Hit { who, blocked, lost, .. } => {
                self.body(who).block -= blocked;
                self.body(who).hp -= lost;
            }
            Event::Block { who, change } => self.body(who).block += change,
            Event::Healed { who, amount } => self.body(who).hp += amount,
            Event::Status { who, status, change } => {
                let body = self.body(who);
                body.statuses.set(status, body.amount(status) + change);
            }
            Event::Energy(change) => self.shown.energy += change,
            Event::Stole { gold, .. } => self.shown.gold -= gold,
            Event::TurnStarted(_) => self.intents = self.forecast.intents,
            Event::Summoned(place) => {
                let newcomer = *self.goal.enemy(place);
                match self.shown.enemies.get_mut(usize::from(place)) {
                    Some(slot) => *slot = newcomer,
                    None => self.shown.enemies.push(newcomer),
                }
            }
            _ => {}
        }
    }
}
