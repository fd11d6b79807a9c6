//! Warnings at the edge of a close view, for floors in danger that are out of sight.

use std::cmp::Reverse;

use crate::engine::Order;
use crate::games::lift::view::play::camera::{Camera, Framing};
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::DANGER;
use crate::games::lift::view::text;
use crate::games::lift::view::world::lens::SIGN_X;
use crate::games::lift::view::world::{World, timer_dial};
use crate::ui::{Text, Ui, Vec2, vec2};

const MOST_WARNINGS: usize = 2;
const SIZE: Vec2 = vec2(116.0, 40.0);

pub fn show(ui: &mut Ui, world: &World, camera: &mut Camera, framing: &Framing) {
    let view = framing.view;
    let mut alarms = world.lift.alarms.clone();
    alarms.retain(|alarm| !view.contains(world.lens.middle(alarm.place, SIGN_X)));
    alarms.order_by_key(|alarm| Reverse(alarm.filled_ticks));
    let mut room = view.inset(4.0);
    let mut rows = [room.cut_top(SIZE.y), room.cut_bottom(SIZE.y)];
    for place in alarms.into_iter().take(MOST_WARNINGS).map(|alarm| alarm.place) {
        let is_below = world.lens.floor_y(place.floor) > view.centre().y;
        let row = &mut rows[usize::from(is_below)];
        let mut rect = widgets::cut_far(ui, row, SIZE.x + 4.0).inset_xy(2.0, 0.0);
        widgets::card(ui, rect);
        let id = format!("lift.warning.{}.{}", place.tower, place.floor);
        if widgets::key(ui, &id, &text::place(world.lift, place), rect, KeyFace::Bare).0 {
            camera.look_at(framing, place);
        }
        ui.round_outline(rect, widgets::RADIUS, 2.0, DANGER);
        timer_dial(ui, rect.cut_left(38.0).centre(), 13.0, world.lift.timer_permille(place));
        ui.text(&text::short_place(world.lift, place), rect, Text::new(14.0, ui.theme.ink).bold());
    }
}
