//! One day's leaderboard: the player's tries, the bots' par, and friends' runs once they are verified.

use std::cmp::Reverse;

use crate::engine::{Bot, Day, Game, Record, Replay, Setup};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::text;
use crate::kit::{Bots, Host, career, replay_problem};
use crate::ui::tr;

const PAR_BOTS: [&str; 2] = ["sky-all-stops", "sky"];
/// The bots play this much in a frame, so that the sheet opens at once.
const STEPS_A_FRAME: u64 = 2_500;

pub struct Entry {
    pub name: String,
    /// `None` while a bot is still playing.
    pub score: Option<u64>,
    pub is_own: bool,
    pub replay: Option<String>,
}

struct Par {
    name: &'static str,
    bot: Box<dyn Bot<Lift>>,
    lift: Lift,
    steps: u64,
}

impl Par {
    fn is_done(&self) -> bool {
        self.lift.is_over() || self.steps >= Lift::STEP_LIMIT
    }
}

pub struct Leaderboard {
    pub day: Day,
    pars: Vec<Par>,
}

impl Leaderboard {
    pub fn new(day: Day) -> Self {
        let setup = Setup::daily(Lift::ID, day);
        let bots = Lift::BOTS.iter().filter(|(name, _)| PAR_BOTS.contains(name));
        let pars = bots.filter_map(|&(name, make)| {
            Some(Par { name, bot: make(&setup), lift: Lift::start(&setup).ok()?, steps: 0 })
        });
        Self { day, pars: pars.collect() }
    }

    /// The day's twist in words.
    pub fn twist(&self) -> [String; 2] {
        let lift = self.pars.first().map(|par| &par.lift);
        lift.and_then(|lift| Some(text::twist(lift.twist?, &lift.site))).unwrap_or_default()
    }

    /// Whether the bots are still playing.
    pub fn advance(&mut self) -> bool {
        let Some(par) = self.pars.iter_mut().find(|par| !par.is_done()) else { return false };
        let (until, mut events) = (par.steps + STEPS_A_FRAME, Vec::new());
        while par.steps < until && !par.is_done() {
            let refused = par.lift.step(&par.bot.choose(&par.lift), &mut events).is_err();
            par.steps = if refused { Lift::STEP_LIMIT } else { par.steps + 1 };
        }
        true
    }

    /// Best first.
    pub fn entries(&self, host: &Host) -> Vec<Entry> {
        let mut tries = 0;
        let runs =
            host.records.iter().filter(|record| record.daily == Some(self.day)).map(|record| {
                tries += u32::from(record.friend.is_none());
                let name =
                    record.friend.clone().unwrap_or_else(|| tr!("lift.daily.try", number = tries));
                Entry {
                    name,
                    score: Some(record.score),
                    is_own: record.friend.is_none(),
                    replay: record.replay.clone(),
                }
            });
        let pars = self.pars.iter().map(|par| Entry {
            name: tr!(&format!("lift.daily.par.{}", par.name)),
            score: par.is_done().then(|| par.lift.score()),
            is_own: false,
            replay: None,
        });
        let mut entries: Vec<_> = runs.chain(pars).collect();
        entries.sort_by_key(|entry| Reverse(entry.score));
        entries
    }
}

/// Plays a friend's code again from its start. The score is the one that comes out here.
pub fn verify(code: &str, host: &Host) -> Result<Record, String> {
    let replay = Replay::from_code(code).map_err(|error| replay_problem(&error))?;
    match replay.setup.daily {
        _ if replay.game != Lift::ID => return Err(tr!("replay.other_game")),
        None => return Err(tr!("lift.daily.not_daily")),
        Some(day) if day != host.today() => return Err(tr!("lift.daily.other_day", day = day)),
        Some(_) => {}
    }
    let run = replay.verify::<Lift>().map_err(|error| replay_problem(&error))?;
    let record = career::record_of(&run, host.unix_seconds).filter(|_| run.game().is_over());
    let record = record.ok_or_else(|| tr!("lift.daily.unfinished"))?;
    if host.records.iter().any(|known| known.checksum == record.checksum) {
        return Err(tr!("lift.daily.known"));
    }
    Ok(record)
}
