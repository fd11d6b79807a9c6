//! All the content as one value, read from a list of files in which the later add to or replace the earlier.

use std::sync::Arc;

use enum_map::EnumMap;

use super::card::CardForms;
use super::enemy::{EncounterDef, EnemyDef};
use super::fields::Fields;
use super::item::RelicDef;
use super::layers::{Origins, lack, read_labels};
use super::role::{HeroDef, JobDef, Pool};
use super::status::StatusDef;
use super::story::StoryDef;
use super::table::Table;
use super::{
    BUILT_IN, CardId, Effects, EncounterId, EnemyId, Entry, Fault, File, HeroId, Id, Label,
    Renamed, Sort, StatusId, Tier,
};

pub const ACT_IDS: [&str; 3] = ["mosswood", "foundry", "summit"];
/// The encounters of a quick run, in order.
pub const QUICK_FIGHTS: [&str; 3] = ["squire", "quick_toad", "quick_tusker"];

#[derive(Default)]
pub struct Catalog {
    pub statuses: Table<StatusDef>,
    pub cards: Table<CardForms>,
    pub relics: Table<RelicDef>,
    pub potions: Table<Effects>,
    pub heroes: Table<HeroDef>,
    pub jobs: Table<JobDef>,
    pub pools: Table<Pool>,
    pub enemies: Table<EnemyDef>,
    pub encounters: Table<EncounterDef>,
    pub stories: Table<StoryDef>,
    pub renamed: Renamed,
    pub known: Known,
    /// By act, from the first.
    encounters_by_act: Vec<EnumMap<Tier, Vec<EncounterId>>>,
}

/// The few entries that the rules themselves name.
#[derive(Default)]
pub struct Known {
    /// Of a run whose set-up names none.
    pub hero: HeroId,
    /// What ascensions, rallies and provoking give.
    pub strength: StatusId,
    /// What cheating death gives.
    pub veil: StatusId,
    pub scorch: StatusId,
    /// An ascension's curse.
    pub dread: CardId,
    pub dummy: EnemyId,
    pub quick_fights: Vec<EncounterId>,
}

impl Catalog {
    /// The built-in content, with these files laid over it in order.
    pub fn with(files: &[File]) -> Result<Self, Fault> {
        Self::load(BUILT_IN, files)
    }

    pub fn load(built_in: &[File], added: &[File]) -> Result<Self, Fault> {
        let files = &[built_in, added].concat();
        let mut catalog = Self::default();
        let mut origins = Origins::default();
        for &file in files.iter().filter(|file| file.sort() == Sort::Renamed) {
            catalog.renamed.add(file)?;
        }
        // Every id is known before any definition is read, so that entries may name each other.
        let mut labels = |sort| read_labels(sort, files, built_in.len(), &mut origins[sort]);
        catalog.statuses.labels = labels(Sort::Statuses)?;
        catalog.cards.labels = labels(Sort::Cards)?;
        catalog.relics.labels = labels(Sort::Relics)?;
        catalog.potions.labels = labels(Sort::Potions)?;
        catalog.heroes.labels = labels(Sort::Heroes)?;
        catalog.jobs.labels = labels(Sort::Jobs)?;
        catalog.enemies.labels = labels(Sort::Enemies)?;
        catalog.encounters.labels = labels(Sort::Encounters)?;
        catalog.stories.labels = labels(Sort::Events)?;
        catalog.gather_pools(&origins)?;

        catalog.statuses.defs = catalog.read_defs(&origins)?;
        catalog.cards.defs = catalog.read_defs(&origins)?;
        catalog.relics.defs = catalog.read_defs(&origins)?;
        catalog.potions.defs = catalog.read_defs(&origins)?;
        catalog.heroes.defs = catalog.read_defs(&origins)?;
        catalog.jobs.defs = catalog.read_defs(&origins)?;
        catalog.enemies.defs = catalog.read_defs(&origins)?;
        catalog.encounters.defs = catalog.read_defs(&origins)?;
        catalog.stories.defs = catalog.read_defs(&origins)?;

        catalog.grow_job_trees(&origins)?;
        catalog.deal_encounters(files)?;
        catalog.known = catalog.find_known(files)?;
        Ok(catalog)
    }

