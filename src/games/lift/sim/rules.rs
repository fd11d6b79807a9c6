//! Sky Lobby as a [`Game`]: one step, and the commands on offer.

use super::command::Command;
use super::event::Event;
use super::layout::{Fixture, Item};
use super::place::{FloorSet, GROUND, Place};
use super::refusal::Refusal;
use super::state::{Lift, Mode};
use super::time::HZ;
use crate::engine::{Game, Outcome, Rng, Setup, Ticking};

impl Game for Lift {
    const ID: &'static str = "lift";
    const RULES_VERSION: u32 = 1;
    const TICKING: Option<Ticking<Command>> = Some(Ticking { hz: HZ, command: Command::Tick });

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, String> {
        Self::from_setup(setup)
    }

    fn step(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *command {
            _ if self.is_over() => return Err(Refusal::GameOver),
            Command::Tick if !self.offer.is_empty() => return Err(Refusal::PickDue),
            Command::Tick => self.advance(events),
            Command::Pick(index) => {
                let item = *self.offer.get(usize::from(index)).ok_or(Refusal::NoSuchOffer)?;
                self.offer.clear();
                self.items_earned.push(item);
                events.push(Event::Picked(item));
            }
            Command::Undo => self.undo(events)?,
            Command::Finish => {
                self.check(command)?;
                self.finished = true;
            }
            _ => self.edit(command, events)?,
        }
        Ok(())
    }

    fn options(&self) -> Vec<Command> {
        let picks = (0..self.offer.len() as u8).map(Command::Pick);
        let mut options = Vec::new();
        for command in [Command::Tick].into_iter().chain(picks).chain(self.sample_edits()) {
            if !options.contains(&command) && self.check(&command).is_ok() {
                options.push(command);
            }
        }
        options
    }

    fn clock_runs(&self) -> bool {
        self.check(&Command::Tick).is_ok()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then_some(if self.loss.is_some() { Outcome::Lost } else { Outcome::Won })
    }

    fn score(&self) -> u64 {
        self.delivered().into()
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

    /// A run holds its own copy of its site, so one that is no longer built in plays on as a player's own.
    fn migrate(snapshot: &mut serde_json::Value) {
        if let Some(id) = snapshot.get_mut("site_id")
            && super::SITES.iter().all(|(known, _)| id != known)
        {
            id.take();
        }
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
        self.advance_timers(events);
        self.history.record(&self.traffic);
        match self.mode {
            Mode::Tutorial => self.advance_lesson(events),
            _ if self.loss.is_none() => self.advance_calendar(events),
            _ => {}
        }
    }

    fn start_moved_items(&mut self, events: &mut Vec<Event>) {
        let (now, delays) = (self.traffic.tick, &mut self.traffic.delays);
        if delays.iter().any(|delay| delay.ready_tick <= now) {
            let ready = delays.extract_if(.., |delay| delay.ready_tick <= now);
            events.extend(ready.map(|delay| Event::FixtureReady(delay.fixture)));
            self.reconnect();
        }
    }

    /// A few edits of every kind, which change from tick to tick. Some may be refused.
    fn sample_edits(&self) -> Vec<Command> {
        let mut rng = Rng::stream(self.seed, "options", self.tick().into());
        let mut floor = |lo: u8, hi: u8| rng.between(lo.into(), hi.into()) as u8;
        let (mut edits, mut fixtures) = (Vec::new(), Vec::new());
        for tower in 0..self.building.towers.len() as u8 {
            let top = self.building.height(tower);
            let lo = floor(GROUND, top - 1);
            for (lo, hi) in [(GROUND, top), (GROUND, lo + 1), (lo, floor(lo + 1, top))] {
                edits.push(Command::Build { lo, hi, tower, column: None });
            }
            let place = Place::new(tower, lo);
            fixtures.extend([
                Fixture::SkyLobby(place),
                Fixture::Escalator(place),
                Fixture::Bridge(lo),
            ]);
        }
        for shaft in &self.layout.shafts {
            let (id, top) = (shaft.id, self.building.height(shaft.tower));
            let (lo, stop) = (floor(GROUND, shaft.hi - 1), floor(shaft.lo, shaft.hi));
            edits.extend([
                Command::Resize { shaft: id, lo: shaft.lo, hi: top },
                Command::Resize { shaft: id, lo, hi: floor(lo + 1, top) },
                Command::Stop { shaft: id, floor: stop, on: !shaft.stops.contains(stop) },
                Command::Stops { shaft: id, stops: FloorSet::span(shaft.lo, stop) },
                Command::Demolish(id),
            ]);
            fixtures.extend([Fixture::Express(id), Fixture::DoubleDecker(id)]);
        }
        let in_hand: Vec<Item> = self.items();
        fixtures.retain(|fixture| in_hand.contains(&fixture.item()));
        edits.extend(fixtures.into_iter().map(Command::Place));
        edits.extend(self.layout.fixtures.iter().copied().map(Command::Remove));
        edits.push(Command::Undo);
        edits
    }
}
