//! What each perk bolts onto a player's tank, and how it shows that it is at work.

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::super::Moment;
use super::super::gpu::{Instance, Sprite};
use super::super::layers::Layers;
use super::super::lens::on_ground;
use super::super::pieces::Coat;
use super::super::pieces::Piece::{self, Axle, Ball, Block, Cone, Drum, Spike, Tube};
use super::Figure;
use crate::games::tank::sim::{Battle, Hull, Perk, Player, Seat, Tile};

const DARK: Coat = (0x4a4e56, 0.0);
const STEEL: Coat = (0x9aa4ae, 0.05);
const COPPER: Coat = (0xd07a3c, 0.15);
const RED: Coat = (0xe03a2a, 0.25);
const OLIVE: Coat = (0x62703a, 0.1);
const GREEN: Coat = (0x58e070, 0.6);
const ICE: Coat = (0x7fdcff, 0.7);
const VIOLET: Coat = (0xb07cff, 0.8);
const FIRE: Coat = (0xff7a18, 0.7);
const FIELD: Vec3 = vec3(0.45, 0.85, 1.0);
const ONE: &[f32] = &[1.0];
const PAIR: &[f32] = &[1.0, -1.0];

/// The piece, its sides of the hull, and its centre and size in hundredths of a tile.
type Fitting = (Piece, &'static [f32], [i16; 3], [u8; 3], Coat);

/// No two perks share a mount, so any of them can be carried together.
pub fn fittings(perk: Perk) -> &'static [Fitting] {
    match perk {
        Perk::Ricochet => &[(Block, PAIR, [13, 78, 104], [9, 20, 18], GREEN)],
        Perk::Spread => &[(Tube, PAIR, [23, 76, 62], [11, 11, 66], DARK)],
        Perk::TailGun => &[(Tube, ONE, [0, 82, -72], [13, 13, 66], DARK)],
        Perk::Broadside => &[(Axle, PAIR, [58, 80, -2], [50, 13, 13], DARK)],
        Perk::Lance => &[(Spike, ONE, [0, 64, 118], [13, 13, 70], STEEL)],
        Perk::Blast => &[(Tube, ONE, [0, 78, 86], [27, 27, 14], RED)],
        Perk::Drill => &[(Spike, PAIR, [32, 44, 92], [24, 24, 46], COPPER)],
        Perk::Seeker => &[
            (Cone, ONE, [-18, 102, -16], [14, 20, 14], DARK),
            (Drum, ONE, [-18, 113, -16], [32, 5, 32], GREEN),
        ],
        Perk::Frost => &[(Tube, ONE, [56, 74, -32], [22, 22, 40], ICE)],
        Perk::Arc => &[
            (Drum, ONE, [22, 106, -20], [10, 30, 10], COPPER),
            (Ball, ONE, [22, 126, -20], [24, 24, 24], VIOLET),
        ],
        Perk::Shrapnel => &[(Cone, PAIR, [25, 100, 16], [16, 24, 16], FIRE)],
        Perk::HeavyRound => &[(Tube, ONE, [0, 78, 62], [26, 26, 26], DARK)],
        Perk::Shells => &[(Axle, ONE, [0, 100, -40], [44, 19, 19], COPPER)],
        Perk::Interceptor => &[(Tube, ONE, [0, 98, 44], [10, 10, 48], STEEL)],
        Perk::Mines => &[
            (Drum, ONE, [0, 50, -88], [38, 18, 38], OLIVE),
            (Drum, ONE, [0, 60, -90], [14, 5, 14], ICE),
        ],
        Perk::Ram => &[
            (Block, ONE, [0, 24, 84], [142, 32, 14], STEEL),
            (Spike, PAIR, [60, 22, 102], [20, 24, 26], DARK),
        ],
        Perk::Hover => &[
            (Drum, PAIR, [72, 14, 52], [36, 14, 36], ICE),
            (Drum, PAIR, [72, 14, -52], [36, 14, 36], ICE),
        ],
        Perk::Health => &[(Block, PAIR, [75, 40, 0], [10, 30, 116], STEEL)],
        Perk::Reactive => &[(Block, PAIR, [56, 58, 42], [26, 12, 22], RED)],
        Perk::Deflector => &[(Ball, PAIR, [62, 60, 68], [20, 20, 20], ICE)],
        Perk::Turbo => &[(Tube, PAIR, [30, 64, -76], [21, 21, 38], STEEL)],
        Perk::Entrench => &[(Block, PAIR, [84, 44, -34], [10, 50, 20], OLIVE)],
        Perk::FlameTrail => &[(Tube, PAIR, [58, 42, -82], [20, 20, 22], FIRE)],
        Perk::Salvage => &[
            (Block, ONE, [-56, 74, -32], [30, 10, 11], GREEN),
            (Block, ONE, [-56, 74, -32], [11, 11, 32], GREEN),
        ],
        Perk::Drone => &[(Drum, ONE, [-56, 62, 16], [26, 10, 26], STEEL)],
        Perk::Sentry => &[
            (Drum, ONE, [40, 98, -56], [5, 80, 5], DARK),
            (Ball, ONE, [40, 140, -56], [14, 14, 14], ICE),
        ],
        Perk::Masons => &[(Block, ONE, [56, 63, 16], [26, 18, 22], (0xb45a36, 0.15))],
        Perk::Battery => &[
            (Drum, ONE, [-40, 104, -56], [5, 92, 5], DARK),
            (Block, ONE, [-40, 140, -72], [6, 20, 30], RED),
        ],
        Perk::Scavenger => &[(Block, PAIR, [13, 58, 62], [11, 12, 26], (0x7c8cff, 0.5))],
        Perk::Jolt => &[(Drum, ONE, [0, 64, 2], [94, 5, 94], VIOLET)],
    }
}

