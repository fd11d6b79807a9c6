//! What editing draws on the building: the draft, red bands, handles, targets, routes and the cursor.

use super::Play;
use crate::games::lift::controls::{Draft, Focus, Lane, Spot, Stroke};
use crate::games::lift::sim::{Command, Item, Place, Route, Shaft, Way};
use crate::games::lift::view::palette::{DANGER, INK, PAPER, hue};
use crate::games::lift::view::words;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::{ESCALATOR_X, ROOMS, SIGN_X, column_x};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Icon, Rect, Text, Ui, Vec2, vec2};

/// A press shows its ring only after this share of a long one, so that taps stay calm.
const RING_DELAY: f32 = 0.22;
/// A route runs this far from a shaft, so that both can be seen.
const BESIDE: f32 = 10.0;

impl Play {
    pub(super) fn draw_world(&self, ui: &mut Ui, world: &World) {
        let (lift, draft) = (world.lift, self.controls.draft);
        world.draw_building(ui);
        let drafted = draft.map(|draft| draft.shaft());
        let active = drafted.or(self.controls.selected(lift).copied());
        draft.inspect(|draft| full_floors(ui, world, draft));
        active.inspect(|shaft| halo(ui, world, shaft));
        if let Focus::Item(item) = self.controls.focus {
            self.targets(ui, world, item);
        }
        world.draw_traffic(ui, drafted);
        world.draw_letters(ui, None);
        if let Some(draft) = draft.filter(|draft| !matches!(draft.stroke, Stroke::Paint { .. })) {
            let refused = lift.check(&draft.command()).is_err() && draft.shaft().pieces() > 1;
            world.draw_line(ui, &draft.shaft(), if refused { DANGER } else { ui.theme.accent });
        }
        active.inspect(|shaft| handles(ui, world, shaft));
        if let Focus::Rider(id) = self.controls.focus {
            routes(ui, world, id);
        }
        self.draw_cursor(ui, world);
        self.draw_ring(ui, world);
    }

    fn targets(&self, ui: &mut Ui, world: &World, item: Item) {
        let (lift, lens, accent) = (world.lift, world.lens, ui.theme.accent);
        let accepted = |spot: Spot| {
            spot.fixture(lift, item).filter(|&fixture| lift.check(&Command::Place(fixture)).is_ok())
        };
        if matches!(item, Item::Express | Item::DoubleDecker) {
            for shaft in &lift.layout.shafts {
                let place = Place::new(shaft.tower, shaft.lo);
                accepted(Spot { place, lane: Lane::Column(shaft.column) })
                    .inspect(|_| halo(ui, world, shaft));
            }
            return;
        }
        let lane = if item == Item::Bridge { Lane::Gap } else { Lane::Rooms };
        let spots =
            world.towers().flat_map(|tower| world.places(tower)).map(|place| Spot { place, lane });
        for spot in spots.filter(|&spot| accepted(spot).is_some()) {
            let cells = [Spot { lane: Lane::Rooms, ..spot }, spot].map(|spot| lens.cell(spot));
            for cell in cells.into_iter().skip(usize::from(lane == Lane::Rooms)) {
                ui.round_outline(cell.inset(cell.h * 0.07), 5.0, 1.5, accent.alpha(0.55));
            }
            ui.icon(Icon::Plus, cells[1].centre(), cells[1].h * 0.4, accent.alpha(0.7));
        }
        if let Some(fixture) = self.cursor.and_then(accepted) {
            ui.faded(0.6, |ui| world.draw_fixture(ui, fixture));
        }
    }

    fn draw_cursor(&self, ui: &mut Ui, world: &World) {
        let Some(cursor) = self.cursor.filter(|_| ui.is_live() && !world.lift.is_over()) else {
            return;
        };
        let cell = world.lens.cell(cursor);
        if ui.uses_keys() {
            ui.round_outline(cell.inset(-3.5), 8.0, 5.0, PAPER);
            ui.round_outline(cell.inset(-2.5), 7.0, 3.0, INK);
        } else if matches!(cursor.lane, Lane::Column(_)) && !self.pointer.is_busy() {
            ui.round_outline(cell, 5.0, 1.5, INK.alpha(0.4));
        }
    }

