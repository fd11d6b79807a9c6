//! The minimap of a close view: every tower, its shafts, the floors in danger, and the way back out.

use crate::games::lift::sim::Place;
use crate::games::lift::view::play::camera::{Camera, Framing};
use crate::games::lift::view::play::widgets::{self, KeyFace, cut_near};
use crate::games::lift::view::style::{CAUTION, DANGER, INK, PAPER, hue};
use crate::games::lift::view::world::lens::ROOMS;
use crate::games::lift::view::world::signs::Sign;
use crate::games::lift::view::world::{Lens, World};
use crate::ui::{Phase, Rect, Ui, tr};

const WIDTH: f32 = 44.0;
const HEIGHT: f32 = 170.0;

/// Gives whether the player has asked for the whole building.
pub fn show(ui: &mut Ui, world: &World, camera: &mut Camera, framing: &Framing) -> bool {
    let mut rect = cut_near(ui, &mut framing.view.inset(4.0), WIDTH).cut_bottom(HEIGHT);
    widgets::card(ui, rect);
    let key = rect.cut_bottom(44.0);
    let label = tr!("action.lift.overview");
    let is_left =
        widgets::sign_key(ui, "lift.overview", &label, key, Sign::Overview, KeyFace::Bare);

    let lift = world.lift;
    let widths = world.lens.widths;
    let inside = Rect { y: rect.y + 10.0, h: rect.h - 12.0, ..rect.inset(5.0) };
    let map = Lens {
        widths,
        origin: inside.at(0.0, 1.0),
        scale_x: inside.w / widths.width(lift.building.towers.len()),
        floor_height: inside.h / f32::from(lift.building.tallest()),
    };
    draw_map(ui, &World { lens: map, ..*world });
    let [one, other] = [0.0, 1.0].map(|end| map.point(world.lens.world(framing.view.at(end, end))));
    let [low, high] = [0.0, 1.0].map(|end| inside.at(end, end));
    let window = Rect::spanning(one.clamp(low, high), other.clamp(low, high)).inset(-2.5);
    ui.round_outline(window, 4.0, 2.0, CAUTION.mix(PAPER, 0.4));

    for touch in ui.surface("lift.map", &tr!("lift.map"), rect) {
        let spot = map.spot(lift, touch.at.clamp(low, high));
        let place = spot.map_or(Place::new(0, map.floor_at(touch.at.y)), |spot| spot.place);
        if touch.phase != Phase::Cancel {
            camera.look_at(framing, place);
        }
    }
    is_left
}

fn draw_map(ui: &mut Ui, world: &World) {
    let lift = world.lift;
    let map = world.lens;
    for tower in world.towers() {
        let heights = [0.0, lift.building.height(tower).into()];
        ui.rect(map.block(tower, [0.0, map.widths.tower_width()], heights), PAPER);
    }
    for (place, colour) in lift.building.facilities() {
        ui.rect(map.band(place, 0.0, ROOMS * 0.7).at_most(99.0, 5.0), hue(colour));
    }
    for shaft in &lift.layout.shafts {
        let well = map.well(shaft);
        ui.rect(Rect::around(well.centre(), (well.w * 0.6).max(1.0), well.h), INK);
    }
    for alarm in &lift.alarms {
        let radius = 3.0 + 2.5 * lift.timer_permille(alarm.place) as f32 / 1_000.0;
        ui.circle(map.storey(alarm.place).centre(), radius, DANGER);
    }
}
