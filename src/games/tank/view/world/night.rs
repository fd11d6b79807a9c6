//! A battle at night: how dark it is, and the lamps that light it.

use glam::{Quat, Vec3, Vec4, vec3};

use super::Moment;
use super::biome::Climate;
use super::gpu::{Batch, Instance, Material, Sprite};
use super::layers::{self, Layers};
use super::lens::on_ground;
use super::noise::smoothstep;
use super::palette::{on_screen, supply_colour};
use super::tanks::Tanks;
use crate::games::tank::sim::{Battle, EAGLE, GATES, HZ, Objective, Stops, Terrain};

pub const DAWN_TICKS: u32 = 8 * HZ;
const BEAM_TILES: f32 = 12.0;
/// A beam is a fan of rays, so that each can stop at its own wall.
const RAYS_A_SIDE: i32 = 4;
const RADIANS_A_RAY: f32 = 0.11;
/// A ray goes this far into the wall that stops it, and lights its top.
const INTO_WALL_TILES: f32 = 1.3;
const HEADLIGHT: Vec3 = vec3(1.0, 0.9, 0.78);
const LANTERN: Vec3 = vec3(1.0, 0.8, 0.48);
const FIRE: Vec3 = vec3(1.0, 0.56, 0.3);
const HOSTILE: Vec3 = vec3(1.0, 0.36, 0.26);

pub fn climate(battle: &Battle) -> Climate {
    let day = Climate::of(battle.biome);
    if battle.objective != Objective::Night {
        return day;
    }
    let (ticks_left, _) = battle.objective.remainder(battle);
    day.by_night(smoothstep(0.0, DAWN_TICKS as f32, ticks_left as f32))
}

/// What lights the ground in one frame.
pub struct Lamps(Vec<Instance>);

impl Lamps {
    /// The bulbs themselves go into `layers`.
    pub fn lit(
        battle: &Battle,
        tanks: &Tanks,
        darkness: f32,
        moment: &Moment,
        layers: &mut Layers,
    ) -> Self {
        let mut lamps = Self(Vec::new());
        let mut bulb = |at: Vec3, size: f32, colour: Vec3| {
            layers.billboard(at, size, 0.8, (Sprite::Halo, colour, darkness));
            layers.billboard(at, size * 0.22, 0.5, (Sprite::Disc, colour + 0.3, darkness));
        };
        for (owner, at, ahead) in tanks.stances() {
            let colour = if owner.is_player() { HEADLIGHT } else { HOSTILE };
            for side in [-0.48, 0.48] {
                bulb(at.with_y(0.55) + ahead * 0.75 + ahead.cross(Vec3::Y) * side, 0.6, colour);
            }
            if owner.is_player() {
                lamps.pool(at, 3.2, colour, 0.42);
                lamps.beam(&battle.terrain, at, ahead);
            } else {
                lamps.pool(at, 1.9, Vec3::ONE, 0.3);
                lamps.pool(at + ahead * 1.5, 1.9, colour, 0.55);
            }
        }
        if battle.eagle_alive {
            bulb(on_ground(EAGLE).with_y(1.95), 0.75, LANTERN);
        }
        lamps.pool(on_ground(EAGLE), 5.4, LANTERN, 0.6 + 0.04 * moment.pulse(0.7));
        for gate in GATES {
            lamps.pool(on_ground(gate) - Vec3::Z * 0.6, 2.6, HOSTILE, 0.45);
        }
        for shell in &battle.shells {
            let colour = if shell.owner.is_player() { LANTERN } else { HOSTILE };
            lamps.pool(moment.between(shell.before, shell.at), 2.2, colour, 0.65);
        }
        for pickup in &battle.pickups {
            lamps.pool(on_ground(pickup.at), 2.2, on_screen(supply_colour(pickup.supply)), 0.6);
        }
        lamps
    }

    /// With the light of explosions and of muzzles.
    pub fn with(mut self, flashes: [Vec4; 3]) -> Batch {
        for flash in flashes.into_iter().filter(|flash| flash.w > 0.0) {
            let strength = flash.w.sqrt();
            self.pool(flash.truncate(), 2.5 + strength, FIRE, (strength * 0.5).min(0.75));
        }
        layers::sprites(self.0, Material::Lamp)
    }

    fn pool(&mut self, at: Vec3, radius: f32, colour: Vec3, strength: f32) {
        let ink = (Sprite::Halo, colour, strength);
        self.0.push(Instance::sprite(at, Vec3::X * radius, Vec3::Z * radius, ink));
    }

    fn beam(&mut self, terrain: &Terrain, from: Vec3, ahead: Vec3) {
        for ray in -RAYS_A_SIDE..=RAYS_A_SIDE {
            let way = Quat::from_rotation_y(ray as f32 * RADIANS_A_RAY) * ahead;
            let length = (clear_run(terrain, from, way) + INTO_WALL_TILES).min(BEAM_TILES);
            let strength = 0.47 - 0.016 * (ray * ray) as f32;
            // The shader of lamps reads a ring's width as a ray's length.
            let ink = (Sprite::Ring { width: length / BEAM_TILES }, HEADLIGHT, strength);
            let across = way.cross(Vec3::Y) * length * RADIANS_A_RAY * 2.0;
            let half = way * length / 2.0;
            self.0.push(Instance::sprite(from + half, across, half, ink));
        }
    }
}

/// How many tiles light goes before it meets a wall.
fn clear_run(terrain: &Terrain, from: Vec3, way: Vec3) -> f32 {
    const STEP: f32 = 0.2;
    let is_wall = |tiles: &f32| {
        let cell = ((from + way * *tiles) * 2.0).floor().as_ivec3();
        terrain.cell_holds(cell.x, cell.z, Stops::SHELL)
    };
    let mut steps = (0..(BEAM_TILES / STEP) as u32).map(|step| step as f32 * STEP);
    steps.find(is_wall).unwrap_or(BEAM_TILES)
}
