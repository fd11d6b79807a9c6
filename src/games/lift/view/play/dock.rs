//! The controls that are always at hand: undo, pieces and speeds.

use super::Play;
use crate::games::lift::sim::{Command, Lift};
use crate::games::lift::view::chrome::{self, Face, cut_far, cut_near};
use crate::games::lift::view::signs::Sign;
use crate::games::lift::view::style::{INK, PAPER};
use crate::ui::{Icon, Rect, Text, Ui, tr};

const SPEEDS: [u8; 4] = [0, 1, 2, 4];

impl Play {
    pub(super) fn dock(&mut self, ui: &mut Ui, lift: &Lift, rect: Rect) {
        chrome::solid_card(ui, "lift.dock", rect);
        let mut row = rect.inset(2.0);
        let undo = cut_far(ui, &mut row, 48.0);
        let ink = if lift.can_undo() { INK } else { INK.mix(PAPER, 0.7) };
        if chrome::icon_key(ui, "lift.undo", &tr!("action.lift.undo"), undo, Icon::Undo, ink) {
            self.commands.push(Command::Undo);
        }
        let width = (row.w - 72.0).min(4.0 * 52.0);
        let speeds = cut_near(ui, &mut row, width);
        ui.round_rect(speeds.inset(2.0), chrome::RADIUS - 2.0, ui.theme.raised);
        for (index, speed) in SPEEDS.into_iter().enumerate() {
            self.speed_key(ui, speed, speeds.column(index, SPEEDS.len(), 0.0));
        }
        let draft = self.controls.draft.map(|draft| lift.quote(&draft.command()));
        let cost = draft.filter(|quote| quote.refusal.is_none()).map_or(0, |quote| quote.cost);
        let pieces = ui.glide("lift.pieces", lift.pieces().saturating_add_signed(-cost) as f32);
        let mut counter = row.at_most(70.0, row.h);
        ui.surface("lift.pieces", &tr!("lift.pieces"), counter);
        Sign::Piece.draw(ui, counter.cut_left(24.0).centre(), 19.0, ui.theme.accent);
        ui.text(&(pieces.round() as u32).to_string(), counter, Text::new(21.0, INK).bold());
    }

    fn speed_key(&mut self, ui: &mut Ui, speed: u8, rect: Rect) {
        let label = if speed == 0 { tr!("action.pause") } else { format!("{speed}×") };
        let face = Face::Bare.chosen_if(speed == self.shown_speed());
        let (tapped, ink) = chrome::key(ui, &format!("lift.speed.{speed}"), &label, rect, face);
        if speed == 0 {
            ui.icon(Icon::Pause, rect.centre(), 15.0, ink);
        } else {
            ui.text(&label, rect.inset(4.0), Text::new(16.0, ink).bold().centre());
        }
        if tapped {
            self.set_speed(speed);
        }
    }
}
