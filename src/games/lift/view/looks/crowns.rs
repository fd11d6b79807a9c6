//! What tops each look's towers. A roof runs from 0 to 100, and the view keeps 22 clear above it.

use super::Part::{self, Block, Dome, Line, Oval, Row, Shape};
use super::Tone::{Dark, Green, Lamp, Pale, Trim, Wall};

#[rustfmt::skip]
pub const PENTHOUSE: &[Part] = &[
    Block(Wall, 10, 0, 80, 10), Row(Lamp, [14, 4, 5, 4], 9, 8), Block(Trim, -2, 0, 104, 2),
    Block(Trim, 26, 10, 48, 6), Block(Wall, 42, 16, 16, 4),
    Line(Dark, &[(50, 20), (50, 40)]), Oval(Lamp, 50, 40, 1, 1),
];

#[rustfmt::skip]
pub const SAUCER: &[Part] = &[
    Shape(Wall, &[(0, 0), (100, 0), (114, 6), (-14, 6)]), Block(Dark, -11, 6, 122, 5),
    Row(Lamp, [-9, 7, 6, 3], 15, 8), Block(Trim, -16, 11, 132, 2), Dome(Wall, 50, 13, 52, 8),
    Shape(Trim, &[(46, 19), (54, 19), (50, 52)]),
];

#[rustfmt::skip]
pub const SAIL: &[Part] = &[
    Shape(Pale, &[(-2, 0), (94, 0), (94, 30), (64, 25), (36, 17), (14, 8)]),
    Shape(Trim, &[(30, 0), (46, 0), (94, 18), (94, 24)]),
    Block(Wall, -3, 0, 104, 2), Line(Dark, &[(96, 0), (96, 40)]),
    Shape(Trim, &[(96, 40), (96, 34), (84, 37)]),
];

#[rustfmt::skip]
pub const MANSARD: &[Part] = &[
    Shape(Trim, &[(-6, 0), (106, 0), (99, 10), (1, 10)]), Row(Lamp, [8, 3, 4, 4], 9, 10),
    Dome(Trim, 50, 10, 15, 12), Dome(Trim, 9, 10, 7, 7), Dome(Trim, 91, 10, 7, 7),
    Block(Pale, -8, 0, 116, 2), Block(Pale, 0, 10, 100, 1),
    Line(Dark, &[(50, 22), (50, 33)]), Shape(Wall, &[(50, 33), (50, 28), (60, 31)]),
];

#[rustfmt::skip]
pub const GABLE: &[Part] = &[
    Block(Wall, 16, 0, 6, 17), Block(Wall, 76, 0, 6, 15), Shape(Trim, &[(-7, 0), (107, 0), (50, 23)]),
    Oval(Lamp, 50, 9, 6, 6), Line(Dark, &[(50, 13), (50, 9), (53, 8)]), Block(Dark, -8, 0, 116, 1),
    Line(Dark, &[(50, 23), (50, 32)]), Shape(Dark, &[(45, 30), (56, 31), (45, 32)]),
];

#[rustfmt::skip]
pub const VAULT: &[Part] = &[
    Dome(Trim, 50, 0, 53, 23), Dome(Lamp, 50, 0, 48, 19),
    Line(Trim, &[(16, 13), (50, 0), (84, 13)]), Line(Trim, &[(33, 18), (50, 0), (67, 18)]),
    Line(Trim, &[(50, 0), (50, 19)]), Block(Wall, -4, 0, 108, 2),
    Oval(Dark, 50, 7, 7, 7), Oval(Pale, 50, 7, 6, 6), Line(Dark, &[(50, 11), (50, 7), (47, 5)]),
];

#[rustfmt::skip]
pub const CHALET: &[Part] = &[
    Block(Dark, 70, 6, 7, 16), Block(Pale, 69, 22, 9, 2),
    Shape(Pale, &[(-15, 1), (115, 1), (50, 25)]), Shape(Trim, &[(-13, 0), (113, 0), (50, 21)]),
    Shape(Wall, &[(4, 0), (96, 0), (50, 16)]), Row(Lamp, [37, 3, 6, 6], 3, 10),
];

#[rustfmt::skip]
pub const SUNBURST: &[Part] = &[
    Shape(Trim, &[(47, 24), (53, 24), (50, 50)]), Dome(Trim, 50, 20, 10, 10), Dome(Lamp, 50, 20, 6, 6),
    Dome(Trim, 50, 11, 21, 12), Dome(Lamp, 50, 11, 16, 8), Dome(Trim, 50, 3, 35, 12),
    Dome(Wall, 50, 3, 29, 8), Row(Lamp, [33, 4, 2, 4], 9, 4),
    Block(Wall, 4, 0, 92, 4), Block(Trim, 0, 0, 5, 9), Block(Trim, 95, 0, 5, 9),
];

#[rustfmt::skip]
pub const HELIPAD: &[Part] = &[
    Block(Wall, 4, 0, 28, 20), Block(Trim, 15, 3, 6, 14), Block(Trim, 11, 7, 14, 6),
    Block(Trim, -2, 0, 104, 2), Row(Dark, [48, 2, 2, 4], 4, 15), Block(Trim, 42, 6, 64, 2),
    Oval(Pale, 70, 14, 9, 5), Oval(Trim, 65, 15, 3, 2), Shape(Pale, &[(76, 13), (94, 17), (76, 16)]),
    Line(Dark, &[(56, 21), (84, 21)]), Line(Dark, &[(70, 19), (70, 21)]), Line(Dark, &[(63, 9), (77, 9)]),
    Oval(Green, 37, 5, 4, 4),
];

#[rustfmt::skip]
pub const BELFRY: &[Part] = &[
    Row(Wall, [11, 0, 6, 7], 8, 10), Block(Wall, -3, 0, 106, 4), Block(Wall, 39, 0, 22, 18),
    Block(Lamp, 46, 7, 8, 5), Dome(Lamp, 50, 12, 4, 4), Shape(Trim, &[(37, 18), (63, 18), (50, 42)]),
    Block(Wall, -4, 0, 9, 11), Shape(Trim, &[(-5, 11), (6, 11), (0, 24)]),
    Block(Wall, 95, 0, 9, 11), Shape(Trim, &[(94, 11), (105, 11), (100, 24)]),
];

#[rustfmt::skip]
pub const SAWTOOTH: &[Part] = &[
    Shape(Wall, &[(77, 0), (86, 0), (84, 30), (79, 30)]), Block(Pale, 78, 23, 7, 3),
    Shape(Wall, &[(90, 0), (99, 0), (97, 22), (92, 22)]), Block(Pale, 91, 16, 7, 2),
    Shape(Trim, &[(-4, 0), (22, 0), (22, 13)]), Shape(Trim, &[(22, 0), (48, 0), (48, 13)]),
    Shape(Trim, &[(48, 0), (74, 0), (74, 13)]), Row(Lamp, [18, 3, 3, 7], 3, 26),
    Block(Dark, -5, 0, 110, 2),
];

#[rustfmt::skip]
pub const PRONG: &[Part] = &[
    Shape(Wall, &[(-1, 0), (101, 0), (62, 40)]), Shape(Trim, &[(46, 0), (101, 0), (62, 40)]),
    Shape(Lamp, &[(42, 0), (48, 0), (62, 40)]), Shape(Pale, &[(-1, 0), (26, 0), (6, 17)]),
];
