//! The job and the relics that `--start-job` and `--relics` begin a run with, so that they can be tried.

use super::{Change, Deck, JobId, Log, RelicId, Role};
use crate::engine::Setup;
use crate::engine::text::did_you_mean;

pub(super) struct HeadStart {
    job: Option<JobId>,
    relics: Vec<RelicId>,
}

impl HeadStart {
    pub fn is_in(setup: &Setup) -> bool {
        setup.get("start-job").or(setup.get("relics")).is_some()
    }

    pub fn read(setup: &Setup) -> Result<Self, String> {
        let relic = |id: &str| {
            RelicId::named(id.trim()).ok_or_else(|| {
                let hint = did_you_mean(id, &mut RelicId::all().map(|relic| relic.id()));
                format!("--relics: no relic is called {id:?}{hint}")
            })
        };
        let ids = setup.get("relics").into_iter().flat_map(|ids| ids.split(','));
        Ok(Self { job: Self::job(setup)?, relics: ids.map(relic).collect::<Result<_, _>>()? })
    }

    pub fn job(setup: &Setup) -> Result<Option<JobId>, String> {
        if setup.get("start-job").is_none() {
            return Ok(None);
        }
        setup.choice("start-job", &Vec::from_iter(JobId::all().map(|job| (job.id(), job))))
    }
}

impl Deck {
    /// Each comes as it would on the road: a mastery after its job, and a job with its card.
    pub(super) fn take_head_start(&mut self, HeadStart { job, relics }: &HeadStart, log: &mut Log) {
        let lineage = job.iter().flat_map(|&job| Role::Job(job).lineage());
        for job in Vec::from_iter(lineage.filter_map(Role::job)).into_iter().rev() {
            self.advance(job, log);
        }
        for &relic in relics {
            self.receive(Change::Relic(relic), log);
        }
    }
}
