//! The arrival of a new tower: the clock stands while it is lit up and named.

use std::f32::consts::PI;

use crate::games::lift::sim::Lift;
use crate::games::lift::view::style::LAMP;
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::ui::motion::ease_out;
use crate::ui::{Button, Rect, Text, Ui, Vec2, tr};

pub const HEIGHT: f32 = 128.0;
const RAYS: u8 = 7;

pub struct Arrival {
    tower: u8,
    seconds: f32,
}

impl Arrival {
    pub fn new(tower: u8) -> Self {
        Self { tower, seconds: 0.0 }
    }

    /// Searchlights fan out from its roof.
    pub fn draw_lights(&mut self, ui: &mut Ui, world: &World) {
        self.seconds += ui.dt;
        ui.ambient();
        let lens = world.lens;
        let height = world.animation.heights[usize::from(self.tower)];
        let body = lens.block(self.tower, [0.0, lens.widths.tower_width()], [0.0, height]);
        let strength = ease_out(self.seconds);
        let sway = if ui.prefs.reduced_motion { 0.0 } else { 0.08 * self.seconds.sin() };
        for ray in 0..RAYS {
            let angle = -PI * (0.26 + 0.08 * f32::from(ray)) + sway;
            let source = body.at(0.5, 0.0);
            let far = |turn| (source + Vec2::from_angle(angle + turn) * 300.0, LAMP.alpha(0.0));
            ui.triangles([(source, LAMP.alpha(0.8 * strength)), far(-0.06), far(0.06)], &[0, 1, 2]);
        }
        ui.round_outline(body.inset(-4.0), 4.0, 3.0, LAMP.alpha(strength));
    }

    /// Gives whether the player has gone on.
    pub fn show(&self, ui: &mut Ui, lift: &Lift, rect: Rect) -> bool {
        ui.begin_modal();
        let mut body = rect.inset_xy(8.0, 6.0);
        let button = body.cut_bottom(44.0);
        let title = tr!("lift.arrival", tower = text::tower(lift, self.tower));
        ui.text(&title, body.cut_top(28.0), Text::new(19.0, LAMP).bold());
        ui.text(&tr!("lift.arrival.text"), body, Text::new(14.0, ui.theme.ink).wrap().top());
        ui.button("lift.arrival", button, Button::new(tr!("continue")).primary()) || ui.back()
    }
}
