//! What a card, potion or reaction does: steps in order, each with amounts and a bonus for some count.

use serde_json::Value;
use strum::IntoStaticStr;

use super::fields::{Fields, Read, require, within};
use super::{Catalog, Count, StatusId, StatusKind, spelled};

pub const MAX_AMOUNT: i32 = 999;
pub const MAX_HITS: i32 = 20;
const MAX_STEPS: usize = 8;

/// Some act on their owner, and some on its foes: the enemies for the hero, and the hero for an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Op {
    #[strum(serialize = "hpCost")]
    LoseHp,
    /// Removes the foe's Block.
    Shatter,
    Damage,
    Block,
    Inflict(StatusId),
    /// Gives the foe Strength.
    Provoke,
    /// Copies the target's debuffs to the other enemies.
    Spread,
    /// Takes the foe's Strength for its owner.
    Filch,
    /// Removes a status from the foe.
    Strip(StatusId),
    Gain(StatusId),
    /// Removes a status from its owner.
    Spend(StatusId),
    DropBlock,
    ExhaustHand,
    ExhaustJunk,
    Cleanse,
    Heal,
    Energy,
    Draw,
    /// Takes the last card discarded back into the hand.
    Recall,
    /// Counts every Chant down.
    Hasten,
    Gold,
    /// Its owner's allies flee.
    Rout,
}
spelled!(Op);

impl Op {
    pub fn outlasts_the_fight(self) -> bool {
        matches!(self, Self::Heal | Self::Gold)
    }

    pub fn aims_at_foe(self) -> bool {
        use Op::*;
        matches!(self, Shatter | Damage | Inflict(_) | Provoke | Spread | Filch | Strip(_))
    }
}

