//! When a day takes runs. Its replays are hidden for exactly as long, so that none can be copied in.

use chrono::NaiveDate;

use crate::engine::Day;
use crate::platform;

const DAY_SECONDS: u64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Early,
    Open,
    Closed,
}

pub fn now() -> u64 {
    platform::now() as u64
}

pub fn phase(day: Day, unix_seconds: u64, grace_seconds: u64) -> Phase {
    let start = u64::from(day.0) * DAY_SECONDS;
    match unix_seconds.checked_sub(start) {
        None => Phase::Early,
        Some(age) if age < DAY_SECONDS + grace_seconds => Phase::Open,
        Some(_) => Phase::Closed,
    }
}

/// Reads `YYYY-MM-DD`, and no other spelling.
pub fn read_day(text: &str) -> Option<Day> {
    let date: NaiveDate = text.parse().ok()?;
    let days = date.signed_duration_since(NaiveDate::default()).num_days();
    Some(Day(days.try_into().ok()?)).filter(|day| day.to_string() == text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_open_from_its_midnight_until_the_grace_after_the_next_is_over() {
        let phases = [86_399, 86_400, 176_399, 176_400].map(|now| phase(Day(1), now, 3_600));
        assert_eq!(phases, [Phase::Early, Phase::Open, Phase::Open, Phase::Closed]);
    }

    #[test]
    fn only_a_real_date_in_full_is_a_day() {
        assert_eq!(read_day("2026-12-31"), Some(Day(20_818)));
        for text in ["2026-02-29", "2026-1-1", " 2026-01-01", "1969-12-31", "today", ""] {
            assert_eq!(read_day(text), None, "{text}");
        }
    }
}
