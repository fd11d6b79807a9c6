//! The eagle, the gates, shells in flight and supplies on the ground.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::Moment;
use super::gpu::{Instance, Sprite};
use super::layers::Layers;
use super::lens::{heading, on_ground};
use super::models::Slot;
use super::noise::smoothstep;
use super::palette::{FRIENDLY, MENDING, on_screen, supply_colour};
use super::tanks::Tanks;
use crate::games::tank::sim::{Battle, EAGLE, GATES, GROUND_TICKS, HZ, Load, Owner, Pickup, Shell};

/// A supply blinks for this long before it goes.
const WARNING_TICKS: u32 = 4 * HZ;

pub fn draw(battle: &Battle, moment: &Moment, layers: &mut Layers) {
    eagle(battle.eagle_alive, layers);
    // Gates that can be destroyed have models.
    for gate in GATES.into_iter().skip(battle.gates.len()) {
        layers.mark(on_ground(gate), 0.92, (Sprite::Pad, vec3(0.85, 0.22, 0.16), 0.75));
    }
    for shell in &battle.shells {
        self::shell(shell, Tanks::muzzle(battle, layers.set, shell.owner).y, moment, layers);
    }
    battle.pickups.iter().for_each(|pickup| supply(pickup, moment, layers));
}

fn eagle(alive: bool, layers: &mut Layers) {
    let foot = on_ground(EAGLE);
    layers.mark(foot, 1.5, (Sprite::Disc, Vec3::ZERO, 0.4));
    layers.model(
        Slot::Eagle,
        if alive {
            Instance::new(Affine3A::from_translation(foot)).glowing(0.08)
        } else {
            let toppled = Quat::from_rotation_z(0.42) * Quat::from_rotation_x(-0.3);
            let place = Affine3A::from_rotation_translation(toppled, foot + vec3(0.25, -0.5, 0.1));
            Instance::new(place).tinted(Vec3::splat(0.1)).bleached(0.7)
        },
    );
}

fn shell(shell: &Shell, height: f32, moment: &Moment, layers: &mut Layers) {
    let at = moment.between(shell.before, shell.at).with_y(height);
    let way = heading(shell.facing);
    let colour = match (shell.owner.is_player(), shell.breaks_steel) {
        (true, true) => vec3(0.6, 0.92, 1.0),
        (true, false) => vec3(1.0, 0.82, 0.3),
        (false, _) => vec3(1.0, 0.3, 0.14),
    };
    let size = match shell.owner {
        _ if shell.damage() > 1 => 1.9,
        Owner::Boss => 1.5,
        _ if shell.load.is_extra => 0.75,
        _ => 1.0,
    };
    // The shell's colour tells whose it is, and its trail what it can do.
    let (trail, length) = match shell.load {
        Load { pierces: 1.., .. } => (Vec3::ONE, 1.8),
        Load { seeks: true, .. } => (MENDING, 1.4),
        Load { bounces: 1.., .. } => (FRIENDLY, 1.4),
        Load { drills: 1.., .. } => (vec3(0.85, 0.6, 1.0), 1.4),
        _ => (colour, 1.0),
    };
    let sides = (0.12 + way.abs() * 0.12) * size;
    let place = Affine3A::from_scale_rotation_translation(sides, Quat::IDENTITY, at);
    layers.balls.push(Instance::new(place).tinted(colour * colour).glowing(3.0));
    layers.billboard(at, 0.5 * size, 0.7, (Sprite::Halo, colour, 0.9));
    layers.streak(
        at + way * 0.2,
        at - way * length * if shell.quick { 1.5 } else { 0.9 },
        0.1 * size,
        (Sprite::Disc, trail, 0.6),
    );
    layers.mark(at, 0.26, (Sprite::Disc, Vec3::ZERO, 0.35));
}

fn supply(pickup: &Pickup, moment: &Moment, layers: &mut Layers) {
    let foot = on_ground(pickup.at);
    let colour = on_screen(supply_colour(pickup.supply));
    let age = GROUND_TICKS.saturating_sub(pickup.ticks_left) as f32 / HZ as f32;
    let strength =
        if pickup.ticks_left < WARNING_TICKS { 0.25 + 0.75 * moment.pulse(3.0) } else { 1.0 };
    let size = smoothstep(-0.05, 0.3, age) * (0.8 + 0.2 * strength);
    // It lingers with its face to the camera and hurries past its edge.
    let spin = moment.sway * 1.6 + foot.x * f32::from(moment.sway > 0.0);
    let toward = -layers.lens.forward();
    let turn = Quat::from_rotation_y(toward.x.atan2(toward.z) + spin - 0.38 * (spin * 2.0).sin());
    let tilt = Quat::from_axis_angle(layers.axes.0, (0.4 - toward.y).min(0.0) * 1.2);
    let hover = foot.with_y(0.55 + 0.1 * (moment.sway * 2.4 + foot.z).sin());
    let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), tilt * turn, hover);
    layers.model(Slot::Pickup(pickup.supply), Instance::new(place).glowing(0.3 * strength));
    layers.mark(foot, 1.5, (Sprite::Halo, colour, 0.7 * strength));
    layers.mark(foot, size, (Sprite::Ring { width: 0.12 }, colour, strength));
    let behind = foot - toward.with_y(0.0) * 0.7;
    layers.streak(
        behind - Vec3::Y * 3.0,
        behind + Vec3::Y * 4.2,
        0.7,
        (Sprite::Halo, colour, 0.5 * strength),
    );
}
