//! The sites and puzzles that packs add to Sky Lobby: the files of their `lift` folders.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::sim::{Catalogue, MAX_SITE_BYTES, Mode, PuzzleFile, SiteFile, plain_id};
use crate::engine::Setup;
use crate::kit::mods::{Mod, ModFile, ModFolder, Mods};

const MAX_ID_LETTERS: usize = 40;
const PUZZLES: &str = "puzzles/";

pub const FOLDER: ModFolder = ModFolder {
    name: "lift",
    takes: |name| name.ends_with(".txt") && !name.trim_start_matches(PUZZLES).contains('/'),
    max_files: 200,
    max_file_bytes: MAX_SITE_BYTES,
    vet,
};

#[derive(Default)]
struct InUse {
    mods: Mods,
    /// `None` while no pack has a site or a puzzle.
    catalogue: Option<Arc<Catalogue>>,
}

thread_local! {
    static IN_USE: RefCell<InUse> = RefCell::default();
}

fn with_in_use<T>(read: impl FnOnce(&InUse) -> T) -> T {
    IN_USE.with_borrow_mut(|in_use| {
        if in_use.mods.refresh(&FOLDER) {
            let mods = &in_use.mods.sound;
            in_use.catalogue = (!mods.is_empty()).then(|| Arc::new(catalogue_with(mods)));
        }
        read(in_use)
    })
}

pub fn with_mods<T>(read: impl FnOnce(&Mods) -> T) -> T {
    with_in_use(|in_use| read(&in_use.mods))
}

pub fn catalogue() -> Option<Arc<Catalogue>> {
    with_in_use(|in_use| in_use.catalogue.clone())
}

pub fn id_of(file: &ModFile) -> String {
    let stem = file.name.trim_start_matches(PUZZLES).trim_end_matches(".txt");
    stem.replace(' ', "-")
}

pub fn is_puzzle(file: &ModFile) -> bool {
    file.name.starts_with(PUZZLES) || PuzzleFile::has_a_key(&file.text)
}

fn catalogue_with(mods: &[Rc<Mod>]) -> Catalogue {
    let mut catalogue = Catalogue::built_in();
    for Mod { mark, files } in mods.iter().map(Rc::as_ref) {
        files.iter().for_each(|it| catalogue.add(mark, &id_of(it), &it.text, is_puzzle(it)));
    }
    catalogue
}

/// Packs cannot clash, so only the last is new.
fn vet(mods: &[Rc<Mod>]) -> Result<(), String> {
    let mut files = mods.last().into_iter().flat_map(|last| &last.files);
    files.try_for_each(|file| vet_file(file).map_err(|cause| format!("{}: {cause}", file.path)))
}

pub fn vet_file(file: &ModFile) -> Result<(), String> {
    let id = id_of(file);
    let is_word = id.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    if !is_word || !(1..=MAX_ID_LETTERS).contains(&id.chars().count()) {
        return Err(format!(
            "its name may hold only letters, digits, - and _, {MAX_ID_LETTERS} at most"
        ));
    }
    let fault = match is_puzzle(file) {
        true => PuzzleFile::parse(&file.text).err(),
        false => SiteFile::parse(&file.text).err(),
    };
    fault.map_or(Ok(()), |fault| Err(fault.to_string().replace(char::is_control, "?")))
}

/// A run on a pack's site or puzzle is played with that pack. Any other is the same with or without packs.
pub fn with_its_pack(mut setup: Setup) -> Setup {
    let Some(catalogue) = catalogue() else { return setup };
    for option in ["site", "puzzle"] {
        setup.options.get_mut(option).into_iter().for_each(|id| *id = plain_id(id).to_owned());
    }
    let is_plain = setup.daily.is_some()
        || setup.get("mode") == Some(Mode::Tutorial.name())
        || setup.options.keys().any(|option| option.ends_with("-text"));
    let pack = match (setup.get("puzzle"), setup.get("site")) {
        _ if is_plain => None,
        (Some(id), _) => catalogue.listed_puzzle(id).and_then(|puzzle| puzzle.pack.as_ref()),
        (_, Some(id)) => catalogue.listed(id).and_then(|site| site.pack.as_ref()),
        _ => catalogue.standard().pack.as_ref(),
    };
    setup.with_packs(pack.cloned().as_slice())
}

/// The catalogue that a run is started from: with its own pack, and no other.
pub fn catalogue_of(setup: &Setup) -> Result<Arc<Catalogue>, String> {
    match setup.is_modded() {
        true => Ok(Arc::new(catalogue_with(&with_mods(|mods| mods.of(setup))?))),
        false => Ok(Catalogue::plain()),
    }
}
