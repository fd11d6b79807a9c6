//! Which games this build has. Each has a folder in `src/games`, and a feature of the same name.

use std::path::Path;
use std::{env, fs};

pub struct Games {
    built: Vec<String>,
    left_out: Vec<String>,
}

impl Games {
    pub fn find(root: &Path) -> Self {
        let entries = root.join("src/games").read_dir().into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let names = folders.map(|folder| folder.file_name().to_string_lossy().into_owned());
        let is_built =
            |name: &String| env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_some();
        let (built, left_out) = names.partition(is_built);
        Self { built, left_out }
    }

    pub fn has(&self, game: &str) -> bool {
        self.built.iter().any(|built| built == game)
    }

    /// A game's own tables are `GAME.txt` and `GAME-*.txt`. All others are shared.
    pub fn need_table(&self, file_name: &str) -> bool {
        let owner = file_name.split(['.', '-']).next().unwrap_or_default();
        !self.left_out.iter().any(|game| game == owner)
    }

    /// The arcade's name in the joined table, or its only game's.
    pub fn title(&self, table: &Path) -> Result<String, String> {
        let key = match &self.built[..] {
            [only] => format!("{only}.name"),
            _ => "arcade.name".to_owned(),
        };
        let table = fs::read_to_string(table).map_err(|error| error.to_string())?;
        let found = table.lines().find_map(|line| line.strip_prefix(&key)?.strip_prefix(" = "));
        found.map(str::to_owned).ok_or(format!("no table in assets/locales/en has `{key}`"))
    }
}
