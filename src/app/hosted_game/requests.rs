//! Carries out what a game's screens have asked of the arcade.

use super::HostedGame;
use super::challenges::Intent;
use crate::app::any_game::AnyGame;
use crate::app::challenge::Challenge;
use crate::app::effect::Effect;
use crate::app::screens::{BoardScreen, Dialog, TextEntry};
use crate::app::services::Services;
use crate::engine::Game;
use crate::kit::{Request, View};
use crate::ui::Ui;

impl<V: View> HostedGame<V> {
    /// Whether the player stays in this game.
    pub(super) fn carry_out(
        &mut self,
        ui: &mut Ui,
        request: Request,
        services: &mut Services,
    ) -> bool {
        let game = V::Game::ID;
        match request {
            Request::Start(setup) => self.start(setup, false, services),
            Request::Continue => self.resume(services),
            Request::Watch(replay) => self.watch(&replay, true, services),
            Request::Race { replay, name } => {
                self.take_on(Challenge { replay, sender: None }, Intent::Race(name), services);
            }
            Request::ShareRun(record) => self.share_record(&record, services),
            Request::ShareResult => self.share_result(ui, services),
            Request::ShowResults if self.offer.is_some() => self.put_away(services),
            Request::ShowResults | Request::Leave if self.under_replay.is_some() => {
                self.return_to_results();
            }
            Request::Pause => self.pause(services),
            Request::ShowResults => {
                self.live.iter_mut().for_each(|live| live.shows_results = live.results.is_some())
            }
            Request::Leave if self.live.is_none() => return false,
            Request::Leave => self.put_away(services),
            Request::OpenSettings => services.dialogs.push(Dialog::settings()),
            Request::OpenBestScores => services.dialogs.push(Dialog::BestScores { game }),
            Request::OpenBoard(day) => self.board = Some(BoardScreen::new(day)),
            Request::AddRecord(record) => {
                self.library.keep_record(record, &mut services.store, services.unix_seconds);
            }
            Request::Toast(text) => services.notices.toast(text),
            Request::Alert(text) => services.dialogs.push(Dialog::Alert(text)),
            Request::AskText { id, prompt, initial } => {
                services.dialogs.push(Dialog::Text { id, entry: TextEntry::new(prompt, initial) });
            }
            Request::AskNumber { id, prompt } => {
                services.dialogs.push(Dialog::Text { id, entry: TextEntry::for_number(prompt) });
            }
            Request::AskCode { id, prompt } => services.dialogs.push(Dialog::Code { id, prompt }),
            Request::Share { kind, code } => {
                services.dialogs.push(Dialog::Share { game, kind, code })
            }
            Request::Export(export) => services.effects.push(Effect::Export(export)),
        }
        true
    }
}
