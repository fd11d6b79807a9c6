//! The order in which a stage sends its twenty enemies.

use std::fmt;

use nanoserde::{DeJson, SerBin, SerJson};

use super::LevelFault;
use crate::games::tank::sim::{EnemyId, Roster, classic_level};

pub const WAVE_SIZE: u32 = 20;

/// Groups of enemies, in the order that they appear.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
#[nserde(transparent)]
pub struct Wave(Vec<(u32, EnemyId)>);

impl Wave {
    pub fn new(groups: Vec<(u32, EnemyId)>) -> Result<Self, LevelFault> {
        let wave = Self(groups);
        match wave.total() {
            total if total == u64::from(WAVE_SIZE) => Ok(wave),
            total => Err(LevelFault::WaveTotal(total)),
        }
    }

    /// Of any length, in this order.
    pub fn of(kinds: impl Iterator<Item = EnemyId>) -> Self {
        Self(kinds.map(|kind| (1, kind)).collect())
    }

    /// Reads a list such as `16 basic, 4 fast`.
    pub fn parse(text: &str, roster: &Roster) -> Result<Self, LevelFault> {
        let groups = text.split(',').map(|group| read_group(group.trim(), roster));
        Self::new(groups.collect::<Result<_, _>>()?)
    }

    /// The wave of a classic stage. Other numbers get the nearest one's.
    pub fn classic(stage: u32) -> Self {
        classic_level(stage).wave
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(count, _)| u64::from(count)).sum()
    }

    /// The kind of each enemy in turn.
    pub fn kinds(&self) -> impl Iterator<Item = EnemyId> {
        self.0.iter().flat_map(|&(count, kind)| (0..count).map(move |_| kind))
    }

    pub fn count(&self, kind: EnemyId) -> u32 {
        self.kinds().filter(|&other| other == kind).count() as u32
    }
}

fn read_group(text: &str, roster: &Roster) -> Result<(u32, EnemyId), LevelFault> {
    let name = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let count = text[..text.len() - name.len()].parse().ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| LevelFault::WaveGroup(text.into()))?;
    let name = name.trim();
    let ids = || roster.iter().map(|enemy| enemy.id);
    match ids().find(|id| id.as_str().eq_ignore_ascii_case(name)) {
        Some(kind) => Ok((count, kind)),
        None => {
            let known = Vec::from_iter(ids().map(|id| id.to_string())).join(", ");
            Err(LevelFault::WaveKind { name: name.into(), known })
        }
    }
}

impl fmt::Display for Wave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let groups = self.0.iter().map(|(count, kind)| format!("{count} {kind}"));
        out.write_str(&groups.collect::<Vec<_>>().join(", "))
    }
}