/// How far hover treads lift a tank: a little, and more over water.
pub(super) fn lift(battle: &Battle, hull: &Hull) -> f32 {
    let is_afloat = battle.terrain.tile_under(hull.at) == Tile::Water;
    f32::from(hull.hovers) * if is_afloat { 0.3 } else { 0.1 }
}

pub(super) fn draw(
    figure: &Figure,
    seat: Seat,
    player: &Player,
    battle: &Battle,
    moment: &Moment,
    layers: &mut Layers,
) {
    let place = figure.place();
    for &perk in battle.upgrades().iter().flat_map(|upgrade| upgrade.def().perks.keys()) {
        for &(piece, sides, centre, size, coat) in fittings(perk) {
            let size = Vec3::from(size.map(f32::from)) / 100.0;
            let centre = Vec3::from(centre.map(f32::from)) / 100.0;
            for side in sides {
                layers.piece(piece, place, centre.with_x(centre.x * side), size, coat);
            }
        }
    }
    let on_hull = |x, y, z| place.transform_point3(vec3(x, y, z));
    if battle.has_deflector_up(seat) {
        let size = Affine3A::from_scale(vec3(0.95, 0.6, 0.3));
        let screen = place * Affine3A::from_translation(vec3(0.0, 0.55, 1.05)) * size;
        layers.bubbles.push(Instance::new(screen).tinted(FIELD).faded(1.3));
    }
    if battle.is_charged(seat) {
        let glow = (Sprite::Star, vec3(1.0, 0.95, 0.75), 1.0);
        layers.billboard(on_hull(0.0, 0.78, 1.15), 0.45 + 0.2 * moment.pulse(3.0), 0.6, glow);
        layers.piece(Tube, place, vec3(0.0, 0.78, 0.62), vec3(0.28, 0.28, 0.2), (FIRE.0, 2.5));
    }
    if battle.perk(Perk::Entrench) > 0 && player.gear.is_dug_in() {
        for bag in -4..=4 {
            let sandbag = place * Affine3A::from_rotation_y(bag as f32 * 0.46);
            layers.piece(
                Ball,
                sandbag,
                vec3(0.0, 0.1, 1.1),
                vec3(0.56, 0.4, 0.34),
                (0xc8b07c, 0.1),
            );
        }
    }
    if player.gear.more_speed > 0 {
        for x in [-0.3, 0.3] {
            let tip = on_hull(x, 0.64, -2.0 - 0.3 * moment.pulse(11.0));
            layers.streak(on_hull(x, 0.64, -0.7), tip, 0.17, (Sprite::Disc, FIELD, 0.85));
        }
    }
    if player.hull.hovers {
        layers.mark(figure.at, 1.7, (Sprite::Halo, FIELD, 0.4 + figure.lift * 2.0));
        let spread = (moment.sway * 1.5).fract();
        let spray = (figure.lift - 0.1) * 4.0 * (1.0 - spread);
        layers.mark(
            figure.at,
            1.1 + spread,
            (Sprite::Ring { width: 0.06 }, Vec3::ONE, spray.max(0.0)),
        );
    }
    if let Some(at) = battle.drone(seat) {
        drone(on_ground(at) - on_ground(player.hull.at) + figure.at, moment, layers);
    }
}

fn drone(foot: Vec3, moment: &Moment, layers: &mut Layers) {
    let body = foot.with_y(1.05);
    layers.loose(Ball, body, vec3(0.44, 0.3, 0.44), (0x2c7bd0, 0.4));
    for rotor in 0..4 {
        let arm = Vec2::from_angle(moment.sway * 3.0 + rotor as f32 * 1.571) * 0.34;
        layers.loose(
            Drum,
            body + vec3(arm.x, 0.06, arm.y),
            vec3(0.32, 0.04, 0.32),
            (0xffffff, 0.3),
        );
    }
    layers.mark(foot, 0.6, (Sprite::Ring { width: 0.05 }, FIELD, 0.6));
}
