//! The screens between fights: the map, what is on offer, and what each choice would come to.

use serde_json::{Map as Object, Value};

use super::about::About;
use crate::engine::Game;
use crate::games::deck::sim::{
    Command, Deck, JobId, Map, Promise, Role, Screen, Shop, Story, StoryId,
};
use crate::games::deck::view::text;
use crate::kit::fields;

pub fn map(map: &Map, about: &mut About) -> Value {
    let rows = map.rows.iter().map(|row| {
        Value::from_iter(row.iter().map(|node| {
            node.room
                .map(|room| fields!("room": room.id(), "exits": Value::from_iter(node.exits())))
        }))
    });
    fields!(
        "rows": Value::from_iter(rows),
        "path": &map.path[..],
        "boss": map.boss.id(),
        "boss_name": text::encounter_name(map.boss),
        "boss_enemies": about.enemies(&map.boss.def().enemies),
    )
}

/// `state` with the fields of the screen that is up.
pub fn describe(game: &Deck, state: Value, about: &mut About) -> Value {
    let state = match &game.screen {
        Screen::Map => return with_gifts(game, state, about),
        Screen::Story(story) => return fields!(state; "event": event(game, story, about)),
        Screen::Fight | Screen::Won | Screen::Lost => return state,
        Screen::Reward(reward) => {
            let found = fields!(
                "gold": reward.gold,
                "relic": reward.relic.map(|relic| about.relic(relic)),
                "potion": reward.potion.map(|potion| about.potion(potion)),
            );
            return fields!(state; "offer": about.cards(&reward.cards), "reward": found);
        }
        Screen::Spoils(spoils) => fields!(
            state;
            "relic": about.relic(spoils.relic),
            "jobs": jobs(game.hero.open_jobs(), about),
            "masteries": jobs(game.hero.open_masteries(), about),
        ),
        Screen::Treasure(treasure) => {
            let found = fields!("gold": treasure.gold);
            fields!(state; "offer": about.relics(&treasure.relics), "treasure": found)
        }
        Screen::Shop(shop) => {
            let offer = Value::from_iter(shop.wares.iter().map(|ware| about.item(ware.item)));
            fields!(state; "offer": offer, "shop": shelves(game, shop))
        }
        Screen::Rest => state,
    };
    fields!(state; "promises": promises(game, about))
}

fn jobs(jobs: &[JobId], about: &mut About) -> Value {
    jobs.iter().map(|&job| about.role(Role::Job(job))).collect()
}

fn shelves(game: &Deck, shop: &Shop) -> Value {
    let prices = shop.wares.iter().map(|ware| (!ware.sold).then(|| game.price(ware)));
    fields!(
        "prices": Value::from_iter(prices),
        "kinds": Value::from_iter(shop.wares.iter().map(|ware| ware.item.kind())),
        "removal": (!shop.removal_sold).then(|| game.removal_price()),
    )
}

/// By command, for those whose result the screen shows beforehand.
fn promises(game: &Deck, about: &mut About) -> Value {
    use Command::*;
    let mut promises = Value::from(Object::new());
    for command in game.options() {
        if matches!(command, Rest | Upgrade(_) | Relic | Pick(_) | Buy(_))
            && let Ok(promised) = game.promise(command)
        {
            promises[command.to_string()] = figures(&promised);
        }
    }
    if let Ok(rested) = game.promise(Rest) {
        promises["rest"] = promise(&rested, about);
    }
    promises
}

fn figures(promise: &Promise) -> Value {
    fields!("hp": promise.hp, "max_hp": promise.max_hp, "gold": promise.gold)
}

fn promise(promise: &Promise, about: &mut About) -> Value {
    fields!(figures(promise); "boons": about.boons(&promise.boons))
}

fn with_gifts(game: &Deck, state: Value, about: &mut About) -> Value {
    let gifts = game.gifts();
    if gifts.is_empty() {
        return state;
    }
    let ids = game.gift_choices().into_iter().map(|gift| gift.id.as_str());
    let terms = gifts.into_iter().map(|(story, index)| terms(game, story, index, about));
    fields!(state; "gifts": Value::from_iter(ids), "gift_terms": Value::from_iter(terms))
}

fn event(game: &Deck, story: &Story, about: &mut About) -> Value {
    let choices = &story.id.def().choices;
    let changes = story.ending.as_ref().map_or(&[][..], |ending| &ending.changes);
    let changes = changes.iter().map(|&change| text::change_text(change).to_string());
    let open = if story.ending.is_some() { 0 } else { choices.len() };
    fields!(
        "id": story.id.id(),
        "name": text::story_title(story.id),
        "text": text::ending_text(story).unwrap_or_else(|| text::story_text(story.id)),
        "choices": Value::from_iter(choices.iter().map(|choice| choice.id.as_str())),
        "terms": Value::from_iter((0..open).map(|index| terms(game, story.id, index, about))),
        "done": story.ending.is_some(),
        "changes": Value::from_iter(changes),
    )
}

fn terms(game: &Deck, story: StoryId, index: usize, about: &mut About) -> Value {
    let choice = &story.def().choices[index];
    let terms = game.terms(choice);
    let is_gamble = choice.odds > 0;
    fields!(
        "id": choice.id.as_str(),
        "name": text::choice_label(story, index),
        "text": about.words(text::terms_text(choice, &terms)),
        "barred": game.can_afford(choice).err().map(text::refusal_text),
        "needs_card": choice.card_boon().is_some(),
        "sure": promise(&terms.sure, about),
        "odds": is_gamble.then_some(choice.odds),
        "lucky": is_gamble.then(|| promise(&terms.lucky, about)),
        "unlucky": is_gamble.then(|| promise(&terms.unlucky, about)),
    )
}
