//! The icons of shared controls, drawn on a grid from -10 to 10.

use glam::{Affine2, Vec2, vec2};

use crate::ui::Ui;
use crate::ui::display::{Color, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Bot,
    Box,
    Calendar,
    Camera,
    Check,
    Close,
    Dice,
    Download,
    Fast,
    Flag,
    Flame,
    Forward,
    Gear,
    Grid,
    Help,
    Home,
    Map,
    Minus,
    Pause,
    Pencil,
    Play,
    Plus,
    Redo,
    Retry,
    Share,
    Trash,
    Trophy,
    Undo,
    Upload,
    Warning,
}

enum Part {
    Line(&'static [(i8, i8)]),
    Fill(&'static [(i8, i8)]),
    /// Centre and radius.
    Dot(i8, i8, f32),
    /// Centre, radius, and from and to in turns from the top.
    Arc(i8, i8, f32, f32, f32),
    /// A rounded frame: x, y, width and height.
    Frame(i8, i8, i8, i8),
    Teeth,
}

impl Icon {
    fn parts(self) -> &'static [Part] {
        use Part::{Arc, Dot, Fill, Frame, Line, Teeth};
        match self {
            Self::Back => &[Line(&[(3, -7), (-4, 0), (3, 7)])],
            Self::Bot => &[
                Frame(-10, -5, 20, 15),
                Line(&[(0, -5), (0, -9)]),
                Dot(-4, 2, 2.0),
                Dot(4, 2, 2.0),
            ],
            Self::Box => &[
                Line(&[(0, -10), (9, -5), (9, 5), (0, 10), (-9, 5), (-9, -5), (0, -10)]),
                Line(&[(-9, -5), (0, 0), (9, -5)]),
                Line(&[(0, 0), (0, 10)]),
            ],
            Self::Calendar => &[
                Frame(-9, -7, 18, 17),
                Line(&[(-4, -9), (-4, -6)]),
                Line(&[(4, -9), (4, -6)]),
                Line(&[(-7, -1), (7, -1)]),
                Dot(3, 4, 1.8),
            ],
            Self::Camera => &[Frame(-10, -7, 14, 14), Fill(&[(3, 0), (10, -6), (10, 6)])],
            Self::Check => &[Line(&[(-7, 0), (-2, 5), (7, -5)])],
            Self::Close => &[Line(&[(-6, -6), (6, 6)]), Line(&[(-6, 6), (6, -6)])],
            Self::Dice => {
                &[Frame(-10, -10, 20, 20), Dot(-4, -4, 1.7), Dot(0, 0, 1.7), Dot(4, 4, 1.7)]
            }
            Self::Download => &[
                Line(&[(0, -8), (0, 3)]),
                Line(&[(-4, -1), (0, 3), (4, -1)]),
                Line(&[(-8, 4), (-8, 8), (8, 8), (8, 4)]),
            ],
            Self::Fast => &[Fill(&[(-9, -7), (1, 0), (-9, 7)]), Fill(&[(0, -7), (10, 0), (0, 7)])],
            Self::Flag => &[Line(&[(-6, 9), (-6, -8)]), Fill(&[(-6, -10), (9, -4), (-6, 2)])],
            Self::Flame => &[
                Dot(0, 3, 7.0),
                Fill(&[(-3, 0), (-1, -5), (0, -11), (5, -5), (7, 2)]),
                Fill(&[(-7, 2), (-5, -6), (0, 0)]),
            ],
            Self::Forward => &[Line(&[(-3, -7), (4, 0), (-3, 7)])],
            Self::Gear => &[Teeth],
            Self::Grid => &[
                Frame(-10, -10, 9, 9),
                Frame(1, -10, 9, 9),
                Frame(-10, 1, 9, 9),
                Frame(1, 1, 9, 9),
            ],
            Self::Help => &[Arc(0, -4, 4.5, -0.25, 0.5), Line(&[(0, 1), (0, 3)]), Dot(0, 8, 1.7)],
            Self::Home => &[Fill(&[
                (0, -9),
                (10, 0),
                (7, 0),
                (7, 9),
                (2, 9),
                (2, 3),
                (-2, 3),
                (-2, 9),
                (-7, 9),
                (-7, 0),
                (-10, 0),
            ])],
            Self::Map => &[
                Line(&[
                    (-9, -6),
                    (-3, -8),
                    (3, -6),
                    (9, -8),
                    (9, 6),
                    (3, 8),
                    (-3, 6),
                    (-9, 8),
                    (-9, -6),
                ]),
                Line(&[(-3, -8), (-3, 6)]),
                Line(&[(3, -6), (3, 8)]),
            ],
            Self::Minus => &[Line(&[(-7, 0), (7, 0)])],
            Self::Pause => &[
                Fill(&[(-7, -8), (-2, -8), (-2, 8), (-7, 8)]),
                Fill(&[(2, -8), (7, -8), (7, 8), (2, 8)]),
            ],
            Self::Pencil => &[Line(&[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)])],
            Self::Play => &[Fill(&[(-6, -8), (8, 0), (-6, 8)])],
            Self::Plus => &[Line(&[(-7, 0), (7, 0)]), Line(&[(0, -7), (0, 7)])],
            Self::Redo => &[
                Arc(-2, 2, 6.0, 0.5, 1.0),
                Line(&[(-2, -4), (7, -4)]),
                Line(&[(4, -8), (8, -4), (4, 0)]),
                Line(&[(-2, 8), (3, 8)]),
            ],
            Self::Retry => &[Arc(0, 1, 7.0, 0.2, 1.0), Fill(&[(-1, -11), (6, -6), (-1, -1)])],
            Self::Share => &[
                Line(&[(6, -6), (-6, 0), (6, 6)]),
                Dot(6, -6, 3.4),
                Dot(-6, 0, 3.4),
                Dot(6, 6, 3.4),
            ],
            Self::Trash => &[
                Line(&[(-8, -6), (8, -6)]),
                Line(&[(-2, -8), (2, -8)]),
                Fill(&[(-7, -3), (7, -3), (5, 10), (-5, 10)]),
            ],
            Self::Trophy => &[
                Fill(&[(-6, -9), (6, -9), (5, -1), (2, 3), (-2, 3), (-5, -1)]),
                Arc(-6, -4, 3.0, 0.5, 1.0),
                Arc(6, -4, 3.0, 0.0, 0.5),
                Line(&[(0, 2), (0, 8)]),
                Line(&[(-4, 8), (4, 8)]),
            ],
            Self::Undo => &[
                Arc(2, 2, 6.0, 0.0, 0.5),
                Line(&[(2, -4), (-7, -4)]),
                Line(&[(-4, -8), (-8, -4), (-4, 0)]),
                Line(&[(2, 8), (-3, 8)]),
            ],
            Self::Upload => &[
                Line(&[(0, -8), (0, 3)]),
                Line(&[(-4, -4), (0, -8), (4, -4)]),
                Line(&[(-8, 4), (-8, 8), (8, 8), (8, 4)]),
            ],
            Self::Warning => &[
                Line(&[(0, -9), (10, 8), (-10, 8), (0, -9)]),
                Line(&[(0, -2), (0, 1)]),
                Dot(0, 5, 1.2),
            ],
        }
    }
}

