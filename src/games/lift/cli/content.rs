//! What `list` prints and `check` validates.

use super::site_file::{looks_like_a_site, read_site};
use crate::engine::finding;
use crate::games::lift::sim::Lift;
use crate::kit::Content;
use serde_json::{Value, json};
use std::path::Path;

impl Content for Lift {
    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        let mut files = vec![path.to_owned()];
        if path.is_dir() {
            files = path.read_dir().ok()?.flatten().map(|entry| entry.path()).collect();
            files.sort();
        }
        files.retain(|file| looks_like_a_site(file));
        let checked = files.iter().map(|file| match read_site(file) {
            Ok((_, site)) => {
                json!({"path": file.display().to_string(), "kind": "site", "name": site.name})
            }
            Err(cause) => finding::fault(file, cause),
        });
        (!files.is_empty()).then(|| Ok(checked.collect()))
    }
}
