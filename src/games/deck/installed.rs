//! Which content is in use: the built-in catalog, unless this thread has installed another.
//!
//! A handle is a place in one catalog, so a game must not outlive a change of catalog: save it
//! before, and load it after.

use std::cell::Cell;
use std::sync::LazyLock;

use super::sim::Catalog;

static BUILT_IN: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::with(&[]).unwrap_or_else(|fault| panic!("{fault}")));

thread_local! {
    static INSTALLED: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

#[inline]
pub fn catalog() -> &'static Catalog {
    INSTALLED.get().unwrap_or_else(fall_back)
}

#[cold]
fn fall_back() -> &'static Catalog {
    install(&BUILT_IN);
    &BUILT_IN
}

/// For this thread alone.
pub fn install(catalog: &'static Catalog) {
    INSTALLED.set(Some(catalog));
}
