//! The battlefield in 3D. A frame is composed as plain data here, and only `gpu` draws it.

mod biome;
mod camera;
mod coarse_meshes;
mod detail;
mod effects;
mod expedition;
mod field;
mod gpu;
mod layers;
mod lens;
mod mesh;
mod models;
mod night;
mod noise;
mod objects;
mod palette;
mod pieces;
mod pose;
mod preview;
mod scenery;
mod stage_set;
mod tanks;
#[cfg(test)]
mod tests;
mod weather;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4};

use crate::games::tank::sim::{Battle, EAGLE, Event, Owner, Point, STARTS};
use crate::games::tank::view::streak::Streak;
use crate::ui::{Rect, Ui};
use camera::Subject;
use detail::Detail;
use effects::Effects;
use expedition::Expedition;
use gpu::Frame;
use layers::Layers;
use lens::{Projection, heading, on_ground};
use stage_set::StageSet;
use tanks::Tanks;

pub use camera::{Camera, CameraMode};
pub use models::{Giant, ModelSet, Slot, glb, load_all, models_ready};
pub use palette::{enemy_colour, seat_colour, supply_colour};
pub use preview::{draw_enemy, draw_model};
pub use tanks::hull_scale;

/// How one frame shows a battle.
#[derive(Clone, Copy)]
pub struct Framing {
    /// How far things have come from where they were a tick ago, from 0 to 1.
    pub blend: f32,
    pub models: ModelSet,
    /// The part of the picture that nothing covers. The camera frames the action in it.
    pub clear: Rect,
}

/// The time of one frame.
struct Moment {
    dt: f32,
    blend: f32,
    /// Seconds, for decoration. It stays 0 under reduced motion.
    sway: f32,
}

impl Moment {
    fn between(&self, before: Point, now: Point) -> Vec3 {
        on_ground(before).lerp(on_ground(now), self.blend)
    }

    /// Swings between 0 and 1, and rests at a half under reduced motion.
    fn pulse(&self, per_second: f32) -> f32 {
        0.5 + 0.5 * (self.sway * per_second * TAU).sin()
    }
}

#[derive(Default)]
pub struct Battlefield {
    pub camera: Camera,
    stage_set: Option<StageSet>,
    tanks: Tanks,
    effects: Effects,
    expedition: Expedition,
    streak: Streak,
    set: ModelSet,
    seconds: f32,
    last_view: Option<Projection>,
}

impl Battlefield {
    /// Forgets the last battle, but not how the player has set the camera.
    pub fn reset(&mut self) {
        self.camera.cut();
        *self = Self { camera: std::mem::take(&mut self.camera), set: self.set, ..Self::default() };
    }

    pub fn notice(&mut self, battle: &Battle, events: &[Event]) {
        for event in events {
            let shooter = match *event {
                Event::BrickHit { owner, .. }
                | Event::SteelHit { owner, .. }
                | Event::RimHit { owner, .. }
                | Event::Fired { owner, .. } => owner,
                _ => Owner::Player(0),
            };
            let muzzle = Tanks::muzzle(battle, self.set, shooter);
            match *event {
                Event::StageStarted => self.reset(),
                Event::Fired { owner, at, facing } => {
                    self.tanks.fired(owner, facing);
                    let way = heading(facing);
                    self.effects.muzzle_flash(on_ground(at).with_y(muzzle.y) + way * muzzle.z, way);
                }
                Event::ArmourHit { target, .. } => self.tanks.hit(target),
                _ => {}
            }
            self.effects.answer(event, battle.roster(), muzzle.y);
            self.effects.answer_expedition(event, battle);
            self.expedition.notice(event);
        }
        if let Some((kills, at)) = self.streak.notice(battle, events) {
            self.effects.streak(on_ground(at), kills);
        }
    }

