//! `check` for this game's files: levels, models, sounds and packs of them.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::files::{self, PackLevels, blame};
use super::sim::Supply;
use super::view::pack::{MODELS, SOUNDS, Shelf};
use super::view::scene::glb;
use super::view::sound::{RECIPES, recording};
use crate::platform::{self, pack};

type Checked = Result<Value, String>;

/// `None` if the path is not of this game's.
pub fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
    if !pack::IS_POSSIBLE {
        return None;
    }
    if path.is_dir() {
        return Some(folder(path));
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let checked = match extension.as_str() {
        "" | "txt" => files::read_level(path).map(|_| item(path, "level")),
        "glb" | "gltf" => model(path),
        "ogg" | "wav" => sound(path),
        _ => return None,
    };
    Some(checked.map(|item| vec![item]))
}

fn item(path: &Path, kind: &str) -> Value {
    json!({ "path": path.display().to_string(), "kind": kind })
}

fn read<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
    let file = platform::read_file(path, pack::MAX_FILE_BYTES).map_err(|error| error.to_string());
    file.and_then(|file| read(&file)).map_err(|cause| blame(path, cause))
}

fn model(path: &Path) -> Checked {
    let mut model = item(path, "model");
    model["triangles"] = read(path, glb::check)?.into();
    Ok(model)
}

fn sound(path: &Path) -> Checked {
    let mut sound = item(path, "sound");
    sound["seconds"] = ((read(path, recording::read)?.seconds() * 1e3).round() / 1e3).into();
    Ok(sound)
}

fn slots() -> Vec<String> {
    let others = ["player", "enemy", "heavy", "eagle"].map(String::from);
    let pickups = Supply::ALL.map(|supply| format!("pickup-{}", supply.name()));
    let scenery = ["building", "tree", "bush"].map(|name| format!("environment-{name}"));
    [&others[..], &pickups, &scenery].concat()
}

/// A pack and then each file in it, or every fault. Its `models` or `sounds` folder may be named alone.
fn folder(path: &Path) -> Result<Vec<Value>, String> {
    let cues = RECIPES.map(|recipe| recipe.name.to_owned());
    let inner = |shelf: &Shelf| match path.join(shelf.folder) {
        inner if !inner.is_dir() && path.ends_with(shelf.folder) => path.to_owned(),
        inner => inner,
    };
    let levels = levels(path)?;
    let models = shelved(&MODELS, &inner(&MODELS), &slots(), model)?;
    let sounds = shelved(&SOUNDS, &inner(&SOUNDS), &cues, sound)?;
    if levels.len() + models.len() + sounds.len() == 0 {
        let expected = "numbered level files, models/SLOT.glb or sounds/CUE.ogg|wav";
        return Err(blame(path, format!("not a pack: it has no {expected}")));
    }
    let mut pack = item(path, "pack");
    pack["levels"] = levels.len().into();
    pack["models"] = models.len().into();
    pack["sounds"] = sounds.len().into();
    let all = [vec![Ok(pack)], levels, models, sounds].concat();
    let faults: Vec<_> = all.iter().filter_map(|checked| checked.clone().err()).collect();
    if faults.is_empty() { all.into_iter().collect() } else { Err(faults.join("\n")) }
}

fn levels(pack: &Path) -> Result<Vec<Checked>, String> {
    let mut levels = PackLevels::default();
    let level = |path: PathBuf| {
        levels.add(&path, &files::level_bytes(&path)?)?;
        Ok(item(&path, "level"))
    };
    Ok(files::level_paths(pack)?.into_iter().map(level).collect())
}

