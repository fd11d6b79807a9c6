//! The stages or sites that a player has made. One that two copies have both changed becomes two.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Ended, Lineage, Merge, Sitting};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Work {
    pub lineage: Lineage,
    /// In its game's file format.
    pub text: String,
    /// Its maker's best run on exactly this text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<BestRun>,
}

/// The greater is the better: a higher score, or the same one sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feat {
    pub score: u64,
    pub ticks: Reverse<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BestRun {
    pub feat: Feat,
    /// What proves it to others.
    pub code: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Works {
    /// The one changed last comes first.
    list: Vec<Work>,
    deleted: Ended,
}

impl Works {
    pub fn undated(text: &str) -> Self {
        let work =
            Work { lineage: Lineage::of_content(text, 0), text: text.to_owned(), best: None };
        Self { list: vec![work], ..Self::default() }
    }

    pub fn all(&self) -> &[Work] {
        &self.list
    }

    /// Adds a work, in place of those that it goes on from.
    pub fn keep(&mut self, lineage: Lineage, made: &impl ToString) {
        self.add(&Work { lineage, text: made.to_string(), best: None });
    }

    pub fn best_on(&self, text: &str) -> Option<&BestRun> {
        self.list
            .iter()
            .filter(|work| work.text == text)
            .filter_map(|work| work.best.as_ref())
            .max()
    }

    /// Gives a run to the works with exactly this text, unless they have a better one.
    pub fn note_run(&mut self, text: &str, run: &BestRun) {
        for work in self.list.iter_mut().filter(|work| work.text == text) {
            work.best = work.best.take().max(Some(run.clone()));
        }
    }

    /// The lineage after one more change in a sitting, later than any other's even if the clock has gone back.
    pub fn advanced(&self, lineage: Option<Lineage>, sitting_id: u64, unix_millis: u64) -> Lineage {
        let last_change = self.list.first().map_or(0, |work| work.lineage.unix_millis);
        let now = unix_millis.max(last_change.saturating_add(1));
        let sitting = |steps| Sitting { id: sitting_id, steps };
        let mut lineage = lineage.unwrap_or(Lineage::new(sitting(0), now));
        lineage.advance(sitting(lineage.latest.steps.saturating_add(1)), now);
        lineage
    }

    pub fn delete(&mut self, lineage: &Lineage, unix_millis: u64) {
        self.deleted.add(lineage, unix_millis);
        self.list.retain(|work| !self.deleted.covers(&work.lineage));
    }

    fn add(&mut self, work: &Work) {
        // Two that cover each other differ only in their best run, or in a forged file. The same one must win everywhere.
        let beats = |one: &Work, other: &Work| {
            one.lineage.covers(&other.lineage)
                && (one >= other || !other.lineage.covers(&one.lineage))
        };
        if !self.deleted.covers(&work.lineage) && !self.list.iter().any(|own| beats(own, work)) {
            self.list.retain(|own| !beats(work, own));
            self.list.insert(self.list.partition_point(|own| own > work), work.clone());
        }
    }
}

impl Merge for Works {
    fn merge(&mut self, other: &Self) {
        self.deleted.merge(&other.deleted);
        self.list.retain(|work| !self.deleted.covers(&work.lineage));
        other.list.iter().for_each(|work| self.add(work));
    }
}
