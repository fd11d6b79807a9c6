//! What the hero brings to a fight that acts by itself: their own and their job's passives, and relics.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use crate::games::deck::sim::hero::Relics;
use crate::games::deck::sim::{Cues, Event, Passive, RelicId, Role};

/// Whose passive it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearer {
    Role(Role),
    Relic(RelicId),
}

impl Bearer {
    /// The role's lineage, and then the relics.
    pub fn each(role: Role, relics: &[RelicId]) -> impl Iterator<Item = Self> {
        role.lineage().map(Self::Role).chain(relics.iter().copied().map(Self::Relic))
    }

    #[inline]
    pub fn passive(self) -> &'static Passive {
        match self {
            Self::Role(role) => &role.path().passive,
            Self::Relic(relic) => &relic.def().passive,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Role(role) => role.id(),
            Self::Relic(relic) => relic.id(),
        }
    }

    /// The event that announces it.
    pub fn fired(self) -> Event {
        match self {
            Self::Role(role) => Event::RoleFired(role),
            Self::Relic(relic) => Event::RelicFired(relic),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gear {
    saved: Saved,
    cues: Cues,
}

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
struct Saved {
    role: Role,
    /// They act in the order of their ids, whichever was found first.
    relics: Relics,
}

impl Gear {
    pub fn new(role: Role, relics: &[RelicId]) -> Self {
        let acting = relics.iter().filter(|relic| relic.def().passive.acts_in_fights());
        let mut relics: Relics = acting.copied().collect();
        relics.sort_unstable();
        let mut cues = Cues::default();
        Bearer::each(role, &relics).for_each(|bearer| cues |= bearer.passive().cues);
        Self { saved: Saved { role, relics }, cues }
    }

    pub fn role(&self) -> Role {
        self.saved.role
    }

    pub fn relics(&self) -> &[RelicId] {
        &self.saved.relics
    }

    #[inline]
    pub fn cues(&self) -> Cues {
        self.cues
    }
}

impl SerBin for Gear {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.saved.ser_bin(out);
    }
}

impl SerJson for Gear {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.saved.ser_json(depth, state);
    }
}

impl DeJson for Gear {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        Saved::de_json(state, input).map(|saved| Self::new(saved.role, &saved.relics))
    }
}
