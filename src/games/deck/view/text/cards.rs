//! The words on a card, and the names of kinds, rarities and jobs.

use super::effects::{Live, Reading};
use super::rich::{Note, Rich, Tone, paragraph, sentence};
use crate::games::deck::sim::{Card, CardDef, Class, Fight, Kind, Op, Rarity};
use crate::ui::{find, tr};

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
    let name = find(&format!("deck.card.{}", card.id.id()));
    name.unwrap_or_else(|| card.def().name.clone()) + if card.upgraded { "+" } else { "" }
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
    write(card.def(), None, &Reading::printed(&card.def().effects))
}

/// With the numbers that it would have if played now. No target means the only enemy, or else none.
pub fn card_text_in(fight: &Fight, card: Card, target: Option<u8>) -> Rich {
    write(card.def(), None, &reading(card, Some(fight), target))
}

/// The text of its upgrade, with what changes picked out.
pub fn upgrade_text(card: Card) -> Rich {
    let (old, new) = (card.id.plain().def(), card.upgrade().unwrap_or(card).def());
    let reading = Reading { before_upgrade: Some(&old.effects), ..Reading::printed(&new.effects) };
    write(new, Some(old), &reading)
}

pub fn card_notes(card: Card) -> Vec<Note> {
    let burden = card.def().kind.is_burden().then(|| Rich::parse("[junk]").notes());
    [card_text(card).notes(), burden.unwrap_or_default()].concat()
}

/// The amounts of its effects in order, without those that come to nothing now.
pub fn card_figures(card: Card, fight: Option<&Fight>, target: Option<u8>) -> Vec<Figure> {
    let reading = reading(card, fight, target);
    let numbered = reading.effects.list.iter().filter(|effect| !effect.op.is_switch());
    let figures = numbered.map(|effect| {
        let (amount, op) = (reading.amount(effect), effect.op);
        let hits = if op == Op::Damage { reading.hits() } else { 1 };
        Figure { op, amount, hits, tone: Tone::of_change(effect.base, amount) }
    });
    let always = |figure: &Figure| figure.op == Op::Damage && fight.is_some();
    figures.filter(|figure| figure.amount > 0 || always(figure)).collect()
}

/// Whether the card has a condition and it is met.
pub fn bonus_is_live(fight: &Fight, card: Card, target: Option<u8>) -> bool {
    let conditional = card.def().effects.per.is_some_and(|per| per.is_condition());
    conditional && reading(card, Some(fight), target).count() > 0
}

fn reading(card: Card, fight: Option<&Fight>, target: Option<u8>) -> Reading<'_> {
    let def = card.def();
    let live = fight.map(|fight| {
        let mut reached = if def.effects.all { fight.living() } else { fight.targets() };
        let only = reached.next().filter(|_| reached.next().is_none());
        let place = target.filter(|&place| fight.living().contains(place)).or(only);
        let victim = place.map(|place| &fight.enemy(place).body);
        Live { fight, context: fight.context(def, place), victim }
    });
    Reading { live, ..Reading::printed(&def.effects) }
}

fn write(card: &CardDef, before_upgrade: Option<&CardDef>, reading: &Reading) -> Rich {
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
        tag("[pierce]", |card| card.effects.pierce),
        tag("[keep]", |card| card.keep),
        tag("[exhaust]", |card| card.exhaust),
        (card.cost < old.cost).then(|| Tone::Better.mark(tr!("deck.effect.cost", n = card.cost))),
    ];
    let clauses = opening.into_iter().flatten().chain(reading.clauses());
    paragraph(clauses.chain(closing.into_iter().flatten()).map(|clause| sentence(&clause)))
}

pub fn kind_name(kind: Kind) -> String {
    tr!(&format!("deck.kind.{}", kind.id()))
}

pub fn rarity_name(rarity: Rarity) -> String {
    tr!(&format!("deck.rarity.{}", rarity.id()))
}

pub fn class_name(class: Class) -> String {
    tr!(&format!("deck.job.{}", class.id()))
}

pub fn job_text(class: Class) -> String {
    tr!(&format!("deck.job.{}.text", class.id()))
}
