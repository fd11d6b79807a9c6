//! The words on a card, and the names of kinds and rarities.

use super::effects::{Live, Reading};
use super::labels;
use super::rich::{Note, Rich, Tone, paragraph, sentence};
use crate::games::deck::sim::{Card, CardDef, Fight, Kind, Op, Rarity, Step};
use crate::ui::tr;

/// One number of a card, for where there is no room for words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub op: Op,
    pub amount: i32,
    pub hits: i32,
    pub tone: Tone,
}

/// A card that the tables lack keeps the name in its file.
pub fn card_name(card: Card) -> String {
    let key = format!("deck.card.{}", card.id.id());
    labels::words(&key, card.id.label(), Some(&card.def().name)).unwrap_or_default()
        + if card.upgraded { "+" } else { "" }
}

/// Empty for a card that cannot be played.
pub fn card_cost(card: Card) -> String {
    match card.def() {
        CardDef { unplayable: true, .. } => String::new(),
        CardDef { spend_all: true, .. } => "X".into(),
        def => def.cost.to_string(),
    }
}

pub fn card_text(card: Card) -> Rich {
    write(card.def(), None, &readings(card, None, None))
}

/// With the numbers that it would have if played now. No target means the only enemy, or else none.
pub fn card_text_in(fight: &Fight, card: Card, target: Option<u8>) -> Rich {
    write(card.def(), None, &readings(card, Some(fight), target))
}

/// The text of its upgrade, with what changes picked out.
pub fn upgrade_text(card: Card) -> Rich {
    let old = card.id.plain().def();
    let new = card.upgrade().unwrap_or(card);
    let mut readings = readings(new, None, None);
    for (reading, old_step) in readings.iter_mut().zip(&old.effects.steps) {
        reading.before_upgrade = Some(old_step);
    }
    write(new.def(), Some(old), &readings)
}

pub fn card_notes(card: Card) -> Vec<Note> {
    let burden = card.def().kind.is_burden().then(|| Rich::parse("[junk]").notes());
    [card_text(card).notes(), burden.unwrap_or_default()].concat()
}

/// The amounts of its effects in order, without those that come to nothing now.
pub fn card_figures(card: Card, fight: Option<&Fight>, target: Option<u8>) -> Vec<Figure> {
    let readings = readings(card, fight, target);
    let figures = readings.iter().flat_map(|reading| {
        let numbered = reading.step.list.iter().filter(|effect| !effect.op.is_switch());
        numbered.map(|effect| {
            let amount = reading.amount(effect);
            let hits = if effect.op == Op::Damage { reading.hits() } else { 1 };
            Figure { op: effect.op, amount, hits, tone: Tone::of_change(effect.base, amount) }
        })
    });
    let always = |figure: &Figure| figure.op == Op::Damage && fight.is_some();
    figures.filter(|figure| figure.amount > 0 || always(figure)).collect()
}

/// Whether the card has a condition and it is met.
pub fn bonus_is_live(fight: &Fight, card: Card, target: Option<u8>) -> bool {
    readings(card, Some(fight), target).iter().any(|reading| {
        reading.step.per.is_some_and(|per| per.is_condition()) && reading.count() > 0
    })
}

/// One for each step.
fn readings(card: Card, fight: Option<&Fight>, target: Option<u8>) -> Vec<Reading<'_>> {
    let def = card.def();
    let reading = |(index, step): (usize, &'static Step)| {
        let live = fight.map(|fight| {
            let mut reached = if step.all { fight.living() } else { fight.targets() };
            let only = reached.next().filter(|_| reached.next().is_none());
            let place = target.filter(|&place| fight.living().contains(place)).or(only);
            Live { fight, context: fight.context(def, place), is_first_step: index == 0 }
        });
        Reading { live, ..Reading::printed(step) }
    };
    def.effects.steps.iter().enumerate().map(reading).collect()
}

fn write(card: &CardDef, before_upgrade: Option<&CardDef>, readings: &[Reading]) -> Rich {
    let old = before_upgrade.unwrap_or(card);
    let tag = |text: &str, has: fn(&CardDef) -> bool| {
        has(card).then(|| if has(old) { text.into() } else { Tone::Better.mark(text) })
    };
    let opening = [
        tag("[unplayable]", |card| card.unplayable),
        tag(&tr!("deck.effect.spendAll"), |card| card.spend_all),
    ];
    let closing = [
        (card.sting > 0).then(|| tr!("deck.effect.sting", n = card.sting)),
        tag("[pierce]", |card| card.effects.pierces()),
        tag("[keep]", |card| card.keep),
        tag("[exhaust]", |card| card.exhaust),
        (card.cost < old.cost).then(|| Tone::Better.mark(tr!("deck.effect.cost", n = card.cost))),
    ];
    let clauses = opening.into_iter().flatten().chain(readings.iter().flat_map(Reading::clauses));
    paragraph(clauses.chain(closing.into_iter().flatten()).map(|clause| sentence(&clause)))
}

pub fn kind_name(kind: Kind) -> String {
    tr!(&format!("deck.kind.{}", kind.id()))
}

pub fn rarity_name(rarity: Rarity) -> String {
    tr!(&format!("deck.rarity.{}", rarity.id()))
}
