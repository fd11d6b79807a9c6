//! What editing draws on the building: the selection, the draft, red bands, targets and the cursor.

use super::editor::Editor;
use crate::games::lift::controls::{Draft, Focus, Lane, Spot, Stretch, Stroke};
use crate::games::lift::sim::{Command, Item, Lift, Place, Shaft};
use crate::games::lift::view::style::{DANGER, DRAFT, INK, PAPER};
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::ROOMS;
use crate::ui::{Color, Icon, Ui, Vec2, vec2};

/// `is_dimmed` is for a picture that something else is about to be drawn over.
pub fn draw_world(ui: &mut Ui, world: &World, editor: &Editor, is_dimmed: bool) {
    let lift = world.lift;
    let draft = editor.draft();
    let active = draft.map(|draft| draft.shaft()).or(editor.selected(lift).copied());
    world.draw_building(ui);
    world.draw_traffic(ui, active.as_ref());
    let dimness = match draft {
        Some(draft) if !draft.paints() => 0.55,
        _ => f32::from(is_dimmed || active.is_some()),
    };
    let dimness = ui.glide("lift.dimness", dimness);
    if dimness > 0.0 {
        world.dim(ui, dimness);
    }
    if let Some(draft) = draft.filter(|draft| !draft.paints()) {
        full_floors(ui, world, &draft);
        // The thumb hides the tip, so its whole floor is marked.
        let tip = Place::new(draft.original.tower, draft.tip);
        ui.rect(world.lens.storey(tip), DRAFT.alpha(0.2));
    }
    if let Some(shaft) = &active {
        draw_active(ui, world, editor, shaft);
    }
    if let Focus::Item(item) = editor.focus() {
        targets(ui, world, item, editor.aim.map(|aim| aim.spot).or(editor.cursor()));
    }
}

fn draw_active(ui: &mut Ui, world: &World, editor: &Editor, shaft: &Shaft) {
    let lens = world.lens;
    let well = lens.well(shaft).inset_xy(0.0, -3.0);
    ui.round_rect(well, well.w / 2.0, Color::WHITE.alpha(0.9));
    ui.round_outline(well, well.w / 2.0, 1.5, DRAFT);
    match editor.draft() {
        Some(draft) if !draft.paints() => {
            let refused = world.lift.check(&draft.command()).is_err() && shaft.lo < shaft.hi;
            world.draw_line(ui, shaft, if refused { DANGER } else { DRAFT });
        }
        _ => world.draw_apart(ui, shaft),
    }
    if editor.focus() == Focus::Stops(shaft.id) {
        switches(ui, world, shaft);
    } else {
        handles(ui, world, shaft);
    }
}

/// An arrow at each end, which can be pulled.
fn handles(ui: &mut Ui, world: &World, shaft: &Shaft) {
    for (floor, way) in [(shaft.hi, -1.0), (shaft.lo, 1.0)] {
        let centre = world.lens.stop(shaft, floor) + vec2(0.0, world.lens.floor_height * 0.4 * way);
        ui.circle(centre, 9.5, PAPER);
        ui.circle(centre, 8.0, DRAFT);
        let arrow = [vec2(-4.0, -2.2), vec2(0.0, 3.6), vec2(4.0, -2.2)];
        ui.convex(&arrow.map(|corner| centre + corner * way), Color::WHITE);
    }
}

