//! The stages that the player has made. One that two copies have both changed becomes two.

use serde::{Deserialize, Serialize};

use crate::engine::{Ended, Lineage, Merge};
use crate::games::tank::sim::{Level, Roster};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OwnStage {
    pub lineage: Lineage,
    /// In the level format.
    text: String,
}

impl OwnStage {
    /// `None` if its wave names an enemy that the roster lacks.
    pub fn level(&self, roster: &Roster) -> Option<Level> {
        Level::parse(&self.text, 1, roster).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnStages {
    /// The one changed last comes first.
    list: Vec<OwnStage>,
    deleted: Ended,
}

impl OwnStages {
    pub(super) fn undated(text: &str) -> Self {
        let stage = OwnStage { lineage: Lineage::of_content(text, 0), text: text.to_owned() };
        Self { list: vec![stage], ..Self::default() }
    }

    pub fn all(&self) -> &[OwnStage] {
        &self.list
    }

    /// Adds a stage, in place of those that it goes on from.
    pub fn keep(&mut self, lineage: Lineage, level: &Level) {
        self.add(&OwnStage { lineage, text: level.to_string() });
    }

    pub fn delete(&mut self, lineage: &Lineage, unix_millis: u64) {
        self.deleted.add(lineage, unix_millis);
        self.list.retain(|stage| !self.deleted.covers(&stage.lineage));
    }

    fn add(&mut self, stage: &OwnStage) {
        // Two that cover each other differ only in a forged file, and the same one must win everywhere.
        let beats = |one: &OwnStage, other: &OwnStage| {
            one.lineage.covers(&other.lineage)
                && (one >= other || !other.lineage.covers(&one.lineage))
        };
        if !self.deleted.covers(&stage.lineage) && !self.list.iter().any(|own| beats(own, stage)) {
            self.list.retain(|own| !beats(stage, own));
            self.list.insert(self.list.partition_point(|own| own > stage), stage.clone());
        }
    }
}

impl Merge for OwnStages {
    fn merge(&mut self, other: &Self) {
        self.deleted.merge(&other.deleted);
        self.list.retain(|stage| !self.deleted.covers(&stage.lineage));
        other.list.iter().for_each(|stage| self.add(stage));
    }
}
