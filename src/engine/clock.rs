//! Turns uneven frames into whole ticks.

const MICROS_A_SECOND: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Time owed to the next tick, in millionths of a tick.
    owed: u64,
}

impl Clock {
    /// How many ticks fall due in the next `micros` of game time.
    pub fn advance(&mut self, micros: u64, hz: u32) -> u32 {
        self.owed += micros * u64::from(hz);
        let due = self.owed / MICROS_A_SECOND;
        self.owed %= MICROS_A_SECOND;
        due as u32
    }

    /// How far the present lies between the last tick and the next, in thousandths.
    pub fn blend_permille(&self) -> u32 {
        (self.owed / 1_000) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_rate_does_not_change_the_tick_count() {
        for frames in [30, 60, 144, 240] {
            let mut clock = Clock::default();
            let at = |frame: u64| frame * MICROS_A_SECOND / frames;
            let ticks: u32 = (0..frames * 10).map(|n| clock.advance(at(n + 1) - at(n), 120)).sum();
            assert_eq!(ticks, 1_200);
        }
    }
}
