//! The words on a card, and the names of kinds and rarities.

use super::effects::{Live, Reading};
use super::labels;
use super::rich::{Note, Rich, Tone, all_of, paragraph, sentence};
use crate::games::deck::sim::{Card, CardDef, Fight, Kind, Rarity, Step};
use crate::ui::tr;

/// A card as it lies in the hand.
#[derive(Clone, Copy)]
pub struct InHand<'a> {
    pub fight: &'a Fight,
    pub index: u8,
    /// None means the only enemy, or else none.
    pub target: Option<u8>,
}

impl InHand<'_> {
    /// Whether the card would take effect twice.
    pub fn repeats(self, card: &CardDef) -> bool {
        self.fight.repeats(&self.fight.context(card, self.index, None))
    }
}

/// A card that the tables lack keeps the name in its file.
pub fn card_name(card: Card) -> String {
    let key = format!("deck.card.{}", card.id.id());
    labels::words(&key, card.id.label(), Some(card.def().name.texts())).unwrap_or_default()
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
    card_text_in(card, None)
}

/// In the hand, with the numbers that it would have if played now.
pub fn card_text_in(card: Card, held: Option<InHand>) -> Rich {
    let def = card.def();
    let chant = chant_length(def, held);
    write(def, None, chant, &readings(def, held), &assist_readings(def, held))
}

/// The text of its upgrade, with what changes picked out.
pub fn upgrade_text(card: Card) -> Rich {
    let old = card.id.plain().def();
    let new = card.upgrade().unwrap_or(card).def();
    let against = |mut readings: Vec<Reading<'static>>, old: Vec<Reading<'static>>| {
        for (reading, earlier) in readings.iter_mut().zip(old) {
            reading.before_upgrade = Some(earlier.step);
        }
        readings
    };
    let own = against(readings(new, None), readings(old, None));
    let assist = against(assist_readings(new, None), assist_readings(old, None));
    write(new, Some(old), new.chant, &own, &assist)
}

pub fn chant_length(card: &CardDef, held: Option<InHand>) -> u8 {
    held.map_or(card.chant, |held| held.fight.chant_length(card))
}

pub fn card_notes(card: Card) -> Vec<Note> {
    let burden = card.def().kind.is_burden().then(|| Rich::parse("[junk]").notes());
    [card_text(card).notes(), burden.unwrap_or_default()].concat()
}

/// Whether the card has a condition and it is met.
pub fn bonus_is_live(card: Card, held: InHand) -> bool {
    readings(card.def(), Some(held)).iter().any(|reading| {
        reading.step.per.is_some_and(|per| per.is_condition()) && reading.count() > 0
    })
}

/// One for each step. A Chant's are as printed: the card that sets it off shows what it comes to.
pub(super) fn readings<'a>(card: &'static CardDef, held: Option<InHand<'a>>) -> Vec<Reading<'a>> {
    let reading = |(place, step): (usize, &'static Step)| {
        let live = held.filter(|_| card.chant == 0).map(|InHand { fight, index, target }| {
            let mut reached = if step.all { fight.living() } else { fight.targets() };
            let only = reached.next().filter(|_| reached.next().is_none());
            let target = target.filter(|&place| fight.living().contains(place)).or(only);
            Live { fight, context: fight.context(card, index, target), is_first_step: place == 0 }
        });
        Reading { live, ..Reading::printed(step) }
    };
    card.effects.steps.iter().enumerate().map(reading).collect()
}

pub(super) fn assist_readings<'a>(
    card: &'static CardDef,
    held: Option<InHand<'a>>,
) -> Vec<Reading<'a>> {
    let live = held.map(|InHand { fight, .. }| Live {
        fight,
        context: fight.assist_context(None),
        is_first_step: false,
    });
    let steps = card.assist.iter().flat_map(|assist| &assist.steps);
    steps.map(|step| Reading { live, ..Reading::printed(step) }).collect()
}

fn write(
    card: &CardDef,
    before_upgrade: Option<&CardDef>,
    chant: u8,
    own: &[Reading],
    assist: &[Reading],
) -> Rich {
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
    let mut body: Vec<_> = own.iter().flat_map(Reading::clauses).collect();
    if chant > 0 {
        let n = Tone::of_change(chant.into(), old.chant.into()).mark(chant);
        body = vec![tr!("deck.effect.chant", n = n, effect = all_of(body).unwrap_or_default())];
    }
    let pierce = assist.iter().any(|reading| reading.step.pierce).then(|| "[pierce]".into());
    let help = all_of(assist.iter().flat_map(Reading::clauses).chain(pierce).collect());
    body.extend(help.map(|effect| tr!("deck.effect.assist", effect = effect)));
    let clauses = opening.into_iter().flatten().chain(body);
    paragraph(clauses.chain(closing.into_iter().flatten()).map(|clause| sentence(&clause)))
}

pub fn kind_name(kind: Kind) -> String {
    tr!(&format!("deck.kind.{}", kind.id()))
}

pub fn rarity_name(rarity: Rarity) -> String {
    tr!(&format!("deck.rarity.{}", rarity.id()))
}
