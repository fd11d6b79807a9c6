//! The radar, which is also the button that changes the camera.

use crate::audio::cues;
use crate::games::tank::controls::heading;
use crate::games::tank::sim::{Battle, EAGLE};
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, glass};
use crate::games::tank::view::widgets::icons::eagle_icon;
use crate::games::tank::view::widgets::map::{self, Minimap};
use crate::games::tank::view::world::{Camera, CameraMode, hull_scale, seat_colour, supply_colour};
use crate::ui::{Color, Icon, Rect, Ui, Vec2, tr, vec2};

const ENEMY: Color = Color::hex(0xff5a48);

#[derive(Default)]
pub struct Radar {
    minimap: Minimap,
    /// From 0 to 1, how lately the base was hit.
    alarm: f32,
}

impl Radar {
    pub fn scan(&mut self, battle: &Battle, alarm: f32) {
        self.minimap.follow(&battle.terrain);
        self.alarm = alarm;
    }

    /// Hangs from its top right corner, and gives the space that it took.
    pub fn show(
        &self,
        ui: &mut Ui,
        corner: Vec2,
        battle: &Battle,
        camera: &Camera,
        host: &mut Host,
    ) -> Rect {
        // The tactical view shows the whole field, and on an upright screen it needs the room.
        let is_folded = camera.mode != CameraMode::Follow && ui.is_portrait();
        let side = if is_folded {
            48.0
        } else if ui.safe.size().min_element() < 340.0 {
            88.0
        } else {
            104.0
        };
        let frame = Rect::new(corner.x - side, corner.y, side, side);
        let response = ui.hit("tank.radar", &tr!("action.tank.camera"), frame);
        if response.tapped {
            super::camera_control::cycle(ui, host);
            ui.play(cues::TAP);
        }
        glass(ui, frame);
        let ink = if response.hovered || response.held { THEME.accent } else { THEME.ink };
        if is_folded {
            ui.icon(Icon::Camera, frame.centre(), 20.0, ink);
            return frame;
        }
        self.draw(ui, frame.inset(6.0), battle, camera.yaw());
        if self.alarm > 0.0 {
            ui.round_outline(frame, THEME.radius, 2.5, THEME.danger.alpha(self.alarm));
        }
        let badge = frame.at(0.0, 1.0) + vec2(-3.0, 3.0);
        ui.circle(badge, 12.0, THEME.raised);
        ui.icon(Icon::Camera, badge, 12.0, ink);
        frame
    }

    fn draw(&self, ui: &mut Ui, rect: Rect, battle: &Battle, yaw: f32) {
        ui.faded(0.55, |ui| self.minimap.draw(ui, rect));
        let unit = rect.w / 26.0;
        let base = map::place(rect, EAGLE);
        if self.alarm > 0.0 {
            ui.glow(base, unit * 6.0, THEME.danger.alpha(self.alarm));
        }
        eagle_icon(
            ui,
            base,
            unit * 2.4,
            if battle.eagle_alive { THEME.accent } else { THEME.muted },
        );
        for pickup in &battle.pickups {
            let at = map::place(rect, pickup.at);
            ui.circle(at, unit * 1.3, Color::WHITE);
            ui.circle(at, unit * 0.9, supply_colour(pickup.supply));
        }
        for enemy in &battle.enemies {
            let side = unit * 1.7 * hull_scale(enemy.hull.half);
            let blip = Rect::around(map::place(rect, enemy.hull.at), side, side);
            ui.rect(blip.inset(-1.0), if enemy.carrier { Color::WHITE } else { THEME.backdrop });
            ui.rect(blip, ENEMY.alpha(if enemy.is_active() { 1.0 } else { 0.4 }));
        }
        for (seat, player) in battle.living() {
            let at = map::place(rect, player.hull.at);
            let ahead = heading(player.hull.facing) * unit;
            for (size, color) in [(1.9, THEME.backdrop), (1.3, seat_colour(seat).lighten(0.25))] {
                let ahead = ahead * size;
                let side = ahead.perp();
                ui.convex(
                    &[at + ahead * 1.2, at - ahead * 0.8 + side, at - ahead * 0.8 - side],
                    color,
                );
            }
        }
        // A notch on the rim marks the way that the camera looks.
        let ahead = -Vec2::from_angle(yaw).perp();
        let rim = rect.centre() + ahead / ahead.abs().max_element() * (rect.w / 2.0 + 1.0);
        ui.convex(
            &[rim + ahead * 4.5, rim + ahead.perp() * 4.5, rim - ahead.perp() * 4.5],
            THEME.ink,
        );
    }
}
