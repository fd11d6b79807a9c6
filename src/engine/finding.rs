//! What `check` says of a file that the game does not take.

use std::fmt::Display;
use std::path::Path;

use serde_json::{Value, json};

pub const FAULT: &str = "fault";
pub const UNUSED: &str = "unused";
pub const REPLACES: &str = "replaces";

/// A file that was meant for the game, and is refused.
pub fn fault(path: &Path, reason: impl Display) -> Value {
    finding(FAULT, path, &reason)
}

/// A file that lies in a pack and does no harm there.
pub fn unused(path: &Path, reason: impl Display) -> Value {
    finding(UNUSED, path, &reason)
}

/// Adds the built-in ids whose places a file's entries take, if there are any.
pub fn note_replaced(found: &mut Value, ids: Vec<String>) {
    if !ids.is_empty() {
        found[REPLACES] = ids.into();
    }
}

fn finding(kind: &str, path: &Path, reason: &dyn Display) -> Value {
    json!({ "path": path.display().to_string(), "kind": kind, "reason": reason.to_string() })
}
