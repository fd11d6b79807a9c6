//! Where the parts of a building lie, and how they map onto the screen.
//!
//! A world point is (dp across at a scale of 1, floors above the ground). Within a tower, lengths run
//! from its outer wall inward: later towers mirror the first, so that their cores face it.

use crate::games::lift::controls::{Lane, Spot};
use crate::games::lift::sim::{GROUND, Lift, MAX_TOWERS, Place, Plan, Shaft};
use crate::ui::motion::{ease_in_out, lerp};
use crate::ui::{Rect, Vec2, vec2};

/// At a scale of 1.
pub const FLOOR_HEIGHT: f32 = 36.0;
/// With these, two towers of six columns leave each column 16 dp on a 360 dp screen: a thumb 8 dp off still finds it.
pub const ROOMS: f32 = 126.0;
pub const COLUMN: f32 = 32.0;
/// The strip that counts a floor's core slots.
pub const SLOTS: f32 = 7.0;
pub const GAP: f32 = 38.0;
/// The middle of a floor's sign, close up.
pub const SIGN_X: f32 = 34.0;
/// The head of a floor's queue.
pub const QUEUE_X: f32 = ROOMS - 7.0;
/// The foot and the head of an escalator.
pub const ESCALATOR_X: [f32; 2] = [62.0, 102.0];
const TALLEST_FLOOR: f32 = 46.0;
/// Kept clear for the crown, as a share of a tower's width.
const CROWN_SHARE: f32 = 0.21;

/// The widths of one site's towers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    /// From a length inward to a world x, and also back.
    pub fn x(self, tower: u8, inward: f32) -> f32 {
        if tower == 0 { inward } else { self.width(usize::from(tower) + 1) - inward }
    }

    /// On the floorboards.
    pub fn foot(self, place: Place, inward: f32) -> Vec2 {
        vec2(self.x(place.tower, inward), f32::from(place.floor) - 1.0)
    }

    pub fn tower_at(self, x: f32, towers: usize) -> u8 {
        (((x + GAP / 2.0) / (self.tower_width() + GAP)) as usize).min(towers - 1) as u8
    }
}

pub fn column_x(column: u8) -> f32 {
    ROOMS + (f32::from(column) + 0.5) * COLUMN
}

/// The height of each tower, with the floors that have been announced.
pub fn planned_heights(lift: &Lift) -> [u8; MAX_TOWERS] {
    let mut heights = std::array::from_fn(|tower| lift.building.height(tower as u8));
    for announcement in lift.announcements.iter().filter(|_| !lift.is_over()) {
        let (tower, floors) = match announcement.plan {
            Plan::Growth { tower, floors } => (usize::from(tower), floors),
            Plan::NewTower { floors } => (lift.building.towers.len(), floors),
            Plan::Rush(_) | Plan::Service(_) => continue,
        };
        heights[tower] = heights[tower].saturating_add(floors);
    }
    heights
}

/// What a picture has to hold.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub widths: Widths,
    pub towers: usize,
    pub floors: f32,
}

impl Extent {
    pub fn planned(lift: &Lift) -> Self {
        let heights = planned_heights(lift);
        let towers = heights.iter().filter(|&&height| height > 0).count();
        let floors = heights.into_iter().max().unwrap_or(GROUND).into();
        Self { widths: Widths::of(lift), towers, floors }
    }

    pub fn width(self) -> f32 {
        self.widths.width(self.towers)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub widths: Widths,
    /// Where the first tower's outer wall meets the ground.
    pub origin: Vec2,
    pub scale_x: f32,
    pub floor_height: f32,
}

impl Lens {
    /// The whole building, standing on the bottom of `rect`, in a picture's proportions.
    pub fn fitting(lift: &Lift, rect: Rect) -> Self {
        Self::framing(Extent::planned(lift), rect, 0.0)
    }

    /// Columns shrink less than floors do, and not below `least_scale` while there is room.
    pub fn framing(extent: Extent, rect: Rect, least_scale: f32) -> Self {
        let Extent { widths, towers, floors } = extent;
        let margin = if towers == 1 { (rect.w * 0.12).min(44.0) } else { 3.0 };
        let widest = ((rect.w - 2.0 * margin) / extent.width()).max(0.01);
        let rough_floor = (rect.h / (floors + 2.0)).min(TALLEST_FLOOR);
        let wanted = (rect.h / 1_300.0).min(0.5) + rough_floor / 64.0;
        let scale_x = wanted.max(least_scale).min(widest).min(1.15);
        let crown = (CROWN_SHARE * widths.tower_width() * scale_x).min(rect.h / 4.0);
        let floor_height =
            ((rect.h - crown) / floors).min(scale_x * 60.0).clamp(0.1, TALLEST_FLOOR);
        let origin = vec2(rect.centre().x - extent.width() * scale_x / 2.0, rect.bottom());
        Self { widths, origin, scale_x, floor_height }
    }

    /// The scale of what must keep its shape, such as riders and signs.
    pub fn unit(&self) -> f32 {
        self.scale_x.min(self.floor_height / FLOOR_HEIGHT * 1.3)
    }

    /// From 0 where floors are only bands, to 1 where their windows and furniture show in full.
    pub fn detail(&self) -> f32 {
        ease_in_out((self.unit() - 0.52) / 0.26)
    }

    /// Each floor has its number inside, by the wall.
    pub fn numbers_floors(&self) -> bool {
        self.detail() > 0.8
    }

    /// At a distance the sign moves to the wall, where the floor's number was.
    pub fn sign_x(&self) -> f32 {
        lerp(21.0, SIGN_X, self.detail())
    }

    pub fn column_width(&self) -> f32 {
        COLUMN * self.scale_x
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

    pub fn floor_y(&self, floor: u8) -> f32 {
        self.middle(Place::new(0, floor), 0.0).y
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

    /// The air at a floor between a tower and the next.
    pub fn gap(&self, place: Place) -> Rect {
        let left = self.widths.width(usize::from(place.tower) + 1);
        self.band(Place::new(0, place.floor), left, left + GAP)
    }

    pub fn cell(&self, Spot { place, lane }: Spot) -> Rect {
        match lane {
            Lane::Rooms => self.band(place, 0.0, ROOMS),
            Lane::Column(column) => {
                self.band(place, column_x(column) - COLUMN / 2.0, column_x(column) + COLUMN / 2.0)
            }
            Lane::Gap => self.gap(Place::new(0, place.floor)),
        }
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
        let tower = self.widths.tower_at(world.x, lift.building.towers.len());
        let inward = self.widths.x(tower, world.x);
        let top = lift.building.height(tower);
        let slack = (20.0 / self.floor_height).max(0.8);
        let lane = match inward {
            _ if !(-slack..f32::from(top) + slack).contains(&world.y) => return None,
            _ if !(-GAP / 2.0..=wall + GAP / 2.0).contains(&inward) => return None,
            _ if inward < ROOMS => Lane::Rooms,
            _ if inward > wall => Lane::Gap,
            _ => Lane::Column((((inward - ROOMS) / COLUMN) as u8).min(self.widths.columns - 1)),
        };
        Some(Spot { place: Place::new(tower, self.floor_at(point.y).min(top)), lane })
    }
}
