//! The state that scripts read. Its lists hold ids, which its `about` explains.

mod about;
mod events;
mod fight;
mod rooms;

use serde_json::Value;

use self::about::About;
use crate::games::deck::sim::{Deck, Event, Mode, Role};
use crate::games::deck::view::text;
use crate::kit::{Describe, fields};

impl Describe for Deck {
    fn describe(&self) -> Value {
        let hero = &self.hero;
        let mut about = About::default();
        let is_spent = self.fight().map_or(hero.cheated_death, |fight| !fight.can_cheat_death);
        let mut state = fields!(
            "screen": self.screen.id(),
            "mode": self.rules.mode.id(),
            "ascension": self.rules.ascension,
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "gold": hero.gold,
            "act": self.act,
            "floor": self.floor,
            "hero": about.role(Role::Hero(hero.id)),
            "job": hero.first_job().map(|job| about.role(Role::Job(job))),
            "mastery": hero.mastery().map(|job| about.role(Role::Job(job))),
            "deck": about.cards(&hero.deck),
            "relics": about.relics(&hero.relics),
            "spent_relics": about.relics(hero.lifeline().filter(|_| is_spent).as_slice()),
            "potions": about.potions(&hero.potions),
            "potion_slots": self.potion_slots(),
            "spare_potions": about.potions(&self.spare_potions),
            "offer": Value::Array(Vec::new()),
        );
        if self.rules.mode == Mode::Full {
            state["map"] = rooms::map(&self.map, &mut about);
        }
        if let Some(killer) = self.killer() {
            state["killer"] = text::killer_name(killer).into();
        }
        let state = match self.fight() {
            Some(now) => fields!(state; "combat": fight::describe(self, now, &mut about)),
            None => rooms::describe(self, state, &mut about),
        };
        fields!(state; "about": about.entries)
    }

    fn describe_event(&self, event: &Event) -> Option<Value> {
        Some(events::describe(self, *event))
    }
}
