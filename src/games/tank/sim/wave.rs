//! The kinds of enemy, and the order in which a stage sends its twenty.

use std::fmt;
use std::str::FromStr;

use nanoserde::{DeJson, SerBin, SerJson};

use super::LevelFault;

pub const WAVE_SIZE: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum EnemyKind {
    Basic,
    Fast,
    Power,
    Heavy,
}

impl EnemyKind {
    pub const ALL: [Self; 4] = [Self::Basic, Self::Fast, Self::Power, Self::Heavy];

    pub fn name(self) -> &'static str {
        ["basic", "fast", "power", "heavy"][self as usize]
    }

    pub fn health(self) -> u8 {
        if self == Self::Heavy { 4 } else { 1 }
    }

    /// Units a tick.
    pub fn speed(self) -> i32 {
        if self == Self::Fast { 56 } else { 28 }
    }

    pub fn points(self) -> u32 {
        [100, 200, 300, 400][self as usize]
    }
}

/// Groups of enemies, in the order that they appear.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
#[nserde(transparent)]
pub struct Wave(Vec<(u32, EnemyKind)>);

impl Wave {
    pub fn new(groups: Vec<(u32, EnemyKind)>) -> Result<Self, LevelFault> {
        let wave = Self(groups);
        match wave.total() {
            total if total == u64::from(WAVE_SIZE) => Ok(wave),
            total => Err(LevelFault::WaveTotal(total)),
        }
    }

    /// The wave of a classic stage. Other numbers get the nearest one's.
    pub fn classic(stage: u32) -> Self {
        let text = CLASSIC[(stage as usize).clamp(1, CLASSIC.len()) - 1];
        text.parse().expect("the classic waves are valid")
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(count, _)| u64::from(count)).sum()
    }

    pub fn kinds(&self) -> impl Iterator<Item = EnemyKind> {
        self.0.iter().flat_map(|&(count, kind)| (0..count).map(move |_| kind))
    }

    pub fn count(&self, kind: EnemyKind) -> u32 {
        self.kinds().filter(|&other| other == kind).count() as u32
    }
}

impl FromStr for Wave {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        Self::new(text.split(',').map(read_group).collect::<Result<_, _>>()?)
    }
}

fn read_group(text: &str) -> Result<(u32, EnemyKind), LevelFault> {
    let text = text.trim();
    let name = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let count = text[..text.len() - name.len()].parse().ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| LevelFault::WaveGroup(text.into()))?;
    let name = name.trim();
    let kind = EnemyKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
    Ok((count, kind.ok_or_else(|| LevelFault::WaveKind(name.into()))?))
}

impl fmt::Display for Wave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let groups = self.0.iter().map(|(count, kind)| format!("{count} {}", kind.name()));
        out.write_str(&groups.collect::<Vec<_>>().join(", "))
    }
}

const CLASSIC: [&str; 35] = [
    "18 basic, 2 fast",
    "2 heavy, 4 fast, 14 basic",
    "14 basic, 4 fast, 2 heavy",
    "10 power, 5 fast, 2 basic, 3 heavy",
    "5 power, 2 heavy, 8 basic, 5 fast",
    "7 power, 2 fast, 9 basic, 2 heavy",
    "3 basic, 4 fast, 6 power, 7 basic",
    "7 power, 2 heavy, 4 fast, 7 basic",
    "6 basic, 4 fast, 7 power, 3 heavy",
    "12 basic, 2 fast, 4 power, 2 heavy",
    "5 fast, 6 heavy, 4 power, 5 fast",
    "8 power, 6 fast, 6 heavy",
    "8 power, 8 fast, 4 heavy",
    "10 power, 4 fast, 6 heavy",
    "2 basic, 10 fast, 8 heavy",
    "16 basic, 2 fast, 2 heavy",
    "2 heavy, 2 fast, 8 power, 8 basic",
    "4 heavy, 2 basic, 6 power, 8 fast",
    "4 fast, 8 heavy, 4 basic, 4 power",
    "8 fast, 2 basic, 2 power, 8 heavy",
    "8 power, 2 fast, 6 basic, 4 heavy",
    "8 fast, 6 basic, 2 power, 4 heavy",
    "6 heavy, 4 power, 10 fast",
    "4 power, 2 heavy, 4 fast, 10 basic",
    "2 power, 8 fast, 10 heavy",
    "6 fast, 6 heavy, 4 basic, 4 power",
    "2 power, 8 heavy, 8 fast, 2 basic",
    "2 fast, 1 heavy, 15 basic, 2 power",
    "10 power, 4 fast, 6 heavy",
    "4 basic, 8 fast, 4 power, 4 heavy",
    "3 power, 8 fast, 6 heavy, 3 power",
    "8 heavy, 6 basic, 2 power, 4 fast",
    "4 fast, 8 heavy, 4 power, 4 fast",
    "4 power, 10 fast, 6 heavy",
    "4 power, 6 fast, 10 heavy",
];
