//! The main colours of the drawings, for screens that match them.

use crate::ui::Color;

pub const INK: Color = Color::hex(0x1b1226);
pub const NIGHT: Color = Color::hex(0x2a1f3d);
pub const DUSK: Color = Color::hex(0x45365e);
pub const SLATE: Color = Color::hex(0x6f7a9c);
pub const STEEL: Color = Color::hex(0xa3b4cc);
pub const SILVER: Color = Color::hex(0xdbe6f0);
pub const BONE: Color = Color::hex(0xf2e6c9);
pub const PARCHMENT: Color = Color::hex(0xe8cf9e);
pub const WHITE: Color = Color::hex(0xfffaf0);
pub const GOLD: Color = Color::hex(0xffc94a);
pub const AMBER: Color = Color::hex(0xf59a2e);
pub const EMBER: Color = Color::hex(0xf0602a);
pub const RED: Color = Color::hex(0xd8383f);
pub const WINE: Color = Color::hex(0x82203f);
pub const LEATHER: Color = Color::hex(0xb9763f);
pub const WOOD: Color = Color::hex(0x7d4a2e);
pub const MOSS: Color = Color::hex(0x4f7d3a);
pub const SKY: Color = Color::hex(0x6cc6f0);
pub const BLUE: Color = Color::hex(0x3a6fd0);
pub const VIOLET: Color = Color::hex(0x8552c4);
