//! The colours that tell players, enemies and supplies apart, on the field and in the interface alike.

use glam::{Vec3, vec3};

use crate::games::tank::sim::{EnemyDef, Seat, Supply};
use crate::ui::Color;

/// The segments that show the health of an enemy which takes several hits.
pub const ARMOUR: u32 = 0xff9a1e;

/// In the screen's gamma: the players' own strikes and mines, and whatever mends or is to be reached.
pub const FRIENDLY: Vec3 = vec3(0.2, 0.68, 1.0);
pub const MENDING: Vec3 = vec3(0.45, 1.0, 0.55);

pub fn seat_colour(seat: Seat) -> Color {
    Color::hex(if seat == 0 { 0xffd447 } else { 0x4fe0ff })
}

pub fn enemy_colour(def: &EnemyDef) -> Color {
    Color::hex(def.colour.0)
}

pub fn supply_colour(supply: Supply) -> Color {
    Color::hex(match supply {
        Supply::Star => 0xffd23f,
        Supply::Helmet => 0x62c4ff,
        Supply::Clock => 0xc9a2ff,
        Supply::Shovel => 0xe8e2d0,
        Supply::Life => 0x7ee36b,
        Supply::Grenade => 0xff5a48,
        Supply::Ammo => 0xff9d3c,
        Supply::Repair => 0xff8fb8,
        Supply::Magnet => 0x7c8cff,
        Supply::Boost => 0x3ff0d0,
    })
}

/// Channels in the screen's gamma, as sprites take them.
pub fn on_screen(colour: Color) -> Vec3 {
    vec3(colour.r.into(), colour.g.into(), colour.b.into()) / 255.0
}

/// Amounts of light, as the tints of solids take them.
pub fn as_light(colour: Color) -> Vec3 {
    on_screen(colour).powf(2.2)
}
