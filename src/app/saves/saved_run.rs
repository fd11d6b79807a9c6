//! A run as it is kept: with where it comes from, and the mode that it is filed under.

use std::rc::Rc;

use crate::app::rival::Rival;
use crate::engine::envelope::{Opened, SaveError};
use crate::engine::{Lineage, Record, Run};
use crate::kit::career::{self, Career};

#[derive(Clone)]
pub struct SavedRun<G: Career> {
    pub run: Run<G>,
    pub lineage: Lineage,
    pub mode: &'static str,
    pub rival: Option<Rc<Rival>>,
}

impl<G: Career> SavedRun<G> {
    pub fn parse(opened: Opened) -> Result<Self, SaveError> {
        let run = Run::from_payload(opened.payload)?;
        let lineage = lineage_in(opened.payload, run.steps())?;
        let rival = opened.payload.split('\n').nth(4);
        let rival = rival.and_then(|line| serde_json::from_str(line).ok()).map(Rc::new);
        Ok(Self { mode: career::mode_of(&run), run, lineage, rival })
    }

    pub fn payload(&self) -> String {
        let lineage = serde_json::to_string(&self.lineage).expect("it is plain data");
        let rival = self.rival.as_deref().and_then(|rival| serde_json::to_string(rival).ok());
        let rival = rival.map_or(String::new(), |line| format!("\n{line}"));
        format!("{}\n{lineage}{rival}", self.run.to_payload())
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
