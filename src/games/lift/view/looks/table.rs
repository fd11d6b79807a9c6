//! Every look, by its name.

use super::Horizon::{Chimneys, Dunes, Gables, Peaks, Pines, Sea, Towers, Woods};
use super::{Ground, Music, Scenery, Weather, crowns, landmarks};
use crate::games::lift::sim::Look;
use crate::games::lift::view::style::Light;

pub fn scenery(look: Look) -> &'static Scenery {
    match look {
        Look::City => &CITY,
        Look::Desert => &DESERT,
        Look::Harbour => &HARBOUR,
        Look::Riviera => &RIVIERA,
        Look::Gables => &GABLES,
        Look::Railway => &RAILWAY,
        Look::Alpine => &ALPINE,
        Look::Deco => &DECO,
        Look::Parkland => &PARKLAND,
        Look::College => &COLLEGE,
        Look::Works => &WORKS,
        Look::Aurora => &AURORA,
    }
}

const CITY: Scenery = Scenery {
    sky: [[0x9fcbe6, 0xeef3ea], [0x6f7fbd, 0xfbcfa6], [0x141c38, 0x3a4670]],
    horizons: [(Towers, 0xbdd3de), (Towers, 0xa3bccb)],
    landmarks: landmarks::CITY,
    weather: Weather::Clouds,
    ground: Ground::Trees,
    earth: 0x4b5770,
    plaster: 0xfdfaf1,
    wall: 0x8fa3b8,
    trim: 0x566b86,
    green: 0x86b394,
    crown: crowns::PENTHOUSE,
    flank: &[(0, 30), (12, 30), (12, 9), (100, 9)],
    portrait_light: Light::DUSK,
    music: Music { arrivals: "city-arrivals", chords: "city-chords", beat_seconds: 0.22 },
};

const DESERT: Scenery = Scenery {
    sky: [[0x6fc3d4, 0xfdeccb], [0xc9687a, 0xffc584], [0x201a40, 0x5b3d63]],
    horizons: [(Dunes, 0xf3cf9b), (Dunes, 0xe9b47a)],
    landmarks: landmarks::DESERT,
    weather: Weather::Clear,
    ground: Ground::Palms,
    earth: 0x9a6444,
    plaster: 0xfffaee,
    wall: 0xf2dfbf,
    trim: 0xcf7f54,
    green: 0x5f9f82,
    crown: crowns::SAUCER,
    flank: &[(0, 84), (7, 52), (18, 28), (40, 12), (100, 4)],
    portrait_light: Light::EVENING,
    music: Music { arrivals: "desert-arrivals", chords: "desert-chords", beat_seconds: 0.27 },
};

const HARBOUR: Scenery = Scenery {
    sky: [[0x5fb0e6, 0xe2f5f7], [0x5a78b8, 0xffd7b0], [0x0d2140, 0x24507a]],
    horizons: [(Dunes, 0xa9d2dd), (Sea, 0x4f9fc9)],
    landmarks: landmarks::HARBOUR,
    weather: Weather::Gulls,
    ground: Ground::Water,
    earth: 0x22608c,
    plaster: 0xfbfdfd,
    wall: 0xdfeaf0,
    trim: 0x2d6f9e,
    green: 0x79b092,
    crown: crowns::SAIL,
    flank: &[(0, 8), (20, 28), (45, 34), (75, 24), (100, 4)],
    portrait_light: Light::NOON,
    music: Music { arrivals: "harbour-arrivals", chords: "harbour-chords", beat_seconds: 0.25 },
};

const RIVIERA: Scenery = Scenery {
    sky: [[0x8fd6d2, 0xfff1df], [0xb678b4, 0xffc7a8], [0x25194a, 0x62407c]],
    horizons: [(Dunes, 0xc4e0cf), (Sea, 0x66c4c4)],
    landmarks: landmarks::RIVIERA,
    weather: Weather::Gulls,
    ground: Ground::Palms,
    earth: 0x8a6470,
    plaster: 0xfff9f3,
    wall: 0xf3b9b0,
    trim: 0x4c9a94,
    green: 0x6fae88,
    crown: crowns::MANSARD,
    flank: &[(0, 74), (17, 74), (20, 24), (100, 24)],
    portrait_light: Light::DUSK,
    music: Music { arrivals: "riviera-arrivals", chords: "riviera-chords", beat_seconds: 0.3 },
};

const GABLES: Scenery = Scenery {
    sky: [[0xb6d0d8, 0xfbf0d2], [0x9a86a8, 0xffd596], [0x1e2038, 0x4c4460]],
    horizons: [(Gables, 0xdcc9b0), (Gables, 0xc9a088)],
    landmarks: landmarks::GABLES,
    weather: Weather::Clouds,
    ground: Ground::Lamps,
    earth: 0x66524c,
    plaster: 0xfffaeb,
    wall: 0xe3bf8f,
    trim: 0xb5573f,
    green: 0x6da394,
    crown: crowns::GABLE,
    flank: &[(0, 70), (24, 70), (24, 48), (47, 48), (47, 27), (72, 27), (72, 8), (100, 8)],
    portrait_light: Light::EVENING,
    music: Music { arrivals: "gables-arrivals", chords: "gables-chords", beat_seconds: 0.24 },
};

