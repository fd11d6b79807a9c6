//! Reads the level and enemies files that are named on the command line.

use std::path::Path;

use crate::games::tank::sim::{EnemyFile, Level, MAX_ENEMY_FILE_BYTES, MAX_LEVEL_BYTES, Roster};
use crate::games::tank::view::pack::{blame, names};
use crate::platform;

/// A bare grid takes the name and the wave of the number in its file's name, or of stage 1.
pub fn read_level(path: &Path, roster: &Roster) -> Result<Level, String> {
    let bytes = platform::read_start(path, MAX_LEVEL_BYTES).map_err(|error| blame(path, &error))?;
    let number = path.file_name().and_then(|name| names::stage_number(&name.to_string_lossy()));
    Level::from_bytes(&bytes, number.unwrap_or(1), roster).map_err(|error| blame(path, &error))
}

/// The built-in enemies with this file's laid over them.
pub fn read_roster(path: &Path) -> Result<Roster, String> {
    let bytes = read_enemy_bytes(path)?;
    let roster = EnemyFile::from_bytes(&bytes).and_then(|file| Roster::default().with(file));
    roster.map_err(|cause| blame(path, &cause))
}

pub fn read_enemy_bytes(path: &Path) -> Result<Vec<u8>, String> {
    platform::read_start(path, MAX_ENEMY_FILE_BYTES).map_err(|error| blame(path, &error))
}
