//! What an enemy shows of its ability, and of what has been done to it: shield, fuse, ward and frost.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::super::Moment;
use super::super::gpu::{Instance, Sprite};
use super::super::layers::Layers;
use super::super::noise::smoothstep;
use super::super::palette::MENDING;
use super::super::pieces::{self, Piece, Stock};
use crate::games::tank::sim::{Ability, Battle, Enemy};

/// A shield takes this long to swing shut, and is shut as it begins to stop shells again.
const CLOSING_TICKS: f32 = 16.0;

/// `place` is that of its model.
pub(super) fn draw(
    place: Affine3A,
    enemy: &Enemy,
    battle: &Battle,
    moment: &Moment,
    layers: &mut Layers,
) {
    let foot = Vec3::from(place.translation);
    match battle.roster()[enemy.kind].ability {
        Some(Ability::Shield) => {
            let swing = smoothstep(0.0, CLOSING_TICKS, enemy.exposed_ticks as f32);
            layers.stock[Stock::Leaf].extend(pieces::shield(place, swing));
        }
        Some(Ability::Bomb) => {
            let fuse = place.transform_point3(vec3(0.0, 1.45, -0.25));
            let size = if battle.is_primed(enemy) { 0.9 } else { 0.3 };
            let spark = (Sprite::Star, vec3(1.0, 0.8, 0.4), 1.0);
            layers.billboard(fuse, size * (0.7 + 0.6 * moment.pulse(9.0)), 0.5, spark);
        }
        Some(Ability::Mend) => {
            let spread = (moment.sway * 0.6 + 0.3).fract();
            let ring = (Sprite::Ring { width: 0.03 }, MENDING, 0.7 * (1.0 - spread));
            layers.mark(foot, 1.2 + 1.4 * spread, ring);
        }
        Some(Ability::Lob) | None => {}
    }
    if enemy.is_warded {
        let size = vec3(1.2, 1.0, 1.2);
        let dome = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, Vec3::Y * 0.45);
        layers.bubbles.push(Instance::new(place * dome).tinted(MENDING * MENDING));
    }
    if enemy.chill_ticks > 0 {
        for shard in 0..6 {
            let lean = Affine3A::from_rotation_y(shard as f32) * Affine3A::from_rotation_x(0.3);
            let size = vec3(0.36, 0.7 + 0.25 * (shard % 3) as f32, 0.36);
            layers.piece(Piece::Cone, place * lean, vec3(0.0, 0.6, 0.75), size, (0xa8e4ff, 0.4));
        }
    }
}