const RAILWAY: Scenery = Scenery {
    sky: [[0xbcd9cb, 0xf7f3da], [0x648f96, 0xf6d9a0], [0x10262c, 0x31555a]],
    horizons: [(Gables, 0xc6d6c3), (Towers, 0xaabfae)],
    landmarks: landmarks::RAILWAY,
    weather: Weather::Smoke,
    ground: Ground::Lamps,
    earth: 0x4c4a48,
    plaster: 0xfdfaec,
    wall: 0xc08f70,
    trim: 0x35695c,
    green: 0x7da583,
    crown: crowns::VAULT,
    flank: &[(0, 62), (20, 62), (28, 10), (100, 10)],
    portrait_light: Light::EVENING,
    music: Music { arrivals: "railway-arrivals", chords: "railway-chords", beat_seconds: 0.17 },
};

const ALPINE: Scenery = Scenery {
    sky: [[0x7db4ea, 0xeef6fc], [0x8482c6, 0xfdd0cf], [0x131f46, 0x3a5088]],
    horizons: [(Peaks, 0xb3c9e6), (Pines, 0x6e9b9b)],
    landmarks: landmarks::ALPINE,
    weather: Weather::Snow,
    ground: Ground::Pines,
    earth: 0x5b6880,
    plaster: 0xfffbf2,
    wall: 0xb98558,
    trim: 0x6f82a8,
    green: 0x3f7566,
    crown: crowns::CHALET,
    flank: &[(0, 34), (25, 10), (25, 32), (50, 10), (50, 28), (75, 8), (75, 24), (100, 6)],
    portrait_light: Light::NOON,
    music: Music { arrivals: "alpine-arrivals", chords: "alpine-chords", beat_seconds: 0.29 },
};

const DECO: Scenery = Scenery {
    sky: [[0xd9d0b4, 0xfdf5dc], [0x4d4272, 0xf0a868], [0x15121f, 0x47334a]],
    horizons: [(Towers, 0xd8c9a8), (Towers, 0xb8a584)],
    landmarks: landmarks::DECO,
    weather: Weather::Clear,
    ground: Ground::Lamps,
    earth: 0x39333f,
    plaster: 0xfffaea,
    wall: 0x57506a,
    trim: 0xd9ab4e,
    green: 0x8a9f78,
    crown: crowns::SUNBURST,
    flank: &[(0, 50), (35, 50), (35, 33), (62, 33), (62, 17), (85, 17), (85, 5), (100, 5)],
    portrait_light: Light::NIGHT,
    music: Music { arrivals: "deco-arrivals", chords: "deco-chords", beat_seconds: 0.19 },
};

const PARKLAND: Scenery = Scenery {
    sky: [[0xaee3df, 0xf6fdee], [0x86a6c8, 0xffe2c4], [0x122c3a, 0x336066]],
    horizons: [(Dunes, 0xc5e6c4), (Woods, 0x9bd0a4)],
    landmarks: landmarks::PARKLAND,
    weather: Weather::Clouds,
    ground: Ground::Trees,
    earth: 0x4c7a62,
    plaster: 0xfbfffd,
    wall: 0xeaf3f2,
    trim: 0x35a595,
    green: 0x74bb86,
    crown: crowns::HELIPAD,
    flank: &[(0, 56), (30, 56), (30, 14), (100, 14)],
    portrait_light: Light::NOON,
    music: Music { arrivals: "parkland-arrivals", chords: "parkland-chords", beat_seconds: 0.32 },
};

const COLLEGE: Scenery = Scenery {
    sky: [[0xc4c8e8, 0xfff0d6], [0x84659c, 0xffbe86], [0x211a3c, 0x533c62]],
    horizons: [(Woods, 0xecc596), (Woods, 0xd9935e)],
    landmarks: landmarks::COLLEGE,
    weather: Weather::Gulls,
    ground: Ground::Trees,
    earth: 0x6a4c44,
    plaster: 0xfffaf0,
    wall: 0xd6c3a0,
    trim: 0x5d6b90,
    green: 0xd9763c,
    crown: crowns::BELFRY,
    flank: &[(0, 60), (20, 60), (32, 34), (55, 34), (64, 13), (100, 13)],
    portrait_light: Light::EVENING,
    music: Music { arrivals: "college-arrivals", chords: "college-chords", beat_seconds: 0.21 },
};

const WORKS: Scenery = Scenery {
    sky: [[0xb9bfc2, 0xefe4d0], [0x6a4e58, 0xf79a58], [0x1c171e, 0x66342c]],
    horizons: [(Chimneys, 0xb9b0aa), (Chimneys, 0x8f8582)],
    landmarks: landmarks::WORKS,
    weather: Weather::Smoke,
    ground: Ground::Lamps,
    earth: 0x3e3636,
    plaster: 0xfaf5ec,
    wall: 0xa85c44,
    trim: 0x5c5c66,
    green: 0x7f8f6c,
    crown: crowns::SAWTOOTH,
    flank: &[(0, 52), (14, 52), (14, 20), (58, 20), (58, 38), (70, 38), (70, 12), (100, 12)],
    portrait_light: Light::DUSK,
    music: Music { arrivals: "works-arrivals", chords: "works-chords", beat_seconds: 0.2 },
};

const AURORA: Scenery = Scenery {
    sky: [[0xa8c8ec, 0xf0fbfb], [0x4a56a8, 0xc4b6e8], [0x08142e, 0x14485c]],
    horizons: [(Peaks, 0xc6dcee), (Sea, 0x8cb8d8)],
    landmarks: landmarks::FLOES,
    weather: Weather::Aurora,
    ground: Ground::Water,
    earth: 0x27466a,
    plaster: 0xf7fcff,
    wall: 0xb4d6ec,
    trim: 0x6f9ed0,
    green: 0x7fb8b0,
    crown: crowns::PRONG,
    flank: &[(0, 26), (100, 2)],
    portrait_light: Light::NIGHT,
    music: Music { arrivals: "aurora-arrivals", chords: "aurora-chords", beat_seconds: 0.34 },
};
