//! Warnings at the edge of the view for floors in danger that are out of sight.

use std::cmp::Reverse;

use crate::games::lift::view::play::camera::{Camera, Framing};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::KeyFace;
use crate::games::lift::view::style::DANGER;
use crate::games::lift::view::text;
use crate::games::lift::view::world::lens::SIGN_X;
use crate::games::lift::view::world::{World, timer_dial};
use crate::ui::{Rect, Text, Ui, Vec2, vec2};

const MOST_WARNINGS: usize = 3;
const SIZE: Vec2 = vec2(76.0, 44.0);

/// Controls hide the building from `free_until` down, and warnings for lower floors stand on that line.
/// While `is_told`, the upper row stays clear of the line that answers an edit.
pub fn show(
    ui: &mut Ui,
    world: &World,
    camera: &mut Camera,
    framing: &Framing,
    free_until: f32,
    is_told: bool,
) {
    let mut view = framing.view;
    view.cut_bottom(framing.covered);
    let mut alarms = world.lift.alarms.clone();
    let in_sight = Rect { h: free_until - view.y, ..view };
    alarms.retain(|alarm| !in_sight.contains(world.lens.middle(alarm.place, SIGN_X)));
    alarms.sort_by_key(|alarm| Reverse(alarm.filled_ticks));
    alarms.truncate(MOST_WARNINGS);
    // Rows fill from the thumb's side, and the west tower's stay on the left.
    alarms.sort_by_key(|alarm| (alarm.place.tower == 0) != ui.prefs.left_handed);

    let mut room = view.inset_xy(6.0, 0.0);
    room.cut_top(if is_told { 56.0 } else { 2.0 });
    let lower = Rect { y: free_until - SIZE.y - 6.0, h: SIZE.y, ..room };
    let mut rows = [room.cut_top(SIZE.y), lower];
    for place in alarms.into_iter().map(|alarm| alarm.place) {
        let target = world.lens.middle(place, SIGN_X);
        let row = &mut rows[usize::from(
            target.y > if lower.y < view.bottom() { free_until } else { view.centre().y },
        )];

        let rect = widgets::cut_near(ui, row, SIZE.x);
        widgets::cut_near(ui, row, 4.0);
        widgets::card(ui, rect);
        let id = format!("lift.warning.{}.{}", place.tower, place.floor);
        if widgets::key(ui, &id, &text::place(world.lift, place), rect, KeyFace::Bare).0 {
            camera.look_at(place);
        }
        ui.round_outline(rect, widgets::RADIUS, 2.0, DANGER);
        let dial = rect.at(0.0, 0.5) + vec2(21.0, 0.0);
        timer_dial(ui, dial, 15.0, world.lift.timer_permille(place));
        let label = text::short_place(world.lift, place);
        ui.text_at(&label, dial + vec2(33.0, 0.0), Text::new(14.0, ui.theme.ink).bold().centre());
        let beyond = target - target.clamp(view.at(0.0, 0.0), view.at(1.0, 1.0));
        let sign = |length: f32| if length == 0.0 { 0.0 } else { length.signum() };
        let way = vec2(sign(beyond.x), sign(beyond.y)).normalize_or_zero();
        let arrow = [vec2(8.0, 0.0), vec2(-5.0, 6.5), vec2(-2.0, 0.0), vec2(-5.0, -6.5)];
        ui.polygon(&arrow.map(|corner| dial + way.rotate(corner)), DANGER);
    }
}
