//! The particles that each event throws.

use glam::{Vec3, vec3};

use super::super::lens::{heading, on_ground};
use super::super::mesh::{linear, rgb};
use super::super::palette::{as_light, enemy_colour, on_screen, seat_colour, supply_colour};
use super::super::tanks::hull_scale;
use super::{Effects, Look, Particle};
use crate::games::tank::sim::{EAGLE, Event, Roster};

pub(super) const FLAME: Vec3 = vec3(1.0, 0.86, 0.5);
pub(super) const SOOT: Vec3 = vec3(0.09, 0.08, 0.075);
const SHIELD: Vec3 = vec3(0.55, 0.9, 1.0);
const CLAY: u32 = 0xb45a36;
pub(super) const STEEL: u32 = 0x6d7782;

impl Effects {
    /// `height` is that of the shell which caused the event.
    pub fn answer(&mut self, event: &Event, roster: &Roster, height: f32) {
        let raised = |at| on_ground(at).with_y(height);
        match *event {
            Event::BrickHit { at, facing, .. } => {
                let back = -heading(facing);
                self.add(Particle::new(Look::Flash, raised(at), 0.6, 0.1, FLAME));
                self.debris(raised(at), back * 1.6, 11, 0.14, linear(CLAY));
                self.smoke(raised(at), 4, 0.55, rgb(0xd2a486));
            }
            Event::SteelHit { at, facing, broken, .. } => {
                self.sparks(raised(at), -heading(facing), 12, FLAME);
                if broken {
                    self.debris(raised(at), heading(facing), 12, 0.2, linear(STEEL));
                    self.smoke(raised(at), 5, 0.7, rgb(0x8c9094));
                }
            }
            Event::RimHit { at, facing, .. } => {
                self.sparks(raised(at), -heading(facing), 4, FLAME);
                self.smoke(raised(at), 2, 0.4, self.dust);
            }
            Event::ShellsMet { at } => self.sparks(raised(at), Vec3::ZERO, 14, FLAME),
            Event::ArmourHit { at, .. } => {
                self.sparks(raised(at), Vec3::Y * 0.4, 14, FLAME);
                self.debris(raised(at) + Vec3::Y * 0.4, Vec3::ZERO, 4, 0.16, linear(STEEL));
            }
            Event::ShieldHit { at, .. } | Event::Stunned { at, .. } => {
                self.sparks(raised(at), Vec3::Y * 0.4, 12, SHIELD)
            }
            Event::EnemyDestroyed { kind, at, .. } => {
                let def = &roster[kind];
                self.explosion(on_ground(at), hull_scale(def.half()), as_light(enemy_colour(def)))
            }
            Event::PlayerDestroyed { at, .. } => {
                self.explosion(on_ground(at), 1.3, linear(0xe0aa2c))
            }
            Event::EagleDestroyed => self.explosion(on_ground(EAGLE), 1.7, linear(0xf4bc3c)),
            Event::PlayerReturned { seat, at } => {
                self.fanfare(on_ground(at), on_screen(seat_colour(seat)))
            }
            Event::SupplyAppeared { supply, at } | Event::SupplyTaken { supply, at, .. } => {
                self.fanfare(on_ground(at), on_screen(supply_colour(supply)));
            }
            _ => {}
        }
    }

    pub fn muzzle_flash(&mut self, muzzle: Vec3, way: Vec3) {
        self.add(Particle::new(Look::Flash, muzzle + way * 0.2, 0.62, 0.09, FLAME));
        self.add_many(3, |dice| {
            let puff = Particle::new(
                Look::Smoke,
                muzzle,
                0.26,
                dice.between(0.35, 0.6),
                Vec3::splat(0.86),
            );
            puff.moving(way * dice.between(1.0, 4.0) + dice.upward() * 0.6)
        });
    }

    /// The prints and the dust of a tank that has just driven `length`.
    pub fn tracks(&mut self, at: Vec3, way: Vec3, length: f32) {
        self.add(Particle::new(Look::Treads, at, length / 2.0, 7.0, self.dust * 0.28).moving(way));
        if self.dice.chance(self.plenty * 0.8) {
            let track = at - way * 0.75 + way.cross(Vec3::Y) * self.dice.pick(&[-0.55, 0.55]);
            self.add(Particle::new(Look::Smoke, track.with_y(0.12), 0.22, 0.55, self.dust));
        }
    }