    /// In the order of their ids.
    pub fn labels(&self, sort: Sort) -> &[Arc<Label>] {
        match sort {
            Sort::Statuses => &self.statuses.labels,
            Sort::Cards => &self.cards.labels,
            Sort::Relics => &self.relics.labels,
            Sort::Potions => &self.potions.labels,
            Sort::Heroes => &self.heroes.labels,
            Sort::Jobs => &self.jobs.labels,
            Sort::Enemies => &self.enemies.labels,
            Sort::Encounters => &self.encounters.labels,
            Sort::Events => &self.stories.labels,
            Sort::Renamed => &[],
        }
    }

    /// Labels are most of a catalog's memory, so it keeps no copy of one that `other` has.
    pub fn share_labels_with(&mut self, other: &Self) {
        share(&mut self.statuses.labels, &other.statuses.labels);
        share(&mut self.cards.labels, &other.cards.labels);
        share(&mut self.relics.labels, &other.relics.labels);
        share(&mut self.potions.labels, &other.potions.labels);
        share(&mut self.heroes.labels, &other.heroes.labels);
        share(&mut self.jobs.labels, &other.jobs.labels);
        share(&mut self.enemies.labels, &other.enemies.labels);
        share(&mut self.encounters.labels, &other.encounters.labels);
        share(&mut self.stories.labels, &other.stories.labels);
    }

    /// In the order of their ids. Acts count from 1.
    pub fn encounters_of(&self, act: u8, tier: Tier) -> &[EncounterId] {
        let tiers = self.encounters_by_act.get(usize::from(act).wrapping_sub(1));
        tiers.map_or(&[], |tiers| &tiers[tier])
    }

    fn read_defs<T: Entry>(&self, origins: &Origins) -> Result<Box<[T]>, Fault> {
        let mut defs = Vec::new();
        for (label, origin) in T::table(self).labels.iter().zip(&origins[T::SORT]) {
            let mut fields = Fields::of_entry(label.fields.clone(), T::SORT, self);
            let def = T::read(&mut fields).and_then(|def| fields.finish().map(|()| def));
            defs.push(def.map_err(|cause| origin.fault(&label.id, &cause))?);
        }
        Ok(defs.into())
    }

    fn deal_encounters(&mut self, files: &[File]) -> Result<(), Fault> {
        self.encounters_by_act = vec![EnumMap::default(); ACT_IDS.len()];
        for id in self.encounters.ids() {
            let EncounterDef { act, tier, .. } = *self.encounters.def(id);
            self.encounters_by_act[usize::from(act) - 1][tier].push(id);
        }
        for (act, tiers) in (1..).zip(&self.encounters_by_act) {
            let is_lacking =
                |(tier, ids): &(Tier, &Vec<_>)| *tier != Tier::Staged && ids.is_empty();
            if let Some((tier, _)) = tiers.iter().find(is_lacking) {
                let cause =
                    format!("act {act} is left with no encounter of the tier {}", tier.id());
                return Err(lack(files, Sort::Encounters, cause));
            }
        }
        Ok(())
    }

    fn find_known(&self, files: &[File]) -> Result<Known, Fault> {
        fn find<T: Entry>(catalog: &Catalog, files: &[File], id: &str) -> Result<Id<T>, Fault> {
            let cause = || format!("{id}: it is missing, and the rules need it");
            T::table(catalog).find(id).ok_or_else(|| lack(files, T::SORT, cause()))
        }
        let quick_fights = QUICK_FIGHTS.iter().map(|id| find(self, files, id));
        Ok(Known {
            hero: find(self, files, "warrior")?,
            strength: find(self, files, "strength")?,
            veil: find(self, files, "veil")?,
            scorch: find(self, files, "scorch")?,
            dread: find(self, files, "Dread")?,
            dummy: find(self, files, "dummy")?,
            quick_fights: quick_fights.collect::<Result<_, _>>()?,
        })
    }
}

fn share(labels: &mut [Arc<Label>], others: &[Arc<Label>]) {
    for label in labels {
        let place = others.binary_search_by(|other| other.id.cmp(&label.id));
        if let Some(same) = place.ok().map(|place| &others[place]).filter(|other| *other == label) {
            *label = same.clone();
        }
    }
}
