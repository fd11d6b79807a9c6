//! The particles of an expedition's events, of training's, and of a run of kills.

use glam::{Vec3, vec3};

use super::super::lens::on_ground;
use super::super::mesh::linear;
use super::super::palette::{FRIENDLY, MENDING};
use super::bursts::{FLAME, SOOT, STEEL};
use super::{Effects, Look, Particle};
use crate::games::tank::sim::{Area, Battle, EAGLE, Event, StrikeKind};

const FROST: Vec3 = vec3(0.75, 0.93, 1.0);
const SPARK: Vec3 = vec3(0.8, 0.65, 1.0);
const ALARM: Vec3 = vec3(1.0, 0.3, 0.15);
const GOLD: Vec3 = vec3(1.0, 0.82, 0.25);

impl Effects {
    pub fn answer_expedition(&mut self, event: &Event, battle: &Battle) {
        let raised = |at| on_ground(at).with_y(0.8);
        let boss = battle.boss.map_or(Vec3::ZERO, |boss| on_ground(boss.hull.at));
        match *event {
            Event::Deflected { at } => self.sparks(raised(at), Vec3::Y, 8, FROST),
            Event::StrikeMarked { kind: StrikeKind::Lob | StrikeKind::Support, from, .. } => {
                self.muzzle_flash(on_ground(from).with_y(1.4), Vec3::Y)
            }
            Event::StrikeLanded { kind: StrikeKind::Jet, area } => self.jet(area),
            Event::StrikeLanded { kind: StrikeKind::Bomb, area } => {
                self.explosion(on_ground(area.at), 1.8, SOOT)
            }
            Event::StrikeLanded { kind: StrikeKind::Support, area } | Event::Blast { area } => {
                self.blast(area, FRIENDLY)
            }
            Event::StrikeLanded { area, .. } => self.blast(area, ALARM),
            Event::Mended { from, to } => {
                self.beam(raised(from), raised(to), 0.2, 0.7, MENDING);
                self.fanfare(on_ground(to), MENDING);
            }
            Event::Arced { from, to } => self.lightning(raised(from), raised(to)),
            Event::Chilled { area } => {
                self.wave(on_ground(area.at), on_ground(area.half).x, FROST);
                self.debris(raised(area.at), Vec3::ZERO, 10, 0.2, FROST);
            }
            Event::MineLaid { at } => self.wave(on_ground(at), 1.0, FRIENDLY),
            Event::Rammed { at } => self.knock(raised(at), 0.1, FLAME),
            Event::Repaired { at } => self.fanfare(on_ground(at), MENDING),
            Event::GateHit { at, destroyed: true } | Event::TruckHit { at, destroyed: true } => {
                self.explosion(on_ground(at), 1.7, linear(STEEL))
            }
            Event::GateHit { at, .. } | Event::BossHit { at } => self.knock(raised(at), 0.04, GOLD),
            Event::TruckHit { at, .. } => self.knock(raised(at), 0.1, ALARM),
            Event::EagleHit => {
                self.knock(raised(EAGLE), 0.18, GOLD);
                self.wave(on_ground(EAGLE), 4.0, ALARM);
            }
            Event::BossSignalled { .. } => self.wave(boss, 5.0, ALARM),
            Event::BossCharged => self.shake = self.shake.max(0.2),
            Event::BossVented => self.wave(boss, 3.6, Vec3::ONE),
            Event::BossEnraged { at } => {
                self.explosion(on_ground(at).with_y(1.2), 1.6, linear(STEEL));
                self.wave(on_ground(at), 9.0, ALARM);
            }
            Event::BossDestroyed { at, .. } => {
                self.explosion(on_ground(at).with_y(0.8), 2.0, linear(STEEL));
                self.wave(on_ground(at), 14.0, FLAME);
            }
            Event::UpgradeTaken { .. } | Event::LessonLearned => {
                battle.living().for_each(|(_, it)| self.fanfare(on_ground(it.hull.at), GOLD))
            }
            _ => {}
        }
    }

