//! Tanks as they are seen: turning, rocking, recoiling, hiding, and wearing their rings and armour.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::Moment;
use super::effects::Effects;
use super::gpu::{Instance, Sprite};
use super::layers::Layers;
use super::lens::{heading, on_ground};
use super::mesh::{at, linear};
use super::models::{self, ModelSet, Slot};
use super::noise::{approach, mix, smoothstep};
use super::palette::{on_screen, seat_colour};
use crate::games::tank::sim::{
    APPEARING_TICKS, Battle, Direction, Enemy, EnemyKind, HULL_HALF, HZ, Hull, Owner, Player,
    Point, Seat, Terrain, Tile,
};

const TREAD_LENGTH: f32 = 0.34;
pub const ARMOUR: u32 = 0xff9a1e;
const HOSTILE: Vec3 = vec3(1.0, 0.25, 0.18);
const FROST: Vec3 = vec3(0.62, 0.88, 1.0);

/// What is remembered of one tank between frames.
struct Figure {
    owner: Owner,
    slot: Slot,
    at: Vec3,
    yaw: f32,
    /// Follows 1 while it drives and 0 while it stands; the gap rocks the hull.
    pace: f32,
    pitch: f32,
    /// These fade from 1.
    recoil: f32,
    hurt: f32,
    /// 1 when bushes hide it.
    hidden: f32,
    last_print: Vec3,
}

fn yaw_of(facing: Direction) -> f32 {
    heading(facing).x.atan2(heading(facing).z)
}

/// Whether bushes cover at least three quarters of a hull.
fn is_in_cover(terrain: &Terrain, at: Point) -> bool {
    let corner =
        |(x, y): (i32, i32)| Point { x: at.x + x * HULL_HALF / 2, y: at.y + y * HULL_HALF / 2 };
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(corner);
    corners.into_iter().filter(|&corner| terrain.tile_under(corner) == Tile::Bush).count() >= 3
}

impl Figure {
    fn new(owner: Owner, slot: Slot, hull: &Hull, hidden: f32) -> Self {
        let at = on_ground(hull.at);
        Self {
            owner,
            slot,
            at,
            yaw: yaw_of(hull.facing),
            pace: 0.0,
            pitch: 0.0,
            recoil: 0.0,
            hurt: 0.0,
            hidden,
            last_print: at,
        }
    }

    fn place(&self) -> Affine3A {
        let kick = self.recoil * self.recoil;
        Affine3A::from_rotation_translation(Quat::from_rotation_y(self.yaw), self.at)
            * at(0.0, 0.0, -0.13 * kick)
            * Affine3A::from_rotation_x(self.pitch - 0.07 * kick)
    }
}

#[derive(Default)]
pub struct Tanks {
    figures: Vec<Figure>,
}

impl Tanks {
    fn find(&self, owner: Owner) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.owner == owner)
    }

    /// Where an owner's barrel ends, relative to a hull that faces +z.
    pub fn muzzle(battle: &Battle, set: ModelSet, owner: Owner) -> Vec3 {
        let slot = match owner {
            Owner::Player(_) => Slot::Player,
            // By the wave, because a shell can outlive its tank.
            Owner::Enemy(id) => battle.wave.kinds().nth(id as usize).map_or(Slot::Enemy, Slot::of),
        };
        models::get(set, slot).muzzle
    }

    pub fn fired(&mut self, owner: Owner, facing: Direction) {
        for figure in self.figures.iter_mut().filter(|figure| figure.owner == owner) {
            (figure.recoil, figure.yaw) = (1.0, yaw_of(facing));
        }
    }

    pub fn hit(&mut self, owner: Owner) {
        self.figures
            .iter_mut()
            .filter(|figure| figure.owner == owner)
            .for_each(|figure| figure.hurt = 1.0);
    }

    pub fn advance(&mut self, battle: &Battle, moment: &Moment, effects: &mut Effects) {
        let players =
            battle.living().map(|(seat, player)| (Owner::Player(seat), Slot::Player, &player.hull));
        let enemies = battle
            .enemies
            .iter()
            .map(|enemy| (Owner::Enemy(enemy.id), Slot::of(enemy.kind), &enemy.hull));
        let (mut known, dt) = (std::mem::take(&mut self.figures), moment.dt);
        for (owner, slot, hull) in players.chain(enemies) {
            let hidden = f32::from(!owner.is_player() && is_in_cover(&battle.terrain, hull.at));
            let old = known.iter().position(|figure| (figure.owner, figure.slot) == (owner, slot));
            let mut figure = old.map_or_else(
                || Figure::new(owner, slot, hull, hidden),
                |index| known.swap_remove(index),
            );
            figure.at = moment.between(hull.before, hull.at);
            figure.yaw +=
                ((yaw_of(hull.facing) - figure.yaw + PI).rem_euclid(TAU) - PI) * approach(45.0, dt);
            let driving = f32::from(hull.is_moving());
            figure.pace = mix(figure.pace, driving, approach(7.0, dt));
            figure.pitch = mix(figure.pitch, (figure.pace - driving) * 0.09, approach(22.0, dt));
            figure.recoil = (figure.recoil - dt * 4.5).max(0.0);
            figure.hurt = (figure.hurt - dt * 5.0).max(0.0);
            figure.hidden = mix(figure.hidden, hidden, approach(14.0, dt));
            let step = figure.at - figure.last_print;
            if step.length() > 3.0
                || hidden > 0.0
                || battle.terrain.tile_under(hull.at) == Tile::Ice
            {
                figure.last_print = figure.at;
            }
            while figure.last_print.distance(figure.at) > TREAD_LENGTH {
                figure.last_print += step.normalize() * TREAD_LENGTH;
                effects.tracks(figure.last_print, heading(hull.facing), TREAD_LENGTH);
            }
            self.figures.push(figure);
        }
    }

    pub fn draw(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        for (seat, player) in battle.living() {
            self.find(Owner::Player(seat))
                .inspect(|figure| draw_player(figure, seat, player, moment, layers));
        }
        for enemy in &battle.enemies {
            let figure = self.find(Owner::Enemy(enemy.id));
            figure.inspect(|figure| {
                draw_enemy(figure, enemy, battle.freeze_ticks > 0, moment, layers)
            });
        }
    }
}

