//! Adding and removing a player's packs, and asking the games what a pack holds.

use std::path::Path;

use super::arcade::Arcade;
use super::screens::{Dialog, PackList, pack_fault};
use crate::engine::Game;
use crate::games;
use crate::kit::{Content, ForEachGame, View};
use crate::platform::pack::{self, Entry, MAX_KEPT, MAX_KEPT_BYTES, Pack, PackError};
use crate::ui::{excerpt, tr};

/// What a pack holds for one game, or what is wrong with that.
pub struct Holding {
    pub game: &'static str,
    pub words: Result<String, String>,
}

impl Holding {
    pub fn content_and_faults(&self) -> (&str, &str) {
        match &self.words {
            Ok(words) => words.split_once('\n').unwrap_or((words, "")),
            Err(faults) => ("", faults),
        }
    }
}

struct Reader {
    game: &'static str,
    in_pack: fn(&Pack) -> Result<Option<String>, String>,
}

impl ForEachGame for Reader {
    fn of<V: View>() -> Self {
        Self { game: V::Game::ID, in_pack: V::Game::in_pack }
    }
}

/// Only of the games that it has files for.
pub fn holdings(pack: &Pack) -> Vec<Holding> {
    let ask = |Reader { game, in_pack }| Some(Holding { game, words: in_pack(pack).transpose()? });
    games::all().into_iter().filter_map(ask).collect()
}

impl Arcade {
    pub fn add_zip(&mut self, file: &str, bytes: &[u8]) {
        self.add_pack(file, Pack::of_zip(file, bytes.to_vec()));
    }

    pub fn add_folder(&mut self, name: &str, path: &Path) {
        self.pause();
        self.add_pack(name, Pack::at(path));
    }

    fn add_pack(&mut self, file: &str, pack: Result<Pack, PackError>) {
        match pack.map_err(|error| pack_fault(&error)).and_then(admitted) {
            Ok(pack) => {
                if let Some(is_done) = pack::keep(&pack) {
                    self.pack_kept(pack.name(), is_done);
                }
            }
            Err(cause) => self.refuse_pack(file, &cause),
        }
    }

    /// Takes the shelf's answer, and shows the pack among the others.
    pub(super) fn pack_kept(&mut self, name: &str, is_done: bool) {
        let is_update = pack::all().iter().any(|old| old.is_players() && old.is_named(name));
        pack::look_again();
        if !is_done {
            return self.refuse_pack(name, &tr!("packs.not_stored"));
        }
        let key = if is_update { "packs.updated" } else { "packs.added" };
        self.services.notices.toast(tr!(key, name = excerpt(name)));
        self.pause();
        self.services.dialogs.retain(|dialog| !matches!(dialog, Dialog::Packs(_)));
        self.services.dialogs.push(Dialog::Packs(PackList::at(name)));
    }

    pub(super) fn remove_pack(&mut self, name: &str) {
        if let Some(is_done) = pack::remove(name) {
            self.pack_removed(name, is_done);
        }
    }

    pub(super) fn pack_removed(&mut self, name: &str, is_done: bool) {
        pack::look_again();
        let key = if is_done { "packs.removed" } else { "packs.not_removed" };
        self.services.notices.toast(tr!(key, name = excerpt(name)));
    }

    /// Follows what an editor, or another copy of the arcade, has done to the packs.
    pub fn reload_packs(&mut self) {
        for entry in pack::look_again() {
            let name = excerpt(entry.name());
            self.services.notices.toast(match &entry.pack {
                Ok(pack) if holdings(pack).iter().any(|held| held.words.is_err()) => {
                    tr!("mods.faulty", name = name)
                }
                Ok(_) => tr!("packs.updated", name = name),
                Err(error) => tr!("packs.dropped_out", name = name, cause = pack_fault(error)),
            });
        }
    }

    fn refuse_pack(&mut self, name: &str, cause: &str) {
        let text = tr!("packs.refused", name = excerpt(name), cause = cause);
        self.services.dialogs.push(Dialog::Alert(text));
    }
}

/// Every line that tells of a fault. What a page leaves out for want of decoders is none.
fn faults_in(holdings: &[Holding]) -> Vec<&str> {
    let notice = tr!("packs.not_on_page", files = "|");
    let notice = notice.split('|').next().unwrap_or_default();
    let lines = holdings.iter().flat_map(|held| held.content_and_faults().1.lines());
    lines.filter(|line| !line.starts_with(notice)).collect()
}

fn would_replace_a_sound_one(pack: &Pack) -> bool {
    let is_namesake = |old: &Entry| old.is_players() && old.is_named(pack.name());
    let old = pack::all().into_iter().find(is_namesake).and_then(|old| old.pack.ok());
    old.map(|old| holdings(&old)).is_some_and(|old| !old.is_empty() && faults_in(&old).is_empty())
}

/// A zip must hold something that works, and one with any fault never replaces a pack with none.
/// A folder may be all faults: its author is about to mend them.
fn admitted(pack: Pack) -> Result<Pack, String> {
    let holdings = holdings(&pack);
    if holdings.is_empty() {
        return Err(tr!("packs.holds_nothing"));
    }
    let faults: Vec<_> = holdings.iter().filter_map(|held| held.words.clone().err()).collect();
    if faults.len() == holdings.len() && !pack.is_folder() {
        return Err(faults.join("\n"));
    }
    let faults = faults_in(&holdings).join("\n");
    if !faults.is_empty() && !pack.is_folder() && would_replace_a_sound_one(&pack) {
        return Err(format!("{faults}\n\n{}", tr!("packs.old_stays")));
    }
    if !pack::has_room_for(&pack) {
        return Err(tr!("packs.no_room", count = MAX_KEPT, limit = MAX_KEPT_BYTES >> 20));
    }
    Ok(pack)
}
