//! Gives each of a pack's files a role, or the reason that it has none.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

use super::names::{self, Nameless, Role};
use crate::games::tank::sim::STAGES;
use crate::platform::pack::{credits, is_hidden};

pub const NOT_A_PACK: &str = "not a pack: it has no numbered level files, models/SLOT.glb, \
                              sounds/CUE.ogg|wav or CREDITS.txt";
/// Folders that only sort a pack's files. Any kind of file may lie in any of them.
const SORTING_FOLDERS: [&str; 10] =
    ["levels", "level", "stages", "maps", "models", "model", "sounds", "sound", "audio", "sfx"];

#[derive(Debug, Default)]
pub struct Plan {
    pub used: BTreeMap<Role, String>,
    pub unused: BTreeMap<String, Unused>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unused {
    Hidden,
    Unopened,
    /// With the folder that is the pack.
    Elsewhere(String),
    /// With the file that has the role.
    Outranked(String),
    Nameless(Nameless),
}

impl Plan {
    pub fn of(paths: &[String]) -> Self {
        let home = pack_folder(paths);
        let mut plan = Self::default();
        let mut claims = Vec::new();
        for path in paths {
            match claim(path, home) {
                Ok((role, rank)) => claims.push((rank, path, role)),
                Err(reason) => {
                    plan.unused.insert(path.clone(), reason);
                }
            }
        }
        claims.sort();
        for (_, path, role) in claims {
            match plan.used.entry(role) {
                Entry::Vacant(vacant) => {
                    vacant.insert(path.clone());
                }
                Entry::Occupied(taken) => {
                    plan.unused.insert(path.clone(), Unused::Outranked(taken.get().clone()));
                }
            }
        }
        plan
    }

    pub fn stages(&self) -> impl Iterator<Item = (u32, &String)> {
        self.used.iter().filter_map(|(role, path)| match role {
            Role::Stage(number) => Some((*number, path)),
            _ => None,
        })
    }
}

/// A path's folder without those that only sort files, and its name.
fn place(path: &str) -> (&str, &str) {
    let (mut folder, name) = split_last(path);
    while SORTING_FOLDERS.iter().any(|name| name.eq_ignore_ascii_case(split_last(folder).1)) {
        folder = split_last(folder).0;
    }
    (folder, name)
}

fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Unzipping may wrap a pack in folders. It is the one nearest the top that has a file with a role.
fn pack_folder(paths: &[String]) -> &str {
    let places = paths.iter().filter(|path| !is_hidden(path)).map(|path| place(path));
    let homes = places.filter(|(_, name)| names::role_of(name).is_ok()).map(|(folder, _)| folder);
    homes.min_by_key(|folder| folder.split_terminator('/').count()).unwrap_or_default()
}

/// Of two files for one role, the lower rank has it: the better format, in a sorting folder, more plainly named.
fn claim(path: &str, home: &str) -> Result<(Role, [usize; 3]), Unused> {
    if is_hidden(path) {
        return Err(Unused::Hidden);
    }
    if path.ends_with('/') {
        return Err(Unused::Unopened);
    }
    if let Some((depth, preference)) = credits::rank(path) {
        return Ok((Role::Credits, [depth, preference, 0]));
    }
    let (folder, name) = place(path);
    let named = names::role_of(name);
    let is_text_or_other = matches!(named, Err(Nameless::NoNumber | Nameless::OtherKind));
    if folder != home && !is_text_or_other {
        return Err(Unused::Elsewhere(home.into()));
    }
    let (role, format) = named.map_err(Unused::Nameless)?;
    let is_loose = split_last(path).0 == folder;
    Ok((role, [format, is_loose.into(), name.len()]))
}

impl Unused {
    /// Whether its author must have expected the game to take it.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Nameless(Nameless::NoSuchSlot | Nameless::NoSuchCue))
    }
}

impl fmt::Display for Unused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const NO_USE: &str = "the game has no use for this name; it knows";
        match self {
            Self::Hidden => write!(out, "it is hidden, or was left by a system"),
            Self::Unopened => {
                write!(out, "the folder is a link, cannot be read, or comes after too many files")
            }
            Self::Elsewhere(home) => {
                let top = if home.is_empty() { "the pack's top folder" } else { home };
                write!(out, "files are taken only from {top} and its levels, models and sounds")
            }
            Self::Outranked(other) => write!(out, "{other} is used in its place"),
            Self::Nameless(Nameless::NoNumber) => {
                write!(out, "only a text named like 01.txt, stage1.txt or CREDITS.txt is read")
            }
            Self::Nameless(Nameless::NoSuchStage) => {
                write!(out, "a pack's stages are numbered 1 to {STAGES}")
            }
            Self::Nameless(Nameless::NoSuchSlot) => {
                write!(out, "{NO_USE} {}", names::slots().join(", "))
            }
            Self::Nameless(Nameless::NoSuchCue) => {
                write!(out, "{NO_USE} {}", names::cues().join(", "))
            }
            Self::Nameless(Nameless::OtherKind) => {
                write!(out, "it is no level, model or sound, and no model in use needs it")
            }
        }
    }
}
