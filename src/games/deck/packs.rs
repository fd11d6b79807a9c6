//! The content that packs add to SlayDeck: the files of their `deck` folders.

use std::cell::RefCell;
use std::rc::Rc;

use super::installed::Edition;
use super::profile;
use super::sim::{Catalog, File, MAX_FILE_BYTES, Sort};
use crate::engine::{PackMark, Setup};
use crate::kit::mods::{Mod, ModFolder, Mods};

pub const FOLDER: ModFolder = ModFolder {
    name: "deck",
    takes: |name| !name.contains('/') && name.ends_with(".json"),
    max_files: 32,
    max_file_bytes: MAX_FILE_BYTES,
    vet: |mods| {
        let fingerprints = mods.iter().map(|it| it.mark.fingerprint).collect();
        Edition::of_packs(fingerprints, &|| catalog_with(mods)).map(drop)
    },
};

thread_local! {
    static MODS: RefCell<Mods> = RefCell::default();
}

fn with_mods<T>(read: impl FnOnce(&Mods) -> T) -> T {
    MODS.with_borrow_mut(|mods| {
        mods.refresh(&FOLDER);
        read(mods)
    })
}

pub fn files(added: &Mod) -> impl Iterator<Item = File<'_>> {
    added.files.iter().map(|file| File { path: &file.path, text: &file.text })
}

pub fn catalog_with(mods: &[Rc<Mod>]) -> Result<Catalog, String> {
    let files: Vec<_> = mods.iter().flat_map(|it| files(it)).collect();
    Catalog::with(&files).map_err(|fault| format!("{fault}{}", Sort::hint_for(&fault.path)))
}

pub(super) fn catalog_of(setup: &Setup) -> Result<Catalog, String> {
    catalog_with(&with_mods(|mods| mods.of(setup))?)
}

pub fn marks() -> Vec<PackMark> {
    with_mods(Mods::marks)
}

pub fn faults() -> Vec<(String, String)> {
    with_mods(|mods| mods.faults.clone())
}

/// A new run is played with all the packs in use. The daily run and the Tutorial are everyone's alike.
pub fn with_those_in_use(setup: Setup) -> Setup {
    let is_plain = setup.daily.is_some() || setup == profile::tutorial();
    if is_plain { setup } else { setup.with_packs(&marks()) }
}

/// For the screens and lists that belong to no run.
pub fn put_in_use() -> Edition {
    let edition = Edition::of(&with_those_in_use(Setup::default()));
    edition.unwrap_or(Edition::built_in()).put_in_use()
}
