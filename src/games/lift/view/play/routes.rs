//! The routes that a rider weighed, drawn on the building.

use crate::games::lift::sim::{Place, Route, Way};
use crate::games::lift::view::style::{INK, PAPER, THEME, hue};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::{ESCALATOR_X, ROOMS, SIGN_X, column_x};
use crate::ui::{Rect, Text, Ui, Vec2};

/// A route runs this far from a shaft, so that both can be seen.
const BESIDE: f32 = 10.0;

/// The rider's own route in its colour, and the others thinner, each with its time.
pub fn draw(ui: &mut Ui, world: &World, id: u32, routes: &[Route]) {
    let Some((rider, _)) = world.lift.riders().find(|(rider, _)| rider.id == id) else { return };
    let lens = world.lens;
    let scale = lens.unit().clamp(0.6, 1.0);
    let figure = world.animation.figure(id).map(|at| world.figure_centre(at));
    let only = |chosen| routes.iter().filter(move |route| route.chosen == chosen);
    for route in only(false).chain(only(true)) {
        let points = route_points(world, route, figure);
        let (width, color) = if route.chosen {
            (4.5 * scale, hue(rider.colour))
        } else {
            (2.0 * scale, hue(rider.colour).mix(PAPER, 0.3))
        };
        if route.chosen {
            ui.round_line(&points, width + 3.0, PAPER);
        }
        ui.round_line(&points, width, color);
        if let Some(&end) = points.last() {
            ui.circle(end, width * 1.2, color);
        }
    }
    let mut tags: Vec<Rect> = Vec::new();
    for (index, route) in only(true).chain(only(false)).enumerate() {
        let points = route_points(world, route, figure);
        let (Some(&from), Some(&to)) = (points.get(1), points.get(2)) else { continue };
        let along = (from.distance(to) * 0.3 * (index + 1) as f32).min(30.0 + 26.0 * index as f32);
        let at = from + (to - from).normalize_or_zero() * along;
        let letters = route.legs.iter().filter_map(|leg| match leg.way {
            Way::Lift(id) => Some(text::letter_of(world.lift, id)),
            _ => None,
        });
        let text = format!("{} {}", letters.collect::<String>(), text::seconds(route.total_ms));
        let style = Text::new(12.0, PAPER).bold().centre();
        let tag = Rect::around(at, ui.measure(&text, f32::MAX, style).x + 10.0, 18.0);
        // The panel has the times for which there is no room here.
        if tags.iter().all(|other| other.intersect(tag).is_empty()) {
            tags.push(tag);
            ui.round_rect(tag, 9.0, if route.chosen { INK } else { THEME.muted });
            ui.text_at(&text, at, style);
        }
    }
    if let Some(at) = figure {
        ui.ring(at, 12.0 * scale, 5.0, PAPER);
        ui.ring(at, 12.0 * scale, 2.5, INK);
    }
}

fn route_points(world: &World, route: &Route, start: Option<Vec2>) -> Vec<Vec2> {
    let at =
        |place: Place, inward| world.lens.at(place.tower, inward, f32::from(place.floor) - 0.6);
    let mut points: Vec<_> = start.into_iter().collect();
    for leg in &route.legs {
        let rises = usize::from(leg.to.floor > leg.from.floor);
        let [from, to] = match leg.way {
            Way::Lift(id) => {
                [world.lift.layout.shaft(id).map_or(ROOMS, |s| column_x(s.column) - BESIDE); 2]
            }
            Way::Escalator => [ESCALATOR_X[1 - rises], ESCALATOR_X[rises]],
            Way::Bridge | Way::Street => [world.lens.widths.tower_width(); 2],
        };
        points.extend([at(leg.from, from), at(leg.to, to)]);
    }
    points.extend(route.legs.last().map(|leg| at(leg.to, SIGN_X + 16.0)));
    points
}
