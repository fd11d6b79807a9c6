//! One day's leaderboard: the player's tries, the bots' par, and friends' runs once they are verified.

use std::cmp::Reverse;

use super::STEPS_A_PIECE;
use crate::engine::{Bot, Day, Game, Order, Setup};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::text;
use crate::kit::Bots;
use crate::kit::{Host, in_this_frame};
use crate::ui::tr;

const PAR_BOTS: &[&str] = &["sky-all-stops", "sky"];

pub struct Entry {
    pub name: String,
    pub score: u64,
    /// A bot is still playing, so its score will rise.
    pub is_pending: bool,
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

    fn play_a_piece(&mut self) {
        let until = self.steps + STEPS_A_PIECE;
        let mut events = Vec::new();
        while self.steps < until && !self.is_done() {
            let refused = self.lift.step(&self.bot.choose(&self.lift), &mut events).is_err();
            self.steps = if refused { Lift::STEP_LIMIT } else { self.steps + 1 };
        }
    }
}

pub struct Leaderboard {
    day: Day,
    pars: Vec<Par>,
}

impl Leaderboard {
    /// The one that is kept, or a new one if that is another day's.
    pub fn of_day(kept: &mut Option<Self>, day: Day) -> &mut Self {
        kept.take_if(|board| board.day != day);
        kept.get_or_insert_with(|| Self::new(day))
    }

    fn new(day: Day) -> Self {
        let setup = Setup::daily(Lift::ID, day);
        let bots = Lift::BOTS.iter().filter(|(name, _)| PAR_BOTS.contains(name));
        let pars = bots.filter_map(|&(name, make)| {
            Some(Par { name, bot: make(&setup), lift: Lift::start(&setup).ok()?, steps: 0 })
        });
        Self { day, pars: pars.collect() }
    }

    /// The day's site, and its twist in words.
    pub fn twist(&self) -> [String; 2] {
        let words = |lift: &Lift| {
            let [_, about] = text::twist(lift.twist?, &lift.site);
            Some([text::site(lift.site_id.as_ref()?), about])
        };
        self.pars.first().and_then(|par| words(&par.lift)).unwrap_or_default()
    }

    /// The bots play on for as long as one frame allows. Gives whether they are done.
    pub fn advance(&mut self) -> bool {
        in_this_frame(|| {
            let Some(par) = self.pars.iter_mut().find(|par| !par.is_done()) else { return true };
            par.play_a_piece();
            false
        })
    }

    /// Where a score stands, in words.
    pub fn standing(&self, score: u64, host: &Host) -> String {
        let entries = self.entries(host);
        if entries.iter().any(|entry| entry.is_pending) {
            return tr!("lift.daily.par_pending");
        }
        let place = 1 + entries.iter().filter(|entry| entry.score > score).count();
        // A replay that was only watched has no entry of its own.
        let count = entries.len() + usize::from(entries.iter().all(|entry| entry.score != score));
        tr!("lift.daily.standing", place = place, count = count)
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
                    score: record.score,
                    is_pending: false,
                    is_own: record.friend.is_none(),
                    replay: record.replay.clone(),
                }
            });
        let pars = self.pars.iter().map(|par| Entry {
            name: tr!(&format!("lift.daily.par.{}", par.name)),
            score: par.lift.total(),
            is_pending: !par.is_done(),
            is_own: false,
            replay: None,
        });
        let mut entries: Vec<_> = runs.chain(pars).collect();
        entries.order_by_key(|entry| (entry.is_pending, Reverse(entry.score)));
        entries
    }
}
