//! Sky Lobby as a [`Game`]: its start, one step, and its end.

use super::saves::migration;
use super::{Command, Event, HZ, Lift, Mode, Refusal};
use crate::engine::{Game, Outcome, PackMark, Setup, Ticking};
use crate::games::lift::packs;

impl Game for Lift {
    const ID: &'static str = "lift";
    const RULES_VERSION: u32 = 2;
    const TICKING: Option<Ticking<Command>> = Some(Ticking { hz: HZ, command: Command::Tick });

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn packs() -> Vec<PackMark> {
        packs::with_mods(|mods| mods.marks())
    }

    fn start(setup: &Setup) -> Result<Self, String> {
        Self::from_setup(setup)
    }

    fn step(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *command {
            _ if self.is_over() => return Err(Refusal::GameOver),
            Command::Tick if !self.offer.is_empty() => return Err(Refusal::PickDue),
            Command::Tick => self.advance(events),
            Command::Pick(index) => self.pick(index, events)?,
            Command::Undo => self.undo(events)?,
            Command::Finish => {
                self.check(command)?;
                self.finished = true;
            }
            Command::Rewind => {
                self.check(command)?;
                self.rewind(events);
            }
            _ => self.edit(command, events)?,
        }
        Ok(())
    }

    fn options(&self) -> Vec<Command> {
        self.sample_options()
    }

    fn clock_runs(&self) -> bool {
        self.check(&Command::Tick).is_ok()
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_lost = || self.loss.is_some() || self.puzzle.is_some() && !self.is_solved();
        self.is_over().then(|| if is_lost() { Outcome::Lost } else { Outcome::Won })
    }

    fn score(&self) -> u64 {
        self.delivered().into()
    }

    fn total(&self) -> u64 {
        self.score() + self.bonus()
    }

    fn board(&self) -> Option<String> {
        match (self.mode, self.twist) {
            _ if self.daily => Some("daily".into()),
            (Mode::Classic, None) => self.site_id.clone(),
            _ => None,
        }
    }

    fn invariants(&self) -> Result<(), String> {
        self.vet_state()
    }

    fn migrate(snapshot: &mut serde_json::Value) {
        migration::migrate(snapshot);
    }

    fn restore(&mut self) {
        let layout = self.in_service().clone();
        self.traffic.connect(&self.site, &self.building, &layout);
        self.traffic.count_calls();
    }
}

impl Lift {
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.make_edits_final();
        self.traffic.tick += 1;
        self.start_moved_items(events);
        self.spawn_riders(events);
        self.traffic.advance(events);
        self.keep_closures(events);
        self.history.record(&self.traffic);
        match self.mode {
            Mode::Puzzle => self.judge_puzzle(),
            Mode::Tutorial => {
                self.advance_lesson(events);
                self.advance_timers(events);
            }
            Mode::Classic | Mode::Endless => {
                self.advance_timers(events);
                if self.loss.is_none() {
                    self.advance_calendar(events);
                }
            }
        }
    }

    fn start_moved_items(&mut self, events: &mut Vec<Event>) {
        let now = self.traffic.tick;
        let delays = &mut self.traffic.delays;
        if delays.iter().any(|delay| delay.ready_tick <= now) {
            let ready = delays.extract_if(.., |delay| delay.ready_tick <= now);
            events.extend(ready.map(|delay| Event::FixtureReady(delay.fixture)));
            self.reconnect();
        }
    }
}
