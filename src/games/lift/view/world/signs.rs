//! The game's pictograms, on a grid from -10 to 10, and the figures of its riders.

use super::drawing::dot;
use crate::games::lift::sim::{Colour, Item};
use crate::games::lift::view::style::{GOLD, INK, PAPER, hue};
use crate::ui::{Affine2, Color, Rect, Text, Ui, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Facility(Colour),
    Item(Item),
    Piece,
    Rider,
    Walk,
    Crane,
    Menu,
    Overview,
    NoRoute,
    Spanner,
    Gauge,
    Stops,
    Raise,
    Lock,
    Flag,
    Train,
}

enum Part {
    /// x, y, width and height.
    Block(i8, i8, i8, i8),
    Dot(i8, i8, i8),
    Line(&'static [(i8, i8)]),
    Fill(&'static [(i8, i8)]),
}

impl Sign {
    #[rustfmt::skip]
    fn parts(self) -> &'static [Part] {
        use Part::{Block, Dot, Fill, Line};
        match self {
            Self::Facility(Colour::Office) => &[
                Line(&[(-3, -4), (-3, -7), (3, -7), (3, -4)]), Block(-9, -4, 18, 5), Block(-9, 2, 18, 6),
            ],
            Self::Facility(Colour::Restaurant) => &[
                Line(&[(-8, -8), (-8, -3), (-4, 0), (0, -3), (0, -8)]), Line(&[(-4, -8), (-4, 9)]),
                Fill(&[(8, -10), (8, 2), (3, 2), (4, -6)]), Line(&[(7, 0), (7, 9)]),
            ],
            Self::Facility(Colour::Gym) => &[
                Line(&[(-10, 0), (10, 0)]), Block(-8, -6, 5, 12), Block(3, -6, 5, 12),
            ],
            Self::Facility(Colour::Shop) => &[
                Line(&[(-3, -2), (-3, -6), (-1, -8), (1, -8), (3, -6), (3, -2)]),
                Fill(&[(-7, -3), (7, -3), (8, 9), (-8, 9)]),
            ],
            Self::Facility(Colour::Cinema) => &[
                Dot(-6, -5, 3), Dot(1, -5, 4), Block(-9, -1, 14, 9), Fill(&[(3, 3), (10, -1), (10, 8)]),
            ],
            Self::Facility(Colour::Garden) => &[
                Dot(0, -4, 5), Dot(-4, 0, 4), Dot(4, 0, 4), Line(&[(0, 0), (0, 9)]),
            ],
            Self::Facility(Colour::View) => &[
                Dot(-5, 3, 5), Dot(5, 3, 5), Block(-8, -8, 5, 9), Block(3, -8, 5, 9), Block(-3, -3, 6, 4),
            ],
            Self::Item(Item::Express) => &[
                Line(&[(-7, -1), (0, -8), (7, -1)]), Line(&[(-7, 8), (0, 1), (7, 8)]),
            ],
            Self::Item(Item::SkyLobby) => &[
                Line(&[(0, -8), (8, 0), (0, 8), (-8, 0), (0, -8)]), Dot(0, 0, 3),
            ],
            Self::Item(Item::Escalator) => &[
                Line(&[(-9, 8), (-5, 8), (5, -1), (9, -1)]), Dot(-3, -7, 2), Line(&[(-3, -2), (-3, 1)]),
            ],
            Self::Item(Item::DoubleDecker) => &[Block(-7, -9, 14, 8), Block(-7, 1, 14, 8)],
            Self::Item(Item::Bridge) => &[
                Block(-10, -9, 5, 18), Block(5, -9, 5, 18), Line(&[(-6, -3), (6, -3)]),
                Line(&[(-6, 4), (0, -2), (6, 4)]),
            ],
            Self::Piece => &[
                Line(&[(-5, -9), (-5, 9)]), Line(&[(5, -9), (5, 9)]),
                Line(&[(-5, -4), (5, -4)]), Line(&[(-5, 4), (5, 4)]),
            ],
            Self::Rider => &[Dot(0, -6, 4), Dot(0, 4, 5), Block(-5, 3, 10, 7)],
            Self::Walk | Self::Facility(Colour::Street) => &[
                Dot(1, -8, 2), Line(&[(0, -3), (-1, 2), (-5, 9)]), Line(&[(-1, 2), (3, 5), (3, 9)]),
                Line(&[(-5, 0), (0, -4), (5, 0)]),
            ],
            Self::Crane => &[
                Line(&[(-4, 9), (-4, -9)]), Line(&[(-9, -5), (9, -5)]), Line(&[(6, -5), (6, 1)]),
                Block(2, 1, 8, 5),
            ],
            Self::Menu => &[
                Line(&[(-8, -6), (8, -6)]), Line(&[(-8, 0), (8, 0)]), Line(&[(-8, 6), (8, 6)]),
            ],
            Self::NoRoute => &[Line(&[(-4, -4), (-2, -7), (3, -7), (5, -3), (0, 1), (0, 2)]), Dot(0, 7, 2)],
            Self::Spanner => &[Line(&[(-7, 7), (2, -2)]), Line(&[(3, -9), (0, -4), (4, 0), (9, -3)])],
            Self::Gauge => &[Block(-9, -8, 9, 4), Block(-9, -2, 18, 4), Block(-9, 4, 13, 4)],
            Self::Stops => &[Line(&[(0, -8), (0, 8)]), Dot(0, -7, 3), Dot(0, 0, 3), Dot(0, 7, 3)],
            Self::Raise => &[Line(&[(-8, -9), (8, -9)]), Line(&[(0, 9), (0, -3)]), Line(&[(-5, 1), (0, -4), (5, 1)])],
            Self::Lock => &[Line(&[(-4, -1), (-4, -6), (-2, -8), (2, -8), (4, -6), (4, -1)]), Block(-7, -2, 14, 11)],
            Self::Flag => &[Line(&[(-6, -9), (-6, 9)]), Fill(&[(-6, -9), (9, -4), (-6, 1)])],
            Self::Train => &[Block(-7, -9, 14, 5), Block(-7, -2, 14, 7), Line(&[(-3, 5), (-6, 9)]), Line(&[(3, 5), (6, 9)])],
            Self::Overview => &[
                Line(&[(-8, -3), (-8, -8), (-3, -8)]), Line(&[(8, -3), (8, -8), (3, -8)]),
                Line(&[(-8, 3), (-8, 8), (-3, 8)]), Line(&[(8, 3), (8, 8), (3, 8)]),
            ],
        }
    }

    pub fn draw(self, ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
        // Round corners and ends are most of the triangles, and do not show on a small sign.
        let is_small = size < 17.0;
        ui.transformed(grid(centre, size), |ui| {
            for part in self.parts() {
                match *part {
                    Part::Block(x, y, w, h) => ui.round_rect(
                        Rect::new(x.into(), y.into(), w.into(), h.into()),
                        if is_small { 0.0 } else { 1.5 },
                        color,
                    ),
                    Part::Dot(x, y, r) => ui.circle(vec2(x.into(), y.into()), r.into(), color),
                    Part::Line(points) if is_small => ui.polyline(&path(points), 2.6, color),
                    Part::Line(points) => ui.round_line(&path(points), 2.4, color),
                    Part::Fill(points) => ui.convex(&path(points), color),
                }
            }
        });
    }
}

fn grid(centre: Vec2, size: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(size / 20.0), 0.0, centre)
}

