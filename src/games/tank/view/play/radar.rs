//! The radar, for the view that shows only part of the field.

use crate::audio::cues;
use crate::games::tank::controls::heading;
use crate::games::tank::sim::{Battle, EAGLE, GATES};
use crate::games::tank::view::style::{GOOD, THEME, glass};
use crate::games::tank::view::widgets::emblems::{flag_icon, gate_icon, skull_icon, truck_icon};
use crate::games::tank::view::widgets::icons::eagle_icon;
use crate::games::tank::view::widgets::map::{self, Minimap};
use crate::games::tank::view::world::{hull_scale, seat_colour, supply_colour};
use crate::ui::{Color, Icon, Rect, Ui, Vec2, tr, vec2};

const ENEMY: Color = Color::hex(0xff5a48);

#[derive(Default)]
pub struct Radar {
    minimap: Minimap,
}

impl Radar {
    pub fn scan(&mut self, battle: &Battle) {
        self.minimap.follow(&battle.terrain);
    }

    /// Makes a button of it.
    pub fn is_tapped(ui: &mut Ui, frame: Rect) -> bool {
        let response = ui.hit("tank.radar", &tr!("action.tank.camera"), frame);
        if response.tapped {
            ui.play(cues::TAP);
        }
        let ink = if response.hovered || response.held { THEME.accent } else { THEME.ink };
        let badge = frame.at(0.0, 1.0) + vec2(-3.0, 3.0);
        ui.circle(badge, 12.0, THEME.raised);
        ui.icon(Icon::Camera, badge, 12.0, ink);
        response.tapped
    }

    /// `alarm` is from 0 to 1, how brightly a threat shows.
    pub fn draw(&self, ui: &mut Ui, frame: Rect, battle: &Battle, yaw: f32, alarm: f32) {
        glass(ui, frame);
        let rect = frame.inset(6.0);
        ui.faded(0.55, |ui| self.minimap.draw(ui, rect));
        let unit = rect.w / 26.0;
        let base = map::place(rect, EAGLE);
        if let Some(ward) = battle.at_stake() {
            ui.glow(map::place(rect, ward), unit * 6.0, THEME.danger.alpha(alarm));
        }
        eagle_icon(
            ui,
            base,
            unit * 2.4,
            if battle.eagle_alive { THEME.accent } else { THEME.muted },
        );
        for gate in battle.standing_gates() {
            gate_icon(ui, map::place(rect, GATES[gate]), unit * 3.0, ENEMY);
        }
        let goal = battle.truck.map(|truck| truck.goal);
        if let Some(goal) = goal.or(battle.lesson.and_then(|lesson| lesson.mark())) {
            flag_icon(ui, map::place(rect, goal), unit * 3.0, THEME.accent);
        }
        if let Some(truck) = battle.truck {
            truck_icon(ui, map::place(rect, truck.hull.at), unit * 3.6, GOOD);
        }
        if let Some(boss) = battle.boss {
            skull_icon(ui, map::place(rect, boss.hull.at), unit * 4.6, ENEMY);
        }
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
