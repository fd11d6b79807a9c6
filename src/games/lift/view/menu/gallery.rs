//! The poster alone on the screen, still or as a time-lapse. It opens from the results or in mid-run.

use super::poster;
use super::timelapse::Timelapse;
use crate::engine::Run;
use crate::games::lift::sim::Lift;
use crate::games::lift::view::world::Animation;
use crate::kit::{Host, Request, replay_problem};
use crate::ui::{Button, Color, Icon, Rect, Ui, tr};

#[derive(Default)]
pub enum Gallery {
    #[default]
    Closed,
    Poster(Box<Animation>),
    Timelapse(Box<Timelapse>),
}

impl Gallery {
    pub fn open(&mut self, lift: &Lift) {
        *self = Self::Poster(Box::new(Animation::still(lift)));
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    /// Save poster, and Time-lapse.
    fn buttons(&mut self, ui: &mut Ui, run: &Run<Lift>, host: &mut Host, row: Rect) {
        let save = Button::new(tr!("lift.poster.save")).icon(Icon::Download);
        if ui.button("lift.poster.save", row.column(0, 2, 8.0), save) {
            poster::export(ui, run.game(), host);
        }
        let icon = if matches!(self, Self::Timelapse(_)) { Icon::Retry } else { Icon::Fast };
        let lapse = Button::new(tr!("lift.timelapse")).icon(icon);
        if ui.button("lift.timelapse", row.column(1, 2, 8.0), lapse) {
            self.play_timelapse(run, host);
        }
    }

    pub fn play_timelapse(&mut self, run: &Run<Lift>, host: &mut Host) {
        match Timelapse::of(run) {
            Ok(timelapse) => *self = Self::Timelapse(Box::new(timelapse)),
            Err(error) => host.ask(Request::Alert(replay_problem(&error))),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, run: &Run<Lift>, host: &mut Host) {
        let (lift, animation, done) = match self {
            Self::Closed => return,
            Self::Poster(animation) => (run.game(), &**animation, None),
            Self::Timelapse(timelapse) => {
                let done = timelapse.advance(ui.dt);
                let (lift, animation) = timelapse.picture();
                (lift, animation, Some(done))
            }
        };
        ui.begin_modal();
        ui.rect(ui.screen, Color::hex(0x1b2340));
        let mut page = ui.safe.inset(8.0);
        let mut row = match ui.is_portrait() {
            true => page.cut_bottom(56.0).cut_bottom(48.0).at_most(460.0, 48.0),
            false => page.cut_right(300.0).cut_bottom(48.0).cut_right(292.0),
        };
        let mut sheet = page.at_most(page.h * 0.9, page.h);
        poster::framed(ui, lift, animation, sheet, false);
        if let Some(done) = done {
            ui.rect(Rect { w: sheet.w * done, ..sheet.cut_bottom(5.0) }, ui.theme.accent);
            if done < 1.0 {
                ui.animate();
            }
        }
        let close = Button::icon_only(Icon::Close, tr!("close")).primary();
        let closed = ui.button("lift.gallery.close", row.cut_right(48.0), close);
        row.cut_right(8.0);
        self.buttons(ui, run, host, row);
        if closed || ui.back() {
            *self = Self::Closed;
            ui.animate();
        }
    }
}
