//! A run on the screen: played by a person, or watched from a replay.

use std::iter::Peekable;

use crate::engine::{Clock, Game, Playback, Replay, ReplayError, Run};

/// How long a replay shows each decision that the game waited for.
const DECISION_SECONDS: f32 = 0.9;

struct Watching<G: Game> {
    commands: Peekable<Playback<G>>,
    total_steps: u64,
    waited_seconds: f32,
}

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
        let total_steps = playback.total_steps();
        let watching = Watching { commands: playback.peekable(), total_steps, waited_seconds: 0.0 };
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

    /// Plays this much more of the replay being watched, and gives the share of it that is done.
    pub fn advance_replay(&mut self, seconds: f32) -> f32 {
        let mut ticks = self.advance_clock(seconds);
        let Some(watching) = &mut self.watching else { return 0.0 };
        while let Some(command) = watching.commands.peek() {
            if G::is_tick(command) {
                let Some(left) = ticks.checked_sub(1) else { break };
                ticks = left;
            } else if !self.run.game().clock_runs() {
                watching.waited_seconds += seconds;
                if watching.waited_seconds < DECISION_SECONDS {
                    break;
                }
                watching.waited_seconds = -seconds;
            }
            if self.run.step(command, &mut self.events).is_err() {
                watching.commands.by_ref().for_each(drop);
            }
            watching.commands.next();
        }
        match watching.commands.peek() {
            Some(_) => (self.run.steps() as f32 / watching.total_steps as f32).min(0.999),
            None => 1.0,
        }
    }

    fn advance_clock(&mut self, seconds: f32) -> u32 {
        let micros = (f64::from(seconds) * 1e6).round() as u64;
        G::TICKING.map_or(0, |ticking| self.clock.advance(micros, ticking.hz))
    }
}
