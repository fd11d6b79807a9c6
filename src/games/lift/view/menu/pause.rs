//! The game's own rows in the pause menu, and what they open.

use super::gallery::Gallery;
use super::help;
use crate::games::lift::sim::{Command, Lift, Mode};
use crate::kit::{Host, Next, Request, Screens, Session};
use crate::ui::{Button, Icon, Rect, Ui, tr};

/// The menu does not have the run, so a choice that needs it waits for the next frame.
enum Choice {
    Poster,
    Finish,
}

enum Sheet {
    Help,
    ConfirmFinish,
}

#[derive(Default)]
pub struct PauseRows {
    can_finish: bool,
    sheets: Screens<Sheet>,
    choice: Option<Choice>,
    gallery: Gallery,
}

impl PauseRows {
    pub fn new(lift: &Lift) -> Self {
        Self { can_finish: lift.mode == Mode::Endless, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        1 + usize::from(self.can_finish)
    }

    pub fn show(&mut self, ui: &mut Ui, rows: &[Rect]) {
        let [left, right] = [0, 1].map(|index| rows[0].column(index, 2, 8.0));
        let mut is_tapped = |id, rect, icon| ui.button(id, rect, Button::new(tr!(id)).icon(icon));
        if is_tapped("lift.poster", left, Icon::Camera) {
            self.choice = Some(Choice::Poster);
        }
        if is_tapped("lift.help", right, Icon::Help) {
            self.sheets.open(Sheet::Help);
        }
        if rows.get(1).is_some_and(|&row| is_tapped("lift.finish", row, Icon::Check)) {
            self.sheets.open(Sheet::ConfirmFinish);
        }
        if self.gallery.is_open() {
            // It has just taken the screen, and nothing drawn under the menu can ask for a frame.
            ui.animate();
        }
        self.sheets.show_top(ui, |ui, sheet| match sheet {
            Sheet::Help => Next::close_if(help::sheet(ui)),
            Sheet::ConfirmFinish => {
                let yes = Button::new(tr!("lift.finish.yes")).primary();
                let answer = ui.confirm(
                    "lift.finish",
                    &tr!("lift.finish"),
                    &tr!("lift.finish.question"),
                    yes,
                );
                if answer == Some(true) {
                    self.choice = Some(Choice::Finish);
                }
                Next::close_if(answer.is_some())
            }
        });
    }

    /// Acts on the last choice. Gives whether the gallery has the screen, in place of the run.
    pub fn carry_out(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) -> bool {
        if session.paused {
            self.gallery = Gallery::Closed;
        }
        match self.choice.take() {
            Some(Choice::Poster) => {
                self.gallery.open(session.game());
                session.paused = false;
            }
            Some(Choice::Finish) => session.paused = session.submit(Command::Finish).is_err(),
            None => {}
        }
        if !self.gallery.is_open() {
            return false;
        }
        self.gallery.show(ui, session.run(), host);
        if !self.gallery.is_open() {
            host.ask(Request::Pause);
        }
        true
    }
}
