//! A picture that is zoomed about a point and panned within its frame, as a map is.

use glam::{Affine2, Vec2, vec2};

use crate::platform::Phase;
use crate::ui::Ui;
use crate::ui::display::Rect;
use crate::ui::input::{SLOP, WidgetKind};

const MOST_ZOOM: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    zoom: f32,
    /// How much of the picture is hidden to the left and above.
    offset: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO }
    }
}

impl Viewport {
    /// Where a picture lies that is `size` large before it is zoomed.
    pub fn picture(self, frame: Rect, size: Vec2) -> Rect {
        let corner = frame.at(0.0, 0.0) - self.offset;
        Rect::spanning(corner, corner + size * self.zoom)
    }

    /// Zooms so that what is under `about` stays there, and then pans.
    pub fn shift(&mut self, frame: Rect, size: Vec2, about: Vec2, factor: f32, by: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        let pivot = about - frame.at(0.0, 0.0);
        let offset = (self.offset + pivot) * zoom / self.zoom - pivot - by;
        self.offset = offset.min(size * zoom - frame.size()).max(Vec2::ZERO);
        self.zoom = zoom;
    }
}

impl Ui {
    /// Like [`Ui::scroll`], for a picture that can also be zoomed. The wheel scrolls one that is
    /// taller than its frame, and zooms one that is not. `draw` gets the picture and the part in sight.
    pub fn zoomable<T>(
        &mut self,
        id: &str,
        rect: Rect,
        height: f32,
        draw: impl FnOnce(&mut Self, Rect, Rect) -> T,
    ) -> T {
        let size = vec2(rect.w, height);
        let [zoom_id, across_id] = ["zoom", "across"].map(|name| format!("{id}/{name}"));
        let offset = vec2(*self.memo(&across_id, 0.0), *self.memo(id, 0.0)).max(Vec2::ZERO);
        let mut view = Viewport { zoom: *self.memo(&zoom_id, 1.0), offset };
        let wheel = self.wheel_over(rect);
        let wheel_zooms = height <= rect.h;
        if let Some(at) = self.hover() {
            let factor = if wheel_zooms { wheel.zoom() } else { wheel.pinch };
            let aside = self.to_local_shift(wheel.swipe) * Vec2::X;
            view.shift(rect, size, self.to_local(at), factor, aside);
        }
        if wheel_zooms && wheel.notches != 0.0 {
            self.input.wheel.notches = 0.0;
        }
        self.follow_fingers(id, rect, size, &mut view);
        *self.memo(&zoom_id, 1.0) = view.zoom;
        *self.memo(&across_id, 0.0) = view.offset.x;
        *self.memo(id, 0.0) = view.offset.y;
        if height * view.zoom <= rect.h {
            self.register(WidgetKind::Scroll, id, "", rect);
        }
        self.scroll(id, rect, height * view.zoom, |ui, content| {
            let corner = vec2(rect.x - view.offset.x, content.y);
            let scale = Vec2::splat(view.zoom);
            let placed = Affine2::from_scale_angle_translation(scale, 0.0, corner);
            let [low, high] = [0.0, 1.0].map(|end| (rect.at(end, end) - corner) / view.zoom);
            let picture = Rect::spanning(Vec2::ZERO, size);
            ui.transformed(placed, |ui| draw(ui, picture, Rect::spanning(low, high)))
        })
    }

    /// Two fingers zoom and pan. One moves the picture sideways, and the list up and down.
    fn follow_fingers(&mut self, id: &str, rect: Rect, size: Vec2, view: &mut Viewport) {
        let own = self.input.pointers.iter().filter(|pointer| pointer.owner == id);
        let fingers: Vec<_> = own.map(|pointer| self.to_local(pointer.at)).collect();
        let is_steady = self.touches(id).iter().all(|touch| touch.phase == Phase::Move);
        let (Some(&one), Some(&other)) = (fingers.first(), fingers.last()) else { return };
        let middle = (one + other) / 2.0;
        let span = one.distance(other).max(SLOP);
        let [last_x, last_y, last_span] = [("x", middle.x), ("y", middle.y), ("span", span)]
            .map(|(name, now)| std::mem::replace(self.memo(&format!("{id}/{name}"), now), now));
        if is_steady {
            let last = vec2(last_x, last_y);
            let axes = if fingers.len() == 1 { Vec2::X } else { Vec2::ONE };
            view.shift(rect, size, last, span / last_span, (middle - last) * axes);
        }
    }
}
