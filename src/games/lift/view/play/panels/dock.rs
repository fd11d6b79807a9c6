//! The controls that are always at hand: undo, pieces, the picture of strain, and the clock.

use strum::VariantArray;

use crate::games::lift::sim::{Command, Lift};
use crate::games::lift::view::play::clock::{GameClock, Speed};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets::{self, KeyFace, cut_far, cut_near};
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

pub enum DockChoice {
    Speed(Speed),
    Strain,
    /// Plays a puzzle's try to its end at once.
    Skip,
}

pub fn show(
    ui: &mut Ui,
    lift: &Lift,
    editor: &mut Editor,
    clock: &GameClock,
    shows_strain: bool,
    mut row: Rect,
) -> Option<DockChoice> {
    let undo = cut_far(ui, &mut row, 46.0);
    let ink = ui.theme.ink.alpha(if lift.can_undo() { 1.0 } else { 0.35 });
    if widgets::icon_key(ui, "lift.undo", &tr!("action.lift.undo"), undo, Icon::Undo, ink) {
        editor.send(Command::Undo);
    }
    let clock_width = (row.w - 106.0).min(4.0 * 48.0);
    let clock_rect = cut_near(ui, &mut row, clock_width);
    let mut choice = match lift.puzzle {
        Some(_) => puzzle_keys(ui, lift, editor, clock, clock_rect),
        None => speed_keys(ui, clock.speed(editor.focus()), clock_rect).map(DockChoice::Speed),
    };
    let face = KeyFace::Bare.chosen_if(shows_strain);
    let key = cut_near(ui, &mut row, 44.0);
    if widgets::sign_key(ui, "lift.strain", &tr!("action.lift.strain"), key, Sign::Gauge, face) {
        choice = Some(DockChoice::Strain);
    }
    let draft = editor.draft().map(|draft| lift.quote(&draft.command()));
    let cost = draft.filter(|quote| quote.refusal.is_none()).map_or(0, |quote| quote.cost);
    let pieces = ui.glide("lift.pieces", lift.pieces().saturating_add_signed(-cost) as f32);
    let mut counter = row.at_most(62.0, row.h);
    ui.surface("lift.pieces", &tr!("lift.pieces"), counter);
    Sign::Piece.draw(ui, counter.cut_left(22.0).centre(), 17.0, ui.theme.muted);
    ui.text(&(pieces.round() as u32).to_string(), counter, Text::new(20.0, ui.theme.ink).bold());
    choice
}

fn speed_keys(ui: &mut Ui, chosen: Speed, row: Rect) -> Option<Speed> {
    let mut tapped = None;
    for (index, &speed) in Speed::VARIANTS.iter().enumerate() {
        let rect = row.column(index, Speed::VARIANTS.len(), 0.0);
        let factor = speed.factor();
        let label =
            if speed == Speed::Stopped { tr!("action.pause") } else { format!("{factor}×") };
        let face = KeyFace::Bare.chosen_if(speed == chosen);
        let (is_tapped, ink) =
            widgets::key(ui, &format!("lift.speed.{factor}"), &label, rect, face);
        if speed == Speed::Stopped {
            ui.icon(Icon::Pause, rect.centre(), 14.0, ink);
        } else {
            ui.text(&label, rect.inset(4.0), Text::new(16.0, ink).bold().centre());
        }
        tapped = tapped.or(is_tapped.then_some(speed));
    }
    tapped
}

fn puzzle_keys(
    ui: &mut Ui,
    lift: &Lift,
    editor: &mut Editor,
    clock: &GameClock,
    mut row: Rect,
) -> Option<DockChoice> {
    if lift.tick() > 0 {
        let key = cut_far(ui, &mut row, 46.0);
        if widgets::icon_key(
            ui,
            "lift.rewind",
            &tr!("lift.puzzle.rewind"),
            key,
            Icon::Retry,
            ui.theme.ink,
        ) {
            editor.send(Command::Rewind);
        }
    }
    let (id, icon, choice) = match clock.stands(editor.focus()) {
        true => ("lift.puzzle.run", Icon::Play, DockChoice::Speed(Speed::Quadruple)),
        false => ("lift.puzzle.skip", Icon::Fast, DockChoice::Skip),
    };
    ui.button(id, row.inset(3.0), Button::new(tr!(id)).icon(icon).primary()).then_some(choice)
}
