//! The bots `search` and `local`: they try changes to a design on imagined futures and keep the best. `search` tries items too.

use super::design::Design;
use super::planner::Planner;
use super::variation::{vary_freely, vary_local};
use crate::engine::{Bot, Game, Rng};
use crate::games::lift::sim::{Command, HZ, Lift, WEEK_TICKS};

/// Before this, any design copes.
const FIRST_WEEK: u32 = 7;
const SEARCH_EVERY_TICKS: u32 = WEEK_TICKS / 2;
const VARIANTS: usize = 10;
const FUTURES: usize = 2;
const HORIZON_TICKS: u32 = 80 * HZ;
/// An item stays for good, so it is tried for longer and more often than a design.
const ITEM_HORIZON_TICKS: u32 = 3 * WEEK_TICKS;
const ITEM_FUTURES: usize = 3;
/// In riders waiting: what one second on a timer weighs, and what a lost run does.
const TIMER_WEIGHT: u32 = 2;
const LOSS_WEIGHT: u32 = 1_000;

pub struct Searcher {
    /// Where it starts, and what it can always fall back on.
    base: Design,
    vary: fn(&mut Design, &mut Rng),
    planner: Planner,
    rng: Rng,
    next_tick: u32,
    tries_items: bool,
}

impl Searcher {
    /// The bot `search`.
    pub fn free(seed: u64) -> Self {
        Self { tries_items: true, ..Self::new(Design::SKY, vary_freely, seed) }
    }

    /// The bot `local`. It looks ahead, as `sky` does not, so that its idea gets every chance.
    pub fn local(seed: u64) -> Self {
        Self::new(Design::LOCAL, vary_local, seed)
    }

    fn new(base: Design, vary: fn(&mut Design, &mut Rng), seed: u64) -> Self {
        let planner = Planner::new(base);
        let rng = Rng::stream(seed, "search bot", 0);
        let next_tick = (FIRST_WEEK - 1) * WEEK_TICKS;
        Self { base, vary, planner, rng, next_tick, tries_items: false }
    }

    fn variant(&mut self) -> Design {
        let mut design = self.planner.design;
        (self.vary)(&mut design, &mut self.rng);
        design
    }

    fn search(&mut self, lift: &Lift) {
        let futures = [(); FUTURES].map(|()| lift.imagined(self.rng.next_u32().into()));
        let mut designs = vec![self.planner.design, self.base];
        designs.extend((0..VARIANTS).map(|_| self.variant()));
        let mut tried = Vec::new();
        let mut best = (u32::MAX, self.planner.clone());
        for design in designs {
            let mut planner = self.planner.clone();
            planner.design = design;
            planner.redraw(lift);
            if !tried.contains(&planner.blueprint) {
                tried.push(planner.blueprint.clone());
                let strain = total_strain(&futures, &planner, HORIZON_TICKS, best.0);
                if strain < best.0 {
                    best = (strain, planner);
                }
            }
        }
        self.planner = best.1;
    }

    fn best_pick(&mut self, lift: &Lift) -> Command {
        let futures = [(); ITEM_FUTURES].map(|()| lift.imagined(self.rng.next_u32().into()));
        let mut best = (u32::MAX, Command::Pick(0));
        for pick in (0..lift.offer.len() as u8).map(Command::Pick) {
            let mut futures = futures.clone();
            if futures.iter_mut().all(|future| future.step(&pick, &mut Vec::new()).is_ok()) {
                let strain = total_strain(&futures, &self.planner, ITEM_HORIZON_TICKS, best.0);
                if strain < best.0 {
                    best = (strain, pick);
                }
            }
        }
        best.1
    }
}

/// It stops adding once it is past `enough`, since it has then lost to another.
fn total_strain(futures: &[Lift], planner: &Planner, horizon_ticks: u32, enough: u32) -> u32 {
    futures.iter().fold(0, |total, future| {
        total + strain(future.clone(), planner.clone(), horizon_ticks, enough.saturating_sub(total))
    })
}

/// Riders waiting and timers filled, added up over each second that a planner plays on.
fn strain(mut lift: Lift, mut planner: Planner, horizon_ticks: u32, enough: u32) -> u32 {
    let end_tick = lift.tick() + horizon_ticks;
    let mut total = 0;
    let mut events = Vec::new();
    while lift.tick() < end_tick && total < enough {
        let command = planner.choose(&lift);
        if lift.step(&command, &mut events).is_err() {
            return total + LOSS_WEIGHT * (end_tick - lift.tick()) / HZ;
        }
        events.clear();
        if command == Command::Tick && lift.tick().is_multiple_of(HZ) {
            let timer_ticks = lift.alarms.iter().map(|alarm| alarm.filled_ticks).max().unwrap_or(0);
            total += lift.waiting() + TIMER_WEIGHT * timer_ticks / HZ;
        }
    }
    total
}

impl Bot<Lift> for Searcher {
    fn choose(&mut self, lift: &Lift) -> Command {
        if self.tries_items && !lift.offer.is_empty() {
            return self.best_pick(lift);
        }
        if lift.offer.is_empty() && lift.puzzle.is_none() && lift.tick() >= self.next_tick {
            self.next_tick = lift.tick() + SEARCH_EVERY_TICKS;
            self.search(lift);
        }
        self.planner.choose(lift)
    }
}
