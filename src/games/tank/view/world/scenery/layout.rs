//! Where trees, ruins and works stand: in clumps, thinning toward the horizon, and never on each other.

use std::f32::consts::{FRAC_PI_2, TAU};

use enum_map::EnumMap;
use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::super::biome::Climate;
use super::super::field::elevation;
use super::super::lens::{FIELD, beyond_field};
use super::super::mesh::linear;
use super::super::noise::{Dice, smooth};
use super::{Item, Kind, backdrop};
use crate::engine::Order;
use crate::games::tank::sim::Biome;

/// Low things alone stand closer to the field than this.
const VERGE: f32 = 2.2;

/// A kind, how many tries it gets, and the greatest distance from the field.
type Sowing = (Kind, u32, f32);

fn sowings(biome: Biome) -> &'static [Sowing] {
    use Kind::{Containers, Landmark, Pine, Ruin};
    match biome {
        Biome::Grass => &[
            (Ruin, 9, 12.0),
            (Ruin, 9, 34.0),
            (Landmark, 50, 9.0),
            (Pine, 190, 10.0),
            (Landmark, 110, 36.0),
            (Pine, 700, 40.0),
        ],
        Biome::Snow => &[
            (Ruin, 7, 12.0),
            (Ruin, 7, 34.0),
            (Landmark, 22, 9.0),
            (Pine, 230, 10.0),
            (Landmark, 50, 40.0),
            (Pine, 760, 40.0),
        ],
        Biome::Industrial => &[
            (Landmark, 9, 9.0),
            (Ruin, 18, 11.0),
            (Containers, 70, 7.0),
            (Landmark, 44, 46.0),
            (Ruin, 170, 50.0),
            (Containers, 50, 24.0),
            (Pine, 50, 24.0),
        ],
    }
}

pub fn scatter(biome: Biome, salt: u32) -> EnumMap<Kind, Vec<Item>> {
    let mut dice = Dice::seeded(salt.into());
    let mut items: EnumMap<Kind, Vec<Item>> = Default::default();
    let mut taken: Vec<(Vec2, f32)> = Vec::new();
    for &(kind, tries, range) in sowings(biome) {
        let is_built = kind != Kind::Pine && (kind != Kind::Landmark || biome == Biome::Industrial);
        for attempt in 0..tries {
            // Evenly round the field, so that no side is left bare by chance.
            let way =
                Vec2::from_angle((attempt as f32 + dice.between(0.0, 0.8)) * TAU / tries as f32);
            let away = dice.between(if range > 20.0 { 9.0 } else { 0.0 }, range);
            let scale = dice.between(0.72, 1.1) * (1.0 + away * 0.008);
            let radius = kind.size(biome).0 * scale;
            let at = Vec2::splat(FIELD / 2.0)
                + way * (FIELD / 2.0 / way.abs().max_element() + VERGE + radius + away);
            let room = radius * if is_built { 0.95 } else { 0.7 };
            let is_glade = !is_built && smooth(at * 0.12, salt + 2) < 0.36;
            let is_crowded = || {
                taken.iter().any(|(other, size)| other.distance_squared(at) < (size + room).powi(2))
            };
            let hides_a_sight = backdrop::is_in_view_of_a_sight(at, radius);
            if is_glade || hides_a_sight || beyond_field(at) < radius + VERGE * 0.6 || is_crowded()
            {
                continue;
            }
            taken.push((at, room));
            let square = dice.pick(&[0.0, 1.0, 2.0, 3.0]) * FRAC_PI_2 + dice.between(-0.12, 0.12);
            items[kind].push(Item {
                foot: vec3(at.x, elevation(at, salt) - 0.02 - away * 0.014, at.y),
                turn: Quat::from_rotation_y(if is_built { square } else { dice.angle() }),
                scale,
                tint: tint(kind, biome, &mut dice),
                rank: dice.between(0.0, if range > 20.0 { 1.0 } else { 0.45 }),
            });
        }
    }
    // The camera mostly looks north, so the south counts as farther off.
    let remoteness = |item: &Item| {
        beyond_field(vec2(item.foot.x, item.foot.z)) + (item.foot.z - FIELD + 4.0).max(0.0) * 0.6
    };
    items
        .values_mut()
        .for_each(|items| items.order_by_key(|item| (remoteness(item) * 16.0) as u32));
    items
}

fn tint(kind: Kind, biome: Biome, dice: &mut Dice) -> Vec3 {
    let hue = match (kind, biome) {
        (Kind::Pine, _) => {
            Climate::of(biome).foliage * vec3(dice.between(0.8, 1.3), 1.0, dice.between(0.8, 1.1))
        }
        (Kind::Landmark, Biome::Grass) => {
            dice.pick(&[Vec3::ONE, Vec3::ONE, vec3(1.35, 1.1, 0.8), vec3(2.3, 1.0, 0.5)])
        }
        (Kind::Containers, _) => {
            linear(dice.pick(&[0xd8693c, 0x4f8fb4, 0xe0b040, 0x62a08c, 0xb8453a]))
        }
        (Kind::Ruin, Biome::Industrial) => {
            dice.pick(&[vec3(0.6, 0.62, 0.68), vec3(0.8, 0.56, 0.46)])
        }
        _ => Vec3::ONE,
    };
    hue * dice.between(0.8, 1.15)
}
