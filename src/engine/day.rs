//! Calendar days: in UTC for daily runs, and by the device's clock for all else.

use std::fmt;

use nanoserde::{DeJson, SerBin, SerJson};
use serde::{Deserialize, Serialize};

/// Days since 1970-01-01.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    SerJson,
    DeJson,
    SerBin,
    Serialize,
    Deserialize,
)]
#[nserde(transparent)]
pub struct Day(pub u32);

impl Day {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(u32::MAX))
    }

    pub fn month_and_day(self) -> String {
        self.to_string().split_once('-').unwrap_or_default().1.to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub day: Day,
    minute_of_day: u64,
}

impl LocalTime {
    pub fn new(unix_seconds: u64, utc_offset_seconds: i32) -> Self {
        let seconds = unix_seconds.saturating_add_signed(utc_offset_seconds.into());
        Self { day: Day::from_unix_seconds(seconds), minute_of_day: seconds % 86_400 / 60 }
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let day = self.day.month_and_day();
        write!(out, "{day} {:02}:{:02}", self.minute_of_day / 60, self.minute_of_day % 60)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const DAYS_IN_400_YEARS: u32 = 146_097;
        let mut year = 1970 + self.0 / DAYS_IN_400_YEARS * 400;
        let mut month = 1;
        let mut day = self.0 % DAYS_IN_400_YEARS;
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        write!(out, "{year}-{month:02}-{:02}", day + 1)
    }
}

fn month_length(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_time_crosses_midnight_either_way() {
        let shown = [9, -8].map(|hours| LocalTime::new(1_798_156_800 + 7 * 3_600, hours * 3_600));
        assert_eq!(shown.map(|time| time.to_string()), ["12-25 16:00", "12-24 23:00"]);
    }

    #[test]
    fn days_print_as_dates() {
        assert_eq!(Day(0).to_string(), "1970-01-01");
        assert_eq!(Day::from_unix_seconds(951_782_400).to_string(), "2000-02-29");
        assert_eq!(Day::from_unix_seconds(1_798_243_199).to_string(), "2026-12-25");
    }
}
