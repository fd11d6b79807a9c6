//! Opening a replay, and the way back from it.

use super::HostedGame;
use crate::app::screens::Dialog;
use crate::app::services::Services;
use crate::engine::Replay;
use crate::kit::{Session, View, replay_problem};

impl<V: View> HostedGame<V> {
    /// `is_asked_here` is false for one from outside, such as a link, which has no results to return to.
    pub(super) fn watch(&mut self, replay: &Replay, is_asked_here: bool, services: &mut Services) {
        let session = match Session::watch(replay) {
            Ok(session) => session,
            Err(error) => return services.dialogs.push(Dialog::Alert(replay_problem(&error))),
        };
        match self.live.take_if(|live| is_asked_here && live.shows_results) {
            Some(results) => _ = self.under_replay.get_or_insert(results),
            None => self.put_away(services),
        }
        self.show(session, None, None);
    }

    pub(super) fn return_to_results(&mut self) {
        self.live = self.under_replay.take();
        self.cover_board(false);
        if let Some(live) = &self.live {
            self.view.begin(&live.session);
        }
    }
}