fn contact_shadow(figure: &Figure, opacity: f32, layers: &mut Layers) {
    layers.mark(figure.at, 1.25, (Sprite::Disc, Vec3::ZERO, 0.45 * opacity));
}

/// From far off, a ring is lost among walls and bushes.
fn pointer(roof: Vec3, scale: f32, colour: Vec3, layers: &mut Layers) {
    let distance = layers.lens.eye.distance(roof);
    let opacity = smoothstep(20.0, 24.0, distance);
    if opacity > 0.0 {
        let size = (distance * layers.lens.spread * 0.04).min(0.85) * scale;
        let at = roof + layers.lens.axes().1 * (0.6 + size);
        layers.billboard(at, size, 0.0, (Sprite::Pointer, colour, opacity));
    }
}

fn draw_player(figure: &Figure, seat: Seat, player: &Player, moment: &Moment, layers: &mut Layers) {
    let (model, colour) = (models::get(layers.set, Slot::Player), on_screen(seat_colour(seat)));
    layers.model(Slot::Player, Instance::new(figure.place()).glowing(0.06 + figure.hurt * 2.0));
    contact_shadow(figure, 1.0, layers);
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

fn draw_enemy(figure: &Figure, enemy: &Enemy, frozen: bool, moment: &Moment, layers: &mut Layers) {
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
    let model = models::get(layers.set, figure.slot);
    let place = figure.place() * Affine3A::from_scale(vec3(size.sqrt(), size, size.sqrt()));
    let mut body = model
        .painted(Instance::new(place))
        .glowing(0.16 + figure.hurt * 3.0 + (1.0 - arrived) * 6.0);
    if enemy.carrier && moment.pulse(2.5) > 0.45 {
        body = body.tinted(vec3(1.2, 0.16, 0.5)).bleached(1.0).glowing(0.7);
    } else if frozen {
        body = body.tinted(FROST * 1.2).bleached(1.0).glowing(0.2);
    }
    layers.model(figure.slot, body);
    contact_shadow(figure, size, layers);
    layers.mark(
        figure.at,
        1.15,
        (Sprite::Ring { width: 0.02 }, if frozen { FROST } else { HOSTILE }, 0.6 * size),
    );
    pointer(figure.at.with_y(model.height), 0.6 * size, HOSTILE, layers);
    if enemy.carrier {
        let beacon = figure.at.with_y(model.height + 0.55);
        layers.billboard(
            beacon,
            (0.4 + 0.2 * moment.pulse(2.5)) * size,
            0.2,
            (Sprite::Star, vec3(1.0, 0.6, 0.8), 1.0),
        );
    }
    if enemy.kind == EnemyKind::Heavy {
        for segment in 0..EnemyKind::Heavy.health() {
            let (height, colour, glow) =
                if segment < enemy.hp { (0.16, ARMOUR, 1.0) } else { (0.04, 0x26262a, 0.0) };
            // Laid across the screen's width at any heading, so that they can be counted.
            let (right, _) = layers.lens.axes();
            let centre = place.transform_point3(Vec3::Y * (model.height + height / 2.0))
                + right * (f32::from(segment) - 1.5) * 0.25;
            let turn = Quat::from_rotation_y(-right.z.atan2(right.x));
            let plate = Affine3A::from_scale_rotation_translation(
                vec3(0.18, height, 0.36) * size,
                turn,
                centre,
            );
            layers.chips.push(Instance::new(plate).tinted(linear(colour)).glowing(glow));
        }
    }
}
