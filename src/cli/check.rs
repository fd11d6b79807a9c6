//! `check`: validates the files that people make for the games.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use super::console::print;
use super::tool::Tool;
use crate::audio::Songbook;
use crate::engine::finding::{self, FALLBACK, FAULT, REPLACES, UNUSED};
use crate::platform::pack::{HOLDS_NOTHING, Pack};
use crate::{games, platform};

pub fn run(mut args: Args) -> Result<(), String> {
    let json = args.switch("json");
    let copies = args.value("copy-to")?;
    let paths: Vec<_> = std::iter::from_fn(|| args.word()).collect();
    args.finish()?;
    if paths.is_empty() {
        return Err("check needs a content file, level, model, sound or pack".into());
    }
    let mut found = Vec::new();
    let mut errors = Vec::new();
    let mut notes = Vec::new();
    for path in &paths {
        let copied = |items: Vec<Value>| match &copies {
            Some(folder) => copy_taken(Path::new(path), &items, Path::new(folder)).map(|()| items),
            None => Ok(items),
        };
        match check(path).and_then(copied) {
            Ok(items) => {
                let is_sound = items.iter().all(|item| item["kind"] != FAULT);
                notes.extend(is_sound.then(|| note_on(path)).flatten());
                found.extend(items);
            }
            Err(error) => errors.push(error),
        }
    }
    let faults = found.extract_if(.., |item| item["kind"] == FAULT);
    errors.extend(faults.map(|fault| describe(&fault)));
    if json {
        print(&Value::from(found).to_string())?;
    } else {
        found.iter().try_for_each(|item| print(&describe(item)))?;
        notes.iter().try_for_each(|note| print(note))?;
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\npocket-arcade: ")) }
}

/// What `check` would print to standard error, if anything.
pub fn faults_of(path: &str) -> Option<String> {
    let faults = |items: Vec<Value>| {
        let faults = items.iter().filter(|item| item["kind"] == FAULT).map(describe);
        faults.collect::<Vec<_>>().join("\npocket-arcade: ")
    };
    Some(check(path).map_or_else(|error| error, faults)).filter(|told| !told.is_empty())
}

/// How to mend a pack whose files lie where no game looks.
pub fn advice_for(pack: &Pack) -> Option<String> {
    let advice = games::all::<Tool>().iter().find_map(|tool| (tool.misplaced_in)(pack))?;
    Some(match is_a_games_folder(pack) {
        true => format!("it is a pack's {} folder; name the folder that holds it", pack.name()),
        false => advice,
    })
}

/// The fault of a pack from which no game takes anything.
pub fn holds_nothing(pack: &Pack) -> String {
    advice_for(pack).map_or(HOLDS_NOTHING.into(), |advice| format!("not a pack: {advice}"))
}

fn is_a_games_folder(pack: &Pack) -> bool {
    let is_its_name = |tool: &Tool| tool.id.eq_ignore_ascii_case(pack.name());
    pack.is_folder() && games::all::<Tool>().iter().any(is_its_name)
}

/// Loose content files pass, though no game would find them in a pack.
fn note_on(path: &str) -> Option<String> {
    let pack = Pack::is_at(Path::new(path)).then(|| Pack::open(Path::new(path)))?.ok()?;
    let advice = advice_for(&pack).filter(|_| !is_a_games_folder(&pack))?;
    Some(format!("{path}: note: {advice}"))
}

/// No file is written over.
fn copy_taken(path: &Path, items: &[Value], folder: &Path) -> Result<(), String> {
    let pack = Pack::open(path)?;
    let taken = items.iter().filter(|item| item["kind"] != FAULT && item["kind"] != UNUSED);
    let taken: BTreeSet<_> =
        taken.filter_map(|item| item["path"].as_str()).map(Path::new).collect();
    for inner in pack.paths().iter().filter(|inner| taken.contains(&*pack.shown(inner))) {
        let copy = folder.join(inner);
        let bytes = pack.read(inner).map_err(|error| format!("{inner:?}: {error}"))?;
        std::fs::create_dir_all(copy.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&copy)?.write_all(&bytes))
            .map_err(|error| format!("{copy:?}: {error}"))?;
    }
    Ok(())
}

