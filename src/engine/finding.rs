//! What `check` says of a file that the game does not take.

use std::fmt::Display;
use std::path::Path;

use serde_json::{Value, json};

pub const FAULT: &str = "fault";
pub const UNUSED: &str = "unused";
pub const REPLACES: &str = "replaces";
/// Marks a reason that stands only if no other game gives one. It is never printed.
pub const FALLBACK: &str = "fallback";

/// A file that was meant for the game, and is refused.
pub fn fault(path: &Path, reason: impl Display) -> Value {
    finding(FAULT, path, &reason)
}

/// A file that lies in a pack and does no harm there.
pub fn unused(path: &Path, reason: impl Display) -> Value {
    finding(UNUSED, path, &reason)
}

/// A file that means nothing to this game, and that another may know more of.
pub fn foreign(path: &Path, reason: impl Display) -> Value {
    let mut found = unused(path, reason);
    found[FALLBACK] = true.into();
    found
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
