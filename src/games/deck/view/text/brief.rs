//! A card in a few icons and numbers, for where there is no room for its words.

use super::cards::{InHand, assist_readings, chant_length, readings};
use super::effects::Reading;
use super::passives::status_name;
use super::rich::{Rich, Tone};
use crate::games::deck::sim::{Card, Effect, Hook, Op, StatusId, StatusKind};
use crate::ui::{find, tr};

/// One effect of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub op: Op,
    pub amount: i32,
    pub hits: i32,
    pub pierces: bool,
    /// It comes on top of something, and so has a plus sign.
    pub adds: bool,
    pub tone: Tone,
}

/// What else a card does, and when.
pub struct Rider {
    pub label: String,
    pub figures: Vec<Figure>,
    /// Dim while its condition is not met, and `Better` while it is.
    pub tone: Tone,
}

pub struct Brief {
    /// What playing it does, with any bonus that is earned now.
    pub figures: Vec<Figure>,
    /// Its Assist or Chant, or else its power, or else its bonus.
    pub rider: Option<Rider>,
}

impl Figure {
    fn plain(op: Op, amount: i32) -> Self {
        Self { op, amount, hits: 1, pierces: false, adds: false, tone: Tone::Plain }
    }

    pub fn label(&self) -> String {
        let Self { amount, hits, .. } = *self;
        match self.op {
            op if op.is_switch() => String::new(),
            Op::LoseHp => format!("−{amount}"),
            Op::Gain(status) if status.def().kind == StatusKind::Hindrance => format!("−{amount}"),
            Op::Damage if self.adds && amount == 0 => format!("+{hits}×"),
            _ if self.adds => format!("+{amount}"),
            _ if hits > 1 => format!("{amount}×{hits}"),
            _ => amount.to_string(),
        }
    }
}

pub fn brief(card: Card, held: Option<InHand>) -> Brief {
    let def = card.def();
    let own = readings(def, held);
    let mut figures: Vec<_> = own.iter().flat_map(sure_figures).collect();
    if def.sting > 0 {
        figures.push(Figure { tone: Tone::Worse, ..Figure::plain(Op::LoseHp, def.sting) });
    }
    let assist = def.assist.as_ref().map(|_| Rider {
        label: if def.unplayable {
            tr!("deck.brief.only")
        } else {
            Rich::parse("[assist]").to_string()
        },
        figures: assist_readings(def, held).iter().flat_map(sure_figures).collect(),
        tone: Tone::Keyword,
    });
    let power =
        || def.effects.iter().find_map(|effect| Some(power_rider(power_of(effect)?, effect.base)));
    let chant = (def.chant > 0).then(|| {
        let twice = if held.is_some_and(|held| held.repeats(def)) { " ×2" } else { "" };
        let label = tr!("deck.brief.chant", n = chant_length(def, held)) + twice;
        Rider { label, figures: Vec::new(), tone: Tone::Keyword }
    });
    Brief {
        figures,
        rider: assist.or(chant).or_else(power).or_else(|| own.iter().find_map(bonus_rider)),
    }
}

fn power_of(effect: &Effect) -> Option<StatusId> {
    let Op::Gain(status) = effect.op else { return None };
    (status.def().kind == StatusKind::Power).then_some(status)
}

fn sure_figures(reading: &Reading) -> Vec<Figure> {
    let step = reading.step;
    // What hangs wholly on a condition is the rider's to show.
    let is_counted = step.per.is_some_and(|per| !per.is_condition()) && reading.count() > 0;
    let is_sure = |effect: &&Effect| (effect.base > 0 || is_counted) && power_of(effect).is_none();
    let figure = |effect: &Effect| {
        let amount = reading.amount(effect);
        let hits = if effect.op == Op::Damage { reading.hits() } else { 1 };
        let tone = Tone::of_change(effect.base, amount);
        Figure { hits, pierces: step.pierce, tone, ..Figure::plain(effect.op, amount) }
    };
    step.list.iter().filter(is_sure).map(figure).collect()
}

fn bonus_rider(reading: &Reading) -> Option<Rider> {
    let step = reading.step;
    let per = step.per?;
    let figure = |effect: &Effect| Figure {
        adds: effect.base > 0,
        pierces: step.pierce,
        ..Figure::plain(effect.op, effect.bonus)
    };
    let mut figures: Vec<_> =
        step.list.iter().filter(|effect| effect.bonus > 0).map(figure).collect();
    if step.bonus_hits > 0 {
        figures.push(Figure { hits: step.bonus_hits, adds: true, ..Figure::plain(Op::Damage, 0) });
    }
    // What is earned is in the figures above already, and would read as if it came twice.
    if per.is_condition() && reading.count() > 0 {
        figures.retain(|figure| !figure.adds);
    }
    let status = step.of.map(status_name).unwrap_or_default();
    let tone = match reading.count() {
        _ if !reading.knows_count() => Tone::Keyword,
        0 => Tone::Dim,
        _ => Tone::Better,
    };
    Some(Rider { label: tr!(&format!("deck.brief.{}", per.id()), status = status), figures, tone })
}

fn power_rider(power: StatusId, amount: i32) -> Rider {
    let passive = &power.def().passive;
    let effects = passive.reactions.iter().flat_map(|reaction| reaction.effects.iter());
    let reactions =
        effects.map(|effect| Figure::plain(effect.op, effect.base.max(effect.bonus) * amount));
    let modifier = passive.modifiers.first().map(|modifier| {
        let op = if modifier.hook == Hook::Dealt { Op::Damage } else { Op::Gain(power) };
        Figure { adds: true, ..Figure::plain(op, modifier.add * amount) }
    });
    let label = find(&format!("deck.status.{}.brief", power.id()));
    let label = label.filter(|_| !power.label().is_replacement);
    Rider {
        label: label.unwrap_or_else(|| status_name(power)),
        figures: reactions.chain(modifier).collect(),
        tone: Tone::Keyword,
    }
}
