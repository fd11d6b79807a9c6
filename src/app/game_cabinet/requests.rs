//! Carries out what a game's screens have asked of the arcade.

use super::GameCabinet;
use crate::app::cabinet::Cabinet;
use crate::app::effect::Effect;
use crate::app::screens::{Dialog, TextEntry};
use crate::app::shell::Shell;
use crate::engine::Game;
use crate::games::{Request, View};

impl<V: View> GameCabinet<V> {
    /// Whether the player stays in this game.
    pub(super) fn carry_out(&mut self, request: Request, shell: &mut Shell) -> bool {
        let game = V::Game::ID;
        match request {
            Request::Start(setup) => self.start(setup, false, shell),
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
            Request::AddRecord(record) => {
                self.library.keep_record(record, &mut shell.store, shell.unix_seconds);
            }
            Request::Toast(text) => shell.notices.toast(text),
            Request::Alert(text) => shell.dialogs.push(Dialog::Alert(text)),
            Request::AskText { id, prompt, initial } => {
                shell.dialogs.push(Dialog::Text { id, entry: TextEntry::new(prompt, initial) });
            }
            Request::AskNumber { id, prompt } => {
                shell.dialogs.push(Dialog::Text { id, entry: TextEntry::for_number(prompt) });
            }
            Request::AskCode { id, prompt } => shell.dialogs.push(Dialog::Code { id, prompt }),
            Request::Share { kind, code } => shell.dialogs.push(Dialog::Share { game, kind, code }),
            Request::Export(export) => shell.effects.push(Effect::Export(export)),
        }
        true
    }
}
