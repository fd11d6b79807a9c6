//! The words for the way between fights: acts, rooms, stories, gifts, prices and ascensions.

use super::boons::boon_clauses;
use super::labels;
use super::rich::{Rich, Tone, all_of, literal, paragraph, sentence};
use super::{card_name, potion_name, relic_name, signed};
use crate::games::deck::sim::{
    ACT_IDS, Boon, Change, Choice, Event, Hardship, Hero, Mode, Name, Promise, Prose, Room, Story,
    StoryId, Terms,
};
use crate::ui::tr;
use strum::VariantArray;

pub fn mode_name(mode: Mode) -> String {
    tr!(&format!("deck.title.{}", mode.id()))
}

/// Acts count from 1.
pub fn act_name(act: u8) -> String {
    tr!(&format!("deck.act.{}", ACT_IDS[usize::from(act) - 1]))
}

pub fn room_name(room: Room) -> String {
    tr!(&format!("deck.room.{}", room.id()))
}

pub fn room_text(room: Room) -> String {
    tr!(&format!("deck.room.{}.text", room.id()))
}

/// What this level adds to those below it.
pub fn ascension_text(level: u8) -> String {
    match Hardship::VARIANTS.iter().find(|hardship| hardship.level() == level) {
        Some(hardship) => tr!(&format!("deck.hardship.{}", hardship.id()), n = hardship.amount()),
        None => tr!("deck.hardship.none"),
    }
}

pub fn story_title(story: StoryId) -> String {
    labels::name("story", story.label())
}

pub fn story_text(story: StoryId) -> String {
    labels::text("story", story.label(), "text").unwrap_or_default()
}

pub fn choice_label(story: StoryId, index: usize) -> String {
    let choice = &story.def().choices[index];
    let key = format!("deck.story.{}.{}", story.id(), choice.id);
    labels::words(&key, story.label(), choice.name.as_ref().map(Name::texts))
        .unwrap_or_else(|| choice.id.clone())
}

/// Its whole price, gift and odds, as its file has them.
pub fn printed_terms(choice: &Choice) -> Rich {
    offer_text(choice.odds, [&choice.sure, &choice.lucky, &choice.unlucky])
}

/// The same, with the amounts that it would really come to.
pub fn terms_text(choice: &Choice, terms: &Terms) -> Rich {
    offer_text(choice.odds, [&terms.sure.boons, &terms.lucky.boons, &terms.unlucky.boons])
}

pub fn promise_text(promise: &Promise) -> Rich {
    offer_text(0, [&promise.boons, &[], &[]])
}

fn offer_text(odds: u32, [sure, lucky, unlucky]: [&[Boon]; 3]) -> Rich {
    let chances = [(odds, lucky), (100 - odds, unlucky)].into_iter().filter_map(|(odds, boons)| {
        let effect = all_of(boon_clauses(boons, price_tone))?;
        Some(tr!("deck.boon.chance", n = odds, effect = effect))
    });
    let clauses = boon_clauses(sure, price_tone).into_iter().chain(chances);
    paragraph(clauses.map(|clause| sentence(&clause)))
}

/// The hero's HP and gold before and after, as far as they change: "HP 41/85 » 74/88".
pub fn promise_figures(hero: &Hero, promise: &Promise) -> String {
    let shift =
        |key: &str, from: String, to: String| (from != to).then(|| tr!(key, from = from, to = to));
    let hp = format!("{}/{}", promise.hp, promise.max_hp);
    let shifts = [
        shift("deck.promise.hp", format!("{}/{}", hero.hp, hero.max_hp), hp),
        shift("deck.promise.gold", hero.gold.to_string(), promise.gold.to_string()),
    ];
    Vec::from_iter(shifts.into_iter().flatten()).join(" · ")
}

/// How the story turned out, once a choice is made.
pub fn ending_text(story: &Story) -> Option<String> {
    let ending = story.ending?;
    let choice = story.id.def().choices.get(usize::from(ending.choice))?;
    let (turn, own) = match ending.lucky {
        Some(false) => ("unlucky", &choice.unlucky_ending),
        _ => ("end", &choice.ending),
    };
    let key = format!("deck.story.{}.{}.{turn}", story.id.id(), choice.id);
    labels::words(&key, story.id.label(), own.as_ref().map(Prose::texts))
}

/// All that these events have given or taken, on one line.
pub fn changes_text(events: &[Event]) -> String {
    let words = |event: &Event| match *event {
        Event::Changed(change) => Some(change_text(change).to_string()),
        _ => None,
    };
    Vec::from_iter(events.iter().filter_map(words)).join(" · ")
}

pub fn change_text(change: Change) -> Rich {
    let amount = |what: &str, by: i32| {
        Tone::of_change(0, by).mark(tr!(&format!("deck.change.{what}"), n = signed(by)))
    };
    let named =
        |what: &str, name: String| tr!(&format!("deck.change.{what}"), name = literal(&name));
    Rich::parse(&match change {
        Change::Gold(by) => amount("gold", by),
        Change::Hp(by) => amount("hp", by),
        Change::MaxHp(by) => amount("maxHp", by),
        Change::Card(card) if card.def().kind.is_burden() => {
            named("got", Tone::Worse.mark(card_name(card)))
        }
        Change::Card(card) => named("got", Tone::Better.mark(card_name(card))),
        Change::Relic(relic) => named("got", Tone::Better.mark(relic_name(relic))),
        Change::Potion(potion) => named("got", Tone::Better.mark(potion_name(potion))),
        Change::Removed(card) => named("removed", card_name(card)),
        Change::Upgraded(card) => named("upgraded", Tone::Better.mark(card_name(card))),
        Change::SparePotion(potion) => named("spare", potion_name(potion)),
        Change::LostPotion(potion) => named("lost", Tone::Worse.mark(potion_name(potion))),
    })
}

fn price_tone(boon: Boon) -> Tone {
    let is_price = match boon {
        Boon::Pay(_) | Boon::Hurt(_) | Boon::GiveUpPotion | Boon::Elite => true,
        Boon::MaxHp(change) => change < 0,
        Boon::Card(card) => card.plain().def().kind.is_burden(),
        _ => false,
    };
    if is_price { Tone::Worse } else { Tone::Better }
}
