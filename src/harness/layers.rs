//! The architecture's rules, held against the source text.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those after it.
const LAYERS: [&str; 9] =
    ["cli", "app", "harness", "games", "kit", "ui", "audio", "platform", "engine"];
/// Each would let two targets compute different games.
const NOT_IN_RULES: [&str; 12] = [
    "f32",
    "f64",
    "HashMap",
    "HashSet",
    "Instant",
    "SystemTime",
    "fastrand",
    "macroquad",
    "miniquad",
    "glam",
    "fs",
    "thread",
];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// What `faults` finds in each file's code, comments and tests aside. It gets the path's parts under `src`.
fn in_sources(faults: impl Fn(&[&str], &str) -> Vec<String>) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let of_file = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        let path = path.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_str().unwrap()).collect();
        let is_test = parts.contains(&"tests") || parts == ["harness", "layers"];
        let found = if is_test { vec![] } else { faults(&parts, &code.join("\n")) };
        found.into_iter().map(|fault| format!("{}: {fault}", path.display())).collect::<Vec<_>>()
    };
    rust_files(&root).into_iter().flat_map(of_file).collect()
}

fn games_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games")
}

/// Whatever lies beside the list of games.
fn games() -> Vec<String> {
    let names = games_folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).filter(|name| name != "mod.rs").collect()
}

fn mentions(code: &str, paths: impl IntoIterator<Item = String>) -> Vec<String> {
    paths.into_iter().filter(|path| code.contains(path)).collect()
}

#[test]
fn imports_run_one_way() {
    let faults = in_sources(|path, code| {
        let above = LAYERS.iter().position(|layer| *layer == path[0]).unwrap_or(0);
        mentions(code, LAYERS[..above].iter().map(|layer| format!("crate::{layer}")))
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_game_is_a_folder_with_the_same_parts() {
    let mut missing = Vec::new();
    for game in games() {
        for part in ["mod", "sim", "bot", "cli", "profile", "controls", "view", "tests"] {
            let path = games_folder().join(&game).join(part);
            if !path.is_dir() && !path.with_extension("rs").is_file() {
                missing.push(format!("{game}/{part}"));
            }
        }
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn games_never_import_each_other() {
    let faults = in_sources(|path, code| match path {
        ["games", game, _, ..] => {
            let others = games().into_iter().filter(|other| other != game);
            mentions(
                code,
                others.flat_map(|other| [format!("games::{other}"), format!("super::{other}")]),
            )
        }
        _ => vec![],
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn rules_and_bots_compute_alike_on_every_target() {
    let faults = in_sources(|path, code| match path {
        ["games", _, "sim" | "bot", ..] => {
            let words = code.split(|letter: char| !letter.is_alphanumeric());
            let banned = words.filter(|word| NOT_IN_RULES.contains(word)).map(str::to_owned);
            banned
                .chain(mentions(
                    code,
                    ["crate::ui", "crate::platform", "::view", "env::"].map(String::from),
                ))
                .collect()
        }
        _ => vec![],
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn only_the_platform_names_a_target() {
    let faults = in_sources(|path, code| match path[0] {
        "platform" => vec![],
        _ => mentions(
            code,
            ["target_arch", "target_os", "cfg(windows", "cfg(unix"].map(String::from),
        ),
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_module_opens_with_what_it_owns() {
    let files = rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let silent = files.iter().filter(|path| !fs::read_to_string(path).unwrap().starts_with("//!"));
    assert_eq!(silent.collect::<Vec<_>>(), Vec::<&PathBuf>::new());
}
