//! The files that the packs in use give each role: fetching them, and noting those that are refused.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::plan::Plan;
use super::summary::listed;
use super::{Fault, Role};
use crate::games::tank::view::text::problems;
use crate::platform::IS_PAGE;
use crate::platform::pack::{self, ByRevision, Pack};
use crate::ui::tr;

/// More would not fit a small screen. `check` lists them all.
pub const CAUSES_SHOWN: usize = 3;

pub enum Replacement<T> {
    /// The page is still fetching it.
    Pending,
    /// No pack has such a file, or it was refused.
    Absent,
    Ready(T),
}

/// The pack that wins comes first.
type Plans = Rc<[(Arc<Pack>, Plan)]>;
/// Each refused file, with the cause until the player has been told.
type Refused = Vec<(String, Option<Fault>)>;

thread_local! {
    static PLANS: RefCell<ByRevision<Option<Plans>>> = RefCell::default();
    static REFUSED: RefCell<ByRevision<Refused>> = RefCell::default();
}

pub(super) fn plans() -> Plans {
    let planned = |pack: Arc<Pack>| (pack.clone(), Plan::of(&pack.paths()));
    let fresh = || pack::active().into_iter().rev().map(planned).collect();
    PLANS.with_borrow_mut(|plans| plans.current().get_or_insert_with(fresh).clone())
}

pub fn has(role: &Role) -> bool {
    plans().iter().any(|(_, plan)| plan.path_of(role).is_some())
}

/// `read` is given the pack and the file's path.
pub fn replacement<T>(
    role: &Role,
    read: impl FnOnce(&Pack, &str) -> Result<T, Fault>,
) -> Replacement<T> {
    let plans = plans();
    let found = plans.iter().find_map(|(pack, plan)| Some((pack, plan, plan.path_of(role)?)));
    let Some((pack, plan, path)) = found else { return Replacement::Absent };
    // A baked pack holds no file without a role but those that its models need. All are sent for at once.
    let resources = plan.unused.iter().filter(|_| matches!(role, Role::Model(_)));
    let needed = resources.map(|(path, _)| path).chain([path]);
    if needed.filter(|path| pack.is_loading(path)).count() > 0 {
        return Replacement::Pending;
    }
    match read(pack, path) {
        Ok(replacement) => Replacement::Ready(replacement),
        // The list of packs has said so, and nothing that the player does here would mend it.
        Err(Fault::NoDecoder) => Replacement::Absent,
        Err(fault) => {
            refuse(path, fault);
            Replacement::Absent
        }
    }
}

pub fn refuse(path: &str, fault: Fault) {
    REFUSED.with_borrow_mut(|refused| {
        let refused = refused.current();
        if refused.iter().any(|(known, _)| known == path) {
            return;
        }
        if !IS_PAGE {
            eprintln!("pocket-arcade: {path:?}: {fault}; the built-in one is used");
        }
        refused.push((path.to_owned(), Some(fault)));
    });
}

/// Whether a file has been refused that the player has not been told of.
pub fn has_refusals() -> bool {
    REFUSED.with_borrow_mut(|refused| refused.current().iter().any(|(_, untold)| untold.is_some()))
}

/// A message about those files, which then count as told.
pub fn take_refusals() -> String {
    let mut lines = Vec::new();
    let mut names = Vec::new();
    REFUSED.with_borrow_mut(|refused| {
        for (path, untold) in refused.current() {
            match untold.take() {
                Some(fault) if lines.len() < CAUSES_SHOWN => {
                    lines.push(problems::pack_problem(path, &fault));
                }
                Some(_) => names.push(problems::file_name(path)),
                None => {}
            }
        }
    });
    lines.extend((!names.is_empty()).then(|| format!("• {}", listed(names))));
    tr!("tank.pack_refused", files = lines.join("\n"))
}
