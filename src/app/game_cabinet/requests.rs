//! Carries out what a game's screens have asked of the arcade.

use super::GameCabinet;
use super::runs::Autosave;
use crate::app::cabinet::Cabinet;
use crate::app::effect::Effect;
use crate::app::screens::{Dialog, TextEntry};
use crate::app::shell::Shell;
use crate::engine::Game;
use crate::games::{Request, View};
use crate::ui::{Button, Ui, tr};

impl<V: View> GameCabinet<V> {
    pub(super) fn confirm_replacing(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.replacing.is_some() {
            let yes = Button::new(tr!("replace.yes")).primary();
            if let Some(agreed) =
                ui.confirm("replace", &tr!("replace.title"), &tr!("replace.question"), yes)
                && let Some(setup) = self.replacing.take().filter(|_| agreed)
            {
                self.start(setup, Some(Autosave::default()), shell);
            }
        }
    }

    /// Whether the player stays in this game.
    pub(super) fn carry_out(&mut self, request: Request, shell: &mut Shell) -> bool {
        let game = V::Game::ID;
        match request {
            Request::Start(setup) if self.saved.is_some() => self.replacing = Some(setup),
            Request::Start(setup) => self.start(setup, Some(Autosave::default()), shell),
            Request::TryOut(setup) => self.start(setup, None, shell),
            Request::Continue => self.resume(shell),
            Request::Watch(replay) => self.watch(&replay, shell),
            Request::Pause => self.pause(shell),
            Request::ShowResults => {
                self.live.iter_mut().for_each(|live| live.shows_results = live.results.is_some())
            }
            Request::Leave if self.live.is_none() => return false,
            Request::Leave => self.put_away(shell),
            Request::OpenSettings => shell.dialogs.push(Dialog::settings()),
            Request::OpenBestScores => shell.dialogs.push(Dialog::BestScores { game }),
            Request::AddRecord(record) => self.add_record(record, shell),
            Request::Keep { key, value } => {
                shell.store.update(&Self::document("shelf"), &mut self.host.shelf, |shelf| {
                    shelf.remove(&key);
                    shelf.extend(value.clone().map(|value| (key.clone(), value)));
                });
            }
            Request::Toast(text) => shell.notices.toast(text),
            Request::Alert(text) => shell.dialogs.push(Dialog::Alert(text)),
            Request::AskText { id, prompt, initial } => {
                shell.dialogs.push(Dialog::Text { id, entry: TextEntry::new(prompt, initial) });
            }
            Request::AskCode { id, prompt } => shell.dialogs.push(Dialog::Code { id, prompt }),
            Request::Share { kind, code } => shell.dialogs.push(Dialog::Share { game, kind, code }),
            Request::Export(export) => shell.effects.push(Effect::Export(export)),
        }
        true
    }
}
