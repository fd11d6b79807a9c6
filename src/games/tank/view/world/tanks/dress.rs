//! What is drawn for a tank: its model, and the rings, armour and lights that tell its state.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::super::Moment;
use super::super::gpu::{Instance, Sprite};
use super::super::layers::Layers;
use super::super::mesh::linear;
use super::super::models::{self, Slot};
use super::super::noise::smoothstep;
use super::super::palette::{ARMOUR, on_screen, seat_colour};
use super::{Figure, abilities, hull_scale};
use crate::games::tank::sim::{APPEARING_TICKS, Battle, Enemy, HZ, Player, Seat};

const HOSTILE: Vec3 = vec3(1.0, 0.25, 0.18);
const FROST: Vec3 = vec3(0.62, 0.88, 1.0);
/// The second player's tank is a deeper blue than any enemy, and bears two white bars.
const SECOND_PAINT: Vec3 = vec3(0.1, 0.85, 2.6);

fn contact_shadow(figure: &Figure, scale: f32, opacity: f32, layers: &mut Layers) {
    layers.mark(figure.at, 1.25 * scale, (Sprite::Disc, Vec3::ZERO, 0.45 * opacity));
}

/// From far off, a ring is lost among walls and bushes.
fn pointer(roof: Vec3, scale: f32, colour: Vec3, layers: &mut Layers) {
    let distance = layers.lens.eye.distance(roof);
    let opacity = smoothstep(20.0, 24.0, distance);
    if opacity > 0.0 {
        let size = (distance * layers.lens.spread * 0.04).min(0.85) * scale;
        let at = roof + layers.axes.1 * (0.6 + size);
        layers.billboard(at, size, 0.0, (Sprite::Pointer, colour, opacity));
    }
}

pub(super) fn draw_player(
    figure: &Figure,
    seat: Seat,
    player: &Player,
    moment: &Moment,
    layers: &mut Layers,
) {
    let model = models::get(layers.set, Slot::Player);
    let colour = on_screen(seat_colour(seat));
    let mut body = Instance::new(figure.place()).glowing(0.06 + figure.hurt * 2.0);
    if seat > 0 {
        body = body.tinted(SECOND_PAINT).bleached(1.0);
        for side in [-0.17, 0.17] {
            let bar = Affine3A::from_translation(vec3(side, model.height - 0.04, -0.1))
                * Affine3A::from_scale(vec3(0.17, 0.08, 0.62));
            layers.chips.push(Instance::new(figure.place() * bar).glowing(0.6));
        }
    }
    layers.model(Slot::Player, body);
    contact_shadow(figure, 1.0, 1.0, layers);
    layers.mark(figure.at, 1.22, (Sprite::Ring { width: 0.07 }, colour, 0.95));
    // A second ring tells the second player without colour.
    if seat > 0 {
        layers.mark(figure.at, 1.42, (Sprite::Ring { width: 0.02 }, colour, 0.7));
    }
    pointer(figure.at.with_y(model.height), 1.0, colour, layers);
    if player.shield_ticks > 0 {
        let fading = if player.shield_ticks < HZ { 0.35 + 0.5 * moment.pulse(5.0) } else { 1.0 };
        let place = Affine3A::from_scale_rotation_translation(
            vec3(1.25, 1.0, 1.25),
            Quat::IDENTITY,
            figure.at.with_y(0.45),
        );
        layers.bubbles.push(Instance::new(place).tinted(vec3(0.25, 0.75, 1.0)).faded(fading));
    }
    if player.stun_ticks > 0 {
        for star in 0..3 {
            let around = Vec2::from_angle(moment.sway * 5.0 + star as f32 * TAU / 3.0) * 0.55;
            let at = figure.at + vec3(around.x, model.height + 0.3, around.y);
            layers.billboard(at, 0.3, 0.3, (Sprite::Star, vec3(1.0, 0.92, 0.4), 1.0));
        }
    }
    if player.magnet_ticks > 0 {
        let left = 1.0 - (moment.sway * 0.7).fract();
        layers.mark(
            figure.at,
            1.2 + 3.8 * left,
            (Sprite::Ring { width: 0.0 }, vec3(0.5, 0.56, 1.0), 0.1 + 0.4 * (1.0 - left)),
        );
    }
    if player.boost_ticks > 0 && player.hull.is_moving() {
        for side in [-0.36, 0.36] {
            let [from, to] = [-0.6, -1.7 - 0.3 * moment.pulse(11.0)]
                .map(|z| figure.place().transform_point3(vec3(side, 0.42, z)));
            layers.streak(from, to, 0.16, (Sprite::Disc, vec3(0.3, 0.95, 0.85), 0.8));
        }
    }
}

