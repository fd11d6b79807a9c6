//! What an expedition, or training, adds to the field.

mod boss;
mod objectives;
mod strikes;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::Moment;
use super::effects::Effects;
use super::gpu::{Instance, Sprite};
use super::layers::Layers;
use super::lens::on_ground;
use super::models::Slot;
use super::noise::{approach, shortest_turn};
use super::palette::FRIENDLY;
use super::pieces::Piece;
use crate::games::tank::sim::{Battle, Event, HZ, Mine, Perk};
use boss::BossFigure;
use objectives::Objectives;

/// What is remembered of it between frames.
#[derive(Default)]
pub struct Expedition {
    boss: BossFigure,
    objectives: Objectives,
    /// From facing up the map.
    sentry_yaw: f32,
}

/// Turns `yaw` part of the way toward a level direction.
fn turn_toward(yaw: &mut f32, way: Vec3, dt: f32) {
    *yaw += shortest_turn(way.x.atan2(way.z) - *yaw) * approach(9.0, dt);
}

fn standing(foot: Vec3, yaw: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_y(yaw), foot)
}

impl Expedition {
    pub fn notice(&mut self, event: &Event) {
        self.boss.notice(event);
        self.objectives.notice(event);
    }

    pub fn advance(&mut self, battle: &Battle, moment: &Moment, effects: &mut Effects) {
        self.boss.advance(battle, moment, effects);
        self.objectives.advance(battle, moment, effects);
        let ward = battle.ward();
        let enemies = battle.enemies.iter().map(|enemy| enemy.hull.at);
        if let Some(nearest) = enemies.min_by_key(|at| at.taxi_distance(ward)) {
            turn_toward(&mut self.sentry_yaw, on_ground(ward) - on_ground(nearest), moment.dt);
        }
    }

    pub fn draw(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        self.boss.draw(battle, moment, layers);
        self.objectives.draw(battle, moment, layers);
        battle
            .strikes
            .iter()
            .for_each(|strike| strikes::draw(strike, &battle.terrain, moment, layers));
        battle.mines.iter().for_each(|laid| mine(laid, moment, layers));
        if battle.perk(Perk::Sentry) > 0 && battle.objective.failure(battle).is_none() {
            self.sentry(battle, moment, layers);
        }
    }

    /// It rides on the truck, or stands on a mast before the eagle.
    fn sentry(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        let top = match battle.truck {
            Some(truck) => moment.between(truck.hull.before, truck.hull.at).with_y(1.15),
            None => on_ground(battle.ward()) + vec3(0.9, 1.9, -0.9),
        };
        let mast = vec3(0.26, top.y, 0.26);
        layers.loose(Piece::Drum, top.with_y(top.y / 2.0), mast, (0x62676c, 0.0));
        let place = standing(top, self.sentry_yaw + std::f32::consts::PI);
        layers.model(Slot::Sentry, Instance::new(place).glowing(0.2));
    }
}

fn mine(mine: &Mine, moment: &Moment, layers: &mut Layers) {
    let foot = on_ground(mine.at);
    let Some(ticks) = mine.flame_ticks else {
        layers.loose(Piece::Drum, foot.with_y(0.08), vec3(0.7, 0.16, 0.7), (0x3c4428, 0.0));
        let lamp = (0x7fdcff, 0.4 + 2.0 * moment.pulse(1.2));
        layers.loose(Piece::Ball, foot.with_y(0.17), Vec3::splat(0.28), lamp);
        return layers.mark(foot, 0.58, (Sprite::Ring { width: 0.05 }, FRIENDLY, 0.8));
    };
    let size = (2.0 * ticks as f32 / HZ as f32).min(1.0);
    layers.mark(foot, 0.9, (Sprite::Blot, Vec3::splat(0.06), 0.6 * size));
    layers.billboard(foot.with_y(0.3), 0.8, 0.9, (Sprite::Halo, vec3(1.0, 0.45, 0.1), size));
    // Each tongue rises, reddens and dwindles, and begins again.
    for tongue in 0..4 {
        let phase = foot.x * 5.3 + foot.z * 3.1 + tongue as f32 * 1.57;
        let risen = (moment.sway * 1.8 + phase * 0.16).fract();
        let width = size * 0.52 * (1.0 - risen * risen);
        let aside = Vec2::from_angle(phase) * 0.3 * (1.0 - risen);
        let centre = foot + vec3(aside.x, 0.1 + 0.8 * risen * size, aside.y);
        let colour = if risen < 0.4 { 0xe87c18 } else { 0xd0400c };
        layers.loose(Piece::Ball, centre, vec3(width, width * 1.5, width), (colour, 1.4));
    }
}
