//! What a handle to content gives, by the catalog in use, and how it is saved: always as its id.

use std::fmt;
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use super::content::{Entry, Id};
use super::{EncounterId, HeroId, JobId, Kind, Label, Op, Path, PoolId, Role, StatusId, Tier};
use crate::engine::Order;
use crate::games::deck::installed::catalog;

impl<T: Entry> Id<T> {
    /// In the order of their ids.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        T::table(catalog()).ids()
    }

    pub fn named(id: &str) -> Option<Self> {
        T::table(catalog()).find(id)
    }

    #[inline]
    pub fn def(self) -> &'static T {
        T::table(catalog()).def(self)
    }

    pub fn label(self) -> &'static Label {
        T::table(catalog()).label(self)
    }

    pub fn id(self) -> &'static str {
        &self.label().id
    }

    /// The id of its drawing.
    pub fn picture(self) -> &'static str {
        self.label().picture.as_deref().unwrap_or(self.id())
    }
}

impl PoolId {
    pub fn id(self) -> &'static str {
        &catalog().pools.label(self).id
    }

    pub fn owner(self) -> Role {
        catalog().pools.def(self).owner
    }
}

impl EncounterId {
    pub fn of(act: u8, tier: Tier) -> &'static [Self] {
        catalog().encounters_of(act, tier)
    }
}

impl StatusId {
    /// Statuses act and show in this order.
    pub fn rank(self) -> (i32, Self) {
        (self.def().order, self)
    }
}

impl HeroId {
    /// In the order that screens show them.
    pub fn listed() -> Vec<Self> {
        let mut heroes: Vec<_> = Self::all().collect();
        heroes.order_by_key(|hero| hero.def().path.order);
        heroes
    }

    pub fn jobs(self) -> &'static [JobId] {
        &self.def().path.branches
    }
}

impl JobId {
    pub fn is_mastery(self) -> bool {
        matches!(self.def().parent, Role::Job(_))
    }

    pub fn masteries(self) -> &'static [Self] {
        &self.def().path.branches
    }
}

impl Role {
    /// Each hero, followed by its tree.
    pub fn all() -> Vec<Self> {
        HeroId::listed().into_iter().flat_map(|hero| Self::Hero(hero).tree()).collect()
    }

    /// It and all that branches from it.
    pub fn tree(self) -> Vec<Self> {
        let branches = self.path().branches.iter().flat_map(|&job| Self::Job(job).tree());
        [self].into_iter().chain(branches).collect()
    }

    pub fn named(id: &str) -> Option<Self> {
        catalog().role(id)
    }

    pub fn label(self) -> &'static Label {
        match self {
            Self::Hero(hero) => hero.label(),
            Self::Job(job) => job.label(),
        }
    }

    pub fn id(self) -> &'static str {
        &self.label().id
    }

    pub fn path(self) -> &'static Path {
        catalog().path(self)
    }

    /// It, then its parent, and so on to its hero.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        catalog().lineage(self)
    }

    pub fn job(self) -> Option<JobId> {
        match self {
            Self::Hero(_) => None,
            Self::Job(job) => Some(job),
        }
    }

    pub fn hero(self) -> HeroId {
        match self {
            Self::Hero(hero) => hero,
            Self::Job(job) => job.def().parent.hero(),
        }
    }
}

impl Op {
    /// Whether it has no amount to show.
    pub fn is_switch(self) -> bool {
        use Op::*;
        match self {
            Inflict(status) | Gain(status) => !status.def().has_amount,
            Shatter | Spread | Strip(_) | Spend(_) | DropBlock | ExhaustHand | ExhaustJunk => true,
            Cleanse | Recall | Rout => true,
            LoseHp | Damage | Block | Provoke | Filch | Heal | Energy | Draw | Hasten | Gold => {
                false
            }
        }
    }
}

impl<T: Entry> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl fmt::Debug for PoolId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())
    }
}

/// Saves a type by its `id`, and reads it back with the function given.
macro_rules! saved_by_id {
    ($name:ty $(where $generic:ident)?, $named:expr) => {
        impl$(<$generic: Entry>)? SerJson for $name {
            fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
                self.id().ser_json(depth, state);
            }
        }

        impl$(<$generic: Entry>)? DeJson for $name {
            fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
                let id = String::de_json(state, input)?;
                $named(&id).ok_or_else(|| state.err_enum(&id))
            }
        }
    };
}

saved_by_id!(Id<T> where T, Self::named);
saved_by_id!(Role, Self::named);
saved_by_id!(Kind, |id: &str| id.parse().ok());
saved_by_id!(super::Room, |id: &str| id.parse().ok());

impl<T: Entry> SerBin for Id<T> {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.extend(self.label().hash.to_le_bytes());
    }
}

impl SerBin for Role {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.extend(self.label().hash.to_le_bytes());
    }
}

/// No two kinds, and no two rooms, start with the same two letters.
impl SerBin for Kind {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.extend(&self.id().as_bytes()[..2]);
    }
}

impl SerBin for super::Room {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.extend(&self.id().as_bytes()[..2]);
    }
}
