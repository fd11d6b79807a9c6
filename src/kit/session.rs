//! A run on the screen: played by a person, or watched from a replay.

use super::watching::{Progress, Watching};
use crate::engine::{Clock, Game, Replay, ReplayError, Run};

pub struct Session<G: Game> {
    run: Run<G>,
    events: Vec<G::Event>,
    clock: Clock,
    watching: Option<Watching<G>>,
    /// Set by the app while its pause menu is open.
    pub paused: bool,
}

impl<G: Game> Session<G> {
    pub fn new(run: Run<G>) -> Self {
        Self { run, events: Vec::new(), clock: Clock::default(), watching: None, paused: false }
    }

    pub fn watch(replay: &Replay) -> Result<Self, ReplayError> {
        let (run, playback) = replay.open()?;
        let watching = Watching::new(&run, playback);
        Ok(Self { watching: Some(watching), ..Self::new(run) })
    }

    pub fn game(&self) -> &G {
        self.run.game()
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    /// The app then feeds in the commands, and the view only shows what happens.
    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }

    /// Sends a player's command. While watching, it is ignored.
    pub fn submit(&mut self, command: G::Command) -> Result<(), G::Refusal> {
        if self.is_watching() { Ok(()) } else { self.run.step(&command, &mut self.events) }
    }

    /// How many calls of [`Session::tick`] this much game time is worth: none while paused or watching.
    pub fn due_ticks(&mut self, seconds: f32) -> u32 {
        if self.paused || self.is_watching() { 0 } else { self.advance_clock(seconds) }
    }

    /// Whether the rules took the tick.
    pub fn tick(&mut self) -> bool {
        G::TICKING.is_some_and(|ticking| self.submit(ticking.command).is_ok())
    }

    /// How far the present lies between the last tick and the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.clock.blend_permille() as f32 / 1_000.0
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    /// Plays this much more of the replay being watched, or works on a seek that is under way.
    /// Gives whether the run has jumped, with no events to say how.
    pub fn advance_replay(&mut self, seconds: f32) -> bool {
        let is_seeking = self.progress().sought.is_some();
        let ticks = self.advance_clock(if is_seeking { 0.0 } else { seconds });
        let Some(watching) = &mut self.watching else { return false };
        if !is_seeking && seconds > 0.0 {
            watching.play(&mut self.run, &mut self.events, seconds, ticks);
        }
        let Some(run) = watching.seek_on() else { return false };
        self.run = run;
        self.events.clear();
        true
    }

    /// Has [`Session::advance_replay`] go to this step, forward or back, over as many frames as it takes.
    pub fn seek(&mut self, step: u64) {
        if let Some(watching) = &mut self.watching {
            watching.seek(&self.run, step);
        }
    }

    /// Of the replay being watched.
    pub fn progress(&self) -> Progress {
        self.watching.as_ref().map(|watching| watching.progress(&self.run)).unwrap_or_default()
    }

    /// The watched run before its first step.
    pub fn replays_start(&self) -> Option<&Run<G>> {
        self.watching.as_ref().map(Watching::start)
    }

    fn advance_clock(&mut self, seconds: f32) -> u32 {
        let micros = (f64::from(seconds) * 1e6).round() as u64;
        G::TICKING.map_or(0, |ticking| self.clock.advance(micros, ticking.hz))
    }
}
