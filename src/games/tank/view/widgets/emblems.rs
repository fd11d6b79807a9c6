//! The flat emblems of what a battle is fought over: a truck, a gate, a boss and a place to reach.

use crate::games::tank::view::style::THEME;
use crate::ui::{Color, Ui, Vec2, vec2};

/// Its corners are in twelfths of `size` from the centre.
fn shape(ui: &mut Ui, centre: Vec2, size: f32, corners: &[(i8, i8)], color: Color) {
    let place = |&(x, y): &(i8, i8)| centre + vec2(x.into(), y.into()) * size / 12.0;
    ui.polygon(&Vec::from_iter(corners.iter().map(place)), color);
}

pub fn truck_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    let body = [(-6, -4), (1, -4), (1, -2), (4, -2), (6, 0), (6, 3), (-6, 3)];
    shape(ui, centre, size, &body, color);
    for x in [-0.27, 0.27] {
        let hub = centre + vec2(x, 0.27) * size;
        ui.circle(hub, size * 0.2, THEME.backdrop);
        ui.circle(hub, size * 0.13, color);
    }
}

pub fn gate_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    #[rustfmt::skip]
    let arch = [
        (-6, 5), (-6, -5), (-3, -5), (-3, -3), (3, -3), (3, -5), (6, -5),
        (6, 5), (3, 5), (3, 1), (0, -1), (-3, 1), (-3, 5),
    ];
    shape(ui, centre, size, &arch, color);
}

pub fn skull_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    ui.circle(centre - vec2(0.0, size * 0.08), size * 0.44, color);
    shape(ui, centre, size, &[(-3, 2), (3, 2), (3, 6), (-3, 6)], color);
    for x in [-0.19, 0.19] {
        ui.circle(centre + vec2(x, -0.02) * size, size * 0.13, THEME.backdrop);
    }
}

pub fn flag_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    shape(ui, centre, size, &[(-4, 6), (-4, -6), (6, -2), (-2, 1), (-2, 6)], color);
}
