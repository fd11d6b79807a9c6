//! Sky Lobby's screens. `world` draws a run, `play` edits one, and `menus` come before and after.

mod chrome;
mod menus;
mod palette;
mod play;
mod scenes;
mod signs;
mod sound;
mod words;
mod world;

use menus::{Attract, PauseRows, Report, Title};
use play::Play;

use super::sim::Lift;
use crate::engine::Run;
use crate::games::{Host, Scene, Session, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};

#[derive(Default)]
pub struct SkyLobby {
    attract: Attract,
    title: Title,
    play: Play,
    report: Report,
    pause: PauseRows,
}

impl View for SkyLobby {
    type Game = Lift;

    const THEME: Theme = palette::THEME;
    const ACTIONS: &'static [Action] = play::keyboard::ACTIONS;
    const SCENES: &'static [Scene<Self>] = scenes::SCENES;

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.attract.preview(ui, rect);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        self.title.show(ui, host, &mut self.attract);
    }

    fn begin(&mut self, session: &Session<Lift>) {
        (self.play, self.report) = (Play::new(session), Report::default());
        self.pause = PauseRows::new(session.game());
        self.title.close_sheets();
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        if !self.pause.carry_out(ui, session, host) {
            self.play.frame(ui, session, host);
        }
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Lift>, host: &mut Host) {
        let standing = self.title.daily.standing(ui, run, host);
        self.report.show(ui, area, run, standing, host);
    }

    fn verdict(lift: &Lift) -> String {
        match lift.loss {
            Some(loss) => tr!("lift.verdict", place = words::place(lift, loss.place)),
            None if lift.lesson.is_some() => tr!("lift.taught"),
            None => tr!("lift.finished", floors = lift.building.tallest()),
        }
    }

    fn board_name(board: &str) -> String {
        crate::ui::find(&format!("lift.site.{board}")).unwrap_or_else(|| tr!("lift.daily"))
    }

    fn pause_row_count(&self) -> usize {
        self.pause.count()
    }

    fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], _host: &mut Host) {
        self.pause.show(ui, rows);
    }
}
