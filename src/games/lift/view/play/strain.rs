//! Where waiting has built up and which cars run full, over about the last minute, drawn on the building.

use std::collections::BTreeMap;

use crate::games::lift::sim::{HZ, Lift, Place, ShaftId};
use crate::games::lift::view::style::{CAUTION, DANGER, INK, PAPER};
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::ROOMS;
use crate::ui::{Color, Rect, Text, Ui, tr, vec2};

const SAMPLE_TICKS: u32 = HZ / 2;
/// What is left of a sample's weight at the next: a third after half a minute.
const DECAY: f32 = 0.982;
/// A car that is full for less of the time is not marked, and one full for this many times as much is red.
const NOTABLY_FULL: f32 = 0.05;
const RED_FACTOR: f32 = 8.0;

/// It leaves the floor's number and sign in sight.
const LONGEST_BAR: f32 = ROOMS - 48.0;

/// Sums in which older samples count for less.
#[derive(Default)]
pub struct Strain {
    next_tick: u32,
    samples: f32,
    waiting: BTreeMap<Place, f32>,
    full: BTreeMap<ShaftId, f32>,
}

impl Strain {
    pub fn watch(&mut self, lift: &Lift) {
        if lift.tick() < self.next_tick {
            return;
        }
        self.next_tick = lift.tick() + SAMPLE_TICKS;
        self.full.retain(|&id, _| lift.layout.shaft(id).is_some());
        let sums = self.waiting.values_mut().chain(self.full.values_mut());
        sums.chain([&mut self.samples]).for_each(|sum| *sum *= DECAY);
        self.samples += 1.0;
        for (place, _) in lift.building.floors().filter(|&(place, _)| lift.waiting_at(place) > 0) {
            *self.waiting.entry(place).or_default() += lift.waiting_at(place) as f32;
        }
        for (shaft, car) in lift.cars() {
            let is_full = car.load(lift.site.bed_size()) >= lift.capacity(shaft.id);
            *self.full.entry(shaft.id).or_default() += f32::from(is_full);
        }
    }

    pub fn draw(&self, ui: &mut Ui, world: &World) {
        let lens = world.lens;
        for (&place, sum) in &self.waiting {
            let share = (sum / self.samples / world.lift.queue_limit(place) as f32).min(1.0);
            let bar = lens.band(place, ROOMS - LONGEST_BAR * share.sqrt(), ROOMS);
            ui.rect(bar.inset_xy(0.0, bar.h * 0.1), warmth(share * 1.4));
        }
        let mut tags = Vec::new();
        for shaft in &world.lift.layout.shafts {
            let share = self.full.get(&shaft.id).map_or(0.0, |sum| sum / self.samples);
            if share < NOTABLY_FULL {
                continue;
            }
            let color = warmth(0.4 + 0.6 * share / (NOTABLY_FULL * RED_FACTOR));
            let well = lens.well(shaft);
            ui.round_rect(well.inset_xy(well.w * 0.12, 0.0), well.w, color);
            world.draw_line(ui, shaft, INK);
            tags.push((well.centre(), share));
        }
        let mut taken: Vec<Rect> = Vec::new();
        for (centre, share) in tags {
            let places = [0.0, 18.0, -18.0, 36.0]
                .map(|down| Rect::around(centre + vec2(0.0, down), 56.0, 16.0));
            let is_clear = |tag: &Rect| taken.iter().all(|other| other.intersect(*tag).is_empty());
            let tag = places.into_iter().find(is_clear).unwrap_or(places[0]);
            ui.round_rect(tag, 8.0, INK);
            let percent = tr!("lift.strain.full", percent = (share * 100.0).round());
            ui.text_at(&percent, tag.centre(), Text::new(12.0, PAPER).bold().centre());
            taken.push(tag);
        }
    }
}

fn warmth(share: f32) -> Color {
    Color::hex(0xf3d58a).mix(CAUTION, share * 2.0).mix(DANGER, share * 2.0 - 1.0)
}
