//! Colours. Only demand is saturated, and red is kept for danger.

use crate::games::lift::sim::Colour;
use crate::ui::{Color, Theme};

pub const INK: Color = Color::hex(0x263042);
pub const PAPER: Color = Color::hex(0xfcfaf4);
pub const DANGER: Color = Color::hex(0xdc3432);
pub const CAUTION: Color = Color::hex(0xe8912d);
pub const LAMP: Color = Color::hex(0xffdf8e);
pub const GOLD: Color = Color::hex(0xf0b429);
/// What is being drawn or has just changed.
pub const DRAFT: Color = Color::hex(0x1f5fa8);

pub const THEME: Theme = Theme {
    backdrop: Color::hex(0xd5e6ec),
    panel: PAPER,
    raised: Color::hex(0xebe6d9),
    ink: INK,
    muted: Color::hex(0x626b7d),
    accent: Color::hex(0x2d4a6b),
    on_accent: Color::WHITE,
    danger: DANGER,
    radius: 12.0,
};

/// For the controls of the play screen, which lie on the dark earth.
pub const ON_EARTH: Theme = Theme {
    panel: Color::hex(0x2a3346),
    raised: Color::WHITE.alpha(0.15),
    ink: PAPER,
    muted: Color::hex(0xcfd2d8),
    accent: Color::hex(0xf6efdc),
    on_accent: INK,
    danger: Color::hex(0xff8f85),
    ..THEME
};

pub fn hue(colour: Colour) -> Color {
    Color::hex(match colour {
        Colour::Office => 0x2b7de0,
        Colour::Restaurant => 0xf2a20c,
        Colour::Gym => 0x0fb0a8,
        Colour::Shop => 0xea5aa6,
        Colour::Cinema => 0x8557de,
        Colour::Garden => 0x5cab2c,
        Colour::View => 0xff7040,
        Colour::Street => 0x9c7450,
    })
}

/// The time of day.
#[derive(Clone, Copy, Debug, Default)]
pub struct Light {
    /// How far the week has gone, which places the sun and the moon.
    pub hour: f32,
    /// 0 by day and 1 by night.
    pub night: f32,
}

impl Light {
    pub const NOON: Self = Self { hour: 0.47, night: 0.0 };
    pub const EVENING: Self = Self { hour: 0.56, night: 0.28 };
    pub const DUSK: Self = Self { hour: 0.6, night: 0.5 };
    pub const NIGHT: Self = Self { hour: 0.92, night: 0.95 };

    pub fn blend(self, day: u32, night: u32) -> Color {
        Color::hex(day).mix(Color::hex(night), self.night)
    }

    /// For the sky, which passes through colours of its own on the way.
    pub fn through(self, day: u32, dusk: u32, night: u32) -> Color {
        let evening = Color::hex(day).mix(Color::hex(dusk), self.night * 2.0);
        evening.mix(Color::hex(night), self.night * 2.0 - 1.0)
    }
}

/// Dark on a bright sky, and pale on a dark one.
pub fn ink_on(sky: Color) -> Color {
    let brightness = 0.3 * f32::from(sky.r) + 0.59 * f32::from(sky.g) + 0.11 * f32::from(sky.b);
    if brightness > 140.0 { INK } else { PAPER }
}
