//! What `list` prints and `check` validates.

use std::path::Path;

use serde_json::{Value, json};
use strum::VariantArray;

use super::files::{self, Kind};
use crate::engine::{Game, Setup, finding};
use crate::games::lift::packs;
use crate::games::lift::sim::{
    Catalogue, Command, Item, Lift, ListedPuzzle, ListedSite, PUZZLE_TEXT, PuzzleFile, Site,
    SiteFile, Twist, is_of_a_pack, plain_id,
};
use crate::games::lift::view::text;
use crate::kit::Content;
use crate::kit::mods::tally;
use crate::platform::pack::Pack;

impl Content for Lift {
    fn list() -> Value {
        let catalogue = Catalogue::current();
        let standard = catalogue.standard().file.clone().unwrap_or_default().site;
        json!({
        "sites": Value::from_iter(catalogue.sites().iter().map(site)),
        "items": Value::from_iter(Item::all().into_iter().map(item)),
        "twists": Value::from_iter(Twist::VARIANTS.iter().map(|&each| twist(each, &standard))),
        "puzzles": Value::from_iter(catalogue.puzzles().iter().map(puzzle)),
        })
    }

    fn in_pack(pack: &Pack) -> Result<Option<String>, String> {
        let Some(found) = packs::FOLDER.read_sound(pack)? else { return Ok(None) };
        let puzzles = found.files.iter().filter(|file| packs::is_puzzle(file)).count();
        Ok(tally("lift.mods", &[("sites", found.files.len() - puzzles), ("puzzles", puzzles)]))
    }

    fn pack_faults() -> Vec<(String, String)> {
        packs::with_mods(|mods| mods.faults.clone())
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        if let Some(found) = super::check_pack::check(path) {
            return Some(found);
        }
        let mut paths = vec![path.to_owned()];
        if path.is_dir() {
            let entries = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
            paths =
                entries(path).chain(entries(&path.join("puzzles"))).map(|it| it.path()).collect();
            paths.sort();
        }
        let checked = paths.iter().filter_map(|path| {
            let found = match files::kind_of(path)? {
                Kind::Site => {
                    files::read(path, SiteFile::from_bytes).and_then(|it| check_site(path, &it.0))
                }
                Kind::Puzzle => files::read(path, PuzzleFile::from_bytes)
                    .and_then(|it| check_puzzle(path, &it.0)),
            };
            Some(found.unwrap_or_else(|cause| finding::fault(path, cause)))
        });
        let found: Vec<_> = checked.collect();
        (!found.is_empty()).then_some(Ok(found))
    }
}

pub(super) fn check_site(path: &Path, text: &str) -> Result<Value, String> {
    let file = SiteFile::parse(text).map_err(|error| error.to_string())?;
    Ok(json!({"path": path.display().to_string(), "kind": "site", "name": file.site.name}))
}

/// Plays its solution.
pub(super) fn check_puzzle(path: &Path, text: &str) -> Result<Value, String> {
    let file = PuzzleFile::parse(text).map_err(|error| error.to_string())?;
    let mut lift = Lift::start(&Setup::default().with(PUZZLE_TEXT, text))?;
    for command in &file.solution {
        let refused = |why| format!("the solution's `{command}` is refused: {why}");
        lift.step(command, &mut Vec::new()).map_err(refused)?;
    }
    while lift.step(&Command::Tick, &mut Vec::new()).is_ok() {}
    let wait = f64::from(lift.mean_wait_tenths()) / 10.0;
    let name = file.site.name;
    match u32::from(file.crowd) - lift.delivered() {
        0 if lift.is_solved() => Ok(
            json!({"path": path.display().to_string(), "kind": "puzzle", "name": name, "seconds": wait}),
        ),
        0 => Err(format!("the solution's mean wait is {wait} s, which is over wait-to-beat")),
        left => Err(format!("the solution leaves {left} of the crowd undelivered")),
    }
}

fn entry(
    id: &str,
    name: String,
    text: String,
    numbers: impl IntoIterator<Item = (&'static str, Value)>,
) -> Value {
    let numbers = numbers.into_iter().filter(|(key, _)| *key != "about");
    let mut entry = Value::from_iter(numbers.map(|(key, value)| (key.replace('-', "_"), value)));
    entry["id"] = plain_id(id).into();
    if is_of_a_pack(id) {
        entry["from_pack"] = true.into();
    }
    entry["name"] = name.into();
    entry["text"] = text.into();
    entry
}

fn site(ListedSite { id, file, .. }: &ListedSite) -> Value {
    let numbers = match file {
        Ok(file) => file.values(),
        Err(error) => vec![("fault", error.to_string().into())],
    };
    entry(id, text::site(id), text::about_site(id), numbers)
}

fn puzzle(ListedPuzzle { id, file, .. }: &ListedPuzzle) -> Value {
    let numbers = match file {
        Ok(file) => file.values(),
        Err(error) => vec![("fault", error.to_string().into())],
    };
    entry(id, text::puzzle(id), text::about_puzzle(id), numbers)
}

fn item(item: Item) -> Value {
    let numbers = item.numbers().into_iter().map(|(key, number)| (key, number.into()));
    entry(item.name(), text::item(item), text::about_item(item), numbers)
}

/// Its numbers are the rules of the standard site that it changes.
fn twist(twist: Twist, standard: &Site) -> Value {
    let mut twisted = standard.clone();
    twist.apply(&mut twisted);
    let usual = standard.values();
    let changed = twisted.values().into_iter().filter(|value| !usual.contains(value));
    let [name, about] = text::twist(twist, &twisted);
    entry(twist.name(), name, about, changed)
}