fn check(path: &str) -> Result<Vec<Value>, String> {
    let metadata = std::fs::metadata(path).map_err(|error| format!("{path}: {error}"))?;
    let tools = games::all::<Tool>();
    let mut answers = tools.iter().filter_map(|tool| (tool.check)(Path::new(path)));
    let result = if metadata.is_file() && is_songbook(Path::new(path)) {
        songbook(path)
    } else if Pack::is_at(Path::new(path)) {
        merged(path, &Pack::open(Path::new(path))?, answers.collect())
    } else {
        answers.next().unwrap_or(Err("not a content file, level, model, sound or pack".into()))
    };
    result.map_err(|error| if error.contains(path) { error } else { format!("{path}: {error}") })
}

/// A songbook ends in `.txt` as a level does, so it is told by its folder.
fn is_songbook(path: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    path.parent().is_some_and(|folder| folder.ends_with("tunes"))
}

fn songbook(path: &str) -> Result<Vec<Value>, String> {
    let bytes = platform::read_file(Path::new(path), Songbook::MAX_BYTES);
    let bytes = bytes.map_err(|error| error.to_string())?;
    let tunes = Songbook::check(&String::from_utf8_lossy(&bytes))?;
    Ok(vec![json!({"path": path, "kind": "songbook", "tunes": tunes.len()})])
}

/// A folder may hold several games' files. What one game takes is no other's to complain of.
fn merged(
    folder: &str,
    pack: &Pack,
    answers: Vec<Result<Vec<Value>, String>>,
) -> Result<Vec<Value>, String> {
    let mut items: Vec<_> = answers.iter().flatten().flatten().cloned().collect();
    let is_spare = |item: &Value| item["kind"] == UNUSED;
    let is_no_pack = |item: &Value| item["kind"] == FAULT && item["path"] == folder;
    let taken = items.iter().filter(|item| !is_spare(item) && !is_no_pack(item));
    let path_of = |item: &Value| item["path"].as_str().unwrap_or_default().to_owned();
    let taken: BTreeSet<_> = taken.map(path_of).collect();
    let is_of_taken_file =
        |error: &String| taken.iter().any(|path| path != folder && error.starts_with(path));
    let mut errors = answers.into_iter().filter_map(Result::err);
    if let Some(error) = errors.find(|error| !is_of_taken_file(error)) {
        return Err(error);
    }
    items.retain(|item| !is_no_pack(item));
    items.retain(|item| !is_spare(item) || !taken.contains(&path_of(item)));
    keep_best_reasons(&mut items);
    if taken.is_empty() {
        items.insert(0, finding::fault(Path::new(folder), holds_nothing(pack)));
    }
    Ok(items)
}

/// Leaves one for each unused file.
fn keep_best_reasons(items: &mut Vec<Value>) {
    let is_fallback = |item: &Value| item[FALLBACK] == true;
    let explained = items.iter().filter(|item| item["kind"] == UNUSED && !is_fallback(item));
    let explained: BTreeSet<_> = explained.map(|item| item["path"].to_string()).collect();
    items.retain(|item| !is_fallback(item) || !explained.contains(&item["path"].to_string()));
    let mut listed = BTreeSet::new();
    items.retain(|item| item["kind"] != UNUSED || listed.insert(item["path"].to_string()));
    for fields in items.iter_mut().filter_map(Value::as_object_mut) {
        fields.remove(FALLBACK);
    }
}

/// A figure with the name of its field, which is a plural.
fn counted(figure: &Value, plural: &str) -> String {
    let noun = match plural {
        _ if figure != 1 => plural,
        "enemies" => "enemy",
        "heroes" => "hero",
        "statuses" => "status",
        _ => plural.strip_suffix('s').unwrap_or(plural),
    };
    format!("{figure} {noun}")
}

fn describe(item: &Value) -> String {
    let text = |key: &str| item[key].as_str().unwrap_or_default();
    let fields = item.as_object().into_iter().flatten();
    let figures = fields
        .filter(|(_, value)| value.is_number())
        .map(|(key, value)| format!(", {}", counted(value, key)));
    let line = match text("kind") {
        FAULT => format!("{}: {}", text("path"), text("reason")),
        UNUSED => format!("{}: not used: {}", text("path"), text("reason")),
        kind => format!("{}: ok ({kind}{})", text("path"), figures.collect::<String>()),
    };
    let replaced = item[REPLACES].as_array().into_iter().flatten().filter_map(Value::as_str);
    let line = match Vec::from_iter(replaced).join(", ") {
        ids if ids.is_empty() => line,
        ids => format!("{line}; replaces the built-in {ids}"),
    };
    // Names in a pack are its author's, and must not command the terminal.
    line.replace(char::is_control, "?")
}
