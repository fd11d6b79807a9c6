//! A fight as its screen shows it: the hand, the creatures, their intents, and what each play would do.

use serde_json::Value;

use super::about::About;
use crate::engine::{Game, Outcome};
use crate::games::deck::sim::{
    Chant, Command, Creature, Deck, Fight, Forecast, Impact, Intent, StatusId, Uid,
};
use crate::games::deck::view::text::{self, InHand};
use crate::kit::fields;

pub fn describe(game: &Deck, fight: &Fight, about: &mut About) -> Value {
    let forecast = fight.forecast();
    let piles = &fight.piles;
    let chant = |chant: &Chant| fields!("card": about.card(piles.card(chant.card)), "left": chant.left, "target": chant.target);
    let chants = Value::from_iter(piles.chants.iter().map(chant));
    let enemies = (0..fight.enemies.len() as u8).map(|place| enemy(fight, place, &forecast, about));
    let enemies = Value::from_iter(enemies);
    let cards = (0..piles.hand.len() as u8).map(|index| held_card(fight, index, about));
    let cards = Value::from_iter(cards);
    let previews = game.options().into_iter().filter_map(|command| preview(game, command, about));
    let previews = Value::from_iter(previews);
    fields!(
        with_forecast(creature(&fight.hero, about), &forecast);
        "turn": fight.turn,
        "energy": fight.energy,
        "hand": pile(fight, &piles.hand, about),
        "draw": pile(fight, &piles.sorted_draw(), about),
        "discard": pile(fight, &piles.discard, about),
        "gone": pile(fight, &piles.gone, about),
        "cards": cards,
        "chants": chants,
        "enemies": enemies,
        "previews": previews,
    )
}

fn pile(fight: &Fight, uids: &[Uid], about: &mut About) -> Value {
    uids.iter().map(|&uid| about.card(fight.piles.card(uid))).collect()
}

fn with_forecast(object: Value, forecast: &Forecast) -> Value {
    fields!(
        object;
        "forecast": forecast.hp_lost,
        "forecast_least": forecast.least_hp_lost,
        "forecast_fate": <&str>::from(forecast.fate),
    )
}

/// With the numbers that it would have if played now.
fn held_card(fight: &Fight, index: u8, about: &mut About) -> Value {
    let card = fight.piles.card(fight.piles.hand[usize::from(index)]);
    let held = InHand { fight, index, target: None };
    let id = about.card(card);
    fields!(
        about.entries["cards"][card.to_string()].clone();
        "id": id,
        "text": text::card_text_in(card, Some(held)).to_string(),
        "playable": fight.can_play(index).is_ok(),
        "bonus_live": text::bonus_is_live(card, held),
        "repeats": held.repeats(card.def()),
    )
}

fn creature(body: &Creature, about: &mut About) -> Value {
    let amount = |id| StatusId::named(id).map_or(0, |status| body.amount(status));
    fields!(
        "hp": body.hp,
        "max_hp": body.max_hp,
        "block": body.block,
        "weak": amount("weak"),
        "vulnerable": amount("vulnerable"),
        "statuses": about.statuses(&Vec::from_iter(body.statuses.iter())),
    )
}

fn enemy(fight: &Fight, place: u8, forecast: &Forecast, about: &mut About) -> Value {
    let enemy = fight.enemy(place);
    fields!(
        creature(&enemy.body, about);
        "id": about.enemy(enemy.id),
        "name": text::enemy_name(enemy.id),
        "targetable": fight.targets().contains(place),
        "hurt": enemy.hurt,
        "enraged": enemy.enraged,
        "fled": enemy.fled,
        "intent": forecast.intents[usize::from(place)].map(|it| intent(&it, about)),
    )
}

pub fn intent(intent: &Intent, about: &mut About) -> Value {
    let told = fields!(
        "damage": intent.damage,
        "hits": intent.hits,
        "kinds": Value::from_iter(text::intent_parts(intent).into_iter().map(|(kind, _)| kind)),
        "text": about.words(text::intent_note(intent).body),
    );
    let Some(plan) = intent.plan else { return told };
    fields!(
        told;
        "pierce": plan.pierce,
        "leech": plan.leech,
        "block": plan.block,
        "shield": plan.shield,
        "inflict": about.statuses(&plan.inflict),
        "gain": about.statuses(&plan.gain),
        "rally": plan.rally,
        "heal": plan.heal,
        "mend": plan.mend,
        "junk": Value::from_iter(plan.junk.iter().map(|junk| about.card(junk.plain()))),
        "summon": about.enemies(&plan.summon),
        "steal": plan.steal,
        "flee": plan.flee,
    )
}

fn preview(game: &Deck, command: Command, about: &mut About) -> Option<Value> {
    let preview = game.preview(command)?;
    let fight = game.fight()?;
    let described = fields!(
        "command": command.to_string(),
        "hero": impact(&preview.hero, about),
        "enemies": Value::from_iter(preview.enemies.iter().map(|it| impact(it, about))),
        "energy": preview.energy_change,
        "gold": preview.gold_change,
        "draws": preview.draws,
        "casts": pile(fight, &preview.casts, about),
        "fate": <&str>::from(preview.fate),
        "outcome": preview.outcome.map(Outcome::name),
        "unsure": preview.is_unsure,
    );
    Some(match &preview.forecast {
        Some(forecast) => with_forecast(described, forecast),
        None => described,
    })
}

fn impact(impact: &Impact, about: &mut About) -> Value {
    fields!(
        "hits": &impact.hits[..],
        "misses": impact.misses,
        "hp_lost": impact.hp_lost,
        "block": impact.block_change,
        "statuses": about.statuses(&impact.statuses),
        "dies": impact.dies,
        "unsure": impact.is_unsure,
    )
}
