//! The state that scripts read.

use serde_json::{Value, json};

use crate::games::deck::sim::{
    Card, Chant, Creature, Deck, Fight, Item, JobId, Screen, StatusId, Uid,
};
use crate::kit::Describe;

impl Describe for Deck {
    fn describe(&self) -> Value {
        let hero = &self.hero;
        let mut state = json!({
            "screen": self.screen.id(),
            "mode": self.rules.mode.id(),
            "ascension": self.rules.ascension,
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "gold": hero.gold,
            "act": self.act,
            "floor": self.floor,
            "hero": hero.id.id(),
            "job": hero.first_job().map(JobId::id),
            "mastery": hero.mastery().map(JobId::id),
            "deck": card_ids(hero.deck.iter().copied()),
            "relics": Value::from_iter(hero.relics.iter().map(|relic| relic.id())),
            "potions": Value::from_iter(hero.potions.iter().map(|potion| potion.id())),
            "spare_potions": Value::from_iter(self.spare_potions.iter().map(|potion| potion.id())),
            "offer": describe_offer(&self.screen),
        });
        if let Some((name, value)) = describe_room(self) {
            state[name] = value;
        }
        let gifts = self.gift_choices();
        if !gifts.is_empty() {
            state["gifts"] = gifts.iter().map(|gift| gift.id.as_str()).collect();
        }
        if matches!(self.screen, Screen::Spoils(_)) {
            state["masteries"] = hero.open_masteries().iter().map(|job| job.id()).collect();
        }
        state
    }
}

fn card_ids(cards: impl Iterator<Item = Card>) -> Value {
    cards.map(|card| card.to_string()).collect()
}

fn item_id(item: Item) -> String {
    match item {
        Item::Card(card) => card.to_string(),
        _ => item.id().into(),
    }
}

/// What `pick` or `buy` chooses from.
fn describe_offer(screen: &Screen) -> Value {
    match screen {
        Screen::Reward(reward) => card_ids(reward.cards.iter().copied()),
        Screen::Treasure(treasure) => treasure.relics.iter().map(|relic| relic.id()).collect(),
        Screen::Shop(shop) => shop.wares.iter().map(|ware| item_id(ware.item)).collect(),
        _ => json!([]),
    }
}

fn describe_room(game: &Deck) -> Option<(&'static str, Value)> {
    Some(match &game.screen {
        Screen::Fight => ("combat", describe_fight(game.fight()?)),
        Screen::Map => {
            let rows = game.map.rows.map(|row| {
                row.map(|node| {
                    node.room.map(
                        |room| json!({"room": room.id(), "exits": Value::from_iter(node.exits())}),
                    )
                })
            });
            ("map", json!({"rows": rows, "path": game.map.path[..], "boss": game.map.boss.id()}))
        }
        Screen::Spoils(spoils) => ("relic", spoils.relic.id().into()),
        Screen::Shop(shop) => {
            let prices = shop.wares.iter().map(|ware| (!ware.sold).then(|| game.price(ware)));
            let removal = (!shop.removal_sold).then(|| game.removal_price());
            ("shop", json!({"prices": Value::from_iter(prices), "removal": removal}))
        }
        Screen::Story(story) => {
            let choices = story.id.def().choices.iter().map(|choice| choice.id.as_str());
            (
                "event",
                json!({"id": story.id.id(), "choices": Value::from_iter(choices), "done": story.ending.is_some()}),
            )
        }
        _ => return None,
    })
}

fn describe_fight(fight: &Fight) -> Value {
    let forecast = fight.forecast();
    let pile = |uids: &[Uid]| card_ids(uids.iter().map(|&uid| fight.piles.card(uid)));
    let chant = |chant: &Chant| json!({"card": fight.piles.card(chant.card).to_string(), "left": chant.left, "target": chant.target});
    let enemies = fight.enemies.iter().zip(forecast.intents).map(|(enemy, intent)| {
        let mut state = describe_creature(&enemy.body);
        state["id"] = enemy.id.id().into();
        state["intent"] =
            intent.map(|intent| json!({"damage": intent.damage, "hits": intent.hits})).into();
        state
    });
    let mut state = describe_creature(&fight.hero);
    for (name, value) in [
        ("turn", fight.turn.into()),
        ("energy", fight.energy.into()),
        ("forecast", forecast.hp_lost.into()),
        ("hand", pile(&fight.piles.hand)),
        ("draw", pile(&fight.piles.sorted_draw())),
        ("discard", pile(&fight.piles.discard)),
        ("gone", pile(&fight.piles.gone)),
        ("chants", fight.piles.chants.iter().map(chant).collect()),
        ("enemies", enemies.collect()),
    ] {
        state[name] = value;
    }
    state
}

fn describe_creature(body: &Creature) -> Value {
    let amount = |id| StatusId::named(id).map_or(0, |status| body.amount(status));
    json!({
        "hp": body.hp,
        "max_hp": body.max_hp,
        "block": body.block,
        "weak": amount("weak"),
        "vulnerable": amount("vulnerable"),
        "statuses": Value::from_iter(body.statuses.iter().map(|(status, amount)| (status.id(), amount))),
    })
}
