//! Relics and potions.

use strum::{IntoStaticStr, VariantArray};

use super::fields::{Fields, Word, require};
use super::table::Table;
use super::{Catalog, Effects, Entry, HeroId, Id, Passive, Sort};

pub type RelicId = Id<RelicDef>;
pub type PotionId = Id<Effects>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum RelicTier {
    /// Only a hero who names it has it.
    Starter,
    Found,
    Boss,
    /// A daily run starts with two of these.
    Omen,
}
impl Word for RelicTier {}

#[derive(Debug)]
pub struct RelicDef {
    pub tier: RelicTier,
    /// The only hero who finds it.
    pub hero: Option<HeroId>,
    pub passive: Passive,
}

impl Entry for RelicDef {
    const SORT: Sort = Sort::Relics;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.relics
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let relic = Self {
            tier: fields.need("tier")?,
            hero: fields.take("for")?,
            passive: Passive::take(fields)?,
        };
        fields.finish()?;
        require(!relic.passive.is_empty(), "it has no effect")?;
        Ok(relic)
    }
}

/// A potion is nothing but its effects.
impl Entry for Effects {
    const SORT: Sort = Sort::Potions;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.potions
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let effects = Self::take(fields)?;
        require(!effects.steps.is_empty(), "it has no effect")?;
        Ok(effects)
    }
}