    /// Each kill of a run throws more, and knocks the camera harder, than the last.
    pub fn streak(&mut self, foot: Vec3, kills: u8) {
        let heat = f32::from(kills.min(6));
        self.shake = self.shake.max(0.05 + 0.035 * heat);
        self.wave(foot, 2.4 + 0.6 * heat, GOLD);
        self.sparks(foot + Vec3::Y, Vec3::Y * heat * 0.3, 4 * heat as u32, GOLD);
    }

    /// A boss that goes on blowing up for `dt`.
    pub fn rack(&mut self, foot: Vec3, dt: f32) {
        if self.dice.chance(dt * 5.0) {
            let at = foot + self.dice.upward() * 1.8;
            self.explosion(at, 1.1, linear(STEEL));
        }
    }

    /// What a side of a boss blows `out` for `dt`.
    pub fn steam(&mut self, centre: Vec3, out: Vec3, dt: f32) {
        if self.dice.chance(dt * 8.0) {
            let at = centre + out * 2.0 + self.dice.upward() * 0.6;
            self.add(Particle::new(Look::Smoke, at, 0.5, 0.8, Vec3::splat(0.92)).moving(out * 4.0));
        }
    }

    fn wave(&mut self, foot: Vec3, radius: f32, colour: Vec3) {
        self.add(Particle::new(Look::Wave, foot, radius, 0.55, colour));
    }

    fn beam(&mut self, from: Vec3, to: Vec3, width: f32, life: f32, colour: Vec3) {
        self.add(Particle::new(Look::Beam, from, width, life, colour).moving(to - from));
    }

    fn knock(&mut self, at: Vec3, shake: f32, colour: Vec3) {
        self.shake = self.shake.max(shake);
        self.sparks(at, Vec3::Y * 0.6, 16, colour);
        self.debris(at, Vec3::ZERO, 4, 0.18, linear(STEEL));
    }

    /// Lighter than a tank's explosion, since a barrage brings seven.
    fn blast(&mut self, area: Area, colour: Vec3) {
        let foot = on_ground(area.at);
        let reach = on_ground(area.half).x;
        self.wave(foot, reach * 1.4, colour);
        self.add(Particle::new(Look::Scorch, foot, reach.min(2.0), 12.0, SOOT));
        self.knock(foot.with_y(0.4), 0.06, FLAME);
        self.add_many(7, |dice| {
            let way = dice.upward();
            Particle::new(Look::Fireball, foot + way * 0.4, 0.5, dice.between(0.4, 0.8), SOOT)
                .moving(way * reach * 2.6)
        });
    }

    fn lightning(&mut self, from: Vec3, to: Vec3) {
        let mut last = from;
        for kink in 1..=5 {
            let next = from.lerp(to, kink as f32 / 5.0) + self.dice.upward() * 0.6;
            self.beam(last, next, 0.13, 0.35, SPARK);
            last = next;
        }
        self.sparks(to, Vec3::Y, 8, SPARK);
    }

    fn jet(&mut self, area: Area) {
        let half = on_ground(area.half);
        let along = if half.z > half.x { Vec3::Z * half.z } else { Vec3::X * half.x };
        let start = on_ground(area.at).with_y(0.7) - along;
        self.shake = self.shake.max(0.14);
        self.beam(start, start + along * 2.0, 1.3, 0.6, vec3(1.0, 0.5, 0.1));
        for flame in 0..36 {
            let share = flame as f32 / 35.0;
            let way = self.dice.upward();
            let at = start + along * 2.0 * share + way * 0.5;
            let ball = Particle::new(Look::Fireball, at, self.dice.between(0.6, 0.9), 0.8, SOOT);
            self.add(ball.moving(way * 2.0).after(share * 0.12));
        }
    }
}
