//! What a player can read about each thing that a state names.

use serde_json::{Map, Value};

use crate::games::deck::sim::{Boon, Card, EnemyId, Item, PotionId, RelicId, Role, StatusId};
use crate::games::deck::view::text::{self, Note, Rich};
use crate::kit::fields;

const KINDS: [&str; 7] = ["cards", "relics", "potions", "statuses", "jobs", "enemies", "keywords"];

/// Each method notes a thing's entry, and gives its id.
pub struct About {
    /// By kind, and then by id.
    pub entries: Value,
}

impl Default for About {
    fn default() -> Self {
        let mut entries = Value::Null;
        KINDS.into_iter().for_each(|kind| entries[kind] = Map::new().into());
        Self { entries }
    }
}

impl About {
    fn add(&mut self, kind: &str, id: &str, entry: &dyn Fn(&mut Self) -> Value) -> Value {
        if self.entries[kind][id].is_null() {
            // Its place is held first, since two keywords may name each other.
            self.entries[kind][id] = true.into();
            self.entries[kind][id] = entry(self);
        }
        id.into()
    }

    /// Gives the plain text, and notes its keywords.
    pub fn words(&mut self, words: Rich) -> Value {
        self.keywords(words.notes());
        words.to_string().into()
    }

    fn keywords(&mut self, notes: Vec<Note>) {
        for note in notes {
            let entry = |about: &mut Self| about.named(note.title.clone(), note.body.clone());
            self.add("keywords", &note.id, &entry);
        }
    }

    fn named(&mut self, name: String, words: Rich) -> Value {
        fields!("name": name, "text": self.words(words))
    }

    pub fn card(&mut self, card: Card) -> Value {
        self.add("cards", &card.to_string(), &|about| {
            let def = card.def();
            about.keywords(text::card_notes(card));
            let upgrade = card.upgrade().map(|_| about.words(text::upgrade_text(card)));
            fields!(
                about.named(text::card_name(card), text::card_text(card));
                "cost": (!def.unplayable).then_some(def.cost),
                "spends_all": def.spend_all,
                "kind": def.kind.id(),
                "rarity": def.rarity.id(),
                "targeted": def.effects.targeted,
                "upgrade_text": upgrade,
            )
        })
    }

    pub fn cards(&mut self, cards: &[Card]) -> Value {
        cards.iter().map(|&card| self.card(card)).collect()
    }

    pub fn relic(&mut self, relic: RelicId) -> Value {
        self.add("relics", relic.id(), &|about| {
            // A card that it puts in the deck can be read beside it.
            for (_, boons) in &relic.def().passive.road {
                about.boons(boons);
            }
            about.named(text::relic_name(relic), text::relic_text(relic))
        })
    }

    pub fn relics(&mut self, relics: &[RelicId]) -> Value {
        relics.iter().map(|&relic| self.relic(relic)).collect()
    }

    pub fn potion(&mut self, potion: PotionId) -> Value {
        self.add("potions", potion.id(), &|about| {
            let entry = about.named(text::potion_name(potion), text::potion_text(potion));
            fields!(entry; "targeted": potion.def().targeted)
        })
    }

    pub fn potions(&mut self, potions: &[PotionId]) -> Value {
        potions.iter().map(|&potion| self.potion(potion)).collect()
    }

    pub fn item(&mut self, item: Item) -> Value {
        match item {
            Item::Card(card) => self.card(card),
            Item::Relic(relic) => self.relic(relic),
            Item::Potion(potion) => self.potion(potion),
        }
    }

    /// An object of amounts by id. An entry's text is that of one point.
    pub fn statuses(&mut self, amounts: &[(StatusId, i32)]) -> Value {
        let mut object = Value::from(Map::new());
        for &(status, amount) in amounts {
            self.add("statuses", status.id(), &|about| {
                let entry = about.named(text::status_name(status), text::status_rule(status, 1));
                fields!(entry; "kind": status.def().kind.id())
            });
            object[status.id()] = amount.into();
        }
        object
    }

    pub fn role(&mut self, role: Role) -> Value {
        self.add("jobs", role.id(), &|about| {
            let card = role.job().map(|job| about.card(job.def().signature.plain()));
            fields!(about.named(text::role_name(role), text::role_text(role)); "card": card)
        })
    }

    pub fn enemy(&mut self, enemy: EnemyId) -> Value {
        let entry = |_: &mut Self| fields!("name": text::enemy_name(enemy), "text": text::enemy_hint(enemy));
        self.add("enemies", enemy.id(), &entry)
    }

    pub fn enemies(&mut self, enemies: &[EnemyId]) -> Value {
        enemies.iter().map(|&enemy| self.enemy(enemy)).collect()
    }

    /// Gifts and prices, under the names that content files use.
    pub fn boons(&mut self, boons: &[Boon]) -> Value {
        let describe = |&boon: &Boon| {
            let named = fields!("type": boon.id());
            match boon {
                Boon::Gold(n) | Boon::Pay(n) | Boon::Heal(n) | Boon::Hurt(n) | Boon::MaxHp(n) => {
                    fields!(named; "amount": n)
                }
                Boon::Card(card) => fields!(named; "card": self.card(card.plain())),
                _ => named,
            }
        };
        boons.iter().map(describe).collect()
    }
}
