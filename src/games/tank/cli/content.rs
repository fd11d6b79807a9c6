//! What `list` prints and `check` validates.

use crate::games::tank::sim::Battle;
use crate::kit::Content;
use serde_json::Value;
use std::path::Path;

impl Content for Battle {
    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        super::check::check(path)
    }
}
