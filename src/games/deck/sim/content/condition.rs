//! What content can ask about a fight: counts, and conditions made of them.

use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::effect::MAX_AMOUNT;
use super::fields::{Fields, Read, Word, require};
use super::{Catalog, StatusId, spelled};

/// How much missing HP counts as one for [`Count::MissingHp`].
pub const MISSING_HP_STEP: i32 = 15;

/// What a bonus is multiplied by. Those about HP and Block read whoever the effect belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Count {
    Opener,
    Closer,
    AfterAttack,
    HasBlock,
    Bloodied,
    FirstTurn,
    ThirdTurn,
    Kill,
    /// The hit that is being worked out pierces.
    Piercing,
    /// It has lost HP in this turn's upkeep.
    Ailing,
    /// The status that has just been gained or applied is a power.
    IsPower,
    /// The card was at either end of the hand.
    Flank,
    /// The card that is acting has a Chant.
    Chanted,
    /// A Chant is waiting.
    Chanting,
    /// One enemy is left.
    Alone,
    /// The fight is against an elite or a boss.
    Champion,
    EmptyHand,
    /// The hero has dealt no hit this turn.
    Peaceful,
    Chants,
    /// Chants that have gone off this turn.
    Casts,
    /// This turn's.
    Assists,
    Gold,
    /// The amount of the status that a step names under `of`.
    Stacks,
    TargetStacks,
    TargetUnhurt,
    Hits,
    Cards,
    Hand,
    Junk,
    Gone,
    Turn,
    Enemies,
    EnergySpent,
    EnergyLeft,
    Block,
    HalfBlock,
    MissingHp,
    /// Since the hero's turn began.
    HpLost,
    TargetAttacks,
    TargetBloodied,
    TargetBlock,
    TargetDebuffs,
    TargetScorch,
    TargetThreat,
}
spelled!(Count);
impl Word for Count {}

impl Count {
    /// Whether it is a matter of yes or no.
    pub fn is_condition(self) -> bool {
        use Count::*;
        matches!(self, Opener | Closer | AfterAttack | HasBlock | Bloodied | FirstTurn | ThirdTurn)
            || matches!(self, Kill | Piercing | Ailing | IsPower | TargetAttacks | TargetBloodied)
            || matches!(self, Flank | Chanted | Chanting | Alone | Champion | EmptyHand | Peaceful)
            || self == TargetUnhurt
    }

    pub fn needs_status(self) -> bool {
        matches!(self, Self::Stacks | Self::TargetStacks)
    }

    pub fn reads_target(self) -> bool {
        use Count::*;
        matches!(self, TargetAttacks | TargetBloodied | TargetBlock | TargetUnhurt)
            || matches!(self, TargetDebuffs | TargetScorch | TargetThreat | TargetStacks)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Least {
    Fixed(i32),
    /// That of the status whose condition this is.
    Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    AtLeast(Count, Least),
    /// The count is a multiple of this, and not 0.
    Every(Count, i32),
    /// Its owner has this much of a status, or more.
    Has(StatusId, i32),
    /// This is the status that has just been gained or applied.
    Is(StatusId),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    All(Vec<Condition>),
}

impl Condition {
    /// Whether it, or any part of it, passes the test.
    pub fn has_part(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Not(opposite) => opposite.has_part(test),
                Self::Any(parts) | Self::All(parts) => parts.iter().any(|part| part.has_part(test)),
                _ => false,
            }
    }

    /// A modifier with such a condition would ask for its own result.
    pub(super) fn reads_hooks(&self) -> bool {
        use Count::*;
        self.has_part(&|part| match part {
            Self::AtLeast(count, _) | Self::Every(count, _) => {
                matches!(count, Opener | Closer | Flank | TargetAttacks | TargetThreat)
            }
            _ => false,
        })
    }
}

impl Read for Condition {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let value = if value.is_string() { json!({"count": value}) } else { value };
        let mut fields = Fields::of(value, catalog)?;
        let condition = if let Some(count) = fields.take("count")? {
            read_comparison(count, &mut fields)?
        } else if let Some(status) = fields.take("has")? {
            Self::Has(status, fields.number("atLeast", 1..=MAX_AMOUNT)?.unwrap_or(1))
        } else if let Some(status) = fields.take("is")? {
            Self::Is(status)
        } else if let Some(opposite) = fields.take("not")? {
            Self::Not(Box::new(opposite))
        } else if let Some(parts) = fields.take("any")?.filter(|parts: &Vec<_>| !parts.is_empty()) {
            Self::Any(parts)
        } else if let Some(parts) = fields.take("all")?.filter(|parts: &Vec<_>| !parts.is_empty()) {
            Self::All(parts)
        } else {
            fields.finish()?;
            return Err("a condition needs one of count, has, is, not, any and all".into());
        };
        fields.finish()?;
        Ok(condition)
    }
}

fn read_comparison(count: Count, fields: &mut Fields) -> Result<Condition, String> {
    require(!count.needs_status(), "a condition asks for a status with `has`")?;
    if let Some(step) = fields.number("every", 2..=MAX_AMOUNT)? {
        return Ok(Condition::Every(count, step));
    }
    if fields.map.get("atLeast").is_some_and(|least| least == "amount") {
        fields.map.remove("atLeast");
        return Ok(Condition::AtLeast(count, Least::Amount));
    }
    let least = fields.number("atLeast", 1..=MAX_AMOUNT)?.unwrap_or(1);
    Ok(Condition::AtLeast(count, Least::Fixed(least)))
}
