//! Frame timing: how much time a frame stands for, and the quality that the device keeps up with.

use crate::ui::{LONGEST_FRAME_SECONDS, Pace, Quality};

const NOMINAL_SECONDS: f32 = 1.0 / 60.0;
const SLOW_SECONDS: f32 = 1.0 / 40.0;
/// Slow frames for this long lower the quality by one step.
const PATIENCE_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct Pacing {
    pub pace: Pace,
    pub quality: Quality,
    last_frame: f64,
    slow_seconds: f32,
}

impl Pacing {
    /// The seconds that the frame which starts now stands for.
    pub fn begin_frame(&mut self, now: f64) -> f32 {
        let passed = (now - std::mem::replace(&mut self.last_frame, now)) as f32;
        let dt = if self.pace == Pace::Still { NOMINAL_SECONDS } else { passed.max(0.0) };
        if self.pace == Pace::Full {
            let slowness = if dt > SLOW_SECONDS { dt.min(LONGEST_FRAME_SECONDS) } else { -dt };
            self.slow_seconds = (self.slow_seconds + slowness).max(0.0);
        }
        if self.slow_seconds > PATIENCE_SECONDS {
            self.slow_seconds = 0.0;
            self.quality =
                if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
        }
        dt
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
    use crate::ui::{Frame, Language, Ui, Vec2};

    fn quality_after(seconds: u32, frames_a_second: u32, pace: Pace) -> Quality {
        let mut pacing = Pacing { pace, ..Pacing::default() };
        for frame in 0..seconds * frames_a_second {
            pacing.begin_frame(f64::from(frame) / f64::from(frames_a_second));
        }
        pacing.quality
    }

    #[test]
    fn only_a_device_that_cannot_keep_up_loses_quality() {
        assert_eq!(quality_after(60, 60, Pace::Full), Quality::High);
        assert_eq!(quality_after(60, 29, Pace::Relaxed), Quality::High);
        assert_eq!(quality_after(4, 20, Pace::Full), Quality::Medium);
        assert_eq!(quality_after(9, 20, Pace::Full), Quality::Low);
    }

    #[test]
    fn a_clock_that_jumps_moves_the_game_little() {
        let (mut pacing, mut ui) =
            (Pacing { pace: Pace::Full, ..Pacing::default() }, Ui::default());
        let moved = [900.0, 5.0].map(|now| {
            let dt = pacing.begin_frame(now);
            let frame = Frame { size: Vec2::ONE, pixels_per_dp: 1.0, insets: [0.0; 4], dt };
            ui.begin_frame(frame, Language::English);
            ui.dt
        });
        assert_eq!((moved, pacing.quality), ([LONGEST_FRAME_SECONDS, 0.0], Quality::High));
    }
}
