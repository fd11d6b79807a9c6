//! A saved run whose pack is missing or different. It is kept as the text that it was stored as.

use super::saved_run::{self, SavedRun};
use crate::engine::envelope::{FORMAT_VERSION, Opened, SaveError};
use crate::engine::{Lineage, Run, Setup};
use crate::kit::career::Career;

#[derive(Clone)]
pub struct WaitingRun {
    pub setup: Setup,
    pub lineage: Lineage,
    pub payload: String,
}

/// What a run's file holds.
pub enum Stored<G: Career> {
    Ready(SavedRun<G>),
    Waiting(WaitingRun),
}

impl<G: Career> Stored<G> {
    pub fn parse(opened: Opened) -> Result<Self, SaveError> {
        match SavedRun::parse(opened) {
            Err(SaveError::NeedsPack(_)) => {}
            parsed => return parsed.map(Self::Ready),
        }
        let (setup, steps) = Run::<G>::outline(opened.payload)?;
        let lineage = saved_run::lineage_in(opened.payload, steps)?;
        Ok(Self::Waiting(WaitingRun { setup, lineage, payload: opened.payload.to_owned() }))
    }

    pub fn lineage(&self) -> &Lineage {
        match self {
            Self::Ready(saved) => &saved.lineage,
            Self::Waiting(waiting) => &waiting.lineage,
        }
    }
}

impl WaitingRun {
    pub fn of<G: Career>(saved: &SavedRun<G>) -> Self {
        let setup = saved.run.setup().clone();
        Self { setup, lineage: saved.lineage.clone(), payload: saved.payload() }
    }

    /// The run itself, if its packs are back.
    pub fn ready<G: Career>(&self) -> Option<SavedRun<G>> {
        SavedRun::parse(Opened { format: FORMAT_VERSION, payload: &self.payload }).ok()
    }
}