/// What a field of the flat form stands for.
#[derive(Clone, Copy)]
enum Short {
    Amount(Op),
    /// Its value is `true`.
    Switch(Op),
    /// A built-in status, by its id.
    Status(fn(StatusId) -> Op, &'static str),
    StatusSwitch(fn(StatusId) -> Op, &'static str),
    /// Any statuses, as `{"weak": 2}`.
    Statuses(fn(StatusId) -> Op),
    /// Its value is a status's id.
    Named(fn(StatusId) -> Op),
}

/// The flat form, whose fields resolve in the order of this list whatever their order in the file.
const FLAT_FORM: &[(&str, Short)] = &[
    ("hpCost", Short::Amount(Op::LoseHp)),
    ("shatter", Short::Switch(Op::Shatter)),
    ("damage", Short::Amount(Op::Damage)),
    ("block", Short::Amount(Op::Block)),
    ("weak", Short::Status(Op::Inflict, "weak")),
    ("vuln", Short::Status(Op::Inflict, "vulnerable")),
    ("scorch", Short::Status(Op::Inflict, "scorch")),
    ("frost", Short::Status(Op::Inflict, "frost")),
    ("bruise", Short::Status(Op::Inflict, "bruise")),
    ("stun", Short::StatusSwitch(Op::Inflict, "stunned")),
    ("inflict", Short::Statuses(Op::Inflict)),
    ("provoke", Short::Amount(Op::Provoke)),
    ("spread", Short::Switch(Op::Spread)),
    ("filch", Short::Amount(Op::Filch)),
    ("douse", Short::StatusSwitch(Op::Strip, "scorch")),
    ("strip", Short::Named(Op::Strip)),
    ("strength", Short::Status(Op::Gain, "strength")),
    ("edge", Short::Status(Op::Gain, "edge")),
    ("thorns", Short::Status(Op::Gain, "thorns")),
    ("riposte", Short::Status(Op::Gain, "riposte")),
    ("footing", Short::Status(Op::Gain, "footing")),
    ("veil", Short::Status(Op::Gain, "veil")),
    ("gain", Short::Statuses(Op::Gain)),
    ("spend", Short::Named(Op::Spend)),
    ("dropBlock", Short::Switch(Op::DropBlock)),
    ("exhaustHand", Short::Switch(Op::ExhaustHand)),
    ("exhaustJunk", Short::Switch(Op::ExhaustJunk)),
    ("cleanse", Short::Switch(Op::Cleanse)),
    ("heal", Short::Amount(Op::Heal)),
    ("energy", Short::Amount(Op::Energy)),
    ("gold", Short::Amount(Op::Gold)),
    ("recall", Short::Switch(Op::Recall)),
    ("draw", Short::Amount(Op::Draw)),
    ("hasten", Short::Amount(Op::Hasten)),
    ("cover", Short::Status(Op::Gain, "cover")),
    ("rested", Short::Status(Op::Gain, "rested")),
    ("drained", Short::Status(Op::Gain, "drained")),
    ("selfVuln", Short::Status(Op::Gain, "vulnerable")),
    ("rout", Short::Switch(Op::Rout)),
];

impl Short {
    fn take(self, name: &'static str, fields: &mut Fields) -> Result<Vec<(Op, i32)>, String> {
        if !fields.has(name) {
            return Ok(Vec::new());
        }
        let op = match self {
            Self::Amount(op) | Self::Switch(op) => op,
            Self::Status(op, id) | Self::StatusSwitch(op, id) => {
                op(StatusId::read(id.into(), fields.catalog)?)
            }
            Self::Named(op) => return Ok(vec![(op(fields.need(name)?), 1)]),
            Self::Statuses(op) => {
                let amounts = fields.amounts(name, MAX_AMOUNT)?.into_iter();
                return Ok(amounts.map(|(status, amount)| (op(status), amount)).collect());
            }
        };
        let amount = match self {
            Self::Switch(_) | Self::StatusSwitch(..) => fields.flag(name)?.into(),
            _ => fields.need_number(name, 0..=MAX_AMOUNT)?,
        };
        Ok(Vec::from_iter((amount > 0).then_some((op, amount))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub op: Op,
    pub base: i32,
    pub bonus: i32,
}

/// One object in the flat form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub list: Box<[Effect]>,
    pub per: Option<Count>,
    /// The status that `per` counts, if it counts one.
    pub of: Option<StatusId>,
    /// So many of `per` earn the bonus once.
    pub every: i32,
    pub hits: i32,
    pub bonus_hits: i32,
    pub pierce: bool,
    /// Whether it reaches every enemy.
    pub all: bool,
}

impl Step {
    pub fn does(&self, op: Op) -> bool {
        self.list.iter().any(|effect| effect.op == op)
    }

    fn needs_target(&self) -> bool {
        let aims = self.list.iter().any(|effect| effect.op.aims_at_foe());
        self.per.is_some_and(Count::reads_target) || aims && !self.all
    }

    /// Takes all the fields that are left.
    fn take(fields: &mut Fields) -> Result<Self, String> {
        let per: Option<Count> = fields.take("per")?;
        let mut bonus = fields.object("bonus")?;
        let has_bonus = !bonus.map.is_empty();
        let power = fields.take("powerEffect")?;
        let value = fields.number("value", 1..=MAX_AMOUNT)?;
        let mut step = Self {
            list: take_effects(fields, &mut bonus)?.into(),
            per,
            of: fields.take("of")?,
            every: fields.number("every", 1..=MAX_AMOUNT)?.unwrap_or(1),
            hits: fields.number("hits", 1..=MAX_HITS)?.unwrap_or(1),
            bonus_hits: bonus.number("hits", 1..=MAX_HITS)?.unwrap_or(0),
            pierce: fields.flag("pierce")?,
            all: fields.flag("all")?,
        };
        // A misspelt field is named before the gap that it leaves.
        fields.finish()?;
        bonus.finish().map_err(|why| within("bonus", &why))?;

        require(per.is_some() == has_bonus, "`per` and `bonus` go together")?;
        let counts_status = per.is_some_and(Count::needs_status);
        require(counts_status == step.of.is_some(), "`of` goes with stacks and targetStacks")?;
        require(power.is_some() == value.is_some(), "`powerEffect` and `value` go together")?;
        if let Some((power, base)) = power.zip(value) {
            check_power(power, fields.catalog)?;
            step.list =
                [&[Effect { op: Op::Gain(power), base, bonus: 0 }], &*step.list].concat().into();
        }
        let is_counted = per.is_some_and(|per| !per.is_condition());
        require(step.every == 1 || is_counted, "`every` needs a count in `per`")?;
        let shapes_hits = step.hits > 1 || step.bonus_hits > 0 || step.pierce;
        require(!shapes_hits || step.does(Op::Damage), "`hits` and `pierce` need `damage`")?;
        let reads_target = per.is_some_and(Count::reads_target);
        require(!(step.all && reads_target), "`all` leaves no single target for `per` to count")?;
        Ok(step)
    }
}

fn take_effects(fields: &mut Fields, bonus: &mut Fields) -> Result<Vec<Effect>, String> {
    let mut list = Vec::new();
    for &(name, short) in FLAT_FORM {
        let first = list.len();
        let bases = short.take(name, fields)?.into_iter();
        list.extend(bases.map(|(op, base)| Effect { op, base, bonus: 0 }));
        for (op, amount) in short.take(name, bonus).map_err(|why| within("bonus", &why))? {
            match list[first..].iter_mut().find(|effect| effect.op == op) {
                Some(effect) => effect.bonus = amount,
                None => list.push(Effect { op, base: 0, bonus: amount }),
            }
        }
    }
    Ok(list)
}

fn check_power(power: StatusId, catalog: &Catalog) -> Result<(), String> {
    // Statuses are read first, and may name each other before they are defined.
    let def = catalog.statuses.defs.get(power.index());
    if def.is_some_and(|def| def.kind != StatusKind::Power) {
        let id = &catalog.statuses.label(power).id;
        return Err(format!("`powerEffect`: the status {id:?} is not of the kind power"));
    }
    Ok(())
}

impl Read for Step {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let step = Self::take(&mut Fields::of(value, catalog)?)?;
        require(!step.list.is_empty(), "a step has no effect")?;
        Ok(step)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects {
    pub steps: Box<[Step]>,
    /// Whether the player must say which enemy.
    pub targeted: bool,
}

impl Read for Effects {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let effects = Self::take(&mut Fields::of(value, catalog)?)?;
        require(!effects.steps.is_empty(), "it has no effect")?;
        Ok(effects)
    }
}

impl Effects {
    /// Takes all the fields that are left: a list under `effects`, or one step in the flat form.
    pub(super) fn take(fields: &mut Fields) -> Result<Self, String> {
        let mut steps = match fields.take::<Vec<Step>>("effects")? {
            Some(steps) => steps,
            None => vec![Step::take(fields)?],
        };
        if let Some(name) = fields.map.keys().next() {
            return Err(format!("unknown field `{name}` beside the list of effects"));
        }
        if steps.len() > MAX_STEPS {
            return Err(format!("`effects` has {MAX_STEPS} steps at most"));
        }
        steps.retain(|step| !step.list.is_empty());
        Ok(Self { targeted: steps.iter().any(Step::needs_target), steps: steps.into() })
    }

    /// Those of every step, in order.
    pub fn iter(&self) -> impl Iterator<Item = &Effect> {
        self.steps.iter().flat_map(|step| &step.list)
    }

    pub fn does(&self, op: Op) -> bool {
        self.steps.iter().any(|step| step.does(op))
    }

    pub fn pierces(&self) -> bool {
        self.steps.iter().any(|step| step.pierce)
    }

    pub fn reaches_all(&self) -> bool {
        self.steps.iter().any(|step| step.all)
    }

    pub fn counts(&self) -> impl Iterator<Item = Count> {
        self.steps.iter().filter_map(|step| step.per)
    }
}
