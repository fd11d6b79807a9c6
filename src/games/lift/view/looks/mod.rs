//! How each site looks and sounds: its palette, its silhouette, what stands round it, and its music.

mod crowns;
mod landmarks;
mod table;

use crate::games::lift::view::style::{LAMP, Light};
use crate::ui::Color;

pub use table::scenery;

pub struct Scenery {
    /// The top of the sky and the horizon: by day, at dusk and by night.
    pub sky: [[u32; 2]; 3],
    /// The skyline's far layer and its near one.
    pub horizons: [(Horizon, u32); 2],
    pub landmarks: &'static [Landmark],
    pub weather: Weather,
    pub ground: Ground,
    pub earth: u32,
    /// Inside the towers.
    pub plaster: u32,
    pub wall: u32,
    pub trim: u32,
    pub green: u32,
    /// On the roof, in hundredths of a tower's width.
    pub crown: &'static [Part],
    /// The outer wall from the ground up: a percentage of the height, and how far it stands out there.
    pub flank: &'static [(u8, u8)],
    /// When it looks its best, for posters.
    pub portrait_light: Light,
    pub music: Music,
}

/// Names in `assets/tunes/lift.txt`.
pub struct Music {
    pub arrivals: &'static str,
    pub chords: &'static str,
    pub beat_seconds: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Horizon {
    Towers,
    Gables,
    Peaks,
    Dunes,
    Woods,
    Pines,
    Chimneys,
    Sea,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weather {
    Clouds,
    Clear,
    Gulls,
    Snow,
    Smoke,
    Aurora,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Trees,
    Palms,
    Pines,
    Lamps,
    Water,
}

/// It stands on the ground, this far across the picture. Its unit is a 400th of the picture's height.
pub struct Landmark {
    pub across: f32,
    pub parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub enum Tone {
    Wall,
    Trim,
    Dark,
    Pale,
    Green,
    /// Glass by day, and lit by night.
    Lamp,
}

/// A piece of a flat drawing, with y upward.
pub enum Part {
    /// x, y, width and height.
    Block(Tone, i16, i16, i16, i16),
    /// A block, and how many there are at what pitch.
    Row(Tone, [i16; 4], u8, i16),
    /// Convex.
    Shape(Tone, &'static [(i16, i16)]),
    Line(Tone, &'static [(i16, i16)]),
    /// Its centre and two radii.
    Oval(Tone, i16, i16, i16, i16),
    /// The upper half of an oval.
    Dome(Tone, i16, i16, i16, i16),
    /// With spokes.
    Wheel(Tone, i16, i16, i16),
}

impl Scenery {
    /// The top, and the horizon.
    pub fn sky_at(&self, light: Light) -> [Color; 2] {
        let [day, dusk, night] = self.sky;
        [0, 1].map(|end| light.through(day[end], dusk[end], night[end]))
    }

    /// A colour of the day as the hour shows it.
    pub fn lit(&self, day: u32, light: Light) -> Color {
        let [_, [dusk, _], [night, _]] = self.sky;
        let evening = Color::hex(day).mix(Color::hex(dusk), 0.3 * (light.night * 2.0).min(1.0));
        evening.mix(Color::hex(night), 0.62 * (light.night * 2.0 - 1.0))
    }

    pub fn tone(&self, tone: Tone, light: Light) -> Color {
        match tone {
            Tone::Wall => self.lit(self.wall, light),
            Tone::Trim => self.lit(self.trim, light),
            Tone::Dark => self.lit(self.trim, light).darken(0.45),
            Tone::Pale => self.lit(0xfffdf6, light),
            Tone::Green => self.lit(self.green, light),
            Tone::Lamp => Color::hex(0xdff0f4).mix(LAMP, light.night * 2.5),
        }
    }
}
