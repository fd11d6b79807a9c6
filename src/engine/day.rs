//! Calendar days in UTC, for daily runs and records.

use std::fmt;

use nanoserde::{DeJson, SerBin, SerJson};

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson, SerBin)]
#[nserde(transparent)]
pub struct Day(pub u32);

impl Day {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(u32::MAX))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const DAYS_IN_400_YEARS: u32 = 146_097;
        let mut year = 1970 + self.0 / DAYS_IN_400_YEARS * 400;
        let (mut month, mut day) = (1, self.0 % DAYS_IN_400_YEARS);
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
    fn days_print_as_dates() {
        assert_eq!(Day(0).to_string(), "1970-01-01");
        assert_eq!(Day::from_unix_seconds(951_782_400).to_string(), "2000-02-29");
        assert_eq!(Day::from_unix_seconds(1_798_243_199).to_string(), "2026-12-25");
    }
}
