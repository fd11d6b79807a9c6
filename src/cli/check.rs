//! `check`: validates the files that people make for the games.

use std::path::Path;

use serde_json::Value;

use super::args::Args;
use super::output::print;
use super::tool::Tool;
use crate::games;

pub fn run(mut args: Args) -> Result<(), String> {
    let json = args.switch("json");
    let paths: Vec<_> = std::iter::from_fn(|| args.word()).collect();
    args.finish()?;
    if paths.is_empty() {
        return Err("check needs a level, model, sound, pack or cards.json".into());
    }
    let (mut found, mut errors) = (Vec::new(), Vec::new());
    for path in &paths {
        match check(path) {
            Ok(items) => found.extend(items),
            Err(error) => errors.push(error),
        }
    }
    if json {
        print(&Value::from(found).to_string())?;
    } else {
        found.iter().try_for_each(|item| print(&describe(item)))?;
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\npocket-arcade: ")) }
}

fn check(path: &str) -> Result<Vec<Value>, String> {
    std::fs::metadata(path).map_err(|error| format!("{path}: {error}"))?;
    let checked = games::all::<Tool>().iter().find_map(|tool| (tool.check)(Path::new(path)));
    let result = checked.unwrap_or(Err("not a level, model, sound, pack or cards.json".into()));
    result.map_err(|error| if error.contains(path) { error } else { format!("{path}: {error}") })
}

fn describe(item: &Value) -> String {
    let text = |key: &str| item[key].as_str().unwrap_or_default();
    let fields = item.as_object().into_iter().flatten();
    let figures = fields
        .filter(|(_, value)| value.is_number())
        .map(|(key, value)| format!(", {value} {key}"));
    format!("{}: ok ({}{})", text("path"), text("kind"), figures.collect::<String>())
}
