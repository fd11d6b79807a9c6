//! Joins heroes and jobs into trees, and works out which cards each place in a tree is offered.

use std::collections::BTreeMap;

use enum_map::EnumMap;

use super::fields::require;
use super::file::check_id;
use super::layers::Origins;
use super::role::Pool;
use super::{CardId, Catalog, Fault, Label, Path, Rarity, Role, Sort};
use crate::engine::Order;

/// A hero, a job and a mastery.
const TALLEST_TREE: usize = 3;
const MAX_BRANCHES: usize = 12;
/// A job's own cards are drawn this many times as often as its hero's, so that its builds come together.
const JOB_WEIGHT: usize = 4;

impl Catalog {
    pub fn role(&self, id: &str) -> Option<Role> {
        self.heroes.find(id).map(Role::Hero).or(self.jobs.find(id).map(Role::Job))
    }

    pub fn path(&self, role: Role) -> &Path {
        match role {
            Role::Hero(hero) => &self.heroes.def(hero).path,
            Role::Job(job) => &self.jobs.def(job).path,
        }
    }

    /// The role, then its parent, and so on to its hero.
    pub fn lineage(&self, role: Role) -> impl Iterator<Item = Role> {
        std::iter::successors(Some(role), |&role| match role {
            Role::Hero(_) => None,
            Role::Job(job) => Some(self.jobs.def(job).parent),
        })
    }

    /// A pool belongs to the hero or job of the same id, or else to the first that names it.
    pub(super) fn gather_pools(&mut self, origins: &Origins) -> Result<(), Fault> {
        let heroes = self.heroes.ids().map(Role::Hero).zip(&self.heroes.labels);
        let jobs = self.jobs.ids().map(Role::Job).zip(&self.jobs.labels);
        let origins = origins[Sort::Heroes].iter().chain(&origins[Sort::Jobs]);
        let mut owners = BTreeMap::new();
        for ((role, label), origin) in heroes.chain(jobs).zip(origins) {
            let fault = |cause: String| origin.fault(&label.id, &cause);
            let is_unique = self.role(&label.id) == Some(role) && label.id != "none";
            require(is_unique, "this id is a hero's, or is kept for --job").map_err(fault)?;
            let pool = label.fields["pool"].as_str().unwrap_or_default();
            check_id(pool).map_err(|why| fault(format!("`pool`: {why}")))?;
            if pool == label.id || !owners.contains_key(pool) {
                owners.insert(pool.to_owned(), role);
            }
        }
        self.pools.defs = owners.values().map(|&owner| Pool { owner }).collect();
        self.pools.labels =
            owners.into_keys().map(|id| Label { id, ..Label::default() }.into()).collect();
        Ok(())
    }

    pub(super) fn grow_job_trees(&mut self, origins: &Origins) -> Result<(), Fault> {
        let mut jobs: Vec<_> = self.jobs.ids().collect();
        jobs.order_by_key(|&job| self.jobs.def(job).path.order);
        for job in jobs {
            if self.lineage(Role::Job(job)).nth(TALLEST_TREE).is_some() {
                let cause = "`parent` must be a hero, or one of a hero's jobs";
                return Err(origins[Sort::Jobs][job.index()].fault(&self.jobs.label(job).id, cause));
            }
            let branches = &mut self.path_mut(self.jobs.def(job).parent).branches;
            branches.push(job);
            if branches.len() > MAX_BRANCHES {
                let cause = format!("its `parent` may have {MAX_BRANCHES} jobs, and no more");
                return Err(
                    origins[Sort::Jobs][job.index()].fault(&self.jobs.label(job).id, &cause)
                );
            }
        }
        for role in self.heroes.ids().map(Role::Hero).chain(self.jobs.ids().map(Role::Job)) {
            self.path_mut(role).tickets = self.tickets(role);
        }
        Ok(())
    }

    fn path_mut(&mut self, role: Role) -> &mut Path {
        match role {
            Role::Hero(hero) => &mut self.heroes.defs[hero.index()].path,
            Role::Job(job) => &mut self.jobs.defs[job.index()].path,
        }
    }

    fn tickets(&self, role: Role) -> EnumMap<Rarity, Vec<CardId>> {
        let mut tickets = EnumMap::<_, Vec<_>>::default();
        for id in self.cards.ids() {
            let card = &self.cards.def(id).plain;
            let giver = self.lineage(role).filter(|&it| self.path(it).pool == card.pool).last();
            let weight = match giver.filter(|_| card.is_offered()) {
                Some(Role::Hero(_)) => 1,
                Some(Role::Job(_)) => JOB_WEIGHT,
                None => 0,
            };
            tickets[card.rarity].extend(std::iter::repeat_n(id, weight));
        }
        tickets
    }
}
