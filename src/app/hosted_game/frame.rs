//! Which of a game's screens a frame shows: title, play, pause, replay or results.

use super::HostedGame;
use crate::app::any_game::PAUSE;
use crate::app::rival::Rival;
use crate::app::screens::{BoardScreen, Dialog, PauseChoice, ResultsChoice, RunCard, race};
use crate::app::services::Services;
use crate::engine::Game;
use crate::kit::{Request, View};
use crate::ui::{Rect, Ui};

impl<V: View> HostedGame<V> {
    pub(super) fn show_screen(&mut self, ui: &mut Ui, services: &mut Services) {
        let strip = self.rival_in_play().map(|_| race::make_room(ui));
        let Self { view, host, live, .. } = self;
        let request = match live {
            None => {
                view.title(ui, host);
                (!host.stands_alone && ui.back()).then_some(Request::Leave)
            }
            Some(live) if live.shows_results => self.results(ui, services),
            Some(live) if live.session.is_watching() => self.show_replay(ui, services),
            Some(live) if live.session.paused => self.pause_menu(ui, strip, services),
            Some(live) => {
                view.play(ui, &mut live.session, host);
                self.show_race(ui, strip);
                let is_away = ui.focus_lost() && V::Game::TICKING.is_some();
                (ui.back() || ui.pressed(PAUSE) || is_away).then_some(Request::Pause)
            }
        };
        self.host.requests.extend(request);
    }

    fn rival_in_play(&self) -> Option<&Rival> {
        self.live.as_ref().filter(|live| !live.shows_results)?.kept.as_ref()?.rival.as_deref()
    }

    fn show_race(&self, ui: &mut Ui, strip: Option<Rect>) {
        if let (Some(strip), Some(rival), Some(live)) = (strip, self.rival_in_play(), &self.live) {
            let run = live.session.run();
            race::strip(ui, strip, rival, V::milestone(run), run.game().total());
        }
    }

    fn pause_menu(
        &mut self,
        ui: &mut Ui,
        strip: Option<Rect>,
        services: &mut Services,
    ) -> Option<Request> {
        let Self { view, host, live: Some(live), .. } = self else { return None };
        ui.frozen(|ui| view.play(ui, &mut live.session, host));
        self.show_race(ui, strip);
        let Self { view, host, live: Some(live), .. } = self else { return None };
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

    fn results(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let (day, board) = self.board_button(ui).unzip();
        let (post, question) = self.post_button(services).unzip();
        let Self { view, host, live: Some(live), .. } = self else { return None };
        let run = live.session.run();
        let rival = live.kept.as_ref().and_then(|kept| kept.rival.as_deref());
        let mut rematches = V::rematches(run, host.fresh_seed());
        if rival.is_some_and(|rival| rival.is_friend) {
            // The reply takes the place of the way that would leave the race.
            let races_on = rematches.iter().position(|(_, setup)| setup.starts_like(run.setup()));
            rematches = Vec::from_iter(rematches.into_iter().nth(races_on.unwrap_or(0)));
        }
        let labels: Vec<_> = rematches.iter().map(|(label, _)| label.clone()).collect();
        let body = |ui: &mut Ui, area| view.results(ui, area, run, host);
        let verdict = V::verdict(run.game());
        let results = live.results.as_mut()?;
        results.leads_on = V::leads_on(run.game());
        Some(match results.show(ui, &verdict, rival, &labels, (board, post), body)? {
            ResultsChoice::Post => {
                match question? {
                    Some(question) => services.dialogs.push(question),
                    None => self.board = Some(BoardScreen::of_everyone(day?)),
                }
                return None;
            }
            ResultsChoice::Board => Request::OpenBoard(day?),
            ResultsChoice::Rematch(index) => Request::Start(rematches.remove(index).1),
            ResultsChoice::Watch => Request::Watch(run.replay()),
            ResultsChoice::Share => Request::ShareResult,
            ResultsChoice::Leave => Request::Leave,
        })
    }
}
