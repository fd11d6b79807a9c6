//! Strikes that are on their way. A hostile one is a red box that fills; a friendly one, a blue ring that closes.

use glam::{Vec2, Vec3, vec2, vec3};

use super::super::Moment;
use super::super::gpu::Sprite;
use super::super::layers::Layers;
use super::super::lens::on_ground;
use super::super::palette::FRIENDLY;
use super::super::pieces::Piece;
use crate::games::tank::sim::{Area, CELL, Point, Stops, Strike, StrikeKind, Terrain, Tile};

const DANGER: Vec3 = vec3(1.0, 0.16, 0.1);
const FIRE: Vec3 = vec3(1.0, 0.45, 0.08);
const PALE: Vec3 = vec3(1.0, 0.9, 0.8);
const BORDER: f32 = 0.08;
const OVER_WALLS: f32 = 0.9;
const OVER_BUSHES: f32 = 1.0;
/// Between the arrows in a lane.
const ARROW_GAP: f32 = 2.0;

pub fn draw(strike: &Strike, terrain: &Terrain, moment: &Moment, layers: &mut Layers) {
    let centre = on_ground(strike.area.at);
    let reach = on_ground(strike.area.half);
    let half = vec2(reach.x, reach.z);
    let ticks_left = strike.ticks_left as f32 + 1.0 - moment.blend;
    let due = (1.0 - ticks_left / strike.ticks.max(1) as f32).clamp(0.0, 1.0);
    if strike.is_hostile() {
        let colour = if strike.kind == StrikeKind::Jet { FIRE } else { DANGER };
        roofs(strike.area, terrain, colour, 0.35 + 0.3 * due, layers);
    }
    match strike.kind {
        StrikeKind::Support => {
            layers.mark(
                centre,
                half.x * (1.7 - 0.7 * due),
                (Sprite::Ring { width: 0.12 }, FRIENDLY, 1.0),
            );
            layers.mark(centre, half.x * due, (Sprite::Disc, FRIENDLY, 0.5));
            missile(on_ground(strike.from), centre, due, true, layers);
        }
        StrikeKind::Lob | StrikeKind::Bomb => {
            zone(centre, half, half * due, DANGER, layers);
            layers.mark(centre, half.x * 0.86, (Sprite::Pad, PALE, 0.5 + 0.5 * moment.pulse(4.0)));
            if strike.kind == StrikeKind::Lob {
                missile(on_ground(strike.from), centre, due, false, layers);
            }
        }
        StrikeKind::Jet => {
            let is_upright = half.y > half.x;
            let filled = half * if is_upright { vec2(due, 1.0) } else { vec2(1.0, due) };
            zone(centre, half, filled, FIRE, layers);
            let along = if is_upright { Vec3::Z * half.y } else { Vec3::X * half.x };
            for ember in -6..=6 {
                let rise = (moment.sway * 1.5 + ember as f32 * 0.37).rem_euclid(1.0);
                let at = centre + along * ember as f32 / 6.5 + Vec3::Y * (0.5 + rise);
                layers.billboard(at, 0.25 + 0.4 * due, 0.5, (Sprite::Star, FIRE, 1.0 - rise));
            }
        }
        StrikeKind::Warning => lane(on_ground(strike.from), centre, half, due, moment, layers),
    }
}

/// Walls and bushes hide the ground, so those in the area are marked on top.
fn roofs(area: Area, terrain: &Terrain, colour: Vec3, opacity: f32, layers: &mut Layers) {
    let [least, most] = [-1.0, 1.0].map(|side| on_ground(area.at) + on_ground(area.half) * side);
    for (x, y) in area.cells() {
        let corner = Point { x: x * CELL, y: y * CELL };
        let height = match terrain.tile_under(corner) {
            Tile::Bush => OVER_BUSHES,
            _ if terrain.cell_holds(x, y, Stops::SHELL) && corner.on_field(0) => OVER_WALLS,
            _ => continue,
        };
        let low = on_ground(corner).max(least);
        let high = (on_ground(corner) + 0.5).min(most);
        let half = (high - low) / 2.0;
        layers.patch((low + half).with_y(height), vec2(half.x, half.z), colour, opacity);
    }
}

/// A bordered box on the ground, with a brighter one of half-size `filled` inside it.
fn zone(centre: Vec3, half: Vec2, filled: Vec2, colour: Vec3, layers: &mut Layers) {
    layers.patch(centre, half, colour, 0.3);
    layers.patch(centre, filled, colour, 0.5);
    for side in [-1.0, 1.0] {
        let inset = (half - BORDER) * side;
        layers.patch(centre + Vec3::X * inset.x, vec2(BORDER, half.y), colour, 1.0);
        layers.patch(centre + Vec3::Z * inset.y, vec2(half.x, BORDER), colour, 1.0);
    }
}

/// The path of a volley or a charge fills from the boss outward, under arrows that run its way.
fn lane(from: Vec3, centre: Vec3, half: Vec2, due: f32, moment: &Moment, layers: &mut Layers) {
    let way = (centre - from).normalize_or(Vec3::Z);
    let length = 2.0 * from.distance(centre);
    // The mark outlasts the signal, so it is full before it ends.
    let share = (due * 1.6).min(1.0);
    let filled = half * (1.0 - vec2(way.x, way.z).abs() * (1.0 - share));
    zone(centre, half, Vec2::ZERO, DANGER, layers);
    layers.patch(from.lerp(centre, share), filled, DANGER, 0.4);
    for arrow in 1..(length / ARROW_GAP) as u32 {
        let at = from + way * (arrow as f32 + (moment.sway * 2.0).fract() - 0.3) * ARROW_GAP;
        layers.long_mark(at, -way, vec2(0.85, 0.55), (Sprite::Pointer, PALE, 0.8));
    }
}

/// A bomb `flown` of the way along its arc, with its trail and its shadow.
fn missile(from: Vec3, to: Vec3, flown: f32, is_friendly: bool, layers: &mut Layers) {
    let (size, body, trail, steepness) = if is_friendly {
        (0.34, (0x7fdcff, 2.0), FRIENDLY, 0.6)
    } else {
        (0.62, (0x2a2224, 0.0), FIRE, 1.2)
    };
    let height = 8.0 + steepness * from.distance(to);
    let place = |share: f32| {
        let share = share.max(0.0);
        from.lerp(to, share).with_y((1.0 - share) * (1.3 + height * share))
    };
    let at = place(flown);
    layers.loose(Piece::Ball, at, Vec3::splat(size), body);
    for puff in 1..6 {
        let fade = 1.0 - puff as f32 / 6.0;
        let [head, tail] = [0.3, -1.3].map(|lead| place(flown - (puff as f32 - lead) * 0.035));
        layers.streak(head, tail, size * 0.45 * fade, (Sprite::Disc, trail, fade));
    }
    layers.mark(at, size * 0.7, (Sprite::Disc, Vec3::ZERO, 0.4));
}
