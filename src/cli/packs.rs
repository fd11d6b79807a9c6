//! `--pack`: puts folders and zips in use, and never one that holds nothing.

use std::path::Path;

use super::args::Args;
use super::check;
use crate::app::{Holding, holdings};
use crate::platform::pack::{self, Pack, credits};

/// `game` is the one that the command is about, if it has named one.
pub fn use_packs(args: &mut Args, game: Option<&str>) -> Result<(), String> {
    let paths = args.values("pack")?;
    let packs = paths.iter().map(|path| Pack::open(Path::new(path)));
    pack::use_named(packs.collect::<Result<_, _>>()?);
    let named = pack::active().into_iter().filter(|pack| pack.is_from_flag());
    named.zip(&paths).try_for_each(|(pack, path)| vet(&pack, path, game))
}

/// It is an error if all that the command could use is faulty. Anything less is a warning.
fn vet(pack: &Pack, path: &str, game: Option<&str>) -> Result<(), String> {
    let mut held = holdings(pack);
    if held.is_empty() && credits::choose(&pack.paths()).is_none() {
        return Err(format!("{path}: {}", check::holds_nothing(pack)));
    }
    if let Some(advice) = check::advice_for(pack) {
        eprintln!("pocket-arcade: {path}: {advice}");
    }
    held.retain(|holding| game.is_none_or(|game| game == holding.game));
    let fault = |holding: &Holding| Some(format!("{path}: {}", holding.words.as_ref().err()?));
    let faults: Vec<_> = held.iter().filter_map(fault).collect();
    let told = faults.join("\n").replace(|letter: char| letter.is_control() && letter != '\n', "?");
    if held.is_empty() {
        eprintln!("pocket-arcade: {path}: it holds nothing for {}", game.unwrap_or("any game"));
    } else if faults.len() == held.len() {
        return Err(check::faults_of(path).unwrap_or(told));
    } else if !faults.is_empty() {
        eprintln!("pocket-arcade: {told}");
    }
    Ok(())
}
