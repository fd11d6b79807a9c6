//! A card's definition, plain and upgraded.

use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

use super::fields::{Fields, Word, require, within};
use super::table::Table;
use super::{Catalog, Effects, Entry, Id, Op, PoolId, Sort, spelled};

const MAX_COST: i32 = 9;
const MAX_STING: i32 = 99;

pub type CardId = Id<CardForms>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, IntoStaticStr, VariantArray)]
pub enum Kind {
    Attack,
    Skill,
    Power,
    /// Added by an enemy, for one fight.
    Junk,
    Curse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Rarity {
    /// Never offered.
    Starter,
    Common,
    Uncommon,
    Rare,
}

spelled!(Kind, Rarity);
impl Word for Kind {}
impl Word for Rarity {}

impl Kind {
    pub fn is_burden(self) -> bool {
        matches!(self, Self::Junk | Self::Curse)
    }

    /// Its place in a sorted list of cards.
    pub fn rank(self) -> u8 {
        match self {
            Self::Attack => 0,
            Self::Skill => 1,
            Self::Power => 2,
            Self::Junk => 3,
            Self::Curse => 4,
        }
    }
}

impl Rarity {
    /// The rarer, the higher.
    pub fn rank(self) -> u8 {
        match self {
            Self::Starter => 0,
            Self::Common => 1,
            Self::Uncommon => 2,
            Self::Rare => 3,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardDef {
    /// For the languages whose tables have none.
    pub name: String,
    pub cost: i32,
    pub kind: Kind,
    /// The file calls it `class`.
    pub pool: PoolId,
    pub rarity: Rarity,
    /// Takes all the energy there is, `cost` at least.
    pub spend_all: bool,
    pub exhaust: bool,
    /// Stays in the hand at the end of the turn.
    pub keep: bool,
    pub unplayable: bool,
    /// HP lost for ending the turn with it in hand.
    pub sting: i32,
    pub effects: Effects,
}

impl CardDef {
    fn take(fields: &mut Fields) -> Result<Self, String> {
        let card = Self {
            name: fields.need("name")?,
            cost: fields.need_number("cost", 0..=MAX_COST)?,
            kind: fields.need("kind")?,
            pool: fields.need("class")?,
            rarity: fields.take("rarity")?.unwrap_or(Rarity::Common),
            spend_all: fields.flag("spendAll")?,
            exhaust: fields.flag("exhaust")?,
            keep: fields.flag("keep")?,
            unplayable: fields.flag("unplayable")?,
            sting: fields.number("sting", 0..=MAX_STING)?.unwrap_or(0),
            effects: Effects::take(fields)?,
        };
        require(!card.name.trim().is_empty(), "`name` is empty")?;
        require(!card.effects.steps.is_empty() || card.kind.is_burden(), "it has no effect")?;
        let is_harmless = card.kind == Kind::Attack && !card.effects.does(Op::Damage);
        require(!is_harmless, "an Attack needs `damage`")?;
        Ok(card)
    }

    /// Whether rewards and shops may show it to those who have its pool.
    pub fn is_offered(&self) -> bool {
        self.rarity != Rarity::Starter && !self.kind.is_burden()
    }
}

/// A card and its upgrade, which is the same card with the fields under `upgrade` replaced.
#[derive(Debug)]
pub struct CardForms {
    pub plain: CardDef,
    pub upgraded: Option<CardDef>,
}

impl Entry for CardForms {
    const SORT: Sort = Sort::Cards;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.cards
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let has_upgrade = fields.has("upgrade");
        let changes = fields.object("upgrade")?;
        let mut changed = fields.clone();
        changed.map.extend(changes.map);
        let plain = CardDef::take(fields)?;
        let upgraded = has_upgrade.then(|| CardDef::take(&mut changed)).transpose();
        Ok(Self { plain, upgraded: upgraded.map_err(|why| within("upgrade", &why))? })
    }
}
