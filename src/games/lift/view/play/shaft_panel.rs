//! The selected shaft's panel, and the list of all shafts that a large screen has room for.

use super::Play;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Fixture, Lift, Place, Preset, Shaft, Whereabouts};
use crate::games::lift::view::chrome::{self, Face, cut_far, cut_near};
use crate::games::lift::view::palette::{DANGER, INK};
use crate::games::lift::view::signs::{self, Sign};
use crate::games::lift::view::words;
use crate::ui::{Icon, Rect, Text, Ui, tr};

const PRESETS: [(Preset, &str); 3] =
    [(Preset::All, "all"), (Preset::Facilities, "facilities"), (Preset::Ends, "ends")];
const ROSTER_ROW: f32 = 38.0;

impl Play {
    /// Gives its top.
    pub(super) fn shaft_panel(&mut self, ui: &mut Ui, lift: &Lift, rect: Rect) -> f32 {
        let Some(&shaft) = self.controls.selected(lift) else { return rect.y };
        chrome::solid_card(ui, "lift.shaft", rect);
        let mut rest = rect.inset(2.0);
        let mut top = rest.cut_top(48.0);
        // The whole width of the panel and a row of it lie between Demolish and Undo.
        let bin = cut_near(ui, &mut top, 48.0);
        if chrome::key(ui, "lift.demolish", &tr!("action.lift.demolish"), bin, Face::Bare).0 {
            self.commands.push(Command::Demolish(shaft.id));
        }
        ui.icon(Icon::Trash, bin.centre(), 19.0, DANGER);
        self.close_key(ui, &mut top);
        signs::badge(ui, words::letter(lift, &shaft), top.cut_left(34.0).at(0.42, 0.5), 13.0);
        let (shown, trip_ms) = match self.controls.draft {
            Some(draft) => (draft.shaft(), lift.quote(&draft.command()).round_trip_ms),
            None => (shaft, None),
        };
        let trip = words::tenths(trip_ms.unwrap_or(lift.round_trip_ms(shaft.id)));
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
        if chrome::key(ui, "lift.deselect", &tr!("close"), rect, Face::Bare).0 {
            self.controls.focus = Focus::Nothing;
        }
        ui.icon(Icon::Close, rect.centre(), 18.0, ui.theme.muted);
    }

    fn fitting_key(&mut self, ui: &mut Ui, lift: &Lift, fixture: Fixture, row: &mut Rect) {
        let (item, fitted) = (fixture.item(), lift.layout.has(fixture));
        if !fitted && !lift.items().contains(&item) {
            return;
        }
        let (rect, id) = (cut_near(ui, row, 46.0), format!("lift.fit.{}", item.name()));
        let (tapped, ink) =
            chrome::key(ui, &id, &words::item(item), rect, Face::Raised.chosen_if(fitted));
        Sign::Item(item).draw(ui, rect.at(0.5, 0.47), 19.0, ink);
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

    pub(super) fn roster(&mut self, ui: &mut Ui, lift: &Lift, mut room: Rect) {
        let mut shafts = lift.layout.shafts.clone();
        if room.h < 240.0 || shafts.is_empty() {
            return;
        }
        shafts.sort_by_key(|shaft| (shaft.tower, shaft.column));
        let height = shafts.len() as f32 * ROSTER_ROW;
        let card = room.cut_top(height + 34.0);
        chrome::solid_card(ui, "lift.roster", card);
        let mut inside = card.inset_xy(6.0, 4.0);
        let heads = ["floors", "trip", "waiting"].map(|name| tr!(&format!("lift.roster.{name}")));
        roster_cells(ui, inside.cut_top(26.0), heads, Text::new(12.0, ui.theme.muted));
        ui.scroll("lift.roster.list", inside, height, |ui, mut list| {
            shafts
                .iter()
                .for_each(|shaft| self.roster_row(ui, lift, shaft, list.cut_top(ROSTER_ROW)));
        });
    }

    fn roster_row(&mut self, ui: &mut Ui, lift: &Lift, shaft: &Shaft, row: Rect) {
        let (letter, focus) = (words::letter(lift, shaft), Focus::Shaft(shaft.id));
        if self.controls.focus == focus {
            ui.round_outline(row.inset(2.0), 11.0, 2.0, ui.theme.accent);
        }
        if chrome::key(ui, &format!("lift.line.{letter}"), &letter.to_string(), row, Face::Bare).0 {
            self.controls.focus = focus;
            self.destination = Some(Place::new(shaft.tower, shaft.lo.midpoint(shaft.hi)));
        }
        signs::badge(ui, letter, Rect { w: 42.0, ..row }.centre(), 11.0);
        let calls = |at: &Whereabouts| matches!(at, Whereabouts::Waiting { shaft: Some(id), .. } if *id == shaft.id);
        let cells = [
            format!("{}–{}", shaft.lo, shaft.hi),
            words::tenths(lift.round_trip_ms(shaft.id)),
            lift.riders().filter(|(_, at)| calls(at)).count().to_string(),
        ];
        roster_cells(ui, row, cells, Text::new(15.0, INK).bold());
    }
}

fn roster_cells(ui: &mut Ui, mut row: Rect, cells: [String; 3], style: Text) {
    row.cut_left(44.0);
    row.cut_right(12.0);
    for (index, text) in cells.iter().enumerate() {
        ui.text(text, row.column(index, 3, 4.0), if index == 0 { style } else { style.right() });
    }
}
