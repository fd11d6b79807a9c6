//! The selected shaft's panel: its round trip, its presets and its items.

use super::Play;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Fixture, Lift, Preset, Shaft};
use crate::games::lift::view::chrome::{self, Face, cut_far, cut_near};
use crate::games::lift::view::signs::{self, Sign};
use crate::games::lift::view::style::{DANGER, INK};
use crate::games::lift::view::text;
use crate::ui::{Icon, Rect, Text, Ui, tr};

const PRESETS: [(Preset, &str); 3] =
    [(Preset::All, "all"), (Preset::Facilities, "facilities"), (Preset::Ends, "ends")];
const FITTING_WIDTH: f32 = 60.0;

impl Play {
    /// Gives its top.
    pub(super) fn shaft_panel(&mut self, ui: &mut Ui, lift: &Lift, rect: Rect) -> f32 {
        let Some(&shaft) = self.controls.selected(lift) else { return rect.y };
        chrome::solid_card(ui, "lift.shaft", rect);
        let mut rest = rect.inset(2.0);
        let mut top = rest.cut_top(48.0);
        // The whole width of the panel and a row of it lie between Demolish and Undo.
        let bin = cut_near(ui, &mut top, 48.0);
        if chrome::icon_key(
            ui,
            "lift.demolish",
            &tr!("action.lift.demolish"),
            bin,
            Icon::Trash,
            DANGER,
        ) {
            self.commands.push(Command::Demolish(shaft.id));
        }
        self.close_key(ui, &mut top);
        signs::badge(ui, text::letter(lift, &shaft), top.cut_left(34.0).at(0.42, 0.5), 13.0);
        let (shown, trip_ms) = match self.controls.draft {
            Some(draft) => (draft.shaft(), lift.quote(&draft.command()).round_trip_ms),
            None => (shaft, None),
        };
        let trip = text::tenths(trip_ms.unwrap_or(lift.round_trip_ms(shaft.id)));
        top = top.inset_xy(0.0, 4.0);
        ui.text(
            &tr!("lift.shaft.trip", trip = trip),
            top.cut_top(22.0),
            Text::new(16.0, INK).bold(),
        );
        let span = tr!(
            "lift.shaft.span",
            lo = shown.lo,
            hi = shown.hi,
            stops = shown.stops.len(),
            riders = lift.capacity(shaft.id)
        );
        ui.text(&span, top, Text::new(13.0, ui.theme.muted));

        for fixture in [Fixture::DoubleDecker(shaft.id), Fixture::Express(shaft.id)] {
            self.fitting_key(ui, lift, fixture, &mut rest);
        }
        self.presets(ui, lift, &shaft, rest);
        rect.y
    }

    pub(super) fn close_key(&mut self, ui: &mut Ui, row: &mut Rect) {
        let rect = cut_far(ui, row, 44.0);
        if chrome::icon_key(ui, "lift.deselect", &tr!("close"), rect, Icon::Close, ui.theme.muted) {
            self.controls.focus = Focus::Nothing;
        }
    }

    fn fitting_key(&mut self, ui: &mut Ui, lift: &Lift, fixture: Fixture, row: &mut Rect) {
        let (item, fitted) = (fixture.item(), lift.layout.has(fixture));
        if !fitted && !lift.items().contains(&item) {
            return;
        }
        let (rect, id) = (cut_near(ui, row, FITTING_WIDTH), format!("lift.fit.{}", item.name()));
        let (tapped, ink) = chrome::key(ui, &id, &text::item(item), rect, Face::Raised);
        let verb = tr!(if fitted { "lift.fit.remove" } else { "lift.fit.add" });
        let mut face = rect.inset(4.0);
        ui.text(&verb, face.cut_bottom(17.0), Text::new(12.0, ink).bold().centre());
        Sign::Item(item).draw(ui, face.at(0.5, 0.55), 16.0, ink);
        if tapped {
            self.commands.push(if fitted {
                Command::Remove(fixture)
            } else {
                Command::Place(fixture)
            });
        }
    }

    fn presets(&mut self, ui: &mut Ui, lift: &Lift, shaft: &Shaft, row: Rect) {
        let current =
            PRESETS.iter().position(|&(preset, _)| lift.preset(shaft.id, preset) == shaft.stops);
        for (index, (preset, name)) in PRESETS.into_iter().enumerate() {
            let (id, rect) =
                (format!("lift.preset.{name}"), row.column(index, PRESETS.len(), -2.0));
            let face = Face::Raised.chosen_if(current == Some(index));
            let (tapped, ink) = chrome::key(ui, &id, &tr!(&id), rect, face);
            ui.text(
                &tr!(&id),
                rect.inset_xy(4.0, 7.0),
                Text::new(14.0, ink).bold().centre().wrap(),
            );
            if tapped {
                self.commands
                    .push(Command::Stops { shaft: shaft.id, stops: lift.preset(shaft.id, preset) });
            }
        }
    }
}
