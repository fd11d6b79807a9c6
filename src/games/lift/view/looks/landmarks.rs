//! What stands, sails or floats behind each look's towers.

use super::Landmark;
use super::Part::{Block, Dome, Line, Oval, Row, Shape, Wheel};
use super::Tone::{Dark, Green, Lamp, Pale, Trim, Wall};

#[rustfmt::skip]
pub const CITY: &[Landmark] = &[
    Landmark { across: 0.88, parts: &[
        Shape(Wall, &[(-6, 0), (6, 0), (2, 196), (-2, 196)]), Oval(Trim, 0, 200, 13, 13),
        Block(Lamp, -12, 199, 24, 3), Line(Trim, &[(0, 210), (0, 256)]),
    ] },
    Landmark { across: 0.66, parts: &[Shape(Trim, &[(-15, 0), (15, 0), (15, 190), (-15, 168)])] },
    Landmark { across: 0.07, parts: &[
        Block(Trim, -17, 0, 34, 130), Block(Trim, -11, 130, 22, 24), Shape(Trim, &[(-5, 154), (5, 154), (0, 190)]),
    ] },
];

#[rustfmt::skip]
pub const DESERT: &[Landmark] = &[
    Landmark { across: 0.08, parts: &[
        Shape(Trim, &[(-60, 0), (52, 0), (26, 96), (-34, 96)]), Block(Trim, -26, 96, 42, 30),
        Oval(Trim, 4, 262, 11, 13), Oval(Pale, 4, 262, 4, 13), Block(Dark, 2, 243, 4, 4),
    ] },
    Landmark { across: 0.93, parts: &[
        Shape(Wall, &[(-80, 0), (80, 0), (0, 104)]), Shape(Trim, &[(-14, 0), (80, 0), (0, 104)]),
        Oval(Green, -6, 190, 14, 16), Oval(Pale, -6, 190, 6, 16), Block(Dark, -9, 167, 6, 5),
    ] },
];

#[rustfmt::skip]
pub const HARBOUR: &[Landmark] = &[
    Landmark { across: 0.93, parts: &[
        Shape(Green, &[(-70, 0), (70, 0), (50, 170), (0, 186), (-30, 150)]),
        Shape(Pale, &[(-9, 180), (9, 180), (6, 240), (-6, 240)]), Block(Trim, -8, 196, 16, 9),
        Block(Trim, -7, 218, 14, 9), Block(Lamp, -5, 240, 10, 8), Shape(Trim, &[(-8, 248), (8, 248), (0, 257)]),
    ] },
    Landmark { across: 0.1, parts: &[
        Shape(Dark, &[(-20, 34), (20, 34), (26, 42), (-26, 42)]),
        Shape(Pale, &[(-1, 44), (-1, 100), (-24, 44)]), Shape(Trim, &[(2, 44), (22, 44), (2, 88)]),
    ] },
];

#[rustfmt::skip]
pub const RIVIERA: &[Landmark] = &[
    Landmark { across: 0.92, parts: &[
        Line(Pale, &[(-26, 0), (0, 150), (26, 0)]), Wheel(Pale, 0, 150, 46), Oval(Trim, 0, 150, 5, 5),
    ] },
    Landmark { across: 0.03, parts: &[
        Dome(Green, 0, 0, 70, 150), Block(Pale, 2, 138, 18, 16), Shape(Wall, &[(0, 154), (22, 154), (11, 162)]),
        Block(Pale, 16, 112, 16, 14), Shape(Wall, &[(14, 126), (34, 126), (24, 133)]),
    ] },
];

#[rustfmt::skip]
pub const GABLES: &[Landmark] = &[
    Landmark { across: 0.91, parts: &[
        Block(Wall, -13, 0, 26, 160), Oval(Lamp, 0, 144, 6, 6), Shape(Green, &[(-15, 160), (15, 160), (0, 246)]),
    ] },
    Landmark { across: 0.08, parts: &[
        Shape(Wall, &[(-18, 0), (18, 0), (9, 140), (-9, 140)]), Dome(Trim, 0, 140, 11, 13),
        Shape(Pale, &[(0, 142), (26, 176), (33, 168)]), Shape(Pale, &[(0, 142), (-34, 168), (-26, 175)]),
        Shape(Pale, &[(0, 142), (-26, 108), (-33, 116)]), Shape(Pale, &[(0, 142), (34, 116), (26, 109)]),
    ] },
];

