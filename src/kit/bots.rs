//! A game's bots by name, what `sim` reports of their runs, and runs played by them.

use crate::engine::{Bot, Game, RandomBot, Run, Setup, Summary};

pub type MakeBot<G> = fn(&Setup) -> Box<dyn Bot<G>>;

pub trait Bots: Game {
    /// From the weakest to the strongest. The first is `random`.
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[("random", random_bot)];
    /// A bot's run that lasts this many steps is a timeout.
    const STEP_LIMIT: u64 = 100_000;

    /// What the balance report keeps of one finished run: `()` if nothing.
    type Digest: Send;

    fn digest(&self) -> Self::Digest;

    /// What `sim --json` adds to a run's object.
    fn run_fields(_digest: &Self::Digest) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }

    /// The game's own part of the balance report, below the figures that all games share.
    fn report(_runs: &[(Summary, Self::Digest)]) -> String {
        String::new()
    }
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
