//! What is fought over: gates, the truck and its way, the eagle's spare hits, and a lesson's mark.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::super::Moment;
use super::super::effects::Effects;
use super::super::gpu::{Instance, Sprite};
use super::super::layers::Layers;
use super::super::lens::{heading, on_ground};
use super::super::models::Slot;
use super::super::palette::{ARMOUR, FRIENDLY, MENDING};
use super::super::pieces::Piece;
use super::{standing, turn_toward};
use crate::games::tank::sim::{
    Battle, EAGLE, Event, GATE_HEALTH, GATES, Lesson, Node, Point, TILE, Truck,
};

/// The crossings of the truck's way that are shown.
const HEALTH: u32 = 0x58e070;

#[derive(Default)]
pub struct Objectives {
    /// From facing up the map.
    truck_yaw: f32,
    /// Finding it is costly, so it is kept for as long as the truck is at this crossing.
    way: Option<(Node, Vec<Point>)>,
    /// What was last hit, and a flash that fades from 1.
    struck: Point,
    hurt: f32,
}

impl Objectives {
    pub fn notice(&mut self, event: &Event) {
        self.struck = match *event {
            Event::GateHit { at, .. } | Event::TruckHit { at, .. } => at,
            _ => return,
        };
        self.hurt = 1.0;
    }

    pub fn advance(&mut self, battle: &Battle, moment: &Moment, effects: &mut Effects) {
        let dt = moment.dt;
        self.hurt = (self.hurt - dt * 5.0).max(0.0);
        for (gate, &hp) in GATES.into_iter().zip(&battle.gates) {
            if hp <= GATE_HEALTH / 2 {
                effects.smoulder(on_ground(gate).with_y(if hp > 0 { 1.5 } else { 0.2 }), dt * 0.5);
            }
        }
        let Some(truck) = battle.truck else { return };
        turn_toward(&mut self.truck_yaw, -heading(truck.hull.facing), dt);
        let node = truck.hull.at.nearest_node();
        if self.way.as_ref().is_none_or(|(known, _)| *known != node) {
            self.way = Some((node, truck.way_ahead(battle, Truck::WAY_SHOWN)));
        }
        if truck.hp <= truck.max_hp / 3 {
            effects.smoulder(on_ground(truck.hull.at).with_y(0.9), dt * 0.5);
        }
    }

    pub fn draw(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        for (at, &hp) in GATES.into_iter().zip(&battle.gates) {
            self.gate(at, hp, moment, layers);
        }
        if let Some(truck) = &battle.truck {
            self.truck(truck, moment, layers);
        }
        if let Some(mark) = battle.lesson.filter(|&it| it != Lesson::Supply).and_then(Lesson::mark)
        {
            goal(on_ground(mark), MENDING, moment, layers);
        }
        if battle.eagle_alive && battle.objective.stakes_eagle() && battle.eagle_armour > 0 {
            spare_hits(battle, layers);
        }
    }

    fn flash(&self, at: Point) -> f32 {
        0.14 + 2.0 * self.hurt * f32::from(self.struck.within(at, TILE))
    }

    fn gate(&self, at: Point, hp: u8, moment: &Moment, layers: &mut Layers) {
        let foot = on_ground(at);
        if hp == 0 {
            let fallen = Quat::from_rotation_y(0.4) * Quat::from_rotation_z(0.16);
            let place = Affine3A::from_rotation_translation(fallen, foot.with_y(-1.3));
            layers.mark(foot, 2.0, (Sprite::Blot, Vec3::splat(0.06), 0.9));
            return layers
                .model(Slot::Gate, Instance::new(place).tinted(Vec3::splat(0.14)).bleached(0.7));
        }
        let damage = 1.0 - f32::from(hp) / f32::from(GATE_HEALTH);
        let lean = Quat::from_rotation_z(0.12 * damage * damage);
        let place = Affine3A::from_rotation_translation(lean, foot);
        let paint = Vec3::splat(1.0 - 0.6 * damage);
        layers.model(Slot::Gate, Instance::new(place).tinted(paint).glowing(self.flash(at)));
        let core = (Sprite::Halo, vec3(1.0, 0.25, 0.15), 0.5 + 0.4 * moment.pulse(0.8));
        layers.billboard(foot.with_y(1.7), 1.0, 1.0, core);
        // In front, because what is above the top row is under the readouts.
        layers.gauge(foot + vec3(0.0, 1.0, 1.7), 1.0 - damage, ARMOUR);
    }

    fn truck(&self, truck: &Truck, moment: &Moment, layers: &mut Layers) {
        let foot = moment.between(truck.hull.before, truck.hull.at);
        let body = Instance::new(standing(foot, self.truck_yaw + std::f32::consts::PI));
        layers.mark(foot, 1.35, (Sprite::Disc, Vec3::ZERO, 0.45));
        if truck.hp == 0 {
            return layers.model(Slot::Truck, body.tinted(Vec3::splat(0.1)).bleached(0.7));
        }
        layers.model(Slot::Truck, body.glowing(self.flash(truck.hull.at)));
        layers.mark(foot, 1.35, (Sprite::Ring { width: 0.05 }, MENDING, 0.9));
        let over = foot.with_y(1.3) + layers.axes.1 * 0.85;
        layers.gauge(over, f32::from(truck.hp) / f32::from(truck.max_hp), HEALTH);
        let way = self.way.as_ref().map_or(&[][..], |(_, way)| way);
        for step in way.windows(2) {
            let [from, to] = [step[0], step[1]].map(on_ground);
            let tiles = foot.distance(to);
            let opacity = (tiles - 1.2).min(3.0 - tiles * 0.33).clamp(0.0, 0.9);
            layers.long_mark(to, from - to, Vec2::splat(0.52), (Sprite::Pointer, MENDING, opacity));
        }
        goal(on_ground(truck.goal), MENDING, moment, layers);
    }
}

/// A place to go to: rings, a column of light and a pointer.
fn goal(foot: Vec3, colour: Vec3, moment: &Moment, layers: &mut Layers) {
    let spread = (moment.sway * 0.8).fract();
    // Green alone is lost on grass.
    layers.mark(foot, 1.7, (Sprite::Disc, Vec3::ZERO, 0.45));
    layers.mark(foot, 1.1, (Sprite::Ring { width: 0.14 }, Vec3::ONE, 1.0));
    layers.mark(foot, 1.1 + spread, (Sprite::Ring { width: 0.02 }, colour, 1.0 - spread));
    layers.streak(foot - Vec3::Y * 3.0, foot + Vec3::Y * 4.0, 0.9, (Sprite::Halo, colour, 0.6));
    let over = foot.with_y(1.6 + 0.5 * moment.pulse(1.2));
    layers.billboard(over, 0.8, 0.0, (Sprite::Pointer, colour, 1.0));
}

/// A dome while the eagle can take a hit, and an orb for each that it can take.
fn spare_hits(battle: &Battle, layers: &mut Layers) {
    let foot = on_ground(EAGLE);
    let size = vec3(1.3, 1.7, 1.3);
    let dome = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, foot.with_y(0.6));
    layers.bubbles.push(Instance::new(dome).tinted(FRIENDLY).faded(0.7));
    for orb in 0..battle.eagle_armour {
        let across = (f32::from(orb) - f32::from(battle.eagle_armour - 1) / 2.0) * 0.5;
        let at = foot + vec3(across, 0.6, 1.2);
        layers.loose(Piece::Ball, at, Vec3::splat(0.36), (0x4cb8ff, 1.2));
        layers.billboard(at, 0.5, 0.8, (Sprite::Halo, FRIENDLY, 0.8));
    }
}
