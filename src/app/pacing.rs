//! Frame timing: how much time a frame stands for, and the quality that the device keeps up with.

use super::auto_quality::AutoQuality;
use crate::ui::{Pace, Quality};

const NOMINAL_SECONDS: f32 = 1.0 / 60.0;

#[derive(Default)]
pub struct Pacing {
    pub pace: Pace,
    /// The last frame showed a battlefield at the automatic quality, so its length tells of that.
    pub tests_quality: bool,
    auto_quality: AutoQuality,
    last_frame: f64,
}

impl Pacing {
    /// The seconds that the frame which starts now stands for.
    pub fn begin_frame(&mut self, now: f64) -> f32 {
        let passed = (now - std::mem::replace(&mut self.last_frame, now)) as f32;
        let dt = if self.pace == Pace::Still { NOMINAL_SECONDS } else { passed.max(0.0) };
        if self.pace == Pace::Full && self.tests_quality {
            self.auto_quality.note_frame(dt);
        }
        dt
    }

    pub fn quality(&self) -> Quality {
        self.auto_quality.quality
    }

    /// The seconds from `now` until the next frame of a relaxed pace.
    pub fn relaxed_wait(&self, now: f64) -> f64 {
        const PERIOD: f64 = 1.0 / 29.0;
        (self.last_frame + PERIOD - now).clamp(0.0, PERIOD)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Frame, LONGEST_FRAME_SECONDS, Language, Ui, Vec2};

    fn quality_after_slow_frames(pace: Pace, tests_quality: bool) -> Quality {
        let mut pacing = Pacing { pace, tests_quality, ..Pacing::default() };
        for frame in 0..60 {
            pacing.begin_frame(f64::from(frame) / 20.0);
        }
        pacing.quality()
    }

    #[test]
    fn only_a_battlefield_at_full_pace_tells_of_quality() {
        assert_eq!(quality_after_slow_frames(Pace::Full, true), Quality::Medium);
        assert_eq!(quality_after_slow_frames(Pace::Full, false), Quality::High);
        assert_eq!(quality_after_slow_frames(Pace::Relaxed, true), Quality::High);
    }

    #[test]
    fn a_clock_that_jumps_moves_the_game_little() {
        let mut pacing = Pacing { pace: Pace::Full, tests_quality: true, ..Pacing::default() };
        let mut ui = Ui::default();
        let moved = [900.0, 5.0].map(|now| {
            let dt = pacing.begin_frame(now);
            let frame = Frame { size: Vec2::ONE, pixels_per_dp: 1.0, insets: [0.0; 4], dt };
            ui.begin_frame(frame, Language::English);
            ui.dt
        });
        assert_eq!((moved, pacing.quality()), ([LONGEST_FRAME_SECONDS, 0.0], Quality::High));
    }
}
