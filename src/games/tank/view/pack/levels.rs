//! The stages of packs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Fault;
use super::replacement::plans;
use crate::engine::Setup;
use crate::games::tank::sim::{Level, Roster, pack_option};
use crate::platform::pack::Pack;

/// Stages by number.
#[derive(Clone, Debug, Default)]
pub struct PackLevels(pub BTreeMap<u32, Level>);

/// A stage's file that is left to the built-in stage.
pub struct RefusedStage {
    pub path: String,
    /// The whole path, if `--pack` named its pack.
    pub named: Option<PathBuf>,
    pub fault: Fault,
}

impl PackLevels {
    /// Each is from the last of the packs in use that has a file for it.
    pub fn in_use() -> (Self, Vec<RefusedStage>) {
        let mut levels = Self::default();
        let mut refusals = Vec::new();
        let mut taken = Vec::new();
        for (pack, plan) in plans().iter() {
            for (number, path) in plan.stages() {
                if taken.contains(&number) {
                    continue;
                }
                taken.push(number);
                match read_stage(pack, path, number) {
                    Ok(level) => drop(levels.0.insert(number, level)),
                    Err(fault) => {
                        let named = pack.is_from_flag().then(|| pack.shown(path));
                        refusals.push(RefusedStage { path: path.clone(), named, fault });
                    }
                }
            }
        }
        (levels, refusals)
    }

    /// For the command line, where a stage that was asked for must not be swapped for ours unseen.
    pub fn for_flags() -> Result<Self, String> {
        let (levels, refusals) = Self::in_use();
        let blame =
            |refused: &RefusedStage| Some(super::blame(refused.named.as_ref()?, &refused.fault));
        let blamed: Vec<_> = refusals.iter().filter_map(blame).collect();
        if blamed.is_empty() { Ok(levels) } else { Err(blamed.join("\n")) }
    }

    /// As `--pack` would give them.
    #[cfg(test)]
    pub fn read(path: &std::path::Path) -> Result<Self, String> {
        crate::platform::pack::use_named(vec![Pack::open(path)?]);
        Self::for_flags()
    }

    /// The set-up then holds the stages themselves, so its saves and replays need no pack.
    pub fn fill(&self, setup: Setup) -> Setup {
        self.0.iter().fold(setup, |setup, (&number, level)| setup.with(&pack_option(number), level))
    }
}

pub fn read_stage(pack: &Pack, path: &str, number: u32) -> Result<Level, Fault> {
    let bytes = pack.read(path).map_err(Fault::File)?;
    Level::from_bytes(&bytes, number, &Roster::default()).map_err(Fault::Level)
}
