//! Units of time. Cars and estimates count in subticks, so that no floor's travel time is rounded.

pub const HZ: u32 = 20;
pub const WEEK_TICKS: u32 = 60 * HZ;
pub const SUBTICKS_A_TICK: u32 = 6;
pub const SUBTICKS_A_SECOND: u32 = SUBTICKS_A_TICK * HZ;
/// A stop takes 1.4 s.
pub const STOP_SUBTICKS: u32 = SUBTICKS_A_SECOND * 14 / 10;

pub fn millis(subticks: u32) -> u32 {
    (u64::from(subticks) * 1_000 / u64::from(SUBTICKS_A_SECOND)) as u32
}
