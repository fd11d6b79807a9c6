//! `check` for this game's files: levels, enemies, models, sounds, credits and packs of them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::files::{read_enemy_bytes, read_level};
use crate::engine::finding::{FAULT, fault, foreign, unused};
use crate::engine::text::without_second_ending;
use crate::games::tank::sim::{BossDef, EnemyFile, Roster, UpgradeDef};
use crate::games::tank::view::pack::names::{MODEL_ENDINGS, SOUND_ENDINGS};
use crate::games::tank::view::pack::plan::{Plan, Unused};
use crate::games::tank::view::pack::{Fault, Role, read_sound, read_stage};
use crate::games::tank::view::world::glb;
use crate::platform::pack::{HOLDS_NOTHING, Pack, credits};

/// `None` if the path is not of this game's.
pub fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
    if Pack::is_at(path) {
        return Some(folder(path));
    }
    let name = path.to_string_lossy();
    let ending = Path::new(without_second_ending(&name)).extension().unwrap_or_default();
    let ending = ending.to_string_lossy().to_lowercase();
    let role = match ending.as_str() {
        _ if credits::rank(&path.file_name()?.to_string_lossy()).is_some() => Role::Credits,
        "" | "txt" => {
            return Some(read_level(path, &Roster::default()).map(|_| vec![item(path, "level")]));
        }
        "json" => {
            let bytes = read_enemy_bytes(path).ok()?;
            return built_in_list(path, &bytes)
                .or(enemies(path, &bytes))
                .map(|item| Ok(vec![item]));
        }
        _ if MODEL_ENDINGS.contains(&ending.as_str()) => Role::Model(String::new()),
        _ if SOUND_ENDINGS.contains(&ending.as_str()) => Role::Sound(String::new()),
        _ => return None,
    };
    Some(lone_file(path, &role).map(|item| vec![item]))
}

fn item(path: &Path, kind: &str) -> Value {
    json!({ "path": path.display().to_string(), "kind": kind })
}

/// The lists that only a rebuild takes in are known by their places in `assets`.
fn built_in_list(path: &Path, bytes: &[u8]) -> Option<Value> {
    fn read<Entry: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<()> {
        serde_json::from_slice::<Vec<Entry>>(bytes).map(drop)
    }
    let kind = path
        .file_stem()?
        .to_str()
        .filter(|_| path.parent().is_some_and(|it| it.ends_with("tank")))?;
    let outcome = match kind {
        "bosses" => read::<BossDef>(bytes),
        "upgrades" => read::<UpgradeDef>(bytes),
        "pars" => read::<u32>(bytes),
        _ => return None,
    };
    Some(outcome.map_or_else(|cause| fault(path, cause.to_string()), |()| item(path, kind)))
}

/// `None` for another game's JSON. One that is too broken to have a shape is known by its place.
fn enemies(path: &Path, bytes: &[u8]) -> Option<Value> {
    if !EnemyFile::is_meant(bytes) && !path.ends_with("tank/enemies.json") {
        return None;
    }
    let checked = EnemyFile::from_bytes(bytes).and_then(|file| {
        let mut item = item(path, "enemies");
        item["enemies"] = file.enemies.len().into();
        Roster::default().with(file).map(|_| item)
    });
    Some(checked.unwrap_or_else(|cause| fault(path, cause)))
}

/// Its pack is the folder that it lies in, or the one round its `models` folder.
fn lone_file(path: &Path, role: &Role) -> Result<Value, String> {
    let file = path.canonicalize().map_err(|error| error.to_string())?;
    let is_models =
        |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("models"));
    let top = file.ancestors().skip(1).find(|folder| !is_models(folder)).unwrap_or(&file);
    let steps = file.iter().skip(top.iter().count()).map(|step| step.to_string_lossy());
    let inner = steps.collect::<Vec<_>>().join("/");
    Ok(Checker::new(Pack::unlisted(top)?).file(role, &inner, path))
}

/// The pack, and then each file in it. A folder may also hold only enemies files.
fn folder(top: &Path) -> Result<Vec<Value>, String> {
    let checker = Checker::new(Pack::open(top)?);
    let mut plan = Plan::of(&checker.pack.paths());
    plan.used.sort();
    let checked = plan.used.iter().map(|(role, path)| checker.file(role, path, &top.join(path)));
    let mut items: Vec<_> = checked.collect();
    let needed = checker.needed.into_inner();
    items.extend(needed.iter().map(|path| item(&top.join(path), "resource")));
    let mut has_enemies = false;
    for (path, reason) in plan.unused.iter().filter(|(path, _)| !needed.contains(path)) {
        let shown = top.join(path);
        let is_json = path.to_lowercase().ends_with(".json")
            && !matches!(reason, Unused::Hidden | Unused::OtherGames);
        let bytes = is_json.then(|| checker.pack.read(path).ok()).flatten();
        let found = bytes.and_then(|bytes| enemies(&shown, &bytes));
        has_enemies |= found.is_some();
        items.push(match found {
            Some(item) if plan.used.is_empty() || item["kind"] == FAULT => item,
            Some(_) => unused(&shown, "a pack carries no enemies; pass the file with --enemies"),
            None if reason.is_fault() => fault(&shown, reason),
            None => foreign(&shown, reason),
        });
    }
    if has_enemies && plan.used.is_empty() {
        return Ok(items);
    }
    let mut summary = item(top, "pack");
    for kind in ["level", "model", "sound"] {
        summary[format!("{kind}s")] =
            items.iter().filter(|item| item["kind"] == kind).count().into();
    }
    items.insert(0, if plan.used.is_empty() { fault(top, HOLDS_NOTHING) } else { summary });
    Ok(items)
}

struct Checker {
    pack: Pack,
    /// The textures and buffers that models have asked for.
    needed: RefCell<BTreeSet<String>>,
}

impl Checker {
    fn new(pack: Pack) -> Self {
        Self { pack, needed: RefCell::default() }
    }

    /// `shown` is the path as the user would write it.
    fn file(&self, role: &Role, path: &str, shown: &Path) -> Value {
        let checked = match role {
            Role::Stage(number) => {
                read_stage(&self.pack, path, *number).map(|_| item(shown, "level"))
            }
            Role::Model(_) => self.model(path, item(shown, "model")),
            Role::Sound(_) => self.sound(path, item(shown, "sound")),
            Role::Credits => Ok(match credits::read(&self.pack, path) {
                Ok(_) => item(shown, "credits"),
                Err(error) => fault(shown, error),
            }),
        };
        checked.unwrap_or_else(|error| fault(shown, error))
    }

    fn model(&self, path: &str, mut item: Value) -> Result<Value, Fault> {
        let beside = |name: &str| {
            let found = self.pack.follow(path, name)?;
            let bytes = self.pack.read(&found)?;
            self.needed.borrow_mut().insert(found);
            Ok(bytes)
        };
        let file = self.pack.read(path).map_err(Fault::File)?;
        item["triangles"] = glb::check(&file, &beside).map_err(Fault::Model)?.into();
        Ok(item)
    }

    fn sound(&self, path: &str, mut item: Value) -> Result<Value, Fault> {
        let seconds = read_sound(&self.pack, path)?.seconds();
        item["seconds"] = ((seconds * 1e3).round() / 1e3).into();
        Ok(item)
    }
}
