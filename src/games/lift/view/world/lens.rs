//! Where the parts of a building lie, and how they map onto the screen.
//!
//! A world point is (dp across at a scale of 1, floors above the ground). Within a tower, lengths run
//! from its outer wall inward: the second tower mirrors the first, so that their cores face each other.

use crate::games::lift::controls::{Lane, Spot};
use crate::games::lift::sim::{GROUND, Lift, Place, Plan, Shaft};
use crate::ui::{Rect, Vec2, vec2};

pub const FLOOR_HEIGHT: f32 = 36.0;
pub const ROOMS: f32 = 132.0;
pub const COLUMN: f32 = 32.0;
/// The strip that counts a floor's core slots.
pub const SLOTS: f32 = 12.0;
pub const GAP: f32 = 64.0;
/// The middle of a floor's sign.
pub const SIGN_X: f32 = 34.0;
/// The head of a floor's queue.
pub const QUEUE_X: f32 = ROOMS - 8.0;
/// The foot and the head of an escalator.
pub const ESCALATOR_X: [f32; 2] = [62.0, 106.0];
/// Floors may be this much wider than their height calls for, so that a tall building stays readable.
pub const MOST_STRETCH: f32 = 2.3;

/// The widths of one site's towers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Widths {
    columns: u8,
}

impl Widths {
    pub fn of(lift: &Lift) -> Self {
        Self { columns: lift.site.columns }
    }

    pub fn tower_width(self) -> f32 {
        ROOMS + f32::from(self.columns) * COLUMN + SLOTS
    }

    pub fn width(self, towers: usize) -> f32 {
        (self.tower_width() + GAP) * towers as f32 - GAP
    }

    pub fn x(self, tower: u8, inward: f32) -> f32 {
        if tower == 0 { inward } else { self.width(2) - inward }
    }

    /// On the floorboards.
    pub fn foot(self, place: Place, inward: f32) -> Vec2 {
        vec2(self.x(place.tower, inward), f32::from(place.floor) - 1.0)
    }
}

pub fn column_x(column: u8) -> f32 {
    ROOMS + (f32::from(column) + 0.5) * COLUMN
}

/// The height of each tower, with the floors that have been announced.
pub fn planned_heights(lift: &Lift) -> [u8; 2] {
    let mut heights = [0, 1].map(|tower| lift.building.height(tower));
    for announcement in &lift.announcements {
        match announcement.plan {
            Plan::Growth { tower, floors } => heights[usize::from(tower)] += floors,
            Plan::SecondTower { floors } => heights[1] += floors,
            Plan::Rush(_) => {}
        }
    }
    heights
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    pub widths: Widths,
    /// Where the first tower's outer wall meets the ground.
    pub origin: Vec2,
    pub scale_x: f32,
    pub floor_height: f32,
}

impl Lens {
    /// The whole building, standing on the bottom of `rect`.
    pub fn fitting(lift: &Lift, rect: Rect) -> Self {
        let widths = Widths::of(lift);
        let width = widths.width(lift.building.towers.len());
        let floors = f32::from(lift.building.tallest()) + 2.5;
        let widest = rect.w / width;
        let floor_height = (rect.h / floors).min(FLOOR_HEIGHT * (widest * 1.25).min(1.2));
        let scale_x =
            widest.min(floor_height / FLOOR_HEIGHT * (1.0 + floors / 30.0).min(MOST_STRETCH));
        let origin = vec2(rect.centre().x - width * scale_x / 2.0, rect.bottom());
        Self { widths, origin, scale_x, floor_height }
    }

    /// The scale of what must keep its shape, such as riders and signs.
    pub fn unit(&self) -> f32 {
        self.scale_x.min(self.floor_height / FLOOR_HEIGHT * 1.3)
    }

    /// Floors are too low for detail, and show as bands of colour.
    pub fn is_distant(&self) -> bool {
        self.floor_height < 12.0
    }

    pub fn point(&self, world: Vec2) -> Vec2 {
        self.origin + world * vec2(self.scale_x, -self.floor_height)
    }

    pub fn world(&self, point: Vec2) -> Vec2 {
        (point - self.origin) / vec2(self.scale_x, -self.floor_height)
    }

    pub fn at(&self, tower: u8, inward: f32, height: f32) -> Vec2 {
        self.point(vec2(self.widths.x(tower, inward), height))
    }

    /// Half-way up a floor.
    pub fn middle(&self, place: Place, inward: f32) -> Vec2 {
        self.at(place.tower, inward, f32::from(place.floor) - 0.5)
    }

    pub fn stop(&self, shaft: &Shaft, floor: u8) -> Vec2 {
        self.middle(Place::new(shaft.tower, floor), column_x(shaft.column))
    }

    /// Between two lengths and two heights of a tower.
    pub fn block(&self, tower: u8, inward: [f32; 2], heights: [f32; 2]) -> Rect {
        Rect::spanning(self.at(tower, inward[0], heights[0]), self.at(tower, inward[1], heights[1]))
    }

    pub fn band(&self, place: Place, from: f32, to: f32) -> Rect {
        let top = f32::from(place.floor);
        self.block(place.tower, [from, to], [top - 1.0, top])
    }

    pub fn storey(&self, place: Place) -> Rect {
        self.band(place, 0.0, self.widths.tower_width())
    }

    pub fn cell(&self, Spot { place, lane }: Spot) -> Rect {
        let wall = self.widths.tower_width();
        let (from, to) = match lane {
            Lane::Rooms => (0.0, ROOMS),
            Lane::Column(column) => {
                (column_x(column) - COLUMN / 2.0, column_x(column) + COLUMN / 2.0)
            }
            Lane::Gap => (wall, wall + GAP),
        };
        self.band(place, from, to)
    }

    /// A shaft's column, over the floors that it runs through.
    pub fn well(&self, shaft: &Shaft) -> Rect {
        let x = column_x(shaft.column);
        let heights = [f32::from(shaft.lo) - 1.0, shaft.hi.into()];
        self.block(shaft.tower, [x - COLUMN / 2.0, x + COLUMN / 2.0], heights)
    }

    pub fn floor_at(&self, y: f32) -> u8 {
        (self.world(vec2(0.0, y)).y.ceil() as u8).max(GROUND)
    }

    /// What is under a point. A little under the ground or over the roof counts as the nearest floor.
    pub fn spot(&self, lift: &Lift, point: Vec2) -> Option<Spot> {
        let world = self.world(point);
        let wall = self.widths.tower_width();
        let tower = u8::from(lift.building.towers.len() > 1 && world.x > wall + GAP / 2.0);
        let inward = self.widths.x(tower, world.x);
        let top = lift.building.height(tower);
        let slack = (20.0 / self.floor_height).max(0.8);
        let lane = match inward {
            _ if !(-slack..f32::from(top) + slack).contains(&world.y) => return None,
            _ if inward < 0.0 || inward > wall + GAP / 2.0 => return None,
            _ if inward < ROOMS => Lane::Rooms,
            _ if inward > wall => Lane::Gap,
            _ => Lane::Column((((inward - ROOMS) / COLUMN) as u8).min(self.widths.columns - 1)),
        };
        Some(Spot { place: Place::new(tower, self.floor_at(point.y).min(top)), lane })
    }
}
