//! The changes to a design that the searching bots try.

use std::ops::RangeInclusive;

use super::design::{Design, Wish};
use crate::engine::Rng;

const LOCAL_SECOND_TOWER_PERCENT: RangeInclusive<i32> = 40..=250;
const LOCAL_LEAST_PART_PERCENT: RangeInclusive<i32> = 0..=49;
const ZONE_FLOORS: RangeInclusive<i32> = 6..=24;
const MOST_ZONES: RangeInclusive<i32> = 2..=4;
const LOBBY_SHIFT_PERCENT: RangeInclusive<i32> = -40..=40;
const SECOND_TOWER_PERCENT: RangeInclusive<i32> = 50..=300;
/// Only this many of a design's first wishes are swapped for others.
const SWAPPED_WISHES: u32 = 3;
const WISHES: &[Wish] = &[
    Wish::Shuttle,
    Wish::LowShuttle,
    Wish::HighShuttle,
    Wish::LongShuttle,
    Wish::BottomLocal,
    Wish::MiddleLocal,
    Wish::TopLocal,
];

type Change = fn(&mut Design, &mut Rng);

/// Each with its weight in the draw.
const FREE_CHANGES: &[(u32, Change)] = &[
    (1, rezone),
    (1, |design, rng| design.lobby_shift_percent = draw(rng, LOBBY_SHIFT_PERCENT)),
    (1, |design, rng| design.second_tower_percent = draw(rng, SECOND_TOWER_PERCENT) as u32),
    (1, |design, _| design.shuttles_serve_facilities ^= true),
    (1, |design, rng| rng.shuffle(&mut design.wishes)),
    (3, swap_a_wish),
];

/// Keeps to all-stop shafts from the ground, and only moves the pieces that are left over.
pub fn vary_local(design: &mut Design, rng: &mut Rng) {
    design.second_tower_percent = draw(rng, LOCAL_SECOND_TOWER_PERCENT) as u32;
    design.least_part_percent = draw(rng, LOCAL_LEAST_PART_PERCENT) as u32;
    design.parts_end_at_facilities = rng.chance(1, 2);
}

pub fn vary_freely(design: &mut Design, rng: &mut Rng) {
    if let Some(index) = rng.weighted(FREE_CHANGES.iter().map(|&(weight, _)| weight)) {
        let (_, change) = FREE_CHANGES[index];
        change(design, rng);
    }
}

fn rezone(design: &mut Design, rng: &mut Rng) {
    design.zone_floors = draw(rng, ZONE_FLOORS) as u8;
    design.most_zones = draw(rng, MOST_ZONES) as u8;
}

fn swap_a_wish(design: &mut Design, rng: &mut Rng) {
    if let Some(&wish) = rng.pick(WISHES) {
        design.wishes[rng.below(SWAPPED_WISHES) as usize] = wish;
    }
}

fn draw(rng: &mut Rng, range: RangeInclusive<i32>) -> i32 {
    rng.between(*range.start(), *range.end())
}