/// The files that the game would take from a folder, and those that were meant for it in vain.
fn shelved(
    shelf: &Shelf,
    folder: &Path,
    names: &[String],
    check: fn(&Path) -> Checked,
) -> Result<Vec<Checked>, String> {
    let paths = if folder.is_dir() { files::files_in(folder)? } else { Vec::new() };
    let file_name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let in_pack: Vec<_> =
        paths.iter().map(|path| format!("{}/{}", shelf.folder, file_name(path))).collect();
    let chosen: Vec<_> = names.iter().filter_map(|name| shelf.choose(&in_pack, name)).collect();
    let checked = paths.iter().zip(&in_pack).filter_map(|(path, in_pack)| {
        if chosen.contains(&in_pack) {
            return Some(check(path));
        }
        // macOS leaves a hidden twin of each file in an archive.
        let name = file_name(path).to_lowercase();
        let (stem, extension) = name.rsplit_once('.').filter(|_| !name.starts_with('.'))?;
        let cause = match names.iter().any(|known| known == stem) {
            true => format!("the pack has another file for {stem}"),
            false => format!("the game has no use for this name; it knows {}", names.join(", ")),
        };
        shelf.extensions.contains(&extension).then(|| Err(blame(path, cause)))
    });
    Ok(checked.collect())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const TONE: &[u8] = include_bytes!("../../../tests/data/tone-1000hz.ogg");
    const STAR: &[u8] = include_bytes!("../../../assets/models/pickup-star.glb");

    fn check_pack(name: &str, files: &[(&str, &[u8])]) -> Result<Vec<Value>, String> {
        let pack =
            std::env::temp_dir().join(format!("pocket-arcade-{}-{name}", std::process::id()));
        for (path, bytes) in files {
            fs::create_dir_all(pack.join(path).parent().unwrap()).unwrap();
            fs::write(pack.join(path), bytes).unwrap();
        }
        let checked = check(&pack).unwrap();
        fs::remove_dir_all(pack).unwrap();
        checked
    }

    #[test]
    fn a_pack_lists_what_the_game_takes_from_it() {
        let files = [
            ("models/Player.GLB", STAR),
            ("models/player.blend", b"source"),
            ("models/._Player.GLB", b"twin"),
            ("sounds/shoot.ogg", TONE),
            ("sounds/LICENSE", b"MIT"),
        ];
        let items = check_pack("good", &files).unwrap();
        let kinds: Vec<_> = items.iter().map(|item| &item["kind"]).collect();
        assert_eq!(kinds, ["pack", "model", "sound"]);
        assert_eq!(items[1]["triangles"], glb::check(STAR).unwrap());
        assert_eq!(items[2]["seconds"], 0.5);
    }

    #[test]
    fn every_fault_of_a_pack_is_named() {
        let huge = vec![0; pack::MAX_FILE_BYTES + 1];
        let cases: [(&str, &[u8], &str); 6] = [
            ("levels/01.txt", b"#", "01.txt: "),
            ("models/eagle.glb", &huge, "eagle.glb: larger than the limit"),
            ("models/enemy.glb", &STAR[..900], "enemy.glb: the file is cut short"),
            ("models/playr.glb", STAR, "playr.glb: the game has no use for this name"),
            ("sounds/ice.mp3", b"ID3", "ice.mp3: not an Ogg Vorbis or WAV file"),
            ("sounds/life.ogg", &TONE[..3_000], "life.ogg: the file is cut short"),
        ];
        let faults = check_pack("bad", &cases.map(|(path, bytes, _)| (path, bytes))).unwrap_err();
        for (_, _, fault) in cases {
            assert!(faults.contains(fault), "{fault} is not in {faults}");
        }
        assert!(check_pack("none", &[("notes.md", b"")]).unwrap_err().contains("not a pack"));
    }

    #[test]
    fn our_own_models_fill_the_seventeen_slots() {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        assert_eq!((slots().len(), &folder(&assets).unwrap()[0]["models"]), (17, &json!(17)));
    }

    #[test]
    #[ignore = "needs ARCADE_FIXTURES"]
    fn fixture_packs_pass_with_their_known_figures() {
        let fixtures = PathBuf::from(std::env::var("ARCADE_FIXTURES").unwrap());
        let models = folder(&fixtures.join("model-pack")).unwrap();
        let triangles: Vec<_> = models[1..].iter().map(|model| &model["triangles"]).collect();
        assert_eq!(triangles, [946, 960, 989]);
        let classic = folder(&fixtures.join("classic-pack")).unwrap();
        assert_eq!([&classic[0]["levels"], &classic[0]["sounds"]], [35, 15]);
        let opening = sound(&fixtures.join("classic-pack/sounds/levelstarting.ogg")).unwrap();
        assert_eq!(opening["seconds"], 4.333);
        assert!(model(&fixtures.join("draco-compressed.glb")).unwrap_err().contains("Draco"));
    }
}