pub(super) fn draw_enemy(
    figure: &Figure,
    enemy: &Enemy,
    battle: &Battle,
    moment: &Moment,
    layers: &mut Layers,
) {
    let arrived = 1.0 - enemy.appearing_ticks as f32 / APPEARING_TICKS as f32;
    if !enemy.is_active() {
        let swell = (arrived * PI).sin();
        layers.mark(figure.at, 2.2 - 1.2 * arrived, (Sprite::Ring { width: 0.1 }, HOSTILE, swell));
        layers.streak(
            figure.at - Vec3::Y * 3.0,
            figure.at + Vec3::Y * 4.0,
            0.9 * swell,
            (Sprite::Halo, HOSTILE, 1.0),
        );
        layers.billboard(
            figure.at.with_y(0.7),
            swell * (1.1 + 0.5 * moment.pulse(7.0)),
            0.6,
            (Sprite::Star, vec3(1.0, 0.85, 0.75), 1.0),
        );
    }
    let size = smoothstep(0.55, 1.0, arrived) * (1.0 - figure.hidden);
    if size < 0.15 {
        return;
    }
    let def = &battle.roster()[enemy.kind];
    let frozen = battle.freeze_ticks > 0 || enemy.chill_ticks > 0;
    let scale = hull_scale(enemy.hull.half);
    let model = models::get(layers.set, Slot::Enemy(def.model));
    let place = figure.place() * Affine3A::from_scale(vec3(size.sqrt(), size, size.sqrt()) * scale);
    let mut body = model
        .painted(Instance::new(place), def)
        .glowing(0.16 + figure.hurt * 3.0 + (1.0 - arrived) * 6.0);
    if enemy.carrier && moment.pulse(2.5) > 0.45 {
        body = body.tinted(vec3(1.2, 0.16, 0.5)).bleached(1.0).glowing(0.7);
    } else if battle.is_primed(enemy) && !frozen {
        body = body.tinted(HOSTILE * 2.0).bleached(1.0).glowing(0.3 + 3.0 * moment.pulse(3.0));
    } else if frozen {
        body = body.tinted(FROST * 1.2).bleached(1.0).glowing(0.2);
    }
    layers.model(Slot::Enemy(def.model), body);
    abilities::draw(place, enemy, battle, moment, layers);
    contact_shadow(figure, scale, size, layers);
    layers.mark(
        figure.at,
        1.15 * scale,
        (Sprite::Ring { width: 0.02 }, if frozen { FROST } else { HOSTILE }, 0.6 * size),
    );
    pointer(figure.at.with_y(model.height * scale), 0.6 * size, HOSTILE, layers);
    if enemy.carrier {
        let beacon = figure.at.with_y(model.height * scale + 0.55);
        layers.billboard(
            beacon,
            (0.4 + 0.2 * moment.pulse(2.5)) * size,
            0.2,
            (Sprite::Star, vec3(1.0, 0.6, 0.8), 1.0),
        );
    }
    if def.health > 1 {
        // A specialist is known by what is on its roof, so its segments go over its tail.
        let tail =
            if def.ability.is_some() { vec3(0.0, 0.85, -0.85) } else { Vec3::Y * model.height };
        let roof = |above: f32| place.transform_point3(tail + Vec3::Y * above);
        armour(enemy.hp, def.health, roof, size, layers);
    }
}

/// A segment for each hit, laid across the screen's width at any heading so that they can be counted.
fn armour(hp: u8, health: u8, roof: impl Fn(f32) -> Vec3, size: f32, layers: &mut Layers) {
    const WIDEST_ROW: f32 = 1.5;
    let (right, _) = layers.axes;
    let turn = Quat::from_rotation_y(-right.z.atan2(right.x));
    let pitch = (WIDEST_ROW / f32::from(health)).min(0.25);
    for segment in 0..health {
        let (height, colour, glow) =
            if segment < hp { (0.16, ARMOUR, 1.0) } else { (0.04, 0x26262a, 0.0) };
        let across = (f32::from(segment) - f32::from(health - 1) / 2.0) * pitch;
        let centre = roof(height / 2.0) + right * across;
        let sides = vec3(pitch * 0.72, height, 0.36) * size;
        let plate = Affine3A::from_scale_rotation_translation(sides, turn, centre);
        layers.chips.push(Instance::new(plate).tinted(linear(colour)).glowing(glow));
    }
}
