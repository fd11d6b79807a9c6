//! Keeps the whole arcade in step with storage, and knows how safe its progress is.

use serde_json::{Value, json};

use super::arcade::Arcade;
use super::cabinet::Cabinet;
use super::saves::GameSaves;
use super::screens::{Dialog, Keeping};

impl Arcade {
    /// Stores what is unsaved, and catches up with what other copies have stored.
    pub fn sync(&mut self) {
        self.sync_settings();
        self.cabinets.iter_mut().for_each(|cabinet| cabinet.sync(&mut self.shell));
    }

    pub(super) fn sync_settings(&mut self) {
        self.settings.choose(&self.given_prefs, &self.ui.prefs, self.shell.unix_seconds);
        self.settings.sync(&mut self.shell.store);
        self.given_prefs = self.settings.prefs();
        self.ui.prefs = self.given_prefs.clone();
    }

    pub fn keeping(&self) -> Keeping {
        let mut games = self.cabinets.iter().map(|cabinet| cabinet.saves());
        match self.settings.is_stored() && games.all(GameSaves::is_stored) {
            false => Keeping::Unsaved,
            true if self.shell.store.storage.is_lasting() => Keeping::Stored,
            true => Keeping::Fleeting,
        }
    }

    /// Saves for what may be the last time, and gives the place that a reload should come back to.
    pub fn save(&mut self) -> Value {
        let open = self.current.map(|index| &mut self.cabinets[index]);
        let place = open.map(|cabinet| (cabinet.id(), cabinet.save_now(&mut self.shell)));
        if self.keeping() == Keeping::Unsaved {
            self.sync();
        }
        let (game, sitting) = place.unzip();
        let run = sitting.flatten().map(|id| id.to_string());
        let offers_link = self.current.is_some_and(|index| self.cabinets[index].offers_link());
        json!({"game": game, "run": run, "offers_link": offers_link})
    }

    /// Once a visit, when there is a run to lose and the player is not in the thick of it.
    pub(super) fn warn_of_forgetting(&mut self) {
        let is_due = |cabinet: &dyn Cabinet| {
            !cabinet.is_playing() && cabinet.saves().last_sitting().is_some()
        };
        if !self.has_warned_of_forgetting
            && !self.shell.store.storage.is_lasting()
            && self.current.is_some_and(|index| is_due(&*self.cabinets[index]))
        {
            self.has_warned_of_forgetting = true;
            self.shell.dialogs.push(Dialog::Fleeting);
        }
    }
}

impl Drop for Arcade {
    fn drop(&mut self) {
        // After a panic, the run may be half changed: the last autosave is the better one.
        if !std::thread::panicking() {
            self.save();
        }
    }
}
