//! The controls that are always at hand: undo, pieces and speeds.

use strum::VariantArray;

use crate::games::lift::sim::{Command, Lift};
use crate::games::lift::view::play::clock::{GameClock, Speed};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::{KeyFace, cut_far, cut_near};
use crate::games::lift::view::style::{INK, PAPER};
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Icon, Rect, Text, Ui, tr};

/// Gives the speed that was tapped.
pub fn show(
    ui: &mut Ui,
    lift: &Lift,
    editor: &mut Editor,
    clock: &GameClock,
    rect: Rect,
) -> Option<Speed> {
    widgets::solid_card(ui, "lift.dock", rect);
    let mut row = rect.inset(2.0);
    let undo = cut_far(ui, &mut row, 48.0);
    let ink = if lift.can_undo() { INK } else { INK.mix(PAPER, 0.7) };
    if widgets::icon_key(ui, "lift.undo", &tr!("action.lift.undo"), undo, Icon::Undo, ink) {
        editor.send(Command::Undo);
    }
    let width = (row.w - 72.0).min(4.0 * 52.0);
    let speeds = cut_near(ui, &mut row, width);
    ui.round_rect(speeds.inset(2.0), widgets::RADIUS - 2.0, ui.theme.raised);
    let mut tapped = None;
    for (index, &speed) in Speed::VARIANTS.iter().enumerate() {
        let is_chosen = speed == clock.speed(editor.focus());
        if speed_key(ui, speed, is_chosen, speeds.column(index, Speed::VARIANTS.len(), 0.0)) {
            tapped = Some(speed);
        }
    }
    let draft = editor.draft().map(|draft| lift.quote(&draft.command()));
    let cost = draft.filter(|quote| quote.refusal.is_none()).map_or(0, |quote| quote.cost);
    let pieces = ui.glide("lift.pieces", lift.pieces().saturating_add_signed(-cost) as f32);
    let mut counter = row.at_most(70.0, row.h);
    ui.surface("lift.pieces", &tr!("lift.pieces"), counter);
    Sign::Piece.draw(ui, counter.cut_left(24.0).centre(), 19.0, ui.theme.accent);
    ui.text(&(pieces.round() as u32).to_string(), counter, Text::new(21.0, INK).bold());
    tapped
}

fn speed_key(ui: &mut Ui, speed: Speed, is_chosen: bool, rect: Rect) -> bool {
    let factor = speed.factor();
    let label = if speed == Speed::Stopped { tr!("action.pause") } else { format!("{factor}×") };
    let face = KeyFace::Bare.chosen_if(is_chosen);
    let (tapped, ink) = widgets::key(ui, &format!("lift.speed.{factor}"), &label, rect, face);
    if speed == Speed::Stopped {
        ui.icon(Icon::Pause, rect.centre(), 15.0, ink);
    } else {
        ui.text(&label, rect.inset(4.0), Text::new(16.0, ink).bold().centre());
    }
    tapped
}