fn path(points: &[(i8, i8)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

/// A dot, or for colour-blind players the shape that goes with a colour.
pub fn token(ui: &mut Ui, colour: Colour, centre: Vec2, radius: f32, color: Color) {
    let pieces: &[&[(i8, i8)]] = match colour {
        _ if !ui.prefs.colour_blind => return dot(ui, centre, radius, color),
        Colour::Office => return dot(ui, centre, radius, color),
        Colour::View => &[&[(-11, -9), (11, -9), (0, 11)]],
        Colour::Street => &[&[(-11, -4), (11, -4), (11, 4), (-11, 4)]],
        Colour::Restaurant => &[&[(0, -11), (11, 9), (-11, 9)]],
        Colour::Gym => &[&[(-9, -9), (9, -9), (9, 9), (-9, 9)]],
        Colour::Shop => &[&[(0, -12), (10, 0), (0, 12), (-10, 0)]],
        Colour::Cinema => {
            &[&[(-11, -3), (11, -3), (11, 3), (-11, 3)], &[(-3, -11), (3, -11), (3, 11), (-3, 11)]]
        }
        Colour::Garden => &[&[(-10, -10), (10, -10), (0, 3)], &[(0, -3), (10, 10), (-10, 10)]],
    };
    ui.transformed(grid(centre, 2.0 * radius), |ui| {
        pieces.iter().for_each(|piece| ui.convex(&path(piece), color));
    });
}

/// The height of a rider at a scale of 1.
pub const RIDER_HEIGHT: f32 = 20.0;

pub fn rider(ui: &mut Ui, colour: Colour, feet: Vec2, scale: f32) {
    let color = hue(colour);
    let up = |height: f32| feet - vec2(0.0, height * scale);
    if ui.prefs.colour_blind {
        token(ui, colour, up(6.0), 5.5 * scale, color);
    } else {
        ui.round_rect(Rect::around(up(6.2), 9.2 * scale, 12.4 * scale), 4.0 * scale, color);
    }
    ui.circle(up(16.5), 3.5 * scale, color.darken(0.18));
}

/// A bed from afar: a square with a cross.
pub fn bed_token(ui: &mut Ui, colour: Colour, centre: Vec2, radius: f32) {
    ui.rect(Rect::around(centre, 2.0 * radius, 2.0 * radius), hue(colour));
    ui.rect(Rect::around(centre, 1.4 * radius, 0.5 * radius), Color::WHITE);
    ui.rect(Rect::around(centre, 0.5 * radius, 1.4 * radius), Color::WHITE);
}

pub fn bed(ui: &mut Ui, colour: Colour, feet: Vec2, scale: f32) {
    let at = |across: f32, up: f32| feet + vec2(across, -up) * scale;
    ui.polyline(&[at(-6.0, 0.0), at(-6.0, 5.0), at(6.0, 5.0), at(6.0, 0.0)], 1.4 * scale, INK);
    ui.round_rect(Rect::around(at(2.0, 8.5), 11.0 * scale, 5.5 * scale), 2.5 * scale, hue(colour));
    token(ui, colour, at(-6.0, 9.0), 3.0 * scale, hue(colour).darken(0.18));
}

pub fn facility(ui: &mut Ui, colour: Colour, centre: Vec2, size: f32) {
    facility_plate(ui, colour, Rect::around(centre, size, size));
}

/// One too low for its pictogram is plain, or has its colour's shape.
pub fn facility_plate(ui: &mut Ui, colour: Colour, plate: Rect) {
    let size = plate.h;
    let has_pictogram = size >= 10.0;
    ui.round_rect(plate, size * if has_pictogram { 0.28 } else { 0.5 }, hue(colour));
    if has_pictogram {
        Sign::Facility(colour).draw(ui, plate.centre(), size * 0.7, Color::WHITE);
    }
    if ui.prefs.colour_blind && size >= 16.0 {
        let corner = plate.at(1.0, 0.2);
        ui.circle(corner, size * 0.3, PAPER);
        token(ui, colour, corner, size * 0.19, INK);
    } else if ui.prefs.colour_blind {
        token(ui, colour, plate.at(1.0, 0.5) + vec2(size * 0.5, 0.0), size * 0.36, INK);
    }
}

pub fn home(ui: &mut Ui, colour: Colour, centre: Vec2, size: f32) {
    const HOUSE: [Vec2; 5] = [
        vec2(0.0, -0.5),
        vec2(0.48, -0.06),
        vec2(0.48, 0.42),
        vec2(-0.48, 0.42),
        vec2(-0.48, -0.06),
    ];
    if size < 10.0 && ui.prefs.colour_blind {
        return token(ui, colour, centre, size * 0.45, hue(colour).alpha(0.7));
    }
    // Paler than a rider, which at a distance is its size.
    let color = hue(colour).alpha((size / 13.0).clamp(0.6, 1.0));
    ui.convex(&HOUSE.map(|corner| centre + corner * size), color);
    if ui.prefs.colour_blind {
        token(ui, colour, centre + vec2(0.0, size * 0.08), size * 0.24, PAPER);
    } else if size >= 7.0 {
        ui.rect(Rect::around(centre + vec2(0.0, size * 0.24), size * 0.24, size * 0.38), PAPER);
    }
}

pub fn star(ui: &mut Ui, centre: Vec2, size: f32, is_earned: bool, unearned: Color) {
    let corner = |index: u8| {
        let way = Vec2::from_angle(std::f32::consts::TAU * (f32::from(index) / 10.0 - 0.25));
        centre + way * size * if index.is_multiple_of(2) { 0.55 } else { 0.26 }
    };
    let color = if is_earned { GOLD } else { unearned };
    ui.polygon(&Vec::from_iter((0..10).map(corner)), color);
}

pub fn no_route(ui: &mut Ui, centre: Vec2, size: f32) {
    ui.circle(centre, size / 2.0, INK);
    Sign::NoRoute.draw(ui, centre, size * 0.75, PAPER);
}

/// A shaft's letter on a disc.
pub fn badge(ui: &mut Ui, letter: char, centre: Vec2, radius: f32, [disc, ink]: [Color; 2]) {
    ui.circle(centre, radius, disc);
    let size = (radius * 1.25).round().max(12.0);
    ui.text_at(&letter.to_string(), centre, Text::new(size, ink).bold().centre());
}
