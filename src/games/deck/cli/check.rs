//! `check` on a content file or a folder of them, which it lays over the built-in content.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::check_pack::{self, check_picture};
use super::check_places::stray_findings;
use crate::engine::{finding, text};
use crate::games::deck::installed::Edition;
use crate::games::deck::packs;
use crate::games::deck::sim::{BUILT_IN, Catalog, Fault, File, MAX_FILE_BYTES, Sort};
use crate::platform::pack::Pack;
use crate::platform::read_file;

pub fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
    if !Pack::is_at(path) {
        return is_json(path).then(|| check_file(path)).or_else(|| check_picture(path));
    }
    let is_bare = || !content_files(path).is_empty();
    let strays = || Some(stray_findings(&Pack::open(path).ok()?)).filter(|it| !it.is_empty());
    let found = check_pack::check(path).or_else(|| is_bare().then(|| check_folder(path)));
    found.or_else(|| strays().map(Ok))
}

fn is_json(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let ending = Path::new(text::without_second_ending(&name)).extension();
    ending.is_some_and(|end| end.eq_ignore_ascii_case("json"))
}

fn json_files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| is_json(path)).collect();
    paths.sort();
    paths
}

fn content_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = json_files(folder);
    paths.retain(|path| Sort::of_path(&path.to_string_lossy()).is_some());
    paths
}

/// A file that does not stand alone may name what the files beside it define.
fn check_file(path: &Path) -> Result<Vec<Value>, String> {
    let alone = check_together(&[path.to_owned()]).map(|(found, _)| found);
    let mut paths =
        content_files(path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new(".")));
    paths.retain(|other| other.file_name() != path.file_name());
    if alone.is_ok() || paths.is_empty() {
        return alone;
    }
    paths.push(path.to_owned());
    check_together(&paths).map(|(mut found, _)| found.split_off(found.len() - 1))
}

fn check_folder(folder: &Path) -> Result<Vec<Value>, String> {
    let paths = content_files(folder);
    let (mut found, catalog) = check_together(&paths)?;
    let strays = json_files(folder).into_iter().filter(|path| !paths.contains(path));
    found.extend(
        strays.map(|path| finding::unused(&path, "no kind of SlayDeck's content has this name")),
    );
    let is_of_a_pack = |pack: &Pack| pack.name().eq_ignore_ascii_case(packs::FOLDER.name);
    if let Some(pack) = Pack::open(folder).ok().filter(is_of_a_pack) {
        found.extend(check_pack::pictures_in(&pack, &catalog));
    }
    Ok(found)
}

/// Gives one finding for each path, in order, and the content that they make.
fn check_together(paths: &[PathBuf]) -> Result<(Vec<Value>, Catalog), String> {
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    let texts = paths.iter().map(|path| read_text(path)).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<_> = names.iter().zip(&texts).map(|(path, text)| File { path, text }).collect();
    let catalog = Catalog::with(&files).map_err(|fault| fault.to_string())?;
    let found: Result<_, Fault> = files.iter().map(|file| describe(*file, &catalog)).collect();
    Ok((found.map_err(|fault| fault.to_string())?, catalog))
}

fn read_text(path: &Path) -> Result<String, String> {
    let name = path.display();
    let bytes = read_file(path, MAX_FILE_BYTES).map_err(|why| format!("{name}: {why}"))?;
    String::from_utf8(bytes).map_err(|why| {
        let sound = &why.as_bytes()[..why.utf8_error().valid_up_to()];
        let line = sound.iter().filter(|&&byte| byte == b'\n').count() + 1;
        format!("{name}: line {line}: save it as UTF-8 text")
    })
}

pub(super) fn describe(file: File, catalog: &Catalog) -> Result<Value, Fault> {
    let kind = file.sort().id();
    let mut ids = file.ids()?;
    let mut found = json!({"path": file.path, "kind": kind});
    let is_built_in = |it: &File| text::lines(it.text).eq(text::lines(file.text));
    if !BUILT_IN.iter().any(is_built_in) {
        let built_in = Edition::built_in().catalog().labels(file.sort());
        let replaced = ids.iter().filter(|id| built_in.iter().any(|label| label.id == **id));
        finding::note_replaced(&mut found, replaced.cloned().collect());
    }
    if file.sort() == Sort::Cards {
        // Those that a run can offer or start with.
        let cards = &catalog.cards;
        ids.retain(|id| cards.find(id).is_some_and(|card| !cards.def(card).plain.kind.is_burden()));
    }
    if file.sort() != Sort::Renamed {
        found[kind] = ids.len().into();
    }
    Ok(found)
}