    /// It is wide enough to show round a thumb.
    fn draw_ring(&self, ui: &mut Ui, world: &World) {
        let Some((at, share)) = self.pointer.hold().filter(|hold| hold.1 > RING_DELAY) else {
            return;
        };
        let Some(command) =
            world.lens.spot(world.lift, at).and_then(|spot| spot.demolition(world.lift))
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
}

/// Full floors are tinted as soon as a drag begins, and banded once it runs through them.
fn full_floors(ui: &mut Ui, world: &World, draft: &Draft) {
    if matches!(draft.stroke, Stroke::Paint { .. }) {
        return;
    }
    let (lift, shaft, wall) = (world.lift, draft.shaft(), world.lens.section.tower_width());
    let (mut blocked, own) =
        (lift.quote(&draft.command()).full_floors, lift.layout.shaft(shaft.id));
    if shaft.lo == shaft.hi && lift.free_slots(Place::new(shaft.tower, shaft.lo)) == 0 {
        blocked = blocked.with(shaft.lo);
    }
    // A new shaft moves over to a free column, so the taken ones are shaded from ground to roof.
    let neighbours = lift.layout.shafts.iter().filter(|other| other.tower == shaft.tower);
    for other in neighbours.filter(|_| draft.stroke == Stroke::Build) {
        let column = Shaft { lo: 1, hi: lift.building.height(shaft.tower), ..*other };
        ui.rect(world.lens.well(&column), INK.alpha(0.14));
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
    let (lens, accent) = (world.lens, ui.theme.accent);
    for place in world.places(shaft.tower).filter(|place| shaft.stops.contains(place.floor)) {
        let (from, to) = (lens.middle(place, ROOMS), lens.stop(shaft, place.floor));
        ui.line(from, to, 2.0 * lens.unit(), accent.alpha(0.3));
    }
    let well = lens.well(shaft).inset(-1.5);
    ui.round_rect(well, well.w / 2.0, Color::WHITE.alpha(0.85));
    ui.round_outline(well, well.w / 2.0, 2.0, accent);
}

/// Crosses on the floors that it skips, and an arrow at each end that can be pulled.
fn handles(ui: &mut Ui, world: &World, shaft: &Shaft) {
    let (lens, radius) = (world.lens, world.stop_radius());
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

/// The rider's own route in its colour, and the others thinner, each with its time.
fn routes(ui: &mut Ui, world: &World, id: u32) {
    let Some((rider, _)) = world.lift.riders().find(|(rider, _)| rider.id == id) else { return };
    let (lens, mut all) = (world.lens, super::rider_panel::weighed_routes(world.lift, id));
    let figure = world.life.figures.get(&id).map(|&at| lens.point(at + vec2(0.0, 0.28)));
    all.sort_by_key(|route| route.chosen);
    for route in &all {
        let points = route_points(world, route, figure);
        let (width, color) = if route.chosen {
            (4.5, hue(rider.colour))
        } else {
            (2.0, hue(rider.colour).mix(PAPER, 0.3))
        };
        if route.chosen {
            ui.round_line(&points, width + 3.0, PAPER);
        }
        ui.round_line(&points, width, color);
        points.last().inspect(|&&end| ui.circle(end, width * 1.2, color));
    }
    let mut tags: Vec<Rect> = Vec::new();
    for (index, route) in all.iter().rev().enumerate() {
        let points = route_points(world, route, figure);
        let (Some(&from), Some(&to)) = (points.get(1), points.get(2)) else { continue };
        let along = (from.distance(to) * 0.3 * (index + 1) as f32).min(30.0 + 26.0 * index as f32);
        let at = from + (to - from).normalize_or_zero() * along;
        let letters = route.legs.iter().filter_map(|leg| match leg.way {
            Way::Lift(id) => Some(words::letter_of(world.lift, id)),
            _ => None,
        });
        let text = format!("{} {}", letters.collect::<String>(), words::seconds(route.total_ms));
        let style = Text::new(12.0, PAPER).bold().centre();
        let tag = Rect::around(at, ui.measure(&text, f32::MAX, style).x + 10.0, 18.0);
        // The panel has the times for which there is no room here.
        if tags.iter().all(|other| other.intersect(tag).is_empty()) {
            tags.push(tag);
            ui.round_rect(tag, 9.0, if route.chosen { INK } else { ui.theme.muted });
            ui.text_at(&text, at, style);
        }
    }
    if let Some(at) = figure {
        ui.ring(at, 12.0 * lens.unit().max(0.6), 5.0, PAPER);
        ui.ring(at, 12.0 * lens.unit().max(0.6), 2.5, INK);
    }
}

fn route_points(world: &World, route: &Route, start: Option<Vec2>) -> Vec<Vec2> {
    let at =
        |place: Place, inward| world.lens.at(place.tower, inward, f32::from(place.floor) - 0.72);
    let mut points: Vec<_> = start.into_iter().collect();
    for leg in &route.legs {
        let rises = usize::from(leg.to.floor > leg.from.floor);
        let [from, to] = match leg.way {
            Way::Lift(id) => {
                [world.lift.layout.shaft(id).map_or(ROOMS, |s| column_x(s.column) - BESIDE); 2]
            }
            Way::Escalator => [ESCALATOR_X[1 - rises], ESCALATOR_X[rises]],
            Way::Bridge | Way::Street => [world.lens.section.tower_width(); 2],
        };
        points.extend([at(leg.from, from), at(leg.to, to)]);
    }
    points.extend(route.legs.last().map(|leg| at(leg.to, SIGN_X + 16.0)));
    points
}

/// Dims all but one floor.
pub fn spotlight(ui: &mut Ui, world: &World, place: Place, seconds: f32) {
    let (shade, lit) =
        (Color::hex(0x10162b).alpha(0.6 * ease_out(seconds)), world.lens.storey(place));
    let mut rest = ui.screen;
    ui.rect(rest.cut_top(lit.y.max(0.0)), shade);
    ui.rect(rest.cut_bottom((ui.screen.h - lit.bottom()).max(0.0)), shade);
    ui.rect(rest.cut_left(lit.x.max(0.0)), shade);
    ui.rect(rest.cut_right((ui.screen.w - lit.right()).max(0.0)), shade);
    ui.round_outline(lit.inset(-3.0), 4.0, 3.0, DANGER);
}
