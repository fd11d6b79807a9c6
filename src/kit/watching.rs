//! Where a watched replay has got to, and how it gets to any other step.

use std::iter::Peekable;

use super::spread::{in_this_frame, steps_a_piece};
use crate::engine::{Game, Playback, Run};

/// How long a replay shows each decision that the game waited for.
const DECISION_SECONDS: f32 = 0.9;
/// A seek plays on from the mark before it, so going back costs at most this share of the run.
const MOST_MARKS: usize = 48;
/// Each mark holds the commands again, so a huge replay gets fewer.
const MARKED_COMMAND_BYTES: usize = 4 << 20;

/// How a replay stands, for its controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub step: u64,
    pub total_steps: u64,
    /// The run's length in game time, if the game has a clock.
    pub total_seconds: Option<u64>,
    /// The step that a seek is on its way to.
    pub sought: Option<u64>,
}

#[derive(Clone)]
struct Mark<G: Game> {
    run: Run<G>,
    commands: Peekable<Playback<G>>,
}

pub struct Watching<G: Game> {
    commands: Peekable<Playback<G>>,
    total_steps: u64,
    total_ticks: u64,
    waited_seconds: f32,
    /// One for every `steps_a_mark` steps that have been played, from step 0.
    marks: Vec<Mark<G>>,
    steps_a_mark: u64,
    /// A copy on its way to a step. The run on the screen stays as it is until that arrives.
    seek: Option<(Mark<G>, u64)>,
}

impl<G: Game> Watching<G> {
    pub fn new(start: &Run<G>, playback: Playback<G>) -> Self {
        let mark_count = (MARKED_COMMAND_BYTES / (playback.bytes() + 1)).clamp(1, MOST_MARKS);
        let total_steps = playback.total_steps();
        let total_ticks = playback.total_ticks();
        let commands = playback.peekable();
        Self {
            marks: vec![Mark { run: start.clone(), commands: commands.clone() }],
            steps_a_mark: total_steps / mark_count as u64 + 1,
            commands,
            total_steps,
            total_ticks,
            waited_seconds: 0.0,
            seek: None,
        }
    }

    pub fn start(&self) -> &Run<G> {
        &self.marks[0].run
    }

    pub fn progress(&self, run: &Run<G>) -> Progress {
        Progress {
            step: self.seek.as_ref().map_or(run, |(mark, _)| &mark.run).steps(),
            total_steps: self.total_steps,
            total_seconds: G::TICKING.map(|ticking| self.total_ticks / u64::from(ticking.hz)),
            sought: self.seek.as_ref().map(|&(_, step)| step),
        }
    }

    /// Plays on by `seconds`, which are worth `ticks`.
    pub fn play(
        &mut self,
        run: &mut Run<G>,
        events: &mut Vec<G::Event>,
        seconds: f32,
        mut ticks: u32,
    ) {
        while run.steps() < self.total_steps
            && let Some(command) = self.commands.peek()
        {
            if G::is_tick(command) {
                let Some(left) = ticks.checked_sub(1) else { break };
                ticks = left;
            } else if !run.game().clock_runs() {
                self.waited_seconds += seconds;
                if self.waited_seconds < DECISION_SECONDS {
                    break;
                }
                self.waited_seconds = -seconds;
            }
            let command = self.commands.next();
            self.step(run, command, events);
            if self.wants_mark(run) {
                self.marks.push(Mark { run: run.clone(), commands: self.commands.clone() });
            }
        }
    }

    /// Sets out from the nearest known place that is not past `step`.
    pub fn seek(&mut self, run: &Run<G>, step: u64) {
        let step = step.min(self.total_steps);
        let index = (step / self.steps_a_mark).min(self.marks.len() as u64 - 1);
        let mark = &self.marks[index as usize];
        let is_nearer = |run: &Run<G>| (mark.run.steps()..=step).contains(&run.steps());
        let from = match self.seek.take() {
            Some((under_way, _)) if is_nearer(&under_way.run) => under_way,
            _ if is_nearer(run) => Mark { run: run.clone(), commands: self.commands.clone() },
            _ => mark.clone(),
        };
        self.seek = Some((from, step));
    }

    /// Does a frame's work on the seek, and gives the run once that has arrived. Its events are dropped.
    pub fn seek_on(&mut self) -> Option<Run<G>> {
        let (mut place, step) = self.seek.take()?;
        let mut step_arrives = |_| {
            let has_arrived = place.run.steps() >= step.min(self.total_steps);
            if !has_arrived {
                self.step(&mut place.run, place.commands.next(), &mut Vec::new());
                if self.wants_mark(&place.run) {
                    self.marks.push(place.clone());
                }
            }
            has_arrived
        };
        if !in_this_frame(|| (0..steps_a_piece::<G>()).any(&mut step_arrives)) {
            self.seek = Some((place, step));
            return None;
        }
        self.commands = place.commands;
        self.waited_seconds = 0.0;
        Some(place.run)
    }

    /// A command that the rules refuse ends the replay there.
    fn step(&mut self, run: &mut Run<G>, command: Option<G::Command>, events: &mut Vec<G::Event>) {
        if command.is_none_or(|command| run.step(&command, events).is_err()) {
            self.total_steps = run.steps();
        }
    }

    fn wants_mark(&self, run: &Run<G>) -> bool {
        run.steps() == self.marks.len() as u64 * self.steps_a_mark
    }
}
