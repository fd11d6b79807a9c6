//! What a card, potion or relic does in a fight: base amounts, plus a bonus for each of some count.

use serde::Deserialize;

use super::Status;
use super::table::{Fields, named};

const MAX_AMOUNT: i32 = 999;
const MAX_HITS: i32 = 20;
/// How much missing HP counts as one for [`Count::MissingHp`].
pub const MISSING_HP_STEP: i32 = 15;

named! {
    /// What a bonus is multiplied by. A condition counts as 1 or 0.
    Count {
        Opener = "opener",
        Closer = "closer",
        AfterAttack = "afterAttack",
        HasBlock = "hasBlock",
        Bloodied = "bloodied",
        FirstTurn = "firstTurn",
        ThirdTurn = "thirdTurn",
        Kill = "kill",
        Hits = "hits",
        Hand = "hand",
        Junk = "junk",
        Gone = "gone",
        Turn = "turn",
        Enemies = "enemies",
        EnergySpent = "energySpent",
        EnergyLeft = "energyLeft",
        Block = "block",
        HalfBlock = "halfBlock",
        MissingHp = "missingHp",
        TargetAttacks = "targetAttacks",
        TargetBloodied = "targetBloodied",
        TargetBlock = "targetBlock",
        TargetDebuffs = "targetDebuffs",
        TargetScorch = "targetScorch",
        TargetThreat = "targetThreat",
    }
}

impl Count {
    /// Whether it is a matter of yes or no.
    pub fn is_condition(self) -> bool {
        self <= Self::Kill || matches!(self, Self::TargetAttacks | Self::TargetBloodied)
    }

    pub fn reads_target(self) -> bool {
        self >= Self::TargetAttacks
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    LoseHp,
    /// Removes the target's Block.
    Shatter,
    Damage,
    Block,
    Inflict(Status),
    /// Gives the target Strength.
    Provoke,
    /// Copies the target's debuffs to the other enemies.
    Spread,
    /// Removes the target's Scorch.
    Douse,
    Gain(Status),
    DropBlock,
    ExhaustHand,
    ExhaustJunk,
    Cleanse,
    Heal,
    Energy,
    Draw,
}

/// Each field with what it does, in the order that they resolve.
const FIELDS: &[(&str, Op)] = &[
    ("hpCost", Op::LoseHp),
    ("shatter", Op::Shatter),
    ("damage", Op::Damage),
    ("block", Op::Block),
    ("weak", Op::Inflict(Status::Weak)),
    ("vuln", Op::Inflict(Status::Vulnerable)),
    ("scorch", Op::Inflict(Status::Scorch)),
    ("frost", Op::Inflict(Status::Frost)),
    ("bruise", Op::Inflict(Status::Bruise)),
    ("stun", Op::Inflict(Status::Stunned)),
    ("provoke", Op::Provoke),
    ("spread", Op::Spread),
    ("douse", Op::Douse),
    ("strength", Op::Gain(Status::Strength)),
    ("edge", Op::Gain(Status::Edge)),
    ("thorns", Op::Gain(Status::Thorns)),
    ("riposte", Op::Gain(Status::Riposte)),
    ("footing", Op::Gain(Status::Footing)),
    ("veil", Op::Gain(Status::Veil)),
    ("dropBlock", Op::DropBlock),
    ("exhaustHand", Op::ExhaustHand),
    ("exhaustJunk", Op::ExhaustJunk),
    ("cleanse", Op::Cleanse),
    ("heal", Op::Heal),
    ("energy", Op::Energy),
    ("draw", Op::Draw),
    ("cover", Op::Gain(Status::Cover)),
    ("rested", Op::Gain(Status::Rested)),
    ("drained", Op::Gain(Status::Drained)),
    ("selfVuln", Op::Gain(Status::Vulnerable)),
];

impl Op {
    /// Its name in the data files.
    pub fn field(self) -> &'static str {
        FIELDS.iter().find(|&&(_, op)| op == self).map_or("powerEffect", |&(name, _)| name)
    }

    pub fn aims_at_enemy(self) -> bool {
        use Op::*;
        matches!(self, Shatter | Damage | Inflict(_) | Provoke | Spread | Douse)
    }

    /// Whether its field is `true` rather than a number.
    pub fn is_switch(self) -> bool {
        use Op::*;
        matches!(self, Shatter | Spread | Douse | DropBlock | ExhaustHand | ExhaustJunk | Cleanse)
            || self == Inflict(Status::Stunned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub op: Op,
    pub base: i32,
    pub bonus: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Effects {
    pub list: Vec<Effect>,
    pub per: Option<Count>,
    pub hits: i32,
    pub bonus_hits: i32,
    pub pierce: bool,
    /// Whether it reaches every enemy.
    pub all: bool,
    /// Whether the player must say which enemy.
    pub targeted: bool,
}

impl TryFrom<Fields> for Effects {
    type Error = String;

    fn try_from(mut fields: Fields) -> Result<Self, String> {
        let per: Option<Count> = fields.take("per")?;
        let mut bonus: Fields = fields.take("bonus")?.unwrap_or_default();
        let has_bonus = !bonus.0.is_empty();
        let (power, value) = (fields.take("powerEffect")?, fields.number("value", 1..=MAX_AMOUNT)?);
        let mut list = Vec::new();
        for &(name, op) in FIELDS {
            let base = take_amount(&mut fields, name, op)?;
            let bonus = take_amount(&mut bonus, name, op)?;
            if base > 0 || bonus > 0 {
                list.push(Effect { op, base, bonus });
            }
        }
        let hits = fields.number("hits", 1..=MAX_HITS)?.unwrap_or(1);
        let bonus_hits = bonus.number("hits", 1..=MAX_HITS)?.unwrap_or(0);
        let (pierce, all) = (fields.flag("pierce")?, fields.flag("all")?);
        // A misspelt field is named before the gap that it leaves.
        fields.finish()?;
        bonus.finish()?;

        if per.is_some() != has_bonus {
            return Err("`per` and `bonus` go together".into());
        }
        if let Some(power) = read_power(power, value)? {
            list.insert(0, power);
        }
        let deals_damage = list.iter().any(|effect| effect.op == Op::Damage);
        if !deals_damage && (hits > 1 || bonus_hits > 0 || pierce) {
            return Err("`hits` and `pierce` need `damage`".into());
        }
        let reads_target = per.is_some_and(Count::reads_target);
        if all && reads_target {
            return Err("`all` leaves no single target for `per` to count".into());
        }
        let targeted = reads_target || !all && list.iter().any(|effect| effect.op.aims_at_enemy());
        Ok(Self { list, per, hits, bonus_hits, pierce, all, targeted })
    }
}

fn take_amount(fields: &mut Fields, name: &str, op: Op) -> Result<i32, String> {
    if op.is_switch() {
        return fields.flag(name).map(i32::from);
    }
    Ok(fields.number(name, 0..=MAX_AMOUNT)?.unwrap_or(0))
}

fn read_power(id: Option<String>, value: Option<i32>) -> Result<Option<Effect>, String> {
    match (id, value) {
        (None, None) => Ok(None),
        (Some(id), Some(base)) => match Status::named(&id).filter(|status| status.is_power()) {
            Some(power) => Ok(Some(Effect { op: Op::Gain(power), base, bonus: 0 })),
            None => {
                let powers = Status::ALL.iter().filter(|status| status.is_power());
                let ids: Vec<_> = powers.map(|power| power.id()).collect();
                Err(format!("`powerEffect` must be one of {}, not {id:?}", ids.join(", ")))
            }
        },
        _ => Err("`powerEffect` and `value` go together".into()),
    }
}
