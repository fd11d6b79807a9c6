//! Every lasting condition of a creature: debuffs, boosts, the hero's powers and enemies' traits.

use strum::{IntoStaticStr, VariantArray};

use super::fields::{Fields, Word};
use super::table::Table;
use super::{Catalog, Condition, Count, Entry, Id, Least, OnHits, Passive, Sort, Trigger, spelled};

const USUAL_TINT_PERCENT: i32 = 25;
const LAST_ORDER: i32 = 9_999;

pub type StatusId = Id<StatusDef>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum StatusKind {
    /// Cards count, spread and cleanse these.
    Debuff,
    /// Harmful, but no debuff.
    Hindrance,
    Boost,
    /// A card's `powerEffect` may name it.
    Power,
    Trait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Fade {
    One,
    Half,
    All,
}

spelled!(StatusKind, Fade);
impl Word for StatusKind {}
impl Word for Fade {}

impl Fade {
    pub fn loss(self, amount: i32) -> i32 {
        match self {
            Self::One => 1,
            Self::Half => amount - amount / 2,
            Self::All => amount,
        }
    }
}

#[derive(Debug)]
pub struct StatusDef {
    pub kind: StatusKind,
    /// A creature's statuses act and show by this, and then by id.
    pub order: i32,
    /// Whether its amount means anything to the player.
    pub has_amount: bool,
    pub tint: Option<Tint>,
    pub passive: Passive,
    pub on_hits: OnHits,
    pub fades: Box<[(Trigger, Fade)]>,
}

/// A colour over its owner's figure.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    pub color: u32,
    pub percent: i32,
}

impl Tint {
    fn take(fields: &mut Fields) -> Result<Option<Self>, String> {
        let Some(color) = fields.color("tint")? else { return Ok(None) };
        let percent = fields.number("tintPercent", 1..=100)?.unwrap_or(USUAL_TINT_PERCENT);
        Ok(Some(Self { color, percent }))
    }
}

impl StatusDef {
    pub fn is_harmful(&self) -> bool {
        matches!(self.kind, StatusKind::Debuff | StatusKind::Hindrance)
    }

    pub fn fade(&self, trigger: Trigger) -> Option<Fade> {
        self.fades.iter().find(|(due, _)| *due == trigger).map(|&(_, fade)| fade)
    }

    /// Whether it waits for its owner to lose its amount in HP in one turn.
    pub fn is_hp_limit(&self) -> bool {
        let limit = Condition::AtLeast(Count::HpLost, Least::Amount);
        let mut conditions = self.passive.reactions.iter().flat_map(|it| &it.condition);
        conditions.any(|condition| condition.has_part(&|part| *part == limit))
    }
}

impl Entry for StatusDef {
    const SORT: Sort = Sort::Statuses;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.statuses
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let mut status = Self {
            kind: fields.need("kind")?,
            order: fields.number("order", 0..=LAST_ORDER)?.unwrap_or(LAST_ORDER),
            has_amount: fields.take("hasAmount")?.unwrap_or(true),
            tint: Tint::take(fields)?,
            passive: Passive::take_for_fights(fields)?,
            on_hits: OnHits::default(),
            fades: fields.pairs("fades")?.into(),
        };
        status.passive.cues.triggers.extend(status.fades.iter().map(|&(trigger, _)| trigger));
        status.on_hits = OnHits::of(&status.passive.modifiers);
        Ok(status)
    }
}
