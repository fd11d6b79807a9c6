//! One kind of content, sorted by id, and the handles to its entries.

use std::cmp::Ordering;
use std::marker::PhantomData;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::fields::Fields;
use super::{Catalog, Name, Prose, Sort};
use crate::engine::text::did_you_mean;

/// The definition of one kind of content.
pub trait Entry: Sized + 'static {
    const SORT: Sort;

    fn table(catalog: &Catalog) -> &Table<Self>;

    /// Takes the fields that it knows.
    fn read(fields: &mut Fields) -> Result<Self, String>;
}

/// What an entry of any kind has besides its rules.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub id: String,
    /// For the languages whose tables have none.
    pub name: Option<Name>,
    pub text: Option<Prose>,
    /// The drawing that it shows, if not the one named for its id.
    pub picture: Option<String>,
    /// Its other fields, as its file has them.
    pub fields: Map<String, Value>,
    /// It has taken the place of an entry in an earlier file.
    pub is_replacement: bool,
    /// A card that has the name of the one that it replaces.
    pub keeps_name: bool,
    pub is_from_a_pack: bool,
    /// Stands for its id in checksums.
    pub hash: u32,
}

/// FNV-1a.
pub(super) fn hash_of(id: &str) -> u32 {
    id.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Sorted by id, so that the order in the files means nothing.
#[derive(Debug)]
pub struct Table<T> {
    pub(super) labels: Vec<Arc<Label>>,
    pub(super) defs: Box<[T]>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { labels: Vec::new(), defs: Box::default() }
    }
}

impl<T> Table<T> {
    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + Clone + use<T> {
        (0..self.labels.len()).map(Id::at)
    }

    pub fn find(&self, id: &str) -> Option<Id<T>> {
        self.labels.binary_search_by(|label| label.id.as_str().cmp(id)).ok().map(Id::at)
    }

    /// The end of a fault, which names the nearest id.
    pub(super) fn hint(&self, id: &Value) -> String {
        let mut ids = self.labels.iter().map(|label| label.id.as_str());
        did_you_mean(id.as_str().unwrap_or_default(), &mut ids)
    }

    pub fn label(&self, id: Id<T>) -> &Label {
        &self.labels[id.index()]
    }

    #[inline]
    pub fn def(&self, id: Id<T>) -> &T {
        &self.defs[id.index()]
    }
}

/// An entry's place in one catalog. Handles compare as their ids do, and are saved as their ids.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

/// Of one kind, with those that are built in.
pub const MAX_ENTRIES: usize = 2_000;

impl<T> Id<T> {
    fn at(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    /// For tables that are worked out from the same catalog, and for nothing that is kept.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

// Deriving these would ask them of `T` too.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::at(0)
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
