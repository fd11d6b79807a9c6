//! Gives each of a pack's files a role, or the reason that it has none.

use std::fmt;

use super::names::{self, Nameless, Role};
use crate::games::tank::sim::STAGES;
use crate::platform::pack::{credits, is_hidden, start_through};

/// These hold other games' files, whatever those are named.
const OTHERS_FOLDERS: [&str; 2] = ["deck", "lift"];
/// Folders that only sort a pack's files. Any kind of file may lie in any of them.
const SORTING_FOLDERS: [&str; 10] =
    ["levels", "level", "stages", "maps", "models", "model", "sounds", "sound", "audio", "sfx"];

#[derive(Debug, Default)]
pub struct Plan {
    /// Each role once.
    pub used: Vec<(Role, String)>,
    pub unused: Vec<(String, Unused)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unused {
    Hidden,
    Unopened,
    OtherGames,
    /// With the folder that is the pack.
    Elsewhere(String),
    /// With the file that has the role.
    Outranked(String),
    Nameless(Nameless),
}

impl Plan {
    pub fn of(paths: &[String]) -> Self {
        let home = pack_folder(paths);
        let claims: Vec<_> = paths.iter().map(|path| (path, claim(path, home))).collect();
        let best_for = |wanted: &Role| {
            let rivals = claims.iter().filter_map(|(path, claim)| match claim {
                Ok((role, rank)) if role == wanted => Some((rank, *path)),
                _ => None,
            });
            rivals.min().map(|(_, path)| path)
        };
        let mut plan = Self::default();
        for (path, claim) in &claims {
            let path = (*path).clone();
            match claim {
                Ok((role, _)) => match plan.path_of(role).or_else(|| best_for(role)).cloned() {
                    Some(best) if best != path => plan.unused.push((path, Unused::Outranked(best))),
                    _ => plan.used.push((role.clone(), path)),
                },
                Err(reason) => plan.unused.push((path, reason.clone())),
            }
        }
        plan
    }

    pub fn path_of(&self, role: &Role) -> Option<&String> {
        self.used.iter().find(|(known, _)| known == role).map(|(_, path)| path)
    }

    pub fn stages(&self) -> impl Iterator<Item = (u32, &String)> {
        self.used.iter().filter_map(|(role, path)| match role {
            Role::Stage(number) => Some((*number, path)),
            _ => None,
        })
    }
}

fn is_other_games(path: &str) -> bool {
    OTHERS_FOLDERS.iter().any(|folder| start_through(path, folder).is_some())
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
    let own = paths.iter().filter(|path| !is_hidden(path) && !is_other_games(path));
    let places = own.map(|path| place(path));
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
    if is_other_games(path) {
        return Err(Unused::OtherGames);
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
            Self::Unopened => write!(out, "the folder is a link, or cannot be read"),
            Self::OtherGames => write!(out, "no game takes this file from deck or lift"),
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
