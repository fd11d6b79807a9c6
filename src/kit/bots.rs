//! A game's bots by name, what `sim` reports of their runs, and runs played by them.

use serde_json::Value;

use super::par::Par;
use crate::engine::{Bot, Game, RandomBot, Replay, ReplayError, Run, Setup, Summary};

pub type MakeBot<G> = fn(&Setup) -> Box<dyn Bot<G>>;

pub trait Bots: Game {
    /// From the weakest to the strongest. The first is `random`.
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[("random", random_bot)];
    /// A bot's run that lasts this many steps is a timeout.
    const STEP_LIMIT: u64 = 100_000;
    /// The bots on a day's board, from the weakest, which a beginner should be able to beat.
    /// A phone plays them all whenever the board is opened, and no one choice may outlast a frame.
    const PARS: &'static [Par<Self>] = &[Par::ROOKIE];

    /// What the balance report keeps of one finished run: `()` if nothing.
    type Digest: Send;

    fn digest(&self) -> Self::Digest;

    /// What the game adds to a run's object.
    fn run_fields(_digest: &Self::Digest) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// The game's own part of the balance report, below the figures that all games share.
    fn report(_runs: &[(Summary, Self::Digest)]) -> String {
        String::new()
    }
}

/// A run as `sim --json` prints it.
pub fn run_object<G: Bots>(summary: &Summary, digest: &G::Digest) -> Value {
    let mut object = summary.to_json();
    for (name, value) in G::run_fields(digest) {
        object[name] = value;
    }
    object
}

/// The object of the run that a replay plays.
pub fn verified<G: Bots>(replay: &Replay) -> Result<Value, ReplayError> {
    let run = replay.verify::<G>()?;
    Ok(run_object::<G>(&run.summary(), &run.game().digest()))
}

pub fn random_bot<G: Game>(setup: &Setup) -> Box<dyn Bot<G>> {
    Box::new(RandomBot::new(setup.seed))
}

/// A run that one of the game's bots has played until `stop` holds or the game ends, for scenes.
pub fn played_by<G: Bots>(bot: &str, setup: Setup, stop: impl Fn(&G) -> bool) -> Option<Run<G>> {
    played_until(bot, setup, |run| stop(run.game()) || run.steps() >= G::STEP_LIMIT)
}

pub fn played_until<G: Bots>(
    bot: &str,
    setup: Setup,
    stop: impl Fn(&Run<G>) -> bool,
) -> Option<Run<G>> {
    let mut run = Run::start(setup).ok()?;
    play_on_as(bot, &mut run, stop)?;
    Some(run)
}

/// `None` if there is no such bot, or if one of its commands was refused.
pub fn play_on_as<G: Bots>(
    bot: &str,
    run: &mut Run<G>,
    stop: impl Fn(&Run<G>) -> bool,
) -> Option<()> {
    let (_, make) = G::BOTS.iter().find(|(name, _)| *name == bot)?;
    let mut bot = make(run.setup());
    while run.game().outcome().is_none() && !stop(run) {
        run.step(&bot.choose(run.game()), &mut Vec::new()).ok()?;
    }
    Some(())
}
