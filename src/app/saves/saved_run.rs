//! A run as it is kept: with where it comes from, and the mode that it is filed under.

use crate::engine::envelope::{Opened, SaveError};
use crate::engine::{Lineage, Record, Run};
use crate::kit::career::{self, Career};

#[derive(Clone)]
pub struct SavedRun<G: Career> {
    pub run: Run<G>,
    pub lineage: Lineage,
    pub mode: &'static str,
}

impl<G: Career> SavedRun<G> {
    pub fn parse(opened: Opened) -> Result<Self, SaveError> {
        let run = Run::from_payload(opened.payload)?;
        let lineage = lineage_in(opened.payload, run.steps())?;
        Ok(Self { mode: career::mode_of(&run), run, lineage })
    }

    pub fn payload(&self) -> String {
        let lineage = serde_json::to_string(&self.lineage).expect("it is plain data");
        format!("{}\n{lineage}", self.run.to_payload())
    }

    pub fn document(&self) -> String {
        document::<G>(&self.lineage)
    }

    pub fn is_over(&self) -> bool {
        self.run.game().outcome().is_some()
    }

    pub fn record(&self, unix_seconds: u64) -> Option<Record> {
        let record = career::record_of(&self.run, unix_seconds)?;
        let Lineage { unix_millis, latest, .. } = self.lineage;
        Some(match unix_millis {
            // Format 1 kept no time, so every copy knows it by its checksum.
            0 => record,
            _ => Record {
                id: format!("{unix_millis:x}-{:x}", latest.id),
                unix_seconds: unix_seconds.min(unix_millis / 1_000),
                ..record
            },
        })
    }
}

/// What the name of each of a game's runs starts with.
pub fn prefix<G: Career>() -> String {
    format!("{}-run", G::ID)
}

/// Only the sitting that a file is named for changes it.
pub fn document<G: Career>(lineage: &Lineage) -> String {
    format!("{}-{:016x}", prefix::<G>(), lineage.latest.id)
}

/// A script's save, like format 1, ends after the run's own three lines.
pub fn lineage_in(payload: &str, steps: u64) -> Result<Lineage, SaveError> {
    Ok(match payload.split('\n').nth(3) {
        Some(line) => serde_json::from_str(line)?,
        None => Lineage::of_content(payload, steps),
    })
}
