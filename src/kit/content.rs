//! A game's content files, as `list` prints them and `check` validates them.

use std::path::Path;

use serde_json::{Value, json};

pub trait Content {
    /// An object with a list for each kind of content, worded in the current language.
    /// Each entry has `id`, `name` and its numbers, and `text` where a player sees one.
    fn list() -> Value {
        json!({})
    }

    /// Validates a file or folder, giving objects with `path` and `kind`.
    /// `None` if the path is not of this game's.
    fn check(_path: &Path) -> Option<Result<Vec<Value>, String>> {
        None
    }
}
