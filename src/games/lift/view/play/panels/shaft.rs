//! The selected shaft's row: its round trip, its stops, its items and its demolition.

use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Fixture, Item, Lift, Preset, Shaft};
use crate::games::lift::view::play::clock::GameClock;
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets::{self, KeyFace, cut_near};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Icon, Rect, Text, Ui, tr};

pub const PRESETS: [Preset; 3] = [Preset::All, Preset::Facilities, Preset::Ends];
const KEY_WIDTH: f32 = 42.0;

pub fn show(ui: &mut Ui, lift: &Lift, editor: &mut Editor, clock: &mut GameClock, mut row: Rect) {
    let Some(&shaft) = editor.selected(lift) else { return };
    ui.surface("lift.shaft", "", row);
    // The whole width of the screen lies between Demolish and Undo.
    let bin = cut_near(ui, &mut row, KEY_WIDTH);
    let label = tr!("action.lift.demolish");
    if widgets::icon_key(ui, "lift.demolish", &label, bin, Icon::Trash, ui.theme.danger) {
        editor.send(Command::Demolish(shaft.id));
        clock.grant_grace();
    }
    for fixture in Item::all().into_iter().rev().filter_map(|item| item.on_shaft(shaft.id)) {
        fitting_key(ui, lift, editor, fixture, &mut row);
    }
    let key = cut_near(ui, &mut row, 56.0);
    if widgets::word_key(ui, "lift.stops", &tr!("lift.stops"), key, KeyFace::Raised) {
        editor.tapped_floor = None;
        editor.set_focus(Focus::Stops(shaft.id));
    }
    if widgets::key(ui, "lift.deselect", &tr!("close"), row, KeyFace::Bare).0 {
        editor.set_focus(Focus::Nothing);
    }
    let mut words = row.inset_xy(3.0, 3.0);
    let trip = text::tenths(lift.round_trip_ms(shaft.id));
    let span = tr!("lift.shaft.span", lo = shaft.lo, hi = shaft.hi, stops = shaft.stops.len());
    ui.text(
        &tr!("lift.shaft.trip", trip = trip),
        words.cut_top(20.0),
        Text::new(15.0, ui.theme.ink).bold(),
    );
    ui.text(&span, words, Text::new(13.0, ui.theme.muted));
}

fn fitting_key(ui: &mut Ui, lift: &Lift, editor: &mut Editor, fixture: Fixture, row: &mut Rect) {
    let item = fixture.item();
    let fitted = lift.layout.has(fixture);
    if !fitted && !lift.items().contains(&item) {
        return;
    }
    let rect = cut_near(ui, row, KEY_WIDTH);
    let id = format!("lift.fit.{}", item.name());
    let face = KeyFace::Raised.chosen_if(fitted);
    if widgets::sign_key(ui, &id, &text::item(item), rect, Sign::Item(item), face) {
        editor.send(if fitted { Command::Remove(fixture) } else { Command::Place(fixture) });
    }
}

/// The row while its stops are being switched.
pub fn show_presets(ui: &mut Ui, lift: &Lift, editor: &mut Editor, mut row: Rect) {
    let Some(&shaft) = editor.selected(lift) else { return };
    let done = cut_near(ui, &mut row, 64.0);
    if widgets::word_key(ui, "lift.stops.done", &tr!("lift.stops.done"), done, KeyFace::Bare) {
        editor.set_focus(Focus::Nothing);
    }
    let current = PRESETS.iter().position(|&preset| lift.preset(shaft.id, preset) == shaft.stops);
    for (index, preset) in PRESETS.into_iter().enumerate() {
        let id = format!("lift.preset.{}", preset.name());
        let face = KeyFace::Raised.chosen_if(current == Some(index));
        if widgets::word_key(ui, &id, &tr!(&id), row.column(index, PRESETS.len(), 0.0), face) {
            editor.send(Command::Stops { shaft: shaft.id, stops: lift.preset(shaft.id, preset) });
        }
    }
}

/// What the banner says meanwhile.
pub fn stops_status(lift: &Lift, shaft: &Shaft) -> String {
    let trip = text::tenths(lift.round_trip_ms(shaft.id));
    tr!("lift.stops.status", stops = shaft.stops.len(), trip = trip)
}
