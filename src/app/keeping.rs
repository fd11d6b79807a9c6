//! Keeps the whole arcade in step with storage, and knows how safe its progress is.

use serde_json::{Value, json};

use super::any_game::AnyGame;
use super::arcade::Arcade;
use super::saves::GameSaves;
use super::screens::{Dialog, Keeping};

impl Arcade {
    /// Stores what is unsaved, and catches up with what other copies have stored.
    pub fn sync(&mut self) {
        self.sync_settings();
        self.games.iter_mut().for_each(|hosted| hosted.sync(&mut self.services));
    }

    pub(super) fn sync_settings(&mut self) {
        self.settings.choose(&self.given_prefs, &self.ui.prefs, self.services.unix_seconds);
        self.settings.sync(&mut self.services.store);
        self.given_prefs = self.settings.prefs();
        self.ui.prefs = self.given_prefs.clone();
    }

    pub fn keeping(&self) -> Keeping {
        let mut games = self.games.iter().map(|hosted| hosted.saves());
        match self.settings.is_stored() && games.all(GameSaves::is_stored) {
            false => Keeping::Unsaved,
            true if self.services.store.storage.is_lasting() => Keeping::Stored,
            true => Keeping::Fleeting,
        }
    }

    /// Saves for what may be the last time, and gives the place that a reload should come back to.
    pub fn save(&mut self) -> Value {
        let open = self.current.map(|index| &mut self.games[index]);
        let place = open.map(|hosted| (hosted.id(), hosted.save_now(&mut self.services)));
        if self.keeping() == Keeping::Unsaved {
            self.sync();
        }
        let (game, sitting) = place.unzip();
        let run = sitting.flatten().map(|id| id.to_string());
        let offers_link = self.current.is_some_and(|index| self.games[index].offers_link());
        let challenge = self.current.and_then(|index| self.games[index].open_challenge());
        json!({"game": game, "run": run, "offers_link": offers_link, "challenge": challenge})
    }

    /// Once a visit, when there is a run to lose and the player is not in the thick of it.
    pub(super) fn warn_of_forgetting(&mut self) {
        let is_due =
            |hosted: &dyn AnyGame| !hosted.is_playing() && hosted.saves().last_sitting().is_some();
        if !self.has_warned_of_forgetting
            && !self.services.store.storage.is_lasting()
            && self.current.is_some_and(|index| is_due(&*self.games[index]))
        {
            self.has_warned_of_forgetting = true;
            self.services.dialogs.push(Dialog::Fleeting);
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
