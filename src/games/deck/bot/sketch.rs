//! A card as a quick look sees it: its damage, its Block and the rest, whatever their order.

use std::sync::LazyLock;

use super::worth;
use crate::games::deck::sim::{CardDef, Count, Effect, Op, Step};

pub struct Sketch {
    pub card: &'static CardDef,
    pub cost: i32,
    /// It grows as the turn goes on.
    pub grows: bool,
    pub first: Part,
    pub later: Box<[Part]>,
    /// Empty if it has none.
    pub assist: Box<[Part]>,
}

/// One step. Where it has no damage or no Block, that effect's amounts are 0.
pub struct Part {
    pub step: &'static Step,
    pub damage: Effect,
    pub block: Effect,
    pub others: Box<[Effect]>,
}

/// Stands for the step of a card that has no effect.
static IDLE: LazyLock<Step> = LazyLock::new(|| Step {
    list: Box::default(),
    per: None,
    of: None,
    every: 1,
    hits: 1,
    bonus_hits: 0,
    pierce: false,
    all: false,
});

impl Sketch {
    pub fn of(card: &'static CardDef) -> Self {
        use Count::*;
        let (first, later) = card.effects.steps.split_first().unwrap_or((&*IDLE, &[]));
        Self {
            card,
            cost: worth::cost(card),
            grows: card.effects.counts().any(|per| {
                matches!(
                    per,
                    Closer | Hits | Cards | Block | HalfBlock | Casts | Assists | TargetStacks
                )
            }),
            first: Part::of(first),
            later: later.iter().map(Part::of).collect(),
            assist: card.assist.iter().flat_map(|assist| &assist.steps).map(Part::of).collect(),
        }
    }
}

impl Part {
    fn of(step: &'static Step) -> Self {
        let effects = || step.list.iter().copied();
        let find = |op| {
            effects().find(|effect| effect.op == op).unwrap_or(Effect { op, base: 0, bonus: 0 })
        };
        Self {
            step,
            damage: find(Op::Damage),
            block: find(Op::Block),
            others: effects()
                .filter(|effect| !matches!(effect.op, Op::Damage | Op::Block))
                .collect(),
        }
    }
}