#[rustfmt::skip]
pub const RAILWAY: &[Landmark] = &[
    Landmark { across: 0.5, parts: &[
        Row(Wall, [-440, 0, 10, 188], 24, 38), Block(Wall, -440, 176, 890, 14), Block(Trim, -440, 190, 890, 2),
        Row(Trim, [14, 193, 24, 12], 4, 26), Row(Lamp, [17, 198, 7, 4], 8, 13),
        Oval(Pale, 22, 215, 7, 5), Oval(Pale, 38, 222, 10, 6),
    ] },
];

#[rustfmt::skip]
pub const ALPINE: &[Landmark] = &[
    Landmark { across: 0.9, parts: &[
        Shape(Trim, &[(-150, 0), (150, 0), (0, 290)]), Shape(Pale, &[(0, 290), (-36, 220), (-4, 204), (40, 213)]),
        Line(Dark, &[(-60, 120), (60, 190)]), Line(Dark, &[(-4, 153), (-4, 144)]),
        Block(Wall, -11, 133, 14, 11), Block(Lamp, -9, 138, 10, 4),
    ] },
];

#[rustfmt::skip]
pub const DECO: &[Landmark] = &[
    Landmark { across: 0.76, parts: &[
        Shape(Trim, &[(22, 270), (42, 282), (42, 258)]), Oval(Pale, 0, 270, 36, 12),
        Line(Trim, &[(-35, 270), (35, 270)]), Block(Trim, -9, 254, 16, 5),
    ] },
    Landmark { across: 0.94, parts: &[
        Block(Wall, -18, 0, 36, 170), Block(Wall, -12, 170, 24, 22), Block(Wall, -6, 192, 12, 14),
        Line(Trim, &[(0, 206), (0, 228)]), Row(Lamp, [-9, 120, 2, 62], 4, 5),
    ] },
];

#[rustfmt::skip]
pub const PARKLAND: &[Landmark] = &[
    Landmark { across: 0.9, parts: &[
        Block(Dark, -4, 0, 8, 170), Oval(Green, -22, 176, 26, 24), Oval(Green, 20, 172, 28, 26),
        Oval(Green, 0, 204, 28, 26), Oval(Pale, -18, 186, 2, 2), Oval(Pale, 6, 212, 2, 2), Oval(Pale, 14, 180, 2, 2),
    ] },
    Landmark { across: 0.66, parts: &[
        Line(Pale, &[(-20, 0), (-10, 180), (0, 252)]), Shape(Trim, &[(0, 252), (10, 268), (4, 278), (-7, 271)]),
    ] },
];

#[rustfmt::skip]
pub const COLLEGE: &[Landmark] = &[
    Landmark { across: 0.92, parts: &[
        Block(Wall, -30, 0, 60, 112), Row(Pale, [-24, 112, 4, 24], 7, 7), Block(Wall, -27, 136, 54, 5),
        Dome(Trim, 0, 141, 25, 30), Block(Pale, -3, 170, 6, 10), Dome(Trim, 0, 180, 4, 6),
    ] },
    Landmark { across: 0.07, parts: &[
        Block(Dark, -3, 0, 6, 110), Oval(Green, -8, 112, 24, 26), Oval(Green, 8, 140, 19, 24),
    ] },
];

#[rustfmt::skip]
pub const WORKS: &[Landmark] = &[
    Landmark { across: 0.92, parts: &[
        Shape(Trim, &[(-42, 0), (42, 0), (22, 110), (-22, 110)]), Shape(Trim, &[(-22, 110), (22, 110), (26, 150), (-26, 150)]),
        Oval(Pale, -4, 166, 22, 14), Oval(Pale, 8, 190, 17, 13), Oval(Pale, 0, 214, 11, 9),
    ] },
    Landmark { across: 0.07, parts: &[
        Shape(Wall, &[(-9, 0), (9, 0), (5, 230), (-5, 230)]), Block(Pale, -6, 196, 12, 7), Block(Pale, -6, 212, 12, 7),
        Shape(Lamp, &[(-4, 231), (4, 231), (1, 248)]),
    ] },
];

#[rustfmt::skip]
pub const FLOES: &[Landmark] = &[
    Landmark { across: 0.93, parts: &[
        Shape(Pale, &[(-70, 0), (70, 0), (30, 170), (-4, 210), (-30, 130)]), Shape(Wall, &[(10, 0), (70, 0), (30, 170), (-4, 210)]),
    ] },
];
