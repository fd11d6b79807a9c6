//! Enemies, their moves, and the groups in which they are met.

use enum_map::Enum;
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

use super::effect::{MAX_AMOUNT, MAX_HITS};
use super::fields::{Fields, Read, Word, require, whole_number};
use super::table::Table;
use super::{ACT_IDS, CardId, Catalog, Entry, Id, Sort, StatusId, spelled};

pub const MAX_ENEMIES: usize = 4;
const MAX_HP: i32 = 9_999;

pub type EnemyId = Id<EnemyDef>;
pub type EncounterId = Id<EncounterDef>;

#[derive(Debug)]
pub struct EnemyDef {
    /// The lowest and highest roll.
    pub hp: (i32, i32),
    pub block: i32,
    pub traits: Vec<(StatusId, i32)>,
    /// Played in a loop.
    pub moves: Box<[Move]>,
    /// The loop that takes over once it is down to half its HP.
    pub bloodied: Box<[Move]>,
    /// Starts anywhere in its loop, and now and then skips a move.
    pub erratic: bool,
}

impl Entry for EnemyDef {
    const SORT: Sort = Sort::Enemies;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.enemies
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let [low, high] = &fields.need::<Vec<Value>>("hp")?[..] else {
            return Err("`hp` must be its lowest and highest roll, such as [20, 24]".into());
        };
        let low = whole_number("hp", low, 1..=MAX_HP)?;
        let enemy = Self {
            hp: (low, whole_number("hp", high, low..=MAX_HP)?),
            block: fields.number("block", 0..=MAX_AMOUNT)?.unwrap_or(0),
            traits: fields.amounts("traits", MAX_AMOUNT)?,
            moves: fields.need("moves")?,
            bloodied: fields.list("bloodied")?.into(),
            erratic: fields.flag("erratic")?,
        };
        require(!enemy.moves.is_empty(), "`moves` is empty")?;
        Ok(enemy)
    }
}

/// What an enemy does on its turn, in the order of these fields.
#[derive(Debug, PartialEq, Eq)]
pub struct Move {
    pub damage: i32,
    pub hits: i32,
    pub pierce: bool,
    /// Heals by the HP that its hits take.
    pub leech: bool,
    pub block: i32,
    /// Block for each of its allies.
    pub shield: i32,
    pub inflict: Box<[(StatusId, i32)]>,
    pub gain: Box<[(StatusId, i32)]>,
    /// Strength for every enemy.
    pub rally: i32,
    pub heal: i32,
    /// HP for each of its allies.
    pub mend: i32,
    /// Cards for the hero's discard pile.
    pub junk: Box<[CardId]>,
    pub summon: Box<[EnemyId]>,
    pub steal: i32,
    pub flee: bool,
}

impl Read for Move {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let fields = &mut Fields::of(value, catalog)?;
        let amount = |fields: &mut Fields, name| {
            fields.number(name, 0..=MAX_AMOUNT).map(Option::unwrap_or_default)
        };
        let damage = amount(fields, "damage")?;
        let plan = Self {
            damage,
            hits: fields.number("hits", 1..=MAX_HITS)?.unwrap_or((damage > 0).into()),
            pierce: fields.flag("pierce")?,
            leech: fields.flag("leech")?,
            block: amount(fields, "block")?,
            shield: amount(fields, "shield")?,
            inflict: fields.amounts("inflict", MAX_AMOUNT)?.into(),
            gain: fields.amounts("gain", MAX_AMOUNT)?.into(),
            rally: amount(fields, "rally")?,
            heal: amount(fields, "heal")?,
            mend: amount(fields, "mend")?,
            junk: fields.list("junk")?.into(),
            summon: fields.list("summon")?.into(),
            steal: amount(fields, "steal")?,
            flee: fields.flag("flee")?,
        };
        fields.finish()?;
        Ok(plan)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Tier {
    /// The first fights of an act.
    Easy,
    Hard,
    Elite,
    Boss,
    /// Met only where the rules name it.
    Staged,
}
spelled!(Tier);
impl Word for Tier {}

#[derive(Debug)]
pub struct EncounterDef {
    pub act: u8,
    pub tier: Tier,
    pub enemies: Vec<EnemyId>,
}

impl Entry for EncounterDef {
    const SORT: Sort = Sort::Encounters;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.encounters
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let encounter = Self {
            act: fields.need_number("act", 1..=ACT_IDS.len() as i32)? as u8,
            tier: fields.need("tier")?,
            enemies: fields.need("enemies")?,
        };
        if !(1..=MAX_ENEMIES).contains(&encounter.enemies.len()) {
            return Err(format!("`enemies` must name from 1 to {MAX_ENEMIES}"));
        }
        Ok(encounter)
    }
}
