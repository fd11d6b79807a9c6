//! Opening a replay, a frame of it, and the way back from it.

use super::HostedGame;
use crate::app::screens::{Dialog, ReplayBar, ReplayChoice};
use crate::app::services::Services;
use crate::engine::{Replay, Run, Setup};
use crate::kit::career::{self, TRIAL};
use crate::kit::{Request, Session, View, replay_problem};
use crate::ui::Ui;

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

    pub(super) fn watch_run_of(&mut self, name: String, replay: &Replay, services: &mut Services) {
        self.watch(replay, true, services);
        if let Some(live) = &mut self.live {
            live.replay_bar.player = name;
        }
    }

    pub(super) fn show_replay(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let Self { view, host, live: Some(live), .. } = self else { return None };
        let session = &mut live.session;
        if session.advance_replay(ui.dt * live.replay_bar.speed()) {
            view.begin(session);
            live.results = None;
        }
        let progress = session.progress();
        let is_running = live.replay_bar.speed() > 0.0 && progress.sought.is_none();

        let whole = ui.safe;
        ui.safe.h = ReplayBar::place(ui).y - whole.y;
        let sound_count = ui.sounds.len();
        view.play(ui, session, host);
        ui.safe = whole;
        if !(is_running && live.replay_bar.is_heard()) {
            ui.sounds.truncate(sound_count);
        }
        if !is_running {
            host.requests.retain(|request| !matches!(request, Request::ShowResults));
        }
        if progress.sought.is_some() || is_running && progress.step < progress.total_steps {
            ui.animate();
        }

        match live.replay_bar.show(ui, progress)? {
            ReplayChoice::Leave => Some(Request::Leave),
            ReplayChoice::PlaySeed => {
                services.notices.drop_toast();
                Some(Request::Start(same_seed::<V>(session.replays_start()?)))
            }
            ReplayChoice::Seek(step) => {
                session.seek(step);
                ui.animate();
                None
            }
        }
    }

    pub(super) fn return_to_results(&mut self) {
        self.live = self.under_replay.take();
        self.cover_board(false);
        if let Some(live) = &self.live {
            self.view.begin(&live.session);
        }
    }
}

/// The game's own way to play this run again, which knows whether a seed that has been seen is practice.
fn same_seed<V: View>(start: &Run<V::Game>) -> Setup {
    let watched = start.setup();
    // The date decides for a daily run, and an editor's test is only that for its author.
    if watched.daily.is_some() || career::mode_of(start) == TRIAL {
        return Setup { practice: false, ..watched.clone() };
    }
    let mut ways = V::rematches(start, !watched.seed).into_iter().map(|(_, setup)| setup);
    ways.find(|setup| setup.seed == watched.seed).unwrap_or_else(|| watched.clone())
}