    /// Moves the camera and the effects on by the frame's time, and fills `rect`.
    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, battle: &Battle, framing: Framing) {
        if !rect.is_empty() {
            let frame = self.compose(ui, rect, battle, framing);
            ui.forget_what_is_under(rect);
            gpu::submit(ui, rect, frame);
        }
    }

    /// Where a place `height` tiles above the ground showed in the last frame.
    pub fn project(&self, at: Point, height: f32) -> Option<Vec2> {
        self.last_view.as_ref()?.of(on_ground(at).with_y(height))
    }

    fn compose(&mut self, ui: &Ui, rect: Rect, battle: &Battle, framing: Framing) -> Frame {
        let mut detail = Detail::of(ui.quality);
        let climate = night::climate(battle);
        let calm = ui.prefs.reduced_motion;
        // An hour keeps the numbers exact enough for smooth water.
        self.seconds = (self.seconds + ui.dt) % 3600.0;
        let sway = if calm { 0.0 } else { self.seconds };
        let moment = Moment { dt: ui.dt, blend: framing.blend.clamp(0.0, 1.0), sway };
        self.set = framing.models;
        models::load_next(battle.expedition.is_some());
        self.effects.calm = calm;
        self.effects.plenty = detail.plenty;
        self.effects.dust = climate.dust;
        self.tanks.advance(battle, &moment, &mut self.effects);
        self.expedition.advance(battle, &moment, &mut self.effects);
        if !battle.eagle_alive {
            self.effects.smoulder(on_ground(EAGLE).with_y(0.5), ui.dt);
        }
        self.effects.advance(ui.dt);

        let clear =
            Some(framing.clear.intersect(rect)).filter(|clear| !clear.is_empty()).unwrap_or(rect);
        self.camera.boss = battle.boss.map(|boss| on_ground(boss.hull.at));
        let mut lens = self.camera.film(&subjects(battle, &moment), rect, clear, sway, ui.dt);
        let jolt = self.effects.jolt(self.seconds);
        lens.eye += jolt;
        lens.target += jolt;
        self.last_view = Some(lens.onto(rect));
        detail = detail.through(&lens, rect, ui.pixels_per_dp());

        let mut layers = Layers::new(lens, self.set);
        self.effects.draw(&mut layers);
        self.tanks.draw(battle, &moment, &mut layers);
        self.expedition.draw(battle, &moment, &mut layers);
        objects::draw(battle, &moment, &mut layers);
        if !calm {
            weather::motes(battle.biome, sway, &detail, &climate, &mut layers);
        }
        let lamps = climate
            .darkness
            .map(|darkness| night::Lamps::lit(battle, &self.tanks, darkness, &moment, &mut layers));
        let (mut moving, flashes) = layers.finish();
        moving.extend(lamps.map(|lamps| lamps.with(flashes)));

        let stage_set = StageSet::keep_up(&mut self.stage_set, battle, climate, calm);
        detail.reflections &= stage_set.has_ice();
        let mut batches = stage_set.batches_round(moving, framing.models, &detail, &lens);
        if detail.is_coarse {
            coarse_meshes::swap_into(&mut batches);
        }
        let players =
            [0, 1].map(|seat| match battle.player(seat).filter(|player| player.is_alive()) {
                Some(player) => {
                    moment.between(player.hull.before, player.hull.at).with_y(0.45).extend(1.0)
                }
                None => Vec4::ZERO,
            });
        let mut frame = Frame {
            lens,
            climate,
            seconds: sway,
            outdoors: true,
            detail,
            players,
            flashes,
            batches,
        };
        frame.trim();
        frame
    }
}

/// The players, counting one who is about to come back; or the eagle, once it has fallen.
fn subjects(battle: &Battle, moment: &Moment) -> Vec<Subject> {
    if !battle.eagle_alive {
        return vec![Subject { at: on_ground(EAGLE), heading: Vec3::NEG_Z }];
    }
    let anyone_alive = battle.living().next().is_some();
    let seats = battle.players.iter().zip(STARTS).filter_map(|(player, start)| {
        let at = match player.return_ticks {
            _ if player.is_alive() => moment.between(player.hull.before, player.hull.at),
            _ if !anyone_alive => on_ground(player.hull.at),
            Some(_) => on_ground(start),
            None => return None,
        };
        Some(Subject { at, heading: heading(player.hull.facing) })
    });
    seats.collect()
}
