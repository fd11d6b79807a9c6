//! The picture of a run: sky, towers, shafts and riders. Play, title and poster all draw this.

mod animation;
mod crane;
mod fixtures;
mod furniture;
mod ground;
pub mod lens;
mod riders;
mod shafts;
pub mod signs;
mod sky;
mod towers;

pub use self::animation::Animation;
pub use lens::Lens;
pub use riders::{danger_tag, timer_dial};

use crate::games::lift::sim::{FloorSet, GROUND, Lift, Place, Shaft};
use crate::ui::{Rect, Ui};

#[derive(Clone, Copy)]
pub struct World<'a> {
    pub lift: &'a Lift,
    pub animation: &'a Animation,
    pub lens: Lens,
    /// What it fills. Floors outside are skipped, not clipped.
    pub rect: Rect,
}

impl World<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        self.draw_building(ui);
        self.draw_traffic(ui, None);
    }

    pub fn draw_building(&self, ui: &mut Ui) {
        self.draw_sky(ui);
        self.draw_ground(ui);
        self.draw_building_works(ui);
        self.towers().for_each(|tower| self.draw_tower(ui, tower));
        self.draw_fixtures(ui);
    }

    /// `drafted` is drawn in place of the shaft with its id.
    pub fn draw_traffic(&self, ui: &mut Ui, drafted: Option<Shaft>) {
        for shaft in &self.lift.layout.shafts {
            self.draw_shaft(ui, &drafted.filter(|draft| draft.id == shaft.id).unwrap_or(*shaft));
        }
        self.lift.cars().for_each(|(shaft, car)| self.draw_car(ui, shaft, car));
        self.draw_riders(ui);
        self.draw_alarms(ui);
    }

    pub fn towers(&self) -> impl Iterator<Item = u8> + use<> {
        0..self.lift.building.towers.len() as u8
    }

    /// A tower's floors that are in the picture or next to it.
    pub fn floors_shown(&self, tower: u8) -> FloorSet {
        let lens = self.lens;
        let room = self.rect.inset_xy(-4.0, -self.lens.floor_height);
        let walls = lens.storey(Place::new(tower, GROUND));
        if walls.right() < room.x || walls.x > room.right() {
            return FloorSet::EMPTY;
        }
        let built = FloorSet::between(0, self.lift.building.height(tower) + 1);
        FloorSet::span(lens.floor_at(room.bottom()), lens.floor_at(room.y)) & built
    }

    /// From the bottom up.
    pub fn places(&self, tower: u8) -> impl Iterator<Item = Place> + use<> {
        self.floors_shown(tower).iter().map(move |floor| Place::new(tower, floor))
    }
}

/// A number from 0 to 1 that is always the same for the same pair: for windows, stars and skyline.
fn noise(one: u32, other: u32) -> f32 {
    let mixed = (one.wrapping_mul(0x9e37_79b9) ^ other.wrapping_mul(0x85eb_ca6b)).wrapping_add(77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65_536.0
}
