//! Judges a stranger's replay for a day's board. It plays every step itself, and believes nothing else.

mod foul;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use foul::Foul;

use crate::engine::{Bot, Day, Game, RandomBot, Replay, ReplayError, Rng, Run, Setup};
use crate::games;
use crate::kit::career::{self, Career};
use crate::kit::{Bots, ForEachGame, View};

/// A tick costs about as much as a few looks at the clock.
const TICKS_BETWEEN_LOOKS: usize = 64;

/// What a run has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Empty for one player alone.
    pub crew: String,
    pub score: u64,
    /// The checksum of its last state, which neither another encoding nor idle commands change.
    pub ending: String,
}

/// One game's, with its type erased.
#[derive(Clone, Copy)]
pub struct Referee {
    pub game: &'static str,
    /// The day of a replay whose set-up is one that a board takes. It plays nothing.
    pub admit: fn(&Replay) -> Result<Day, Foul>,
    pub play: fn(&Replay, Duration) -> Result<Verdict, Foul>,
    pub bots: fn() -> Vec<&'static str>,
    /// A finished run by this bot, which each number sets on another course.
    pub sample: fn(&str, Setup, u64) -> Option<(Replay, String)>,
}

impl ForEachGame for Referee {
    fn of<V: View>() -> Self {
        Self {
            game: V::Game::ID,
            admit: admit::<V::Game>,
            play: play::<V::Game>,
            bots: || V::Game::BOTS.iter().map(|&(name, _)| name).collect(),
            sample: sample::<V::Game>,
        }
    }
}

impl Referee {
    pub fn of_game(game: &str) -> Option<Self> {
        games::all::<Self>().into_iter().find(|referee| referee.game == game)
    }
}

fn admit<G: Career>(replay: &Replay) -> Result<Day, Foul> {
    let setup = &replay.setup;
    if replay.rules_version != G::RULES_VERSION {
        return Err(Foul::OtherRules { recorded: replay.rules_version, current: G::RULES_VERSION });
    }
    let day = setup.daily.ok_or(Foul::NotADaily)?;
    if setup.seed != Setup::daily(G::ID, day).seed {
        return Err(Foul::OtherSeed);
    }
    if setup.practice {
        return Err(Foul::Practice);
    }
    match setup.options.keys().find(|name| !G::CREW_OPTIONS.contains(&name.as_str())) {
        Some(name) => Err(Foul::OtherSetup(name.clone())),
        None => Ok(day),
    }
}

fn play<G: Career>(replay: &Replay, limit: Duration) -> Result<Verdict, Foul> {
    let deadline = Instant::now() + limit;
    let (run, commands) = replay.open::<G>().map_err(Foul::Replay)?;
    let mut game = run.game().clone();
    // Ticks while the clock stands are padding. From the first of them on, this plays without them.
    let mut unpadded: Option<G> = None;
    let mut events = Vec::new();
    for (index, command) in commands.enumerate() {
        let is_tick = G::is_tick(&command);
        if (!is_tick || index % TICKS_BETWEEN_LOOKS == 0) && Instant::now() > deadline {
            return Err(Foul::TooSlow(limit));
        }
        if is_tick && !game.clock_runs() {
            unpadded.get_or_insert_with(|| game.clone());
        } else if let Some(twin) = &mut unpadded {
            // Should it go another way, it is not asked at the end.
            twin.step(&command, &mut events).ok();
        }
        game.step(&command, &mut events).map_err(|refusal| {
            let cause = format!("step {}, `{command}`: {refusal}", index + 1);
            Foul::Replay(ReplayError::Unplayable(cause))
        })?;
        events.clear();
    }
    let outcome = game.outcome().ok_or(Foul::Unfinished)?;
    let board = game.board().ok_or(Foul::Assisted)?;
    let score = game.total();
    let twin = unpadded.filter(|twin| twin.outcome() == Some(outcome) && twin.total() == score);
    let crew = career::crew_suffix(&board).trim_start_matches('-').to_owned();
    Ok(Verdict { crew, score, ending: twin.unwrap_or(game).checksum() })
}

/// With the checksum of its last state. The bot makes a few random moves in the opening.
fn sample<G: Bots>(bot: &str, setup: Setup, number: u64) -> Option<(Replay, String)> {
    const SLIPS: u32 = 3;
    let opening_steps = G::TICKING.map_or(40, |ticking| 30 * ticking.hz);
    let (_, make) = G::BOTS.iter().find(|(name, _)| *name == bot)?;
    let mut bot: Box<dyn Bot<G>> =
        if bot == "random" { Box::new(RandomBot::new(number)) } else { make(&setup) };
    let mut rng = Rng::stream(number, "sample", 0);
    let mut run = Run::<G>::start(setup).ok()?;
    while run.game().outcome().is_none() && run.steps() < G::STEP_LIMIT {
        let slips = run.steps() < opening_steps.into() && rng.below(opening_steps) < SLIPS;
        let command = if slips {
            let mut options = run.game().options();
            options.swap_remove(rng.below(options.len() as u32) as usize)
        } else {
            bot.choose(run.game())
        };
        run.step(&command, &mut Vec::new()).ok()?;
    }
    run.game().outcome().map(|_| (run.replay(), run.game().checksum()))
}