/// A tick or a cross on every floor, with a guide to the rooms from each stop.
fn switches(ui: &mut Ui, world: &World, shaft: &Shaft) {
    let lens = world.lens;
    let radius = (lens.floor_height * 0.33).min(12.0);
    for place in world.places(shaft.tower).filter(|&place| shaft.passes(place)) {
        let centre = lens.stop(shaft, place.floor);
        if shaft.stops.contains(place.floor) {
            ui.line(lens.middle(place, ROOMS), centre, 2.0, DRAFT.alpha(0.35));
            ui.circle(centre, radius, if shaft.ends().contains(place.floor) { INK } else { DRAFT });
            ui.icon(Icon::Check, centre, radius * 1.1, Color::WHITE);
        } else {
            ui.faded(0.6, |ui| world.draw_sign(ui, place));
            ui.circle(centre, radius, INK.mix(PAPER, 0.6));
            ui.circle(centre, radius - 1.5, Color::WHITE);
            ui.icon(Icon::Close, centre, radius * 0.9, INK.mix(PAPER, 0.4));
        }
    }
}

fn targets(ui: &mut Ui, world: &World, item: Item, aimed: Option<Spot>) {
    let lift = world.lift;
    let is_accepted = |fixture: &_| lift.check(&Command::Place(*fixture)).is_ok();
    for shaft in &lift.layout.shafts {
        if item.on_shaft(shaft.id).is_some_and(|fixture| !lift.layout.has(fixture)) {
            let well = world.lens.well(shaft).inset_xy(0.5, -3.0);
            ui.round_outline(well, well.w / 2.0, 1.5, DRAFT);
        }
    }
    let Some(spot) = aimed.filter(|_| !item.goes_on_a_car()) else { return };
    let fixture = spot.fixture(lift, item).filter(is_accepted);
    let color = if fixture.is_some() { DRAFT } else { DANGER };
    ui.rect(world.lens.storey(spot.place), color.alpha(0.25));
    if let Some(fixture) = fixture {
        world.draw_fixture(ui, fixture);
    }
}

/// A dotted line up to floors that one tap would serve.
pub fn draw_stretch(ui: &mut Ui, world: &World, stretch: Stretch) {
    let lens = world.lens;
    let Stretch { shaft, top } = stretch;
    let [foot, head] = [shaft.hi, top].map(|floor| lens.stop(&shaft, floor));
    let dots = ((foot.y - head.y) / 6.0).ceil();
    for dot in 1..dots as u16 {
        ui.circle(foot.lerp(head, f32::from(dot) / dots), 1.5, DRAFT);
    }
    ui.circle(head, 7.5, DRAFT);
    ui.icon(Icon::Plus, head, 9.0, Color::WHITE);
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
pub fn draw_hold(ui: &mut Ui, world: &World, (at, share, command): (Vec2, f32, Command)) {
    if let Some(shaft) = doomed(world.lift, command) {
        ui.round_rect(world.lens.well(shaft), 10.0, DANGER.alpha(0.45 * share));
    }
    ui.ring(at, 40.0, 10.0, PAPER.alpha(0.9));
    ui.arc(at, 40.0, 0.0..share, 6.0, DANGER);
    let bin = at - vec2(0.0, 66.0);
    ui.circle(bin, 17.0, if share < 1.0 { DANGER.mix(PAPER, 0.55) } else { DANGER });
    ui.icon(Icon::Trash, bin, 17.0, Color::WHITE);
}

fn doomed(lift: &Lift, command: Command) -> Option<&Shaft> {
    let Command::Demolish(id) = command else { return None };
    lift.layout.shaft(id)
}

/// Full floors are tinted as soon as a drag begins, and banded once it runs through them.
fn full_floors(ui: &mut Ui, world: &World, draft: &Draft) {
    let lift = world.lift;
    let shaft = draft.shaft();
    let wall = world.lens.widths.tower_width();
    let own = Some(draft.original).filter(|_| draft.stroke != Stroke::Build);
    let is_full =
        |place: &Place| lift.free_slots(*place) == 0 && !own.is_some_and(|own| own.passes(*place));
    for place in world.places(shaft.tower).filter(is_full) {
        if shaft.passes(place) {
            ui.rect(world.lens.storey(place), DANGER.alpha(0.45));
        } else {
            ui.rect(world.lens.band(place, ROOMS, wall), DANGER.alpha(0.14));
        }
    }
}
