//! The game's own rows in the pause menu, and what they open.

use super::gallery::Gallery;
use super::help;
use crate::games::lift::sim::{Command, Lift, Mode};
use crate::kit::{Host, Request, Session};
use crate::ui::{Button, Icon, Rect, Ui, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Poster,
    Help,
    Finish,
    FinishConfirmed,
}

#[derive(Default)]
pub struct PauseRows {
    can_finish: bool,
    /// The menu does not have the run, so a choice that needs it waits for the next frame.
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
        let buttons = [
            ("lift.poster", Some(left), Icon::Camera, Choice::Poster),
            ("lift.help", Some(right), Icon::Help, Choice::Help),
            ("lift.finish", rows.get(1).copied(), Icon::Check, Choice::Finish),
        ];
        for (id, rect, icon, choice) in buttons {
            if rect.is_some_and(|rect| ui.button(id, rect, Button::new(tr!(id)).icon(icon))) {
                self.choice = Some(choice);
            }
        }
        if self.gallery.is_open() {
            // It has just taken the screen, and nothing drawn under the menu can ask for a frame.
            ui.animate();
        }
        if self.choice == Some(Choice::Help) && help::sheet(ui) {
            self.choice = None;
        }
        if self.choice == Some(Choice::Finish) {
            let (title, yes) = (tr!("lift.finish"), Button::new(tr!("lift.finish.yes")).primary());
            let answer = ui.confirm("lift.finish", &title, &tr!("lift.finish.question"), yes);
            answer.inspect(|agreed| self.choice = agreed.then_some(Choice::FinishConfirmed));
        }
    }

    /// Acts on the last choice. Gives whether the gallery has the screen, in place of the run.
    pub fn carry_out(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) -> bool {
        if session.paused {
            self.gallery = Gallery::Closed;
        }
        match self
            .choice
            .take_if(|choice| matches!(choice, Choice::Poster | Choice::FinishConfirmed))
        {
            Some(Choice::Poster) => {
                self.gallery.open(session.game());
                session.paused = false;
            }
            Some(_) => session.paused = session.submit(Command::Finish).is_err(),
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
