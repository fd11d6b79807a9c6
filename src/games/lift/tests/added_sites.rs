//! Lays further sites over the built-in ones, for one test's thread alone.

use std::cell::RefCell;
use std::sync::Arc;

use crate::games::lift::sim::Catalogue;

thread_local! {
    static CATALOGUE: RefCell<Option<Arc<Catalogue>>> = const { RefCell::new(None) };
}

pub fn catalogue() -> Option<Arc<Catalogue>> {
    CATALOGUE.with_borrow(Clone::clone)
}

/// The sites last until it is dropped.
#[must_use]
pub struct AddedSites;

/// Each is an id and a file's text.
pub fn add_sites<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> AddedSites {
    CATALOGUE.set(Some(Arc::new(Catalogue::built_in().with(files))));
    AddedSites
}

impl Drop for AddedSites {
    fn drop(&mut self) {
        CATALOGUE.set(None);
    }
}

/// The id and text of the site that the manual's recipe makes.
pub fn recipe() -> (&'static str, &'static str) {
    let manual = include_str!("../../../../docs/make/sites.md");
    let (_, block) = manual.split_once("```text\n").unwrap();
    ("slim-pickings", block.split_once("```").unwrap().0)
}
