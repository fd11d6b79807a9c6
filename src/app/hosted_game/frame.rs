//! Which of a game's screens a frame shows: title, play, pause, replay or results.

use super::HostedGame;
use crate::app::any_game::PAUSE;
use crate::app::screens::{Dialog, PauseChoice, ResultsChoice, RunCard};
use crate::app::services::Services;
use crate::engine::{Game, ReplayError};
use crate::kit::{Request, View, replay_problem};
use crate::ui::{Ui, tr};

impl<V: View> HostedGame<V> {
    pub(super) fn show_screen(&mut self, ui: &mut Ui, services: &mut Services) {
        let Self { view, host, live, .. } = self;
        let request = match live {
            None => {
                view.title(ui, host);
                (!host.stands_alone && ui.back()).then_some(Request::Leave)
            }
            Some(live) if live.shows_results => self.results(ui),
            Some(live) if live.session.is_watching() => self.show_replay(ui),
            Some(live) if live.session.paused => self.pause_menu(ui, services),
            Some(live) => {
                view.play(ui, &mut live.session, host);
                let is_away = ui.focus_lost() && V::Game::TICKING.is_some();
                (ui.back() || ui.pressed(PAUSE) || is_away).then_some(Request::Pause)
            }
        };
        self.host.requests.extend(request);
    }

    fn pause_menu(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let Self { view, host, live: Some(live), .. } = self else { return None };
        ui.frozen(|ui| view.play(ui, &mut live.session, host));
        let run = live.session.run();
        let mut restarts = V::rematches(run, host.fresh_seed());
        let labels: Vec<_> = restarts.iter().map(|(label, _)| label.clone()).collect();
        let rows = view.pause_row_count();
        let card = RunCard::of::<V>(run);
        let choice = live.pause.show(ui, PAUSE, &card, &labels, rows, &mut |ui, rows| {
            view.pause_rows(ui, rows, host);
        });
        match choice? {
            PauseChoice::Resume => live.session.paused = false,
            PauseChoice::Keys => services.dialogs.push(Dialog::keys()),
            PauseChoice::Settings => return Some(Request::OpenSettings),
            PauseChoice::Leave => return Some(Request::Leave),
            PauseChoice::Restart(index) => self.start(restarts.remove(index).1, true, services),
        }
        None
    }

    fn results(&mut self, ui: &mut Ui) -> Option<Request> {
        let (day, board) = self.board_button(ui).unzip();
        let Self { view, host, live: Some(live), .. } = self else { return None };
        let run = live.session.run();
        let mut rematches = V::rematches(run, host.fresh_seed());
        let labels: Vec<_> = rematches.iter().map(|(label, _)| label.clone()).collect();
        let body = |ui: &mut Ui, area| view.results(ui, area, run, host);
        let verdict = V::verdict(run.game());
        Some(match live.results.as_mut()?.show(ui, &verdict, &labels, board, body)? {
            ResultsChoice::Board => Request::OpenBoard(day?),
            ResultsChoice::Rematch(index) => Request::Start(rematches.remove(index).1),
            ResultsChoice::Watch => Request::Watch(run.replay()),
            ResultsChoice::Share => match run.shareable_code() {
                Ok(code) => Request::Share { kind: "replay", code },
                Err(error @ ReplayError::OtherRules { .. }) => {
                    Request::Alert(replay_problem(&error))
                }
                Err(_) => Request::Alert(tr!("share.too_long")),
            },
            ResultsChoice::Leave => Request::Leave,
        })
    }
}
