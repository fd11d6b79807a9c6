//! The models and sounds of the pack in use: fetching them, and noting the files that are refused.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Fault, PLAN, Role};
use crate::games::tank::view::text::problems;
use crate::platform::pack;
use crate::ui::tr;

/// More would not fit a small screen. `check` lists them all.
pub const CAUSES_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 8;

pub enum Replacement<T> {
    /// The page is still fetching it.
    Pending,
    /// The pack has no such file, or it was refused.
    Absent,
    Ready(T),
}

thread_local! {
    /// Each refused file, with the cause until the player has been told.
    static REFUSED: RefCell<BTreeMap<String, Option<Fault>>> = RefCell::default();
}

pub fn has(role: &Role) -> bool {
    pack::IS_POSSIBLE && PLAN.used.contains_key(role)
}

/// `read` is given the file's path and its bytes.
pub fn replacement<T>(
    role: &Role,
    read: impl FnOnce(&str, &[u8]) -> Result<T, Fault>,
) -> Replacement<T> {
    // A constant, so that a page with no pack carries no decoders.
    if !pack::IS_POSSIBLE {
        return Replacement::Absent;
    }
    let Some(path) = PLAN.used.get(role) else { return Replacement::Absent };
    // A page holds no file without a role but those that its models need. All are sent for at once.
    let resources = PLAN.unused.keys().filter(|_| matches!(role, Role::Model(_)));
    if resources.chain([path]).filter(|path| pack::in_use().is_loading(path)).count() > 0 {
        return Replacement::Pending;
    }
    match pack::in_use().read(path).map_err(Fault::File).and_then(|file| read(path, &file)) {
        Ok(replacement) => Replacement::Ready(replacement),
        Err(fault) => {
            refuse(path, fault);
            Replacement::Absent
        }
    }
}

pub fn refuse(path: &str, fault: Fault) {
    REFUSED.with_borrow_mut(|refused| {
        refused.entry(path.to_owned()).or_insert_with(|| {
            eprintln!("pocket-arcade: {path:?}: {fault}; the built-in one is used");
            Some(fault)
        });
    });
}

/// Whether a file has been refused that the player has not been told of.
pub fn has_refusals() -> bool {
    pack::IS_POSSIBLE && REFUSED.with_borrow(|refused| refused.values().any(Option::is_some))
}

/// A message about those files, which then count as told.
pub fn take_refusals() -> String {
    let mut lines = Vec::new();
    let mut names = Vec::new();
    REFUSED.with_borrow_mut(|refused| {
        for (path, untold) in refused {
            match untold.take() {
                Some(fault) if lines.len() < CAUSES_SHOWN => {
                    lines.push(problems::pack_problem(path, &fault));
                }
                Some(_) => names.push(problems::file_name(path)),
                None => {}
            }
        }
    });
    if names.len() > NAMES_SHOWN {
        names.splice(NAMES_SHOWN.., ["…".to_owned()]);
    }
    lines.extend((!names.is_empty()).then(|| format!("• {}", names.join(", "))));
    tr!("tank.pack_refused", files = lines.join("\n"))
}
