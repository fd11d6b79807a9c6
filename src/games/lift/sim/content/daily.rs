//! The site and the twist of each day's run.

use super::catalogue::Catalogue;
use super::site::Site;
use super::twist::Twist;
use crate::engine::{Day, Rng};

/// What the days are dealt from. Their replays depend on these lists and their order.
const SITES: [&str; 12] = [
    "downtown", "needle", "twins", "hotel", "old-town", "station", "hillside", "exchange",
    "hospital", "campus", "foundry", "trident",
];
const TWISTS: [Twist; 10] = [
    Twist::NoExpress,
    Twist::SingleDeck,
    Twist::SmallCars,
    Twist::ShortShafts,
    Twist::Commuters,
    Twist::RushWeeks,
    Twist::EarlyTwin,
    Twist::TallStart,
    Twist::LeanWeeks,
    Twist::ShortFuse,
];

/// The sites take turns. The twists come in rounds of ten days, less any that would leave the day's site as it is.
pub fn daily_rules(day: Day, catalogue: &Catalogue) -> (&'static str, Option<Twist>) {
    let id = SITES[day.0 as usize % SITES.len()];
    let mut order = TWISTS;
    let count = order.len() as u32;
    Rng::stream((day.0 / count).into(), "twist", 0).shuffle(&mut order);
    order.rotate_left((day.0 % count) as usize);
    let site = catalogue.file(id).map(|file| &file.site);
    (id, site.and_then(|site| order.into_iter().find(|&twist| bites(twist, site))))
}

fn bites(twist: Twist, site: &Site) -> bool {
    let mut twisted = site.clone();
    twist.apply(&mut twisted);
    twisted != *site && twisted.validate().is_ok()
}
