//! Colours, in sRGB with straight alpha.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8, a: 255 }
    }

    /// Multiplies its opacity.
    pub const fn alpha(self, share: f32) -> Self {
        Self { a: (self.a as f32 * share) as u8, ..self }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
        };
        let r = mix(self.r, other.r);
        let g = mix(self.g, other.g);
        let b = mix(self.b, other.b);
        Self { r, g, b, a: mix(self.a, other.a) }
    }

    pub fn lighten(self, share: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::WHITE }, share)
    }

    pub fn darken(self, share: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::BLACK }, share)
    }
}
