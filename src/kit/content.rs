//! A game's content files, as `list` prints them and `check` validates them.

use std::path::Path;

use serde_json::{Value, json};

use crate::platform::pack::Pack;

pub trait Content {
    /// An object with a list for each kind of content, worded in the current language.
    /// Each entry has `id`, `name` and its numbers, and `text` where a player sees one.
    fn list() -> Value {
        json!({})
    }

    /// What a pack holds for this game, worded for the player: "1 job, 3 cards". `None` if nothing.
    /// Any further lines warn of files that are left out.
    /// The error names the file, line and cause. The pack need not be in use, and is judged by itself.
    fn in_pack(_pack: &Pack) -> Result<Option<String>, String> {
        Ok(None)
    }

    /// The packs in use whose content is refused, each by its name and with its fault.
    fn pack_faults() -> Vec<(String, String)> {
        Vec::new()
    }

    /// How to mend a pack that has this game's files where the game does not look.
    fn misplaced_in(_pack: &Pack) -> Option<String> {
        None
    }

    /// Validates a file or a pack ([`Pack::is_at`]), giving objects with `path` and `kind`.
    /// `None` if the path is not of this game's.
    fn check(_path: &Path) -> Option<Result<Vec<Value>, String>> {
        None
    }
}
