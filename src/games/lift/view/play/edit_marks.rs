//! What editing draws on the building: the draft, red bands, handles, targets and the cursor.

use super::editor::Editor;
use super::input::aim;
use crate::games::lift::controls::{Draft, Focus, Lane, Spot, Stroke};
use crate::games::lift::sim::{Command, Item, Mounting, Place, Shaft};
use crate::games::lift::view::style::{DANGER, INK, PAPER};
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::ROOMS;
use crate::ui::{Color, Icon, Ui, Vec2, vec2};

/// A press shows its ring only after this share of a long one, so that taps stay calm.
const RING_DELAY: f32 = 0.22;

pub fn draw_world(ui: &mut Ui, world: &World, editor: &Editor) {
    let lift = world.lift;
    let draft = editor.draft();
    world.draw_building(ui);
    let drafted = draft.map(|draft| draft.shaft());
    let active = drafted.or(editor.selected(lift).copied());
    let is_building = draft.is_some_and(|draft| draft.stroke == Stroke::Build);
    taken_columns(ui, world, if is_building { 0.14 } else { 0.05 });
    if let Some(draft) = &draft {
        full_floors(ui, world, draft);
    }
    // The thumb hides the tip, so its whole floor is marked.
    if let Some(Draft { tip, .. }) = draft
        && let Some(shaft) = drafted
    {
        ui.rect(world.lens.storey(Place::new(shaft.tower, tip)), ui.theme.accent.alpha(0.18));
    }
    if let Some(shaft) = &active {
        halo(ui, world, shaft);
    }
    if let Focus::Item(item) = editor.focus() {
        targets(ui, world, item, editor.cursor());
    }
    world.draw_traffic(ui, drafted);
    world.draw_letters(ui, None);
    if let Some(draft) = draft.filter(|draft| !draft.paints()) {
        let refused = lift.check(&draft.command()).is_err() && draft.shaft().pieces() > 1;
        world.draw_line(ui, &draft.shaft(), if refused { DANGER } else { ui.theme.accent });
    }
    if let Some(shaft) = &active {
        handles(ui, world, shaft);
    }
}

fn targets(ui: &mut Ui, world: &World, item: Item, cursor: Option<Spot>) {
    let lift = world.lift;
    let lens = world.lens;
    let accent = ui.theme.accent;
    let accepted = |spot: Spot| {
        spot.fixture(lift, item).filter(|&fixture| lift.check(&Command::Place(fixture)).is_ok())
    };
    if item.goes_on_a_car() {
        for shaft in &lift.layout.shafts {
            let place = Place::new(shaft.tower, shaft.lo);
            if accepted(Spot { place, lane: Lane::Column(shaft.column) }).is_some() {
                halo(ui, world, shaft);
            }
        }
        return;
    }
    let lane = if matches!(item.mounting(), Mounting::Gap(_)) { Lane::Gap } else { Lane::Rooms };
    let spots =
        world.towers().flat_map(|tower| world.places(tower)).map(|place| Spot { place, lane });
    for spot in spots.filter(|&spot| accepted(spot).is_some()) {
        let cells = [Spot { lane: Lane::Rooms, ..spot }, spot].map(|spot| lens.cell(spot));
        for cell in cells.into_iter().skip(usize::from(lane == Lane::Rooms)) {
            ui.round_outline(cell.inset(cell.h * 0.07), 5.0, 1.5, accent.alpha(0.55));
        }
        ui.icon(Icon::Plus, cells[1].centre(), cells[1].h * 0.4, accent.alpha(0.7));
    }
    if let Some(fixture) = cursor.and_then(accepted) {
        ui.faded(0.6, |ui| world.draw_fixture(ui, fixture));
    }
}

pub fn draw_cursor(ui: &mut Ui, world: &World, cursor: Option<Spot>, is_touched: bool) {
    let Some(cursor) = cursor.filter(|_| ui.is_live() && !world.lift.is_over()) else {
        return;
    };
    let cell = world.lens.cell(cursor);
    if ui.uses_keys() {
        ui.round_outline(cell.inset(-3.5), 8.0, 5.0, PAPER);
        ui.round_outline(cell.inset(-2.5), 7.0, 3.0, INK);
    } else if matches!(cursor.lane, Lane::Column(_)) && !is_touched {
        ui.round_outline(cell, 5.0, 1.5, INK.alpha(0.4));
    }
}

