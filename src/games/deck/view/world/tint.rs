//! Colour laid over a whole picture. It touches every vertex of a frame, so it works in integers.

use crate::ui::Color;

/// Each channel becomes `(channel * kept + added) / 256`.
#[derive(Clone, Copy)]
pub struct Tinting {
    kept: u32,
    added: [u32; 3],
}

impl Tinting {
    pub const CLEAR: Self = Self { kept: 256, added: [0; 3] };

    /// With one more colour on top, mixed in by its alpha.
    pub fn under(self, tint: Color) -> Self {
        let share = u32::from(tint.a) * 256 / 255;
        let thinned = |amount: u32| amount * (256 - share) / 256;
        let add =
            |index: usize, channel: u8| thinned(self.added[index]) + u32::from(channel) * share;
        Self { kept: thinned(self.kept), added: [add(0, tint.r), add(1, tint.g), add(2, tint.b)] }
    }

    /// The one colour that does the same.
    pub fn as_one(self) -> Color {
        let share = 256 - self.kept;
        let [r, g, b] = self.added.map(|added| (added / share.max(1)).min(255) as u8);
        Color { r, g, b, a: share.min(255) as u8 }
    }

    #[inline]
    pub fn over(&self, colour: Color) -> Color {
        if self.kept == Self::CLEAR.kept {
            return colour;
        }
        let mix = |channel: u8, added: u32| ((u32::from(channel) * self.kept + added) >> 8) as u8;
        let [r, g, b] = self.added;
        Color { r: mix(colour.r, r), g: mix(colour.g, g), b: mix(colour.b, b), a: colour.a }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tint_mixes_by_its_alpha_and_keeps_the_pictures_own() {
        let colour = Color::hex(0x2040ff).alpha(0.5);
        let red = Color::hex(0xff0000);
        let tinted = |share| Tinting::CLEAR.under(red.alpha(share)).over(colour);
        assert_eq!([tinted(0.0), tinted(1.0)], [colour, red.alpha(0.5)]);
        assert_eq!(tinted(0.5), Color::hex(0x8e2080).alpha(0.5));
    }
}
