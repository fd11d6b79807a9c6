//! The selected shaft's panel: its round trip, its presets and its items.

use super::deselect_key;
use crate::games::lift::sim::{Command, Fixture, Item, Lift, Preset, Shaft};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::{KeyFace, cut_near};
use crate::games::lift::view::style::{DANGER, INK};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Icon, Rect, Text, Ui, tr};

pub const PRESETS: [Preset; 3] = [Preset::All, Preset::Facilities, Preset::Ends];
const FITTING_WIDTH: f32 = 60.0;

/// Gives its top.
pub fn show(ui: &mut Ui, lift: &Lift, editor: &mut Editor, rect: Rect) -> f32 {
    let Some(&shaft) = editor.selected(lift) else { return rect.y };
    widgets::solid_card(ui, "lift.shaft", rect);
    let mut rest = rect.inset(2.0);
    let mut top = rest.cut_top(48.0);
    // The whole width of the panel and a row of it lie between Demolish and Undo.
    let bin = cut_near(ui, &mut top, 48.0);
    if widgets::icon_key(
        ui,
        "lift.demolish",
        &tr!("action.lift.demolish"),
        bin,
        Icon::Trash,
        DANGER,
    ) {
        editor.send(Command::Demolish(shaft.id));
    }
    deselect_key(ui, editor, &mut top);
    signs::badge(ui, text::letter(lift, &shaft), top.cut_left(34.0).at(0.42, 0.5), 13.0);
    let (shown, trip_ms) = match editor.draft() {
        Some(draft) => (draft.shaft(), lift.quote(&draft.command()).round_trip_ms),
        None => (shaft, None),
    };
    let trip = text::tenths(trip_ms.unwrap_or(lift.round_trip_ms(shaft.id)));
    top = top.inset_xy(0.0, 4.0);
    ui.text(&tr!("lift.shaft.trip", trip = trip), top.cut_top(22.0), Text::new(16.0, INK).bold());
    let span = tr!(
        "lift.shaft.span",
        lo = shown.lo,
        hi = shown.hi,
        stops = shown.stops.len(),
        riders = lift.capacity(shaft.id)
    );
    ui.text(&span, top, Text::new(13.0, ui.theme.muted));

    for fixture in Item::all().into_iter().rev().filter_map(|item| item.on_shaft(shaft.id)) {
        fitting_key(ui, lift, editor, fixture, &mut rest);
    }
    presets(ui, lift, editor, &shaft, rest);
    rect.y
}

fn fitting_key(ui: &mut Ui, lift: &Lift, editor: &mut Editor, fixture: Fixture, row: &mut Rect) {
    let item = fixture.item();
    let fitted = lift.layout.has(fixture);
    if !fitted && !lift.items().contains(&item) {
        return;
    }
    let rect = cut_near(ui, row, FITTING_WIDTH);
    let id = format!("lift.fit.{}", item.name());
    let (tapped, ink) = widgets::key(ui, &id, &text::item(item), rect, KeyFace::Raised);
    let verb = tr!(if fitted { "lift.fit.remove" } else { "lift.fit.add" });
    let mut face = rect.inset(4.0);
    ui.text(&verb, face.cut_bottom(17.0), Text::new(12.0, ink).bold().centre());
    Sign::Item(item).draw(ui, face.at(0.5, 0.55), 16.0, ink);
    if tapped {
        editor.send(if fitted { Command::Remove(fixture) } else { Command::Place(fixture) });
    }
}

fn presets(ui: &mut Ui, lift: &Lift, editor: &mut Editor, shaft: &Shaft, row: Rect) {
    let current = PRESETS.iter().position(|&preset| lift.preset(shaft.id, preset) == shaft.stops);
    for (index, preset) in PRESETS.into_iter().enumerate() {
        let id = format!("lift.preset.{}", preset.name());
        let rect = row.column(index, PRESETS.len(), -2.0);
        let face = KeyFace::Raised.chosen_if(current == Some(index));
        let (tapped, ink) = widgets::key(ui, &id, &tr!(&id), rect, face);
        ui.text(&tr!(&id), rect.inset_xy(4.0, 7.0), Text::new(14.0, ink).bold().centre().wrap());
        if tapped {
            editor.send(Command::Stops { shaft: shaft.id, stops: lift.preset(shaft.id, preset) });
        }
    }
}
