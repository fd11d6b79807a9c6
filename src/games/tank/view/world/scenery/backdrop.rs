//! What a low camera sees beyond the woods: a biome's own buildings in their clearings, and the skyline.
//! All of it is one mesh, which a camera that looks down never draws.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use super::super::field::elevation;
use super::super::lens::FIELD_CENTRE;
use super::super::mesh::{Mesh, Paint, Shapes};
use super::super::noise::Dice;
use super::sights::{cooling_towers, crane, farm, gas_holder, radar, village, windmill};
use crate::games::tank::sim::Biome;

/// None of it is nearer to the field than this.
pub const NEAREST: f32 = 12.0;
/// Where the sights stand: north of the field, which is where a camera mostly looks.
const SITES: [Vec2; 4] = [vec2(3.0, -19.0), vec2(24.0, -20.0), vec2(-19.0, -8.0), vec2(45.0, -7.0)];
const CLEARING: f32 = 6.5;

type Sight = fn(&mut Shapes, &mut Dice);

/// Whether something would stand in a clearing, or in the lane from it toward the field.
pub fn is_in_view_of_a_sight(at: Vec2, radius: f32) -> bool {
    SITES.iter().any(|&site| {
        let lane = (Vec2::splat(FIELD_CENTRE.x) - site).normalize();
        let along = (at - site).dot(lane).clamp(0.0, 17.0);
        at.distance(site + lane * along) < CLEARING - along * 0.25 + radius * 0.6
    })
}

pub fn mesh(biome: Biome, salt: u32) -> Mesh {
    let mut dice = Dice::seeded(salt.into());
    let sights: [Sight; 3] = match biome {
        Biome::Grass => [windmill, village, farm],
        Biome::Snow => [radar, village, farm],
        Biome::Industrial => [cooling_towers, crane, gas_holder],
    };
    Shapes::build(|shapes| {
        for (index, site) in SITES.into_iter().enumerate() {
            let foot = vec3(site.x, elevation(site, salt) - 0.3, site.y);
            let toward = FIELD_CENTRE - foot;
            let sight = sights[(index + salt as usize / 16) % sights.len()];
            shapes
                .standing(foot, toward.x.atan2(toward.z) + 0.35, |shapes| sight(shapes, &mut dice));
        }
        for step in 0..26 {
            let way = Vec2::from_angle(step as f32 * TAU / 26.0) * dice.between(58.0, 66.0);
            shapes.standing(FIELD_CENTRE + vec3(way.x, 0.0, way.y), dice.angle(), |shapes| {
                skyline(shapes, biome, &mut dice)
            });
        }
    })
}

fn skyline(shapes: &mut Shapes, biome: Biome, dice: &mut Dice) {
    let height = dice.between(7.0, 14.0);
    match biome {
        Biome::Grass => {
            let field = Paint::matte(dice.pick(&[0x5c7a3c, 0x7d9144, 0x486c3e]));
            shapes.lump(Vec3::ZERO, vec3(14.0, height * 0.75, 12.0), 8, field, dice);
        }
        Biome::Snow => {
            let ring = |radius: f32, level: f32, dice: &mut Dice| -> Vec<Vec3> {
                let corner = |side: u32| {
                    let way =
                        Vec2::from_angle(side as f32 * TAU / 7.0) * radius * dice.between(0.7, 1.2);
                    vec3(way.x, height * level * dice.between(0.8, 1.2), -way.y)
                };
                (0..7).map(corner).collect()
            };
            let snow_line = ring(4.5, 0.72, dice);
            shapes.loft(&[ring(13.0, 0.0, dice), snow_line.clone()], Paint::enamel(0x46526a));
            shapes.loft(&[snow_line, vec![Vec3::Y * height * 1.3; 7]], Paint::matte(0xf0f4fa));
        }
        Biome::Industrial => {
            let soot = Paint::matte(0x4a4650);
            shapes.block(Vec3::ZERO, vec3(5.0, height, 5.0), soot);
            shapes.block(Vec3::X * 5.0, vec3(7.0, height * 0.6, 6.0), soot);
            shapes.turned(Vec3::Z * 5.0, &[(0.8, 0.0), (0.45, height + 5.0)], 5, soot);
        }
    }
}
