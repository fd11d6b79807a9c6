//! The bots that set par on a day's board, and their runs, played a piece at a time.

use super::bots::{Bots, MakeBot, random_bot};
use super::spread::steps_a_piece;
use crate::engine::{Bot, Game, Replay, Run};

/// A bot that has tired gets this many more steps in which to lose.
const TIRED_STEPS: u64 = 20_000;

pub struct Par<G: Game> {
    /// The locale key of its name.
    pub name: &'static str,
    pub bot: MakeBot<G>,
    /// From then on it plays at random and soon loses, which bounds its score and the work.
    pub tires: fn(&Run<G>) -> bool,
}

impl<G: Game> Par<G> {
    /// Plays at random from the start.
    pub const ROOKIE: Self = Self { name: "board.par.rookie", bot: random_bot, tires: |_| true };
}

/// A bot's run for par, with its game's type erased.
pub trait ParRun {
    fn name(&self) -> &'static str;
    /// So far.
    fn total(&self) -> u64;
    fn is_done(&self) -> bool;
    fn play_a_piece(&mut self);
    fn replay(&self) -> Replay;
}

struct Playing<G: Game> {
    name: &'static str,
    bot: Box<dyn Bot<G>>,
    /// `None` once it has tired.
    tires: Option<fn(&Run<G>) -> bool>,
    run: Run<G>,
    last_step: u64,
}

/// Each of the game's par bots, at the start of this run.
pub fn par_runs<G: Bots>(start: &Run<G>) -> Vec<Box<dyn ParRun>> {
    let begin = |par: &Par<G>| -> Box<dyn ParRun> {
        Box::new(Playing {
            name: par.name,
            bot: (par.bot)(start.setup()),
            tires: Some(par.tires),
            run: start.clone(),
            last_step: G::STEP_LIMIT,
        })
    };
    G::PARS.iter().map(begin).collect()
}

impl<G: Game> Playing<G> {
    fn step(&mut self, events: &mut Vec<G::Event>) {
        if self.tires.take_if(|tires| tires(&self.run)).is_some() {
            self.bot = random_bot(self.run.setup());
            self.last_step = self.last_step.min(self.run.steps() + TIRED_STEPS);
        }
        if self.run.step(&self.bot.choose(self.run.game()), events).is_err() {
            self.last_step = 0;
        }
    }
}

impl<G: Game> ParRun for Playing<G> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn total(&self) -> u64 {
        self.run.game().total()
    }

    fn is_done(&self) -> bool {
        self.run.game().outcome().is_some() || self.run.steps() >= self.last_step
    }

    fn play_a_piece(&mut self) {
        let mut events = Vec::new();
        for _ in 0..steps_a_piece::<G>() {
            if !self.is_done() {
                self.step(&mut events);
            }
        }
    }

    fn replay(&self) -> Replay {
        self.run.replay()
    }
}
