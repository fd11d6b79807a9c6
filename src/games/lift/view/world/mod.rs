//! The picture of a run: sky, towers, shafts and riders. Play, title and poster all draw this.

mod animation;
mod cars;
mod crane;
pub mod drawing;
mod facade;
mod fixtures;
mod furniture;
mod ground;
pub mod lens;
mod riders;
mod shafts;
pub mod signs;
mod sky;
mod skyline;
mod towers;

pub use self::animation::Animation;
pub use lens::Lens;
pub use riders::{danger_tag, timer_dial};

use super::looks::{Scenery, scenery};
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
    pub fn scenery(&self) -> &'static Scenery {
        scenery(self.lift.site.look)
    }

    pub fn draw(&self, ui: &mut Ui) {
        self.draw_building(ui);
        self.draw_traffic(ui, None);
        self.draw_dangers(ui);
    }

    pub fn draw_building(&self, ui: &mut Ui) {
        self.draw_sky(ui);
        self.draw_skyline(ui);
        self.draw_ground(ui);
        self.draw_building_works(ui);
        self.towers().for_each(|tower| self.draw_tower(ui, tower));
        self.draw_train(ui);
        self.draw_fixtures(ui);
        self.draw_scale(ui);
    }

    /// Every shaft and rider, except a shaft that is to be drawn apart.
    pub fn draw_traffic(&self, ui: &mut Ui, apart: Option<&Shaft>) {
        let is_drawn = |shaft: &Shaft| apart.is_none_or(|apart| apart.id != shaft.id);
        let lines = || self.lift.cars().filter(|(shaft, _)| is_drawn(shaft));
        self.draw_crowding(ui);
        lines().for_each(|(shaft, _)| self.draw_shaft(ui, shaft));
        lines().for_each(|(shaft, car)| self.draw_car(ui, shaft, car));
        self.draw_riders(ui, None);
        self.draw_passers(ui);
    }

    /// Pales all that has been drawn in the towers.
    pub fn dim(&self, ui: &mut Ui, share: f32) {
        for tower in self.towers() {
            let heights = [0.0, self.animation.heights[usize::from(tower)].floor()];
            let body = self.lens.block(tower, [0.0, self.lens.widths.tower_width()], heights);
            ui.rect(body, self.plaster().alpha(0.66 * share));
        }
    }

    /// One shaft in full strength, with its car, the floors that it serves and those who wait for it.
    pub fn draw_apart(&self, ui: &mut Ui, shaft: &Shaft) {
        let served = self.places(shaft.tower).filter(|place| shaft.stops.contains(place.floor));
        served.for_each(|place| self.draw_sign(ui, place));
        self.draw_shaft(ui, shaft);
        if let Some((_, car)) = self.lift.cars().find(|(known, _)| known.id == shaft.id) {
            self.draw_car(ui, shaft, car);
            self.draw_riders(ui, Some(shaft.id));
        }
    }

    /// Timers and closures, which nothing dims.
    pub fn draw_dangers(&self, ui: &mut Ui) {
        self.draw_closures(ui);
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
pub fn noise(one: u32, other: u32) -> f32 {
    let mixed = (one.wrapping_mul(0x9e37_79b9) ^ other.wrapping_mul(0x85eb_ca6b)).wrapping_add(77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65_536.0
}
