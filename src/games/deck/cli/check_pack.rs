//! `check` on a pack's `deck` folder: its content as the game reads it, and whose each picture is.

use std::path::Path;

use serde_json::{Value, json};

use super::check::describe;
use super::check_places::reason_for;
use crate::engine::finding;
use crate::engine::text::did_you_mean;
use crate::games::deck::packs;
use crate::games::deck::sim::{Catalog, File, Label, Sort};
use crate::games::deck::view::world::added::{self, ArtFile};
use crate::games::deck::view::world::{self, Picture};
use crate::platform::pack::{Pack, is_hidden};
use crate::platform::read_file;

/// `None` if it has no content and no picture. A pack that cannot be opened is told of elsewhere.
pub fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
    let pack = Pack::open(path).ok()?;
    let is_art = |(name, _): &(String, String)| name.to_lowercase().starts_with("art/");
    let has_art = || pack.files_in(packs::FOLDER.name).iter().any(is_art);
    let is_ours = packs::FOLDER.is_in(&pack) || has_art();
    is_ours.then(|| findings(&pack).map_err(|fault| pack.shown(&fault).display().to_string()))
}

/// `None` if it is not named as a PNG file.
pub fn check_picture(path: &Path) -> Option<Result<Vec<Value>, String>> {
    path.extension().filter(|end| end.eq_ignore_ascii_case("png"))?;
    let bytes = read_file(path, added::MAX_FILE_BYTES).map_err(|error| error.to_string());
    let image = bytes.and_then(|bytes| added::decode(&bytes, u64::MAX));
    Some(image.map(|_| vec![json!({"path": path.display().to_string(), "kind": "picture"})]))
}

/// The pictures of a `deck` folder that was named by itself.
pub fn pictures_in(folder: &Pack, catalog: &Catalog) -> Vec<Value> {
    let paths = folder.paths().into_iter().filter(|path| !is_hidden(path));
    let paths = Vec::from_iter(paths.map(|path| (path.clone(), path)));
    let describe = |file: &ArtFile| {
        let shown = folder.shown(&file.path);
        let bytes = folder.read(&file.path).map_err(|error| error.to_string());
        match bytes.and_then(|bytes| added::decode(&bytes, u64::MAX)) {
            Ok(_) => describe_picture(file, &shown.display().to_string(), catalog),
            Err(cause) => finding::fault(&shown, cause),
        }
    };
    added::among(paths).iter().map(describe).collect()
}

fn findings(pack: &Pack) -> Result<Vec<Value>, String> {
    let mods = Vec::from_iter(packs::FOLDER.read(pack)?);
    let catalog = packs::catalog_with(&mods)?;
    added::vet(pack)?;
    let files = Vec::from_iter(mods.iter().flat_map(|it| packs::files(it)));
    let art = added::files(pack);
    let mut found = Vec::new();
    for (name, path) in pack.files_in(packs::FOLDER.name) {
        let shown = pack.shown(&path).display().to_string();
        if let Some(&file) = files.iter().find(|file| file.path == path) {
            check_borrowing(file, &catalog, &art)?;
            let file = File { path: &shown, ..file };
            found.push(describe(file, &catalog).map_err(|fault| fault.to_string())?);
        } else if let Some(file) = art.iter().find(|file| file.path == path) {
            found.push(describe_picture(file, &shown, &catalog));
        } else {
            found.push(finding::unused(Path::new(&shown), reason_for(&name)));
        }
    }
    Ok(found)
}

/// The folder of a kind's pictures, and one of them.
fn picture_of(sort: Sort, id: &str) -> Option<(&'static str, Picture<'_>)> {
    Some(match sort {
        Sort::Cards => ("cards", Picture::Card(id)),
        Sort::Relics => ("relics", Picture::Relic(id)),
        Sort::Potions => ("potions", Picture::Potion(id)),
        Sort::Statuses => ("statuses", Picture::Status(id)),
        Sort::Heroes | Sort::Jobs | Sort::Enemies => ("figures", Picture::Figure(id)),
        Sort::Events => ("scenes", Picture::Scene(id)),
        Sort::Encounters | Sort::Renamed => return None,
    })
}

fn wanted_picture(label: &Label) -> &str {
    label.picture.as_deref().unwrap_or(&label.id)
}

/// The pictures that the content looks for in one folder, each with its kind.
fn wanted_in<'a>(folder: &'a str, catalog: &'a Catalog) -> impl Iterator<Item = (Sort, &'a str)> {
    let sorts = <Sort as strum::VariantArray>::VARIANTS.iter().copied();
    let is_in = move |&sort: &Sort| picture_of(sort, "").is_some_and(|(home, _)| home == folder);
    let of_sort = |sort| catalog.labels(sort).iter().map(move |it| (sort, wanted_picture(it)));
    sorts.filter(is_in).flat_map(of_sort)
}

fn is_drawn(sort: Sort, id: &str) -> bool {
    picture_of(sort, id).is_some_and(|(_, picture)| world::is_built_in(picture))
}

/// The game would show a stand-in for a `picture` that names nothing.
fn check_borrowing(file: File, catalog: &Catalog, art: &[ArtFile]) -> Result<(), String> {
    let sort = file.sort();
    let Some((folder, _)) = picture_of(sort, "") else { return Ok(()) };
    let own = || art.iter().filter(|it| it.folder == folder).map(|it| it.id.as_str());
    for label in catalog.labels(sort).iter().filter(|label| label.is_from_a_pack) {
        let Some(id) = label.picture.as_deref() else { continue };
        if is_drawn(sort, id) || own().any(|own| own.eq_ignore_ascii_case(id)) {
            continue;
        }
        let drawn = wanted_in(folder, catalog).map(|(_, id)| id).filter(|id| is_drawn(sort, id));
        let hint = did_you_mean(id, &mut drawn.chain(own()));
        let cause = format!("`picture`: {id:?} is not in art/{folder}{hint}");
        file.blame(&label.id, &cause).map_or(Ok(()), |fault| Err(fault.to_string()))?;
    }
    Ok(())
}

fn describe_picture(ArtFile { folder, id, .. }: &ArtFile, shown: &str, catalog: &Catalog) -> Value {
    // An ending is named for its hero or job.
    let ending = id.strip_prefix("victory_").filter(|_| *folder == "scenes");
    let (folder, id) = ending.map_or((*folder, id.as_str()), |role| ("figures", role));
    let wanted = wanted_in(folder, catalog).find(|(_, wanted)| wanted.eq_ignore_ascii_case(id));
    let Some((sort, id)) = wanted else {
        let hint = did_you_mean(id, &mut wanted_in(folder, catalog).map(|(_, id)| id));
        return finding::unused(Path::new(shown), format!("no entry has the id {id:?}{hint}"));
    };
    let mut found = json!({"path": shown, "kind": "picture"});
    let replaced = Some(id.to_owned()).filter(|_| ending.is_none() && is_drawn(sort, id));
    finding::note_replaced(&mut found, replaced.into_iter().collect());
    found
}
