//! `saves`: lists, exports and imports all that a player has stored.

use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use super::console::{print, write_file};
use crate::app::saves::{self, Archive, Gains, MAX_ARCHIVE_BYTES, Progress, Store};
use crate::platform::{self, Memory, Storage, system};

pub fn run(mut args: Args) -> Result<(), String> {
    let folder = args.value("data-dir")?.map(Into::into);
    let action = args.word();
    let file = args.word();
    args.finish()?;
    let storage = system::open_storage(folder);
    match (action.as_deref(), file) {
        (Some("list"), None) => {
            let games = look_at(storage)?.games;
            print(&Value::from_iter(games.iter().map(|it| (it.game(), it.describe()))).to_string())
        }
        (Some("export"), Some(file)) => {
            let Progress { settings, games } = look_at(storage)?;
            write_file(&file, saves::export(&settings, games.iter().map(|it| &**it)).as_bytes())
        }
        (Some("import"), Some(file)) => import(&file, storage),
        _ => Err("saves takes `list`, `export FILE` or `import FILE`".into()),
    }
}

fn now() -> u64 {
    platform::now() as u64
}

/// Reads a copy, so that the folder stays exactly as it is.
fn look_at(mut storage: Box<dyn Storage>) -> Result<Progress, String> {
    Ok(load(&mut Store::new(Box::new(Memory::copy_of(&mut *storage)?))))
}

fn load(store: &mut Store) -> Progress {
    let progress = Progress::load(store, now());
    for problem in store.take_problems() {
        eprintln!("pocket-arcade: {} is passed over: {}", problem.file, problem.cause);
    }
    progress
}

fn import(file: &str, storage: Box<dyn Storage>) -> Result<(), String> {
    let bytes = platform::read_start(Path::new(file), MAX_ARCHIVE_BYTES)
        .map_err(|error| format!("{file}: {error}"))?;
    let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
    let archive =
        Archive::read(&name, &bytes, now()).map_err(|error| format!("{file}: {error}"))?;
    let mut store = Store::new(storage);
    let mut progress = load(&mut store);
    let mut report = json!({"settings": progress.settings.gains_from(&archive.progress.settings)});
    progress.settings.merge(&archive.progress.settings);
    for saves in &mut progress.games {
        let Gains { runs, ended_runs, records, stages, has_progress, .. } = archive.gains(&**saves);
        report[saves.game()] = json!({"runs": runs, "ended_runs": ended_runs, "records": records, "stages": stages, "profile": has_progress});
        archive.merge_into(&mut **saves);
    }
    if !progress.sync(&mut store, now()) {
        let cause = store.last_failure.unwrap_or_else(|| "a save there cannot be read".into());
        return Err(format!("{file} could not be stored in full: {cause}"));
    }
    print(&report.to_string())
}
