//! A tower from outside: the walls that give it its silhouette, and its crown.

use super::drawing;
use super::{World, noise};
use crate::games::lift::view::looks::Tone;
use crate::games::lift::view::style::LAMP;
use crate::ui::motion::lerp;
use crate::ui::{Color, Ui, vec2};

/// The wall on a side that faces another tower, in world lengths.
const PARTY_WALL: f32 = 4.0;
/// A wall that stands out less has no windows.
const WINDOWED_REACH: f32 = 16.0;
const WINDOW_PITCH: f32 = 19.0;

impl World<'_> {
    pub(super) fn draw_facade(&self, ui: &mut Ui, tower: u8) {
        let standing = self.animation.heights[usize::from(tower)].floor();
        let width = self.lens.widths.tower_width();
        let wall = self.scenery().tone(Tone::Wall, self.animation.light);
        let planned = self.animation.crowns.iter().filter(|&&height| height > 0.0).count();
        ui.rect(self.lens.block(tower, [-PARTY_WALL, width + PARTY_WALL], [0.0, standing]), wall);
        if tower == 0 || usize::from(tower) + 1 == planned {
            self.draw_flank(ui, tower, standing, |reach| -reach, wall);
        }
        if planned == 1 {
            self.draw_flank(ui, tower, standing, |reach| width + reach, wall.darken(0.1));
        }
    }

    /// `inward` places a reach beyond the wall on this side.
    fn draw_flank(
        &self,
        ui: &mut Ui,
        tower: u8,
        height: f32,
        inward: impl Fn(f32) -> f32,
        color: Color,
    ) {
        let lens = self.lens;
        let street = f32::from(self.basements());
        let level = |percent: u8| lerp(street, height, f32::from(percent) / 100.0);
        let trim = self.scenery().tone(Tone::Trim, self.animation.light);
        for pair in self.scenery().flank.windows(2) {
            let [low, high] = [pair[0].0, pair[1].0].map(level);
            let [low_reach, high_reach] = [pair[0].1, pair[1].1].map(f32::from);
            let at = |reach, level| lens.at(tower, inward(reach), level);
            if low >= high {
                let ledge = at(low_reach.max(high_reach) + 3.0, low);
                ui.line(at(0.0, low), ledge, (4.0 * lens.scale_x).max(1.0), trim);
                continue;
            }
            ui.convex(
                &[at(-1.0, low), at(low_reach, low), at(high_reach, high), at(-1.0, high)],
                color,
            );
            if self.rect.inset(2.0).contains(at(WINDOWED_REACH, low).with_y(self.rect.centre().y)) {
                let reach_at = |level| lerp(low_reach, high_reach, (level - low) / (high - low));
                self.draw_outer_windows(ui, tower, [low, high], reach_at, &inward);
            }
        }
    }

    fn draw_outer_windows(
        &self,
        ui: &mut Ui,
        tower: u8,
        [low, high]: [f32; 2],
        reach_at: impl Fn(f32) -> f32,
        inward: impl Fn(f32) -> f32,
    ) {
        let lens = self.lens;
        let glass = self.scenery().tone(Tone::Dark, self.animation.light).alpha(0.3);
        let awake = self.animation.light.night * 0.9 + self.animation.rush_glow * 0.4;
        let floors_each = (8.0 / lens.floor_height).ceil();
        let mut floor = (low / floors_each).ceil() * floors_each;
        while floor + floors_each <= high {
            let reach = reach_at(floor).min(reach_at(floor + floors_each));
            let heights = [floor + 0.28 * floors_each, floor + 0.74 * floors_each];
            for window in 0..((reach - 1.0) / WINDOW_PITCH) as u8 {
                let near = 7.0 + f32::from(window) * WINDOW_PITCH;
                let pane = lens.block(tower, [near, near + 8.0].map(&inward), heights);
                let is_lit = noise(floor as u32, inward(near).abs() as u32) < awake;
                ui.rect(pane, if is_lit { LAMP } else { glass });
            }
            floor += floors_each;
        }
    }

    /// It is jacked up onto the scaffold while floors are added.
    pub(super) fn draw_crown(&self, ui: &mut Ui, tower: u8) {
        let lens = self.lens;
        let origin = lens.at(tower, 0.0, self.animation.crowns[usize::from(tower)]);
        let across = (lens.at(tower, lens.widths.tower_width(), 0.0).x - origin.x) / 100.0;
        let paint = |tone| self.scenery().tone(tone, self.animation.light);
        drawing::draw(ui, self.scenery().crown, origin, vec2(across, -across.abs()), paint);
    }
}
