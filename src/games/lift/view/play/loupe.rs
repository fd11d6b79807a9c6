//! The loupe over a thumb: the floor that it means and its neighbours, large enough to read.

use super::editor::{Aim, Editor};
use crate::games::lift::controls::{Focus, Landmark, Lane, snaps};
use crate::games::lift::sim::{Floor, Lift, Place, Shaft};
use crate::games::lift::view::style::{DANGER, DRAFT, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

const SIZE: Vec2 = vec2(148.0, 92.0);
const ROW: f32 = 22.0;
/// Between the finger and the loupe's nearest edge.
const CLEARANCE: f32 = 40.0;
const COLUMN_PITCH: f32 = 10.0;

/// It stays inside `room`, going beside the finger where there is no space above.
pub fn show(ui: &mut Ui, lift: &Lift, editor: &Editor, Aim { finger, spot }: Aim, room: Rect) {
    let mut centre = finger - vec2(0.0, CLEARANCE + SIZE.y / 2.0);
    if centre.y - SIZE.y / 2.0 < room.y {
        let way = if finger.x > room.centre().x { -1.0 } else { 1.0 };
        centre.x += way * (CLEARANCE * 0.7 + SIZE.x / 2.0);
    }
    let inner = room.inset_xy(SIZE.x / 2.0 + 2.0, SIZE.y / 2.0);
    let card = Rect::around(centre.clamp(inner.at(0.0, 0.0), inner.at(1.0, 1.0)), SIZE.x, SIZE.y);
    let draft = editor.draft();
    let is_refused = |shaft: &Shaft| {
        shaft.lo < shaft.hi && draft.is_some_and(|draft| lift.check(&draft.command()).is_err())
    };
    let drafted = draft.map(|draft| draft.shaft());
    let color = if drafted.as_ref().is_some_and(is_refused) { DANGER } else { DRAFT };
    ui.shadow(card.offset(0.0, 3.0), 14.0, 12.0, Color::BLACK.alpha(0.3));
    ui.round_rect(card, 14.0, PAPER);
    ui.round_outline(card, 14.0, 2.0, color);

    let mut rows = card.inset_xy(6.0, 3.0);
    let caption = rows.cut_top(20.0);
    let words = caption_of(lift, spot.place, drafted.map(|shaft| shaft.id));
    ui.text(&words, caption, Text::new(13.0, color).bold().centre());
    for floor in [spot.place.floor + 1, spot.place.floor, spot.place.floor - 1] {
        let row = rows.cut_top(ROW);
        let place = spot.place.on(floor);
        if place == spot.place {
            ui.round_rect(row, 6.0, color.alpha(0.16));
        }
        if lift.building.has(place) {
            draw_floor(ui, lift, place, row, place == spot.place);
            let standing =
                lift.layout.shafts.iter().filter(|it| Some(it.id) != drafted.map(|d| d.id));
            standing
                .for_each(|shaft| draw_shaft(ui, lift, shaft, place, row, INK.mix(PAPER, 0.55)));
            drafted.iter().for_each(|shaft| draw_shaft(ui, lift, shaft, place, row, color));
        }
    }
    let middle = Rect { y: card.y + 23.0 + ROW, h: ROW, ..rows };
    match (editor.focus(), spot.lane, drafted) {
        (Focus::Item(item), _, None) => {
            Sign::Item(item).draw(ui, middle.at(0.42, 0.5), 17.0, DRAFT)
        }
        (_, Lane::Column(column), None) => {
            ui.ring(column_centre(lift, spot.place.tower, column, middle), 5.0, 2.5, DRAFT);
        }
        _ => {}
    }
}

fn caption_of(lift: &Lift, place: Place, dragged: Option<u32>) -> String {
    let snap = snaps(lift, place.tower, dragged).into_iter().find(|snap| snap.floor == place.floor);
    let floor = place.floor;
    match snap.map(|snap| snap.landmark) {
        None => text::place(lift, place),
        Some(Landmark::Ground) => tr!("lift.loupe.ground", floor = floor),
        Some(Landmark::Roof) => tr!("lift.loupe.roof", floor = floor),
        Some(Landmark::SkyLobby) => tr!("lift.loupe.lobby", floor = floor),
        Some(Landmark::Bridge) => tr!("lift.loupe.bridge", floor = floor),
        Some(Landmark::EndOf(_)) => tr!("lift.loupe.end", floor = floor),
    }
}

fn draw_floor(ui: &mut Ui, lift: &Lift, place: Place, row: Rect, is_meant: bool) {
    let style = if is_meant { Text::new(17.0, INK) } else { Text::new(13.0, INK.alpha(0.5)) };
    ui.text_at(&place.floor.to_string(), row.at(0.0, 0.5) + vec2(15.0, 0.0), style.bold().centre());
    let sign = row.at(0.0, 0.5) + vec2(38.0, 0.0);
    match lift.building.floor(place) {
        Floor::Facility(colour) => signs::facility(ui, colour, sign, 17.0),
        Floor::Home(colour) => signs::home(ui, colour, sign, 13.0),
        Floor::Lobby | Floor::Vacant => {}
    }
}

fn column_centre(lift: &Lift, tower: u8, column: u8, row: Rect) -> Vec2 {
    let from_right = if tower == 0 { lift.site.columns - 1 - column } else { column };
    row.at(1.0, 0.5) - vec2(9.0 + COLUMN_PITCH * f32::from(from_right), 0.0)
}

fn draw_shaft(ui: &mut Ui, lift: &Lift, shaft: &Shaft, place: Place, row: Rect, color: Color) {
    if !shaft.passes(place) {
        return;
    }
    let centre = column_centre(lift, shaft.tower, shaft.column, row);
    let reach = |end: u8| if place.floor == end { 0.0 } else { ROW / 2.0 };
    let ends = [centre - vec2(1.5, reach(shaft.hi)), centre + vec2(1.5, reach(shaft.lo))];
    ui.rect(Rect::spanning(ends[0], ends[1]), color);
    if shaft.stops.contains(place.floor) {
        ui.circle(centre, 4.5, color);
        ui.circle(centre, 2.2, PAPER);
    }
}
