//! The vocabulary of the packed art, shared by the build step that writes it and the game that reads it.
//!
//! The pack is a run of variable-length integers: the colours, then each drawing's name, size and traits,
//! and its nodes. Of a late drawing it holds only their length, and they follow each other in a second file.

/// That file, which a page fetches.
pub const LATE_FILE: &str = "deck/late.art";

/// Coordinates are kept in steps of this many to an SVG unit.
pub const GRID: f32 = 2.0;
/// Steps to one in a matrix's scale and rotation.
pub const MATRIX_STEPS: f32 = 128.0;
/// Steps to one in a stroke's width and in an opacity.
pub const FINE_STEPS: f32 = 20.0;

/// Node tags. A run of nodes ends with `END`.
pub const END: u32 = 0;
pub const GROUP: u32 = 1;
pub const USE: u32 = 2;
pub const POLYGON: u32 = 3;
pub const LINE: u32 = 4;
pub const ELLIPSE: u32 = 5;
/// Nodes painted onto the shape just before them.
pub const MARKINGS: u32 = 6;

/// Bits that say which fields follow a `GROUP` or a `USE`.
pub const HAS_MATRIX: u32 = 1;
pub const HAS_COLOUR: u32 = 2;
pub const HAS_OPACITY: u32 = 4;
pub const HAS_MOTION: u32 = 8;
pub const SILHOUETTE: u32 = 16;

/// Bits of a shape's style, beside `HAS_OPACITY`.
pub const FILLED: u32 = 1;
pub const STROKED: u32 = 2;
pub const LIT: u32 = 8;
pub const EVEN_STROKE: u32 = 16;
pub const FADES_DOWN: u32 = 32;
pub const FADES_ACROSS: u32 = 64;
pub const FADES_OUT: u32 = FADES_DOWN | FADES_ACROSS;

/// The kinds of a path's points, two bits each. Between two `QUADRATIC` points the curve passes half way.
pub const CORNER: u32 = 0;
pub const QUADRATIC: u32 = 1;
pub const CUBIC: u32 = 2;

/// The colour number that stands for `currentColor`; the table's colours follow it.
pub const CURRENT_COLOUR: u32 = 0;

/// Bits of a drawing's traits.
pub const FACES_RIGHT: u32 = 1;
pub const HOVERS: u32 = 2;
pub const LATE: u32 = 4;

/// How a group of a figure moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Head,
    Jaw,
    Swing,
    Reach,
    Wrist,
    Thrust,
    Arm,
    Sway,
    Wing,
    Bob,
    Pulse,
    Spin,
    Blink,
}

/// Each motion with the SVG class that asks for it, in packed order.
pub const MOTIONS: [(&str, Motion); 13] = [
    ("head", Motion::Head),
    ("jaw", Motion::Jaw),
    ("swing", Motion::Swing),
    ("reach", Motion::Reach),
    ("wrist", Motion::Wrist),
    ("thrust", Motion::Thrust),
    ("arm", Motion::Arm),
    ("sway", Motion::Sway),
    ("wing", Motion::Wing),
    ("bob", Motion::Bob),
    ("pulse", Motion::Pulse),
    ("spin", Motion::Spin),
    ("blink", Motion::Blink),
];
