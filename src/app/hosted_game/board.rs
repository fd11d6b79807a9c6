//! The day's board over a game's title or results, and which daily runs count.

use super::HostedGame;
use crate::app::daily::{self, Today};
use crate::app::screens::{BoardChoice, BoardContext, Dialog, REPLAY_ANSWER};
use crate::app::served_board;
use crate::app::services::Services;
use crate::engine::{Day, Game, Setup};
use crate::kit::{View, career};
use crate::ui::{Button, Ui, tr};

impl<V: View> HostedGame<V> {
    pub(super) fn show_board(&mut self, ui: &mut Ui, services: &mut Services) {
        if !self.board.as_ref().is_some_and(|screen| screen.shows_everyone) {
            services.everyone.look = None;
        }
        let showing = self.board.as_ref().filter(|screen| !screen.is_under_replay);
        let Some(day) = showing.map(|screen| screen.day) else { return };
        let is_under_way = self.is_under_way(&Setup::daily(V::Game::ID, day));
        let board = self.day_boards.get(day);
        if !board.advance() {
            ui.animate();
        }
        let context = BoardContext {
            game: V::Game::ID,
            today: self.host.today(),
            board,
            rows: &daily::rows(board, &self.host.records),
            crew_name: V::board_name,
            is_under_way,
            streak: services.streak,
        };
        let is_served = services.everyone.is_served;
        let records = &self.host.records;
        let mut tab = |ui: &mut Ui, rect| served_board::tab(ui, rect, &context, records, services);
        let everyone = is_served.then_some(&mut tab as _);
        let Some(choice) = self.board.as_mut().and_then(|it| it.show(ui, &context, everyone))
        else {
            return;
        };
        ui.animate();
        match choice {
            BoardChoice::Close => self.board = None,
            BoardChoice::AddFriend => {
                let prompt = tr!("board.add.prompt");
                services.dialogs.push(Dialog::Code { id: REPLAY_ANSWER, prompt });
            }
            BoardChoice::Watch { replay, name } => self.watch_run_of(name, &replay, services),
            BoardChoice::Asks(request) => self.host.ask(request),
        }
    }

    /// A replay hides the board that it was opened from, until it is closed.
    pub(super) fn cover_board(&mut self, is_covered: bool) {
        if let Some(screen) = &mut self.board {
            screen.is_under_replay = is_covered;
        }
    }

    /// If the results are a daily run's: its day, and the label of the button to its board.
    pub(super) fn board_button(&mut self, ui: &mut Ui) -> Option<(Day, String)> {
        let session = &self.live.as_ref()?.session;
        let setup = session.run().setup();
        let day = career::real_daily::<V::Game>(setup)?;
        if setup.practice || session.is_watching() {
            return Some((day, tr!("board.short")));
        }
        let board = self.day_boards.get(day);
        // An open board does this work itself.
        if self.board.is_none() && !board.advance() {
            ui.animate();
        }
        let rows = daily::rows(board, &self.host.records);
        let standing = daily::standing(&rows, session.game().total());
        Some((day, standing.unwrap_or_else(|| tr!("board.short"))))
    }

    /// On a served page, the results' button that posts the player's own run, and its question.
    pub(super) fn post_button(&self, services: &mut Services) -> Option<(Button, Option<Dialog>)> {
        let results =
            self.live.as_ref().filter(|_| services.everyone.is_served)?.results.as_ref()?;
        let id = results.record_id.as_ref()?;
        let record = self.host.records.iter().rfind(|it| it.id == *id)?;
        served_board::results_button(V::Game::ID, record, services)
    }

    /// Another day's run is practice, unless it goes on with one that was begun on its day.
    pub(super) fn dated(&self, setup: Setup, restarts: bool, services: &Services) -> Setup {
        let today = Day::from_unix_seconds(services.unix_seconds);
        let goes_on = !restarts && self.is_under_way(&setup);
        let is_late = setup.daily.is_some_and(|day| day != today) && !goes_on;
        Setup { practice: setup.practice || is_late, ..setup }
    }

    pub(super) fn today(&self, day: Day) -> Today {
        let tries = self.library.records().iter().filter(|it| it.daily == Some(day) && it.counts());
        Today {
            best: tries.map(|record| record.score).max(),
            is_under_way: self.is_under_way(&Setup::daily(V::Game::ID, day)),
        }
    }

    fn is_under_way(&self, setup: &Setup) -> bool {
        self.library.runs().iter().any(|saved| saved.run.setup() == setup && !saved.is_over())
    }
}
