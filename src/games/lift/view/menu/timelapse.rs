//! A whole run played again in a few seconds, from its replay.

use super::STEPS_A_PIECE;
use crate::engine::{ReplayError, Run, Verification};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::looks::scenery;
use crate::games::lift::view::world::Animation;
use crate::kit::in_this_frame;

const SECONDS: f32 = 18.0;
const SLOWEST_TICKS_A_SECOND: f32 = 240.0;

pub struct Timelapse {
    replay: Verification<Lift>,
    animation: Animation,
    seconds: f32,
    /// At the replay's end, or at a command that today's rules refuse.
    is_done: bool,
}

impl Timelapse {
    pub fn of(run: &Run<Lift>) -> Result<Self, ReplayError> {
        let replay = run.replay().verification()?;
        Ok(Self { replay, animation: Animation::default(), seconds: 0.0, is_done: false })
    }

    pub fn picture(&self) -> (&Lift, &Animation) {
        (self.replay.run.game(), &self.animation)
    }

    /// Gives the share that is done. On a device that cannot keep up, it takes longer.
    pub fn advance(&mut self, dt: f32) -> f32 {
        let total = self.replay.total_steps();
        self.seconds += dt;
        let due = (self.seconds * SLOWEST_TICKS_A_SECOND.max(total as f32 / SECONDS)) as u64;
        in_this_frame(|| {
            let owed = due.saturating_sub(self.replay.run.steps());
            self.is_done =
                self.is_done || self.replay.advance(owed.min(STEPS_A_PIECE)) != Ok(false);
            self.is_done || owed <= STEPS_A_PIECE
        });
        // At this speed, walkers and ripples would only flicker.
        self.animation.update(self.replay.run.game(), &[], 0.0, dt);
        self.animation.light = scenery(self.replay.run.game().site.look).portrait_light;
        if self.is_done { 1.0 } else { self.replay.run.steps() as f32 / total as f32 }
    }
}
