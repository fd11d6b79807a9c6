//! The colours of shared widgets. Each game brings its own.

use super::display::Color;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub backdrop: Color,
    pub panel: Color,
    /// Ordinary buttons, and rows on a panel.
    pub raised: Color,
    pub ink: Color,
    pub muted: Color,
    /// The main action.
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    pub radius: f32,
}

impl Theme {
    pub const ARCADE: Self = Self {
        backdrop: Color::hex(0x14121f),
        panel: Color::hex(0x221f35),
        raised: Color::hex(0x363252),
        ink: Color::hex(0xf6f2ea),
        muted: Color::hex(0xaaa4c4),
        accent: Color::hex(0xffc24b),
        on_accent: Color::hex(0x2a1d05),
        danger: Color::hex(0xe0524d),
        radius: 14.0,
    };
}

impl Default for Theme {
    fn default() -> Self {
        Self::ARCADE
    }
}
