//! The minimap, which is also the scrollbar: both towers, their shafts, and the floors in danger.

use crate::games::lift::sim::{GROUND, Place};
use crate::games::lift::view::play::camera::{Camera, Framing};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::KeyFace;
use crate::games::lift::view::style::{CAUTION, DANGER, INK, PAPER, hue};
use crate::games::lift::view::world::lens::ROOMS;
use crate::games::lift::view::world::signs::Sign;
use crate::games::lift::view::world::{Lens, World};
use crate::ui::{Icon, Phase, Rect, Ui, tr};

pub fn show(ui: &mut Ui, world: &World, camera: &mut Camera, framing: &Framing, mut rect: Rect) {
    rect.cut_bottom((rect.bottom() - framing.view.bottom() + framing.covered).max(0.0));
    widgets::card(ui, rect);
    let key = rect.cut_bottom(44.0);
    let face = KeyFace::Bare.chosen_if(camera.is_overview());
    let (tapped, ink) = widgets::key(ui, "lift.overview", &tr!("action.lift.overview"), key, face);
    Sign::Overview.draw(ui, key.at(0.5, 0.48), 17.0, ink);
    if tapped {
        camera.toggle_overview();
    }
    if let Some(tower) = camera.hidden_tower(framing) {
        let key = rect.cut_bottom(40.0);
        let icon = if tower == 0 { Icon::Back } else { Icon::Forward };
        if widgets::icon_key(ui, "lift.tower", &tr!("lift.tower"), key, icon, INK) {
            let floor = world.lens.floor_at(framing.view.centre().y);
            camera.look_at(Place::new(tower, floor));
        }
    }

    let lift = world.lift;
    let widths = world.lens.widths;
    let inside = Rect { y: rect.y + 10.0, h: rect.h - 14.0, ..rect.inset(5.0) };
    let floors = lift.building.tallest();
    let map = Lens {
        widths,
        origin: inside.at(0.0, 1.0),
        scale_x: inside.w / widths.width(lift.building.towers.len()),
        floor_height: inside.h / f32::from(floors),
    };
    draw_map(ui, &World { lens: map, ..*world });
    let [one, other] = [0.0, 1.0].map(|end| map.point(world.lens.world(framing.view.at(end, end))));
    let [low, high] = [0.0, 1.0].map(|end| inside.at(end, end));
    let window = Rect::spanning(one.clamp(low, high), other.clamp(low, high)).inset(-2.5);

    ui.round_outline(window, 4.0, 2.0, ui.theme.accent);

    for touch in ui.surface("lift.map", &tr!("lift.map"), rect) {
        if touch.phase != Phase::Cancel {
            // Each half is narrower than a thumb, so a view of one tower stays with it up to its roof.
            let touched = u8::from(touch.at.x > rect.centre().x);
            let tower = camera.hidden_tower(framing).map_or(touched, |hidden| 1 - hidden);
            let floor = map.floor_at(touch.at.y).min(floors);
            let reaches = lift.building.has(Place::new(tower, floor));
            camera.look_at(Place::new(if reaches { tower } else { 1 - tower }, floor));
        }
    }
}

fn draw_map(ui: &mut Ui, world: &World) {
    let lift = world.lift;
    let map = world.lens;
    for tower in world.towers() {
        let across = [0.0, map.widths.tower_width()];
        let heights = [(GROUND - 1).into(), lift.building.height(tower).into()];
        ui.rect(map.block(tower, across, heights), INK.alpha(0.1));
    }
    for (place, colour) in lift.building.facilities() {
        ui.rect(map.band(place, 0.0, ROOMS * 0.7).at_most(99.0, 5.0), hue(colour));
    }
    for shaft in &lift.layout.shafts {
        let well = map.well(shaft);
        ui.rect(Rect::around(well.centre(), (well.w * 0.6).max(1.0), well.h), INK);
    }
    for place in lift.crowded_places() {
        ui.ring(map.storey(place).centre(), 3.0, 2.0, CAUTION);
    }
    for alarm in &lift.alarms {
        let centre = map.storey(alarm.place).centre();
        let radius = 3.5 + 2.5 * lift.timer_permille(alarm.place) as f32 / 1_000.0;
        ui.circle(centre, radius + 1.5, PAPER);
        ui.circle(centre, radius, DANGER);
    }
}
