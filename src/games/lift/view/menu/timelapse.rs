//! A whole run played again in a few seconds, from its replay.

use crate::engine::{Game, Playback, ReplayError, Run};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::style::Light;
use crate::games::lift::view::world::Animation;

const SECONDS: f32 = 18.0;
const SLOWEST_TICKS_A_SECOND: f32 = 240.0;

pub struct Timelapse {
    pub lift: Lift,
    pub animation: Animation,
    commands: Playback<Lift>,
    steps: u64,
    seconds: f32,
}

impl Timelapse {
    pub fn of(run: &Run<Lift>) -> Result<Self, ReplayError> {
        let (start, commands) = run.replay().open::<Lift>()?;
        Ok(Self {
            lift: start.game().clone(),
            animation: Animation::default(),
            commands,
            steps: 0,
            seconds: 0.0,
        })
    }

    /// Gives the share that is done.
    pub fn advance(&mut self, dt: f32) -> f32 {
        let (total, mut events) = (self.commands.total_steps(), Vec::new());
        self.seconds += dt;
        let due = (self.seconds * SLOWEST_TICKS_A_SECOND.max(total as f32 / SECONDS)) as u64;
        while self.steps < due.min(total) {
            let played =
                self.commands.next().is_some_and(|c| self.lift.step(&c, &mut events).is_ok());
            self.steps = if played { self.steps + 1 } else { total };
        }
        // At this speed, walkers and ripples would only flicker.
        self.animation.update(&self.lift, &[], 0.0, dt);
        self.animation.light = Light::DUSK;
        self.steps as f32 / total.max(1) as f32
    }
}
