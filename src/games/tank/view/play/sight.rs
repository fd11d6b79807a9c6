//! What of the field the player can see, and where on the edge of that a hidden place is pointed to.

use super::hud;
use super::thumbs::Thumbs;
use crate::games::tank::sim::{Direction, Point, TILE};
use crate::games::tank::view::style::magnification;
use crate::games::tank::view::world::{Battlefield, CameraMode};
use crate::ui::{Rect, Ui, Vec2, vec2};

/// Arrows keep this far inside the picture.
const MARGIN: f32 = 13.0;

pub struct Sight<'a> {
    field: &'a Battlefield,
    /// The screen, less what the thumbs cover.
    open: Rect,
    /// Where arrows may lie.
    frame: Rect,
    covers: Vec<Rect>,
    /// In the follow view, arrows lie on the line from here, so that one in the player's lane is on that lane.
    from: Point,
}

impl<'a> Sight<'a> {
    pub fn new(ui: &Ui, field: &'a Battlefield, thumbs: &Thumbs, from: Point) -> Self {
        let clear = thumbs.clear_of(hud::clear_of(ui, field.camera.mode));
        let margin = MARGIN * magnification(ui);
        let top = if ui.is_portrait() { clear.y } else { ui.safe.y };
        let open = Rect { y: top, h: clear.bottom() - top, ..ui.safe };
        let covers = hud::covers(ui, field.camera.mode).into_iter().chain(thumbs.covers());
        let covers = covers.filter(|it| !it.is_empty()).map(|it| it.inset(-margin)).collect();
        Self { field, open, frame: open.inset(margin), covers, from }
    }

    /// Where a place shows, if nothing hides it.
    pub fn of(&self, at: Point) -> Option<Vec2> {
        let margin = self.frame.x - self.open.x;
        let is_covered = |spot| self.covers.iter().any(|cover| cover.inset(margin).contains(spot));
        self.field.project(at, 0.4).filter(|&spot| self.open.contains(spot) && !is_covered(spot))
    }

    /// How large a tile shows at a place, in dp.
    pub fn tile_width(&self, at: Point) -> f32 {
        let span = |way| {
            let beside = self.field.project(at.moved(way, TILE), 0.4)?;
            Some(beside.distance(self.field.project(at, 0.4)?))
        };
        [Direction::Right, Direction::Up].into_iter().filter_map(span).fold(0.0, f32::max)
    }

    /// For a hidden place, where its arrow lies and which way that points.
    pub fn arrow_to(&self, at: Point) -> Option<(Vec2, Vec2)> {
        if self.of(at).is_some() {
            return None;
        }
        let [least, most] = [self.frame.at(0.0, 0.0), self.frame.at(1.0, 1.0)];
        // Where nearly all the field shows, the nearest edge tells the very row, and covers no player.
        let from = if self.field.camera.mode == CameraMode::Follow { self.from } else { at };
        let origin = self.field.project(from, 0.4).unwrap_or(self.frame.centre());
        let origin = origin.min(most).max(least);
        // What is behind the camera has no place in the picture, so its bearing on the ground serves.
        let bearing = vec2((at.x - self.from.x) as f32, (at.y - self.from.y) as f32);
        let behind = Vec2::from_angle(-self.field.camera.yaw()).rotate(bearing) * 1e3;
        let offset = self.field.project(at, 0.4).map_or(behind, |shown| shown - origin);
        let way = offset.normalize_or(Vec2::Y);
        let room = Vec2::select(way.cmpgt(Vec2::ZERO), most - origin, origin - least);
        let reach = (room / way.abs().max(Vec2::splat(1e-6))).min_element().min(offset.length());
        let mut spot = origin + way * reach;
        for cover in &self.covers {
            if cover.contains(spot) {
                spot.y =
                    if cover.centre().y < self.frame.centre().y { cover.bottom() } else { cover.y };
            }
        }
        Some((spot, way))
    }
}
