//! Files that come to the arcade and go from it: dropped ones, imports and exports.

use super::arcade::Arcade;
use super::effect::Effect;
use super::launch::{Launch, Opening};
use super::saves::{self, Archive, MAX_ARCHIVE_BYTES};
use super::screens::{self, Dialog, Import};
use crate::engine::{Replay, code, envelope};
use crate::kit::Export;
use crate::kit::local_time;
use crate::platform::pack;
use crate::ui::tr;

impl Arcade {
    /// Takes a file that was dropped on the window or chosen.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.pause();
        if pack::is_zip(name, bytes) {
            return self.add_zip(name, bytes);
        }
        if envelope::is_sealed(bytes) {
            return self.offer_import(name, bytes);
        }
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return self.alert(tr!(
                "dropped.too_large",
                file = name,
                limit = MAX_ARCHIVE_BYTES >> 20
            ));
        }
        let text = String::from_utf8_lossy(bytes);
        if let Some(Dialog::Code { .. }) = self.services.dialogs.last() {
            return self.pasted(text.into_owned());
        }
        if code::holds(Replay::PREFIX, &text) {
            self.services.dialogs.clear();
            return self.open(Launch::of_replay(&text));
        }
        let services = &mut self.services;
        match self.games.iter_mut().position(|hosted| hosted.open_file(bytes, services)) {
            Some(index) => {
                self.services.dialogs.clear();
                self.current = Some(index);
            }
            None => self.alert(tr!("dropped.unknown", file = name)),
        }
    }

    pub(super) fn export_to_file(&mut self) {
        let day = local_time(self.services.unix_seconds).day;
        let name = format!("pocket-arcade-{day}.save");
        let bytes = self.export().into();
        self.services.effects.push(Effect::Export(Export::File { name, bytes }));
    }

    /// Hands the progress to a copy of the arcade whose storage lasts.
    pub(super) fn move_out(&mut self) {
        let export = self.export();
        self.services.store.storage.move_out(&export);
    }

    /// All that this copy knows, whether or not it could be stored.
    pub fn export(&mut self) -> String {
        self.sync();
        saves::export(&self.settings, self.games.iter().map(|hosted| hosted.saves()))
    }

    fn offer_import(&mut self, name: &str, bytes: &[u8]) {
        let archive = match Archive::read(name, bytes, self.services.unix_seconds) {
            Ok(archive) => archive,
            Err(error) => {
                let cause = screens::save_fault(&error);
                return self.alert(tr!("import.refused", file = name, cause = cause));
            }
        };
        self.sync();
        let gains = self.games.iter().map(|hosted| archive.gains(hosted.saves()));
        let gains: Vec<_> = gains.filter(|gains| !gains.is_empty()).collect();
        let changed_settings = self.settings.gains_from(&archive.progress.settings);
        if !gains.is_empty() || changed_settings > 0 {
            let import = Import { archive, gains, changed_settings };
            return self.services.dialogs.push(Dialog::Import(Box::new(import)));
        }
        self.open_single_run(&archive);
        self.alert(tr!("import.nothing"));
    }

    pub(super) fn import(&mut self, archive: &Archive) {
        self.settings.merge(&archive.progress.settings);
        self.games.iter_mut().for_each(|hosted| archive.merge_into(hosted.saves_mut()));
        self.sync();
        self.services.notices.toast(tr!("import.done"));
        self.open_single_run(archive);
    }

    fn open_single_run(&mut self, archive: &Archive) {
        if let Some((game, sitting)) = archive.single_run {
            self.services.dialogs.clear();
            let opening = Opening::Resume(sitting);
            self.open(Launch { game: Some(game.into()), opening, ..Launch::default() });
        }
    }

    pub(super) fn alert(&mut self, text: String) {
        self.services.dialogs.push(Dialog::Alert(text));
    }
}