/// The ring that fills toward a demolition. It is wide enough to show round a thumb.
pub fn draw_hold(ui: &mut Ui, world: &World, focus: Focus, (at, share): (Vec2, f32)) {
    if share <= RING_DELAY {
        return;
    }
    let Some(command) = aim::for_tap(world.lift, world.lens, focus, at)
        .and_then(|spot| spot.demolition(world.lift))
    else {
        return;
    };
    let share = (share - RING_DELAY) / (1.0 - RING_DELAY);
    if let Command::Demolish(id) = command
        && let Some(shaft) = world.lift.layout.shaft(id)
    {
        ui.round_rect(world.lens.well(shaft), 10.0, DANGER.alpha(0.35 * share));
    }
    ui.ring(at, 40.0, 10.0, PAPER.alpha(0.9));
    ui.arc(at, 40.0, 0.0..share, 6.0, DANGER);
    ui.circle(at - vec2(0.0, 66.0), 17.0, DANGER);
    ui.icon(Icon::Trash, at - vec2(0.0, 66.0), 17.0, Color::WHITE);
}

/// A column holds one shaft, which may be out of sight, so it is shaded from ground to roof.
fn taken_columns(ui: &mut Ui, world: &World, strength: f32) {
    for shaft in &world.lift.layout.shafts {
        let column = Shaft { lo: 1, hi: world.lift.building.height(shaft.tower), ..*shaft };
        ui.rect(world.lens.well(&column), INK.alpha(strength));
    }
}

/// Full floors are tinted as soon as a drag begins, and banded once it runs through them.
fn full_floors(ui: &mut Ui, world: &World, draft: &Draft) {
    if draft.paints() {
        return;
    }
    let lift = world.lift;
    let shaft = draft.shaft();
    let wall = world.lens.widths.tower_width();
    let mut blocked = lift.quote(&draft.command()).full_floors;
    let own = lift.layout.shaft(shaft.id);
    if shaft.lo == shaft.hi && lift.free_slots(Place::new(shaft.tower, shaft.lo)) == 0 {
        blocked = blocked.with(shaft.lo);
    }
    for place in world.places(shaft.tower) {
        if blocked.contains(place.floor) {
            let band = world.lens.storey(place);
            ui.rect(band, DANGER.alpha(0.4));
            let stripes = (band.w / 16.0) as u8;
            for stripe in 0..stripes {
                let across = |step: f32| (f32::from(stripe) + step) / f32::from(stripes);
                ui.line(
                    band.at(across(0.0), 1.0),
                    band.at(across(1.0), 0.0),
                    2.0,
                    DANGER.alpha(0.35),
                );
            }
        } else if lift.free_slots(place) == 0 && !own.is_some_and(|own| own.passes(place)) {
            ui.rect(world.lens.band(place, ROOMS, wall), DANGER.alpha(0.13));
        }
    }
}

/// An outlined well, and a guide to the rooms from each stop.
fn halo(ui: &mut Ui, world: &World, shaft: &Shaft) {
    let lens = world.lens;
    let accent = ui.theme.accent;
    for place in world.places(shaft.tower).filter(|place| shaft.stops.contains(place.floor)) {
        let from = lens.middle(place, ROOMS);
        let to = lens.stop(shaft, place.floor);
        ui.line(from, to, 2.0 * lens.unit(), accent.alpha(0.3));
    }
    let well = lens.well(shaft).inset(-1.5);
    ui.round_rect(well, well.w / 2.0, Color::WHITE.alpha(0.85));
    ui.round_outline(well, well.w / 2.0, 2.0, accent);
}

/// Crosses on the floors that it skips, and an arrow at each end that can be pulled.
fn handles(ui: &mut Ui, world: &World, shaft: &Shaft) {
    let lens = world.lens;
    let radius = world.stop_radius();
    for place in world.places(shaft.tower).filter(|&place| shaft.passes(place)) {
        if !shaft.stops.contains(place.floor) && lens.floor_height >= 14.0 {
            ui.circle(lens.stop(shaft, place.floor), radius, Color::WHITE);
            ui.icon(Icon::Close, lens.stop(shaft, place.floor), radius * 2.0, ui.theme.muted);
        }
    }
    let well = lens.well(shaft);
    for (end, way) in [(well.at(0.5, 0.0), -1.0), (well.at(0.5, 1.0), 1.0)] {
        let centre = end + vec2(0.0, 6.0 * way);
        ui.circle(centre, 11.0, PAPER);
        ui.circle(centre, 9.5, ui.theme.accent);
        let arrow = [vec2(-4.5, -2.5), vec2(0.0, 4.0), vec2(4.5, -2.5)];
        ui.convex(&arrow.map(|corner| centre + corner * way), Color::WHITE);
    }
}
