//! What drifts in the air of each biome. It is worked out from the time alone, so nothing is kept.

use glam::{Vec3, vec3};

use super::biome::Climate;
use super::detail::Detail;
use super::gpu::Sprite;
use super::layers::Layers;
use super::noise::{hash, smoothstep};
use crate::games::tank::sim::Biome;

/// Motes fill a box of this size that repeats through the world.
const BOX: Vec3 = vec3(26.0, 8.0, 22.0);

pub fn motes(biome: Biome, seconds: f32, detail: &Detail, climate: &Climate, layers: &mut Layers) {
    let (count, wind, size, colour, glow) = match biome {
        Biome::Grass => return,
        Biome::Snow => (170.0, vec3(-0.6, -1.1, 0.2), 0.05, Vec3::ONE, 0.0),
        Biome::Industrial => (36.0, vec3(0.9, 0.35, -0.2), 0.035, vec3(1.0, 0.55, 0.2), 0.7),
    };
    // From far off each must be larger to be seen, and fewer then fill the air.
    let (plenty, size) =
        if detail.is_far { (detail.plenty * 0.5, size * 1.4) } else { (detail.plenty, size) };
    let colour = colour * (1.0 - 0.5 * climate.darkness.unwrap_or(0.0) * (1.0 - glow));
    let corner = layers.lens.target.with_y(0.0) - BOX.with_y(0.0) / 2.0;
    let drift = wind * seconds / BOX;
    let start = corner / BOX;
    for mote in 0..(count * plenty) as i32 {
        let place = vec3(hash(mote, 0, 9), hash(mote, 1, 9), hash(mote, 2, 9));
        let pace = hash(mote, 3, 9);
        // A smoothed zigzag, since a page works out each sine in software.
        let beat = seconds * 0.2 + place.x * 7.0;
        let flutter = smoothstep(0.0, 0.5, (beat - beat.floor() - 0.5).abs()) * 0.02;
        let carried = place + drift * (0.6 + pace) + Vec3::X * flutter - start;
        let share = carried - carried.floor();
        let opacity = 0.9 * smoothstep(0.5, 0.4, (share - 0.5).abs().max_element());
        layers.billboard(
            corner + share * BOX,
            size * (0.7 + pace),
            glow,
            (Sprite::Disc, colour, opacity),
        );
    }
}