impl Ui {
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, color: Color) {
        let grid = Affine2::from_scale_angle_translation(Vec2::splat(size / 20.0), 0.0, centre);
        self.transformed(grid, |ui| icon.parts().iter().for_each(|part| ui.icon_part(part, color)));
    }

    fn icon_part(&mut self, part: &Part, color: Color) {
        const STROKE: f32 = 2.6;
        let point = |&(x, y): &(i8, i8)| vec2(x.into(), y.into());
        let path = |points: &[(i8, i8)]| points.iter().map(point).collect::<Vec<_>>();
        match *part {
            Part::Line(points) => self.round_line(&path(points), STROKE, color),
            Part::Fill(points) => self.polygon(&path(points), color),
            Part::Dot(x, y, radius) => self.circle(point(&(x, y)), radius, color),
            Part::Arc(x, y, radius, from, to) => {
                self.arc(point(&(x, y)), radius, from..to, STROKE, color);
            }
            Part::Frame(x, y, w, h) => {
                let frame = Rect::new(x.into(), y.into(), w.into(), h.into());
                self.round_outline(frame, 4.0, STROKE * 0.9, color);
            }
            Part::Teeth => {
                self.ring(Vec2::ZERO, 5.4, 4.0, color);
                for tooth in 0..8u8 {
                    let spoke = Vec2::from_angle(f32::from(tooth) * std::f32::consts::FRAC_PI_4);
                    self.line(spoke * 6.0, spoke * 9.8, 3.8, color);
                }
            }
        }
    }
}
