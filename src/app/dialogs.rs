//! Shows the dialog that is on top, and carries out what the player answers.

use super::any_game::PAUSE;
use super::arcade::{Arcade, entries};
use super::launch::{Launch, Opening};
use super::screens::{self, Dialog, DialogContext, DialogEnd};
use crate::engine::{Replay, code};
use crate::ui::player_name;

impl Arcade {
    pub(super) fn show_dialog(&mut self) {
        let problems = self.services.store.take_problems();
        self.services.dialogs.extend(problems.into_iter().map(Dialog::Unreadable));
        self.warn_of_forgetting();
        let language = self.language();
        let keeping = self.keeping();
        let today = self.today();
        let Some(dialog) = self.services.dialogs.last_mut() else { return };
        let games = entries(&mut self.games, today);
        let records = match dialog {
            Dialog::BestScores { game } => games.iter().position(|entry| entry.id == *game),
            _ => None,
        };
        let records = records.map_or(&[][..], |index| &self.games[index].host().records);
        let context = DialogContext {
            games: &games,
            open_game: self.current,
            records,
            language,
            fullscreen: self.fullscreen,
            keeping,
            can_move_out: !self.services.store.storage.is_lasting(),
            pause: PAUSE,
        };
        let Some(end) = dialog.show(&mut self.ui, &context) else { return };
        self.ui.animate();
        match end {
            DialogEnd::Closed => drop(self.services.dialogs.pop()),
            DialogEnd::Opens(dialog) => self.services.dialogs.push(dialog),
            DialogEnd::Wants(effect) => self.services.effects.push(effect),
            DialogEnd::ClosesWith(effect) => {
                self.services.dialogs.pop();
                self.services.effects.push(effect);
            }
            DialogEnd::PicksLanguage(language) => {
                (self.ui.prefs.language, self.launch_language) = (Some(language), None);
            }
            DialogEnd::Exports => self.export_to_file(),
            DialogEnd::Imports => {
                if let Some(Dialog::Import(import)) = self.services.dialogs.pop() {
                    self.import(&import.archive);
                }
            }
            DialogEnd::MovesOut => {
                self.services.dialogs.pop();
                self.move_out();
            }
            DialogEnd::RemovesPack(name) => self.remove_pack(&name),
            DialogEnd::Answers { id: screens::NAME_ANSWER, text } => {
                self.services.dialogs.pop();
                self.ui.prefs.name = player_name(&text);
            }
            DialogEnd::Answers { id, text } => self.answer(id, text),
        }
    }

    /// Takes the clipboard's text, or a chosen file's, for the dialog that asked for it.
    /// A challenge or a replay opens wherever it is pasted.
    pub fn pasted(&mut self, text: String) {
        match self.services.dialogs.last_mut() {
            Some(Dialog::Code { id: screens::REPLAY_ANSWER, .. }) => {
                self.open_from_dialog(Launch::of_replay(&text).onto_board());
            }
            Some(&mut Dialog::Code { id, .. }) => self.answer(id, text),
            Some(Dialog::Text { entry, .. }) => entry.insert(&text),
            _ if code::holds(Replay::PREFIX, &text) => {
                self.services.dialogs.clear();
                self.open(Launch::of_replay(&text));
            }
            _ => {}
        }
    }

    /// Takes what the system's text field closed with: `None` if the player cancelled.
    pub fn typed(&mut self, text: Option<String>) {
        if let Some(Dialog::Text { entry, .. }) = self.services.dialogs.last_mut() {
            entry.finish(text);
        }
    }

    fn answer(&mut self, id: &str, text: String) {
        match self.current {
            _ if id == screens::POST_ANSWER => self.offer_pasted_run(&text),
            Some(index) if id != screens::REPLAY_ANSWER => {
                self.services.dialogs.clear();
                self.games[index].host().answers.insert(id.to_owned(), text);
            }
            _ => self.open_from_dialog(Launch::of_replay(&text)),
        }
    }

    fn open_from_dialog(&mut self, launch: Launch) {
        let first_dialog = std::mem::take(&mut self.services.dialogs).into_iter().next();
        let has_card = matches!(launch.opening, Opening::Challenge(_));
        let list =
            first_dialog.filter(|dialog| !has_card && !matches!(dialog, Dialog::Code { .. }));
        let opened_over = self.current;
        self.open(launch);
        self.under_replay = list.map(|dialog| (opened_over, dialog));
    }

    /// Brings back the list that a replay was opened from, unless the player has gone on to a run.
    pub(super) fn return_from_replay(&mut self) {
        let game = self.current.map(|index| &self.games[index]);
        if !game.is_some_and(|game| game.is_watching())
            && let Some((opened_over, dialog)) = self.under_replay.take()
            && self.state().is_none()
        {
            self.current = opened_over;
            self.services.dialogs.insert(0, dialog);
        }
    }
}
