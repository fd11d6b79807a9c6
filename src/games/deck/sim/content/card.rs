//! A card's definition, plain and upgraded.

use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

use super::fields::{Fields, Word, require, within};
use super::table::Table;
use super::{Catalog, Count, Effects, Entry, Id, Name, Op, PoolId, Sort, spelled};

const MAX_COST: i32 = 9;
const MAX_STING: i32 = 99;
/// Every card that is played counts each Chant down, so no more than this many ever wait.
pub const LONGEST_CHANT: usize = 5;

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
    /// Comes only with a mastery.
    Capstone,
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
            Self::Capstone => 4,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardDef {
    /// For the languages whose tables have none.
    pub name: Name,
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
    /// Its effects wait until this many more cards have been played. 0 if they do not wait.
    pub chant: u8,
    /// What it does from the hand, whenever a card next to it is played.
    pub assist: Option<Effects>,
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
            chant: fields.number("chant", 0..=LONGEST_CHANT as i32)?.unwrap_or(0) as u8,
            assist: fields.take("assist")?,
            effects: Effects::take(fields)?,
        };
        let acts = !card.effects.steps.is_empty() || card.assist.is_some();
        require(acts || card.kind.is_burden(), "it has no effect")?;
        require(card.chant == 0 || !card.spend_all, "`chant` does not go with `spendAll`")?;
        let is_harmless = card.kind == Kind::Attack && !card.effects.does(Op::Damage);
        require(!is_harmless, "an Attack needs `damage`")?;
        Ok(card)
    }

    /// Whether what it does depends on where it lies in the hand.
    pub fn minds_its_place(&self) -> bool {
        self.assist.is_some() || self.effects.counts().any(|count| count == Count::Flank)
    }

    /// Whether rewards and shops may show it to those who have its pool.
    pub fn is_offered(&self) -> bool {
        !matches!(self.rarity, Rarity::Starter | Rarity::Capstone) && !self.kind.is_burden()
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