    /// A wreck that goes on burning for `dt`.
    pub fn smoulder(&mut self, at: Vec3, dt: f32) {
        if self.dice.chance(dt * 12.0) {
            let at = at + self.dice.upward() * 0.5;
            self.add(Particle::new(Look::Fireball, at, 0.3, 0.9, SOOT).moving(Vec3::Y));
            self.add(Particle::new(Look::Smoke, at + Vec3::Y * 0.6, 0.7, 2.4, Vec3::splat(0.2)));
        }
    }

    pub(super) fn sparks(&mut self, at: Vec3, bias: Vec3, count: u32, colour: Vec3) {
        self.add(Particle::new(Look::Flash, at, 0.3 + count as f32 * 0.03, 0.1, colour));
        self.add_many(count, |dice| {
            let spark = Particle::new(Look::Spark, at, 0.04, dice.between(0.2, 0.5), colour);
            spark.moving((dice.upward() + bias * 0.8) * dice.between(2.5, 6.5))
        });
    }

    pub(super) fn debris(&mut self, at: Vec3, push: Vec3, count: u32, size: f32, colour: Vec3) {
        self.add_many(count, |dice| {
            let way = dice.upward();
            let tone = dice.between(0.6, 1.2);
            let piece = Particle::new(
                Look::Debris,
                at + way * 0.4,
                size * dice.between(0.6, 1.3),
                dice.between(1.1, 1.9),
                colour * tone,
            );
            piece
                .moving(way * dice.between(8.0, 22.0) * size + push + Vec3::Y * (1.0 + size * 12.0))
        });
    }

    fn smoke(&mut self, at: Vec3, count: u32, size: f32, colour: Vec3) {
        self.add_many(count, |dice| {
            let way = dice.upward();
            let life = dice.between(0.9, 1.6) * size.sqrt() * 1.3;
            Particle::new(Look::Smoke, at + way * size * 0.5, size, life, colour)
                .moving(way * 2.0)
                .after(size * size * 0.25)
        });
    }

    pub(super) fn explosion(&mut self, foot: Vec3, scale: f32, paint: Vec3) {
        let heart = foot + Vec3::Y * 0.6;
        self.shake = self.shake.max(0.07 * scale * scale);
        self.add(Particle::new(Look::Flash, heart, 1.9 * scale, 0.17, FLAME));
        self.add(Particle::new(Look::Wave, foot, 2.7 * scale, 0.45, FLAME));
        self.add(Particle::new(Look::Scorch, foot, 1.6 * scale, 30.0, SOOT));
        self.add_many(13, |dice| {
            let way = dice.upward();
            let size = dice.between(0.32, 0.6) * scale;
            let ball = Particle::new(
                Look::Fireball,
                heart + way * 0.25,
                size,
                dice.between(0.5, 1.15),
                SOOT * 0.5,
            );
            ball.moving(way * dice.between(2.0, 4.6) * scale).after(dice.between(0.0, 0.1))
        });
        self.sparks(heart, Vec3::Y * 0.7, 16, FLAME);
        self.debris(heart, Vec3::ZERO, 7, 0.22, paint * 0.7);
        self.debris(heart, Vec3::ZERO, 7, 0.17, SOOT * 0.6);
        self.smoke(heart + Vec3::Y * 0.5, 5, scale, Vec3::splat(0.26));
    }

    pub(super) fn fanfare(&mut self, foot: Vec3, colour: Vec3) {
        self.add(Particle::new(Look::Wave, foot, 2.2, 0.6, colour));
        self.add_many(12, |dice| {
            let twinkle = Particle::new(
                Look::Twinkle,
                foot + dice.upward() * 0.9,
                0.36,
                dice.between(0.5, 0.9),
                colour,
            );
            twinkle.moving(Vec3::Y * dice.between(1.0, 3.0))
        });
    }
}
