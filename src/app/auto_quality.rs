//! Finds the best 3D quality that costs the device no frame rate, by trying the levels in play.

use crate::ui::{LONGEST_FRAME_SECONDS, Quality};

/// A frame that is quicker than this needs no help.
const SMOOTH_SECONDS: f32 = 1.0 / 40.0;
/// Frame times within this ratio of each other count as the same.
const MARGIN: f32 = 1.15;
/// How long a settled level is watched before it is judged, and how long one on trial.
const WATCH_SECONDS: f32 = 2.5;
const TRIAL_SECONDS: f32 = 1.25;
/// The wait before a higher level is tried. It doubles with each miss, since a miss is a stutter.
const FIRST_WAIT_SECONDS: f32 = 10.0;
const MOST_DOUBLINGS: u32 = 6;

/// A level, and how long a frame took at it.
#[derive(Clone, Copy)]
struct Measure {
    quality: Quality,
    frame_seconds: f32,
}

impl Measure {
    fn is_slower_than(self, frame_seconds: f32) -> bool {
        self.frame_seconds > SMOOTH_SECONDS.max(frame_seconds * MARGIN)
    }
}

#[derive(Clone, Copy, Default)]
enum Search {
    #[default]
    Settled,
    /// It goes on past a step that gains nothing: a screen's refresh can hide a small gain.
    Falling {
        best: Measure,
    },
    Rising {
        from: Measure,
    },
}

#[derive(Default)]
pub struct AutoQuality {
    pub quality: Quality,
    search: Search,
    frames: Vec<f32>,
    watched_seconds: f32,
    /// A frame time that no lower level betters, as on a phone that is held to 30 frames a second.
    accepted_seconds: f32,
    settled_seconds: f32,
    misses: u32,
}

impl AutoQuality {
    /// Takes the length of a frame that was drawn at `quality`.
    pub fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        self.watched_seconds += seconds.min(LONGEST_FRAME_SECONDS);
        let is_settled = matches!(self.search, Search::Settled);
        if self.watched_seconds >= if is_settled { WATCH_SECONDS } else { TRIAL_SECONDS } {
            let frame_seconds = usual_seconds(std::mem::take(&mut self.frames));
            self.judge(Measure { quality: self.quality, frame_seconds });
            self.watched_seconds = 0.0;
        }
    }

    fn judge(&mut self, now: Measure) {
        match self.search {
            Search::Settled if now.is_slower_than(self.accepted_seconds) => self.fall(now),
            Search::Settled => self.wait_to_rise(now),
            Search::Falling { .. } if now.frame_seconds <= SMOOTH_SECONDS => self.settle(now),
            Search::Falling { best } if best.is_slower_than(now.frame_seconds) => self.fall(now),
            Search::Falling { best } => self.fall(best),
            Search::Rising { from } if now.is_slower_than(from.frame_seconds) => {
                self.misses += 1;
                self.settle(from);
            }
            Search::Rising { .. } => self.settle(now),
        }
    }

    fn fall(&mut self, best: Measure) {
        self.search = Search::Falling { best };
        match self.quality {
            Quality::High => self.quality = Quality::Medium,
            Quality::Medium => self.quality = Quality::Low,
            Quality::Low => self.settle(best),
        }
    }

    fn wait_to_rise(&mut self, now: Measure) {
        self.accepted_seconds = self.accepted_seconds.min(now.frame_seconds * MARGIN);
        self.settled_seconds += WATCH_SECONDS;
        let wait = FIRST_WAIT_SECONDS * (1 << self.misses.min(MOST_DOUBLINGS)) as f32;
        if self.settled_seconds >= wait && self.quality != Quality::High {
            self.search = Search::Rising { from: now };
            self.quality =
                if self.quality == Quality::Low { Quality::Medium } else { Quality::High };
        }
    }

    fn settle(&mut self, on: Measure) {
        self.search = Search::Settled;
        self.quality = on.quality;
        self.accepted_seconds = on.frame_seconds;
        self.settled_seconds = 0.0;
    }
}

/// The mean without the longest frames, which compile a shader or follow a jump of the clock.
fn usual_seconds(mut frames: Vec<f32>) -> f32 {
    for _ in 0..frames.len().div_ceil(10) {
        let longest = (0..frames.len()).max_by(|&a, &b| frames[a].total_cmp(&frames[b]));
        frames.swap_remove(longest.unwrap_or_default());
    }
    frames.iter().sum::<f32>() / frames.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use Quality::{High, Low, Medium};

    /// Plays on a device with these frame rates at Low, Medium and High. Gives the seconds spent at each.
    fn play(auto: &mut AutoQuality, seconds: f32, rates: [f32; 3]) -> [f32; 3] {
        let mut spent = [0.0; 3];
        while spent.iter().sum::<f32>() < seconds {
            let level = auto.quality as usize;
            spent[level] += 1.0 / rates[level];
            auto.note_frame(1.0 / rates[level]);
        }
        spent
    }

    #[test]
    fn each_device_gets_the_best_level_that_costs_it_no_frames() {
        for (rates, right) in [
            ([60.0, 60.0, 60.0], High),
            ([120.0, 90.0, 45.0], High),
            ([30.0, 30.0, 30.0], High),
            ([60.0, 60.0, 30.0], Medium),
            ([30.0, 30.0, 20.0], Medium),
            ([60.0, 30.0, 30.0], Low),
            ([30.0, 20.0, 15.0], Low),
            ([9.0, 6.0, 4.0], Low),
        ] {
            let mut auto = AutoQuality::default();
            play(&mut auto, 7.0, rates);
            assert_eq!(auto.quality, right, "{rates:?}");
            let spent = play(&mut auto, 600.0, rates);
            assert!(spent[right as usize] > 590.0, "{rates:?}: {spent:?}");
        }
    }

    #[test]
    fn quality_rises_again_once_the_device_keeps_up() {
        for later in [60.0, 30.0] {
            let mut auto = AutoQuality::default();
            play(&mut auto, 8.0, [30.0, 20.0, 12.0]);
            assert_eq!(auto.quality, Low);
            play(&mut auto, 25.0, [later; 3]);
            assert_eq!(auto.quality, High);
        }
    }

    #[test]
    fn a_cap_that_was_lifted_excuses_no_later_slowness() {
        let mut auto = AutoQuality::default();
        play(&mut auto, 20.0, [30.0; 3]);
        play(&mut auto, 20.0, [60.0; 3]);
        play(&mut auto, 7.0, [60.0, 60.0, 30.0]);
        assert_eq!(auto.quality, Medium);
    }

    #[test]
    fn a_hitch_now_and_then_costs_no_quality() {
        let mut auto = AutoQuality::default();
        for _ in 0..30 {
            auto.note_frame(2.0);
            let spent = play(&mut auto, 1.0, [60.0; 3]);
            assert_eq!(spent[..2], [0.0; 2]);
        }
    }
}
