//! A boss on the screen: its weak sides, its signals, its damage and its end.

use glam::{Affine3A, Vec3, vec2, vec3};

use super::super::Moment;
use super::super::effects::Effects;
use super::super::gpu::{Instance, Sprite};
use super::super::layers::Layers;
use super::super::lens::{heading, on_ground};
use super::super::models::{Giant, Slot};
use super::super::noise::{approach, mix};
use super::super::pieces::Piece;
use super::standing;
use crate::games::tank::sim::{Act, Attack, Battle, Boss, Direction, Event, GATES};

const WEAK: Vec3 = vec3(1.0, 0.92, 0.3);
const ALARM: Vec3 = vec3(1.0, 0.2, 0.1);
/// The middle of the top of the vent on a side that faces +z. Every built-in boss has one on each side.
const VENT: Vec3 = vec3(0.0, 1.32, 1.56);
/// It is racked by explosions for this long, and then lies burning.
const DEATH_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct BossFigure {
    /// Where it stands, or fell.
    at: Option<Vec3>,
    /// It fades from 1.
    hurt: f32,
    /// How far its shutters are open.
    open: f32,
    dead_seconds: f32,
}

impl BossFigure {
    pub fn notice(&mut self, event: &Event) {
        match *event {
            Event::BossHit { .. } => self.hurt = 1.0,
            Event::BossDestroyed { at, .. } => self.at = Some(on_ground(at)),
            _ => {}
        }
    }

    pub fn advance(&mut self, battle: &Battle, moment: &Moment, effects: &mut Effects) {
        let dt = moment.dt;
        self.hurt = (self.hurt - dt * 6.0).max(0.0);
        let Some(boss) = battle.boss else {
            let Some(at) = self.at else { return };
            self.dead_seconds += dt;
            if self.dead_seconds < DEATH_SECONDS {
                effects.rack(at, dt);
            }
            return effects.smoulder(at.with_y(1.2), dt);
        };
        let at = moment.between(boss.hull.before, boss.hull.at);
        self.at = Some(at);
        self.open = mix(self.open, f32::from(boss.is_open()), approach(12.0, dt));
        // Each phase that it has lost leaves a fire.
        for fire in [vec3(1.0, 1.7, -0.9), vec3(-1.0, 1.6, 0.8)].iter().take(boss.phase.into()) {
            effects.smoulder(at + *fire, dt * 0.6);
        }
        if boss.is_venting() {
            boss.weak_sides().for_each(|side| effects.steam(at + Vec3::Y, heading(side), dt));
        }
        if boss.act == Act::Charging {
            effects.steam(at, -heading(boss.aim), dt * 5.0);
        }
    }

    pub fn draw(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        let Some(at) = self.at else { return };
        let giant = Giant::closing(battle.biome);
        layers.mark(at, 3.3, (Sprite::Disc, Vec3::ZERO, 0.5));
        let Some(boss) = battle.boss else {
            let burnt = (self.dead_seconds / DEATH_SECONDS).min(1.0);
            let place = standing(at.with_y(-0.6 * burnt), 0.2 * burnt);
            let wreck = Instance::new(place * Affine3A::from_rotation_z(0.2 * burnt));
            let soot = Vec3::splat(1.0 - 0.88 * burnt);
            return layers.model(Slot::Boss(giant), wreck.tinted(soot).bleached(0.7 * burnt));
        };
        let is_signalling = boss.act == Act::Signalling;
        let shudder = f32::from(is_signalling) * (moment.pulse(14.0) - 0.5) * 0.1;
        let place = standing(at + Vec3::X * shudder, 0.0);
        let alarm = f32::from(is_signalling) * moment.pulse(3.0);
        let paint =
            Vec3::splat(1.0 - 0.16 * f32::from(boss.phase)).lerp(vec3(1.8, 0.75, 0.6), alarm);
        let body = Instance::new(place).tinted(paint).glowing(0.14 + 0.4 * alarm + 2.0 * self.hurt);
        layers.model(Slot::Boss(giant), body);
        if giant == Giant::Furnace {
            let heat = (Sprite::Halo, vec3(1.0, 0.25, 0.04), 0.5 + 0.3 * moment.pulse(0.7));
            layers.billboard(at.with_y(2.3), 1.4, 1.0, heat);
        }
        boss.weak_sides().for_each(|side| self.weak_side(at, side, moment, layers));
        if is_signalling {
            signal(&boss, at, moment, layers);
        }
    }

    /// A core between two shutters. Open, it lights the ground, where arrows show the line of fire.
    fn weak_side(&self, at: Vec3, side: Direction, moment: &Moment, layers: &mut Layers) {
        let out = heading(side);
        let place = standing(at, out.x.atan2(out.z));
        let open = self.open;
        let core = (0xffd830, 0.25 + open * (1.6 + 1.2 * moment.pulse(2.0)));
        layers.piece(Piece::Block, place, VENT - Vec3::Y * 0.16, vec3(1.3, 0.42, 0.76), core);
        for hand in [-1.0, 1.0] {
            let width = 0.52 - 0.36 * open;
            let centre = VENT + vec3(hand * (0.68 + 0.1 * open - width / 2.0), -0.14, 0.0);
            layers.piece(Piece::Block, place, centre, vec3(width, 0.5, 0.82), (0x2c2e34, 0.0));
        }
        let vent = place.transform_point3(VENT);
        layers.billboard(vent, 0.7 + 0.8 * open, 0.9, (Sprite::Halo, WEAK, 0.3 + 0.5 * open));
        layers.mark(at + out * 2.3, 2.0, (Sprite::Halo, WEAK, 0.9 * open));
        for arrow in 0..2 {
            let near = (moment.sway * 1.2 + 0.25 + arrow as f32 * 0.5).fract();
            let opacity = open * (4.0 * near.min(1.0 - near)).min(1.0);
            let spot = at + out * (4.8 - 2.3 * near);
            layers.long_mark(spot, out, vec2(0.85, 0.62), (Sprite::Pointer, WEAK, opacity));
        }
    }
}

/// A beacon and rings that close on it. A call for help also lights the gates.
fn signal(boss: &Boss, at: Vec3, moment: &Moment, layers: &mut Layers) {
    let closing = (moment.sway * 1.6 + 0.5).fract();
    let ring = (Sprite::Ring { width: 0.06 }, ALARM, closing);
    layers.mark(at, 4.6 - 2.0 * closing, ring);
    let beacon = (Sprite::Star, vec3(1.0, 0.45, 0.3), 1.0);
    layers.billboard(at.with_y(3.0), 0.9 + 0.6 * moment.pulse(3.0), 0.5, beacon);
    if let Attack::Summon(_) = boss.attack() {
        for gate in GATES.map(on_ground) {
            layers.mark(gate, 2.6 - 1.5 * closing, ring);
            layers.streak(at.with_y(3.0), gate, 0.14, (Sprite::Disc, ALARM, 0.8));
        }
    }
}
