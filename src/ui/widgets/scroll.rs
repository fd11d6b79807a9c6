//! A list that scrolls by drag, fling, wheel and keys.

use glam::Vec2;

use crate::platform::{Key, Phase};
use crate::ui::display::Rect;
use crate::ui::input::WidgetKind;
use crate::ui::{Ui, motion};

const ARROW_STEP: f32 = 64.0;
/// Room for a focus ring outside the content.
const BLEED: f32 = 5.0;

impl Ui {
    /// Shows content `height` tall through `rect`. `draw` gets the whole content's rectangle, already shifted.
    pub fn scroll<T>(
        &mut self,
        id: &str,
        rect: Rect,
        height: f32,
        draw: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        let range = height - rect.h;
        if range <= 0.0 {
            return draw(self, Rect { h: height, ..rect });
        }
        self.register(WidgetKind::Scroll, id, "", rect);
        let wheeled = self.to_local_shift(self.wheel_over(rect).shift(Vec2::Y));
        let moved = self.dragged(id) + self.glided(id) - wheeled.y;
        let offset = (*self.memo(id, 0.0) + moved).clamp(0.0, range);
        let first_child = self.widgets.current.len();
        let whole_pixels = (offset / self.pixel()).round() * self.pixel();
        let content = Rect { y: rect.y - whole_pixels, h: height, ..rect };
        let result = self.clipped(rect.inset_xy(-BLEED, 0.0), |ui| draw(ui, content));

        let keyed = (offset + self.keyed(rect, first_child)).clamp(0.0, range);
        if keyed != offset {
            self.animate();
        }
        *self.memo(id, 0.0) = keyed;
        let thumb = (rect.h * rect.h / height).max(24.0);
        let top = rect.y + (rect.h - thumb) * offset / range;
        self.round_rect(
            Rect::new(rect.right() + 3.0, top, 3.0, thumb),
            1.5,
            self.theme.muted.alpha(0.6),
        );
        result
    }

    /// Has a list open this far down, in place of at its top. Call it before [`Ui::scroll`].
    pub fn start_scrolled(&mut self, id: &str, offset: f32) {
        self.memo(id, offset);
    }

    /// Has the list `id`, seen through `view`, glide until `part` of its content shows.
    pub fn scroll_to(&mut self, id: &str, view: Rect, part: Rect) {
        let below = (part.bottom() - view.bottom()).max(0.0);
        *self.memo(&format!("{id}/glide"), 0.0) = below.min(part.y - view.y);
        self.animate();
    }

    /// This frame's share of the way that [`Ui::scroll_to`] asked for.
    fn glided(&mut self, id: &str) -> f32 {
        let (dt, is_instant) = (self.dt, self.prefs.reduced_motion);
        let way = self.memo(&format!("{id}/glide"), 0.0);
        let before = *way;
        let is_last = is_instant || before.abs() < 1.0;
        *way = if is_last { 0.0 } else { motion::approach(before, 0.0, 16.0, dt) };
        let moved = before - *way;
        if before != 0.0 {
            self.animate();
        }
        moved
    }

    /// How far a finger, or the fling that it left, has moved the content in this frame.
    fn dragged(&mut self, id: &str) -> f32 {
        let finger_id = format!("{id}/finger");
        let speed_id = format!("{id}/speed");
        let mut finger = *self.memo(&finger_id, 0.0);
        let mut speed = *self.memo(&speed_id, 0.0);
        let mut moved = 0.0;
        let touches = self.touches(id);
        for touch in &touches {
            let y = self.to_local(touch.at).y;
            if touch.phase != Phase::Down {
                moved += finger - y;
            }
            finger = y;
        }
        let held = || self.input.pointers.iter().filter(|pointer| pointer.owner == id);
        if let Some(first) = held().next() {
            // Two fingers are no drag, and the one that stays goes on from where it is.
            if held().count() > 1 || touches.iter().any(|touch| touch.id != first.id) {
                moved = 0.0;
                finger = self.to_local(first.at).y;
            }
            speed = motion::approach(speed, moved / self.dt.max(0.004), 25.0, self.dt);
        } else if speed.abs() > 20.0 {
            moved += speed * self.dt;
            speed = motion::approach(speed, 0.0, 4.0, self.dt);
            self.animate();
        }
        *self.memo(&finger_id, 0.0) = finger;
        *self.memo(&speed_id, 0.0) = speed;
        moved
    }

    /// How far to move to show the focused child or, in a list with no buttons, to follow the arrows.
    fn keyed(&self, rect: Rect, first_child: usize) -> f32 {
        let view = self.on_screen(rect);
        let children =
            || self.widgets.current[first_child..].iter().filter(|child| child.takes_focus());
        let focused = children().find(|child| Some(&child.id) == self.widgets.focus.as_ref());
        if let Some(child) = focused.filter(|_| self.uses_keys() && self.is_live()) {
            let wanted = child.rect.inset(-ARROW_STEP / 2.0);
            let below = (wanted.bottom() - view.bottom()).max(0.0);
            return if wanted.y < view.y {
                wanted.y - view.y
            } else {
                below.min(wanted.y - view.y)
            };
        }
        let arrows = if children().next().is_none() { ARROW_STEP } else { 0.0 };
        let step = |key| match key {
            Key::Up | Key::PadUp => -arrows,
            Key::Down | Key::PadDown => arrows,
            Key::PageUp => -view.h,
            Key::PageDown => view.h,
            _ => 0.0,
        };
        self.keys().filter(|event| event.down).map(|event| step(event.key)).sum()
    }
}
