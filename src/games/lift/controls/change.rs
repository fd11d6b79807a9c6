//! What one edit did to the layout, so that it can be shown and told.

use crate::games::lift::sim::{Fixture, Layout, Shaft};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Built(Shaft),
    Demolished(Shaft),
    Reshaped { before: Shaft, after: Shaft },
    Placed(Fixture),
    Removed(Fixture),
}

impl Change {
    pub fn between(before: &Layout, after: &Layout) -> Option<Self> {
        let changed = after.shafts.iter().find_map(|&now| match before.shaft(now.id) {
            None => Some(Self::Built(now)),
            Some(&old) => (old != now).then_some(Self::Reshaped { before: old, after: now }),
        });
        let gone = || before.shafts.iter().copied().find(|old| after.shaft(old.id).is_none());
        let placed = || after.fixtures.iter().copied().find(|&fixture| !before.has(fixture));
        let removed = || before.fixtures.iter().copied().find(|&fixture| !after.has(fixture));
        changed
            .or_else(|| gone().map(Self::Demolished))
            .or_else(|| placed().map(Self::Placed))
            .or_else(|| removed().map(Self::Removed))
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Built(shaft) => Self::Demolished(shaft),
            Self::Demolished(shaft) => Self::Built(shaft),
            Self::Reshaped { before, after } => Self::Reshaped { before: after, after: before },
            Self::Placed(fixture) => Self::Removed(fixture),
            Self::Removed(fixture) => Self::Placed(fixture),
        }
    }
}
