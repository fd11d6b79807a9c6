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

use menus::{Attract, Report, Title, help, poster};
use play::Play;

use super::sim::Lift;
use crate::engine::Run;
use crate::games::{Host, Scene, Session, View};
use crate::ui::{Action, Button, Icon, Rect, Theme, Ui, tr};

#[derive(Default)]
pub struct SkyLobby {
    attract: Attract,
    title: Title,
    play: Play,
    report: Report,
    /// Asked for in the pause menu, which does not have the run.
    wants_poster: bool,
    shows_help: bool,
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
        self.title.close_sheets();
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        if std::mem::take(&mut self.wants_poster) {
            poster::export(ui, session.game(), host);
        }
        self.play.frame(ui, session, host);
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Lift>, host: &mut Host) {
        if run.setup().daily.is_some() {
            self.title.open_daily();
        }
        self.report.show(ui, area, run, host);
    }

    fn verdict(lift: &Lift) -> String {
        match lift.loss {
            Some(loss) => tr!("lift.verdict", place = words::place(lift, loss.place)),
            None => tr!("lift.taught"),
        }
    }

    fn board_name(board: &str) -> String {
        crate::ui::find(&format!("lift.site.{board}")).unwrap_or_else(|| tr!("lift.daily"))
    }

    fn pause_row_count(&self) -> usize {
        1
    }

    fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], _host: &mut Host) {
        let [left, right] = [0, 1].map(|index| rows[0].column(index, 2, 8.0));
        let save = Button::new(tr!("lift.poster.save")).icon(Icon::Download);
        self.wants_poster |= ui.button("lift.poster.save", left, save);
        self.shows_help |=
            ui.button("lift.help", right, Button::new(tr!("lift.help")).icon(Icon::Help));
        self.shows_help = self.shows_help && !help::sheet(ui);
    }
}
