//! The game's rules as tests, and the small buildings that they share.

mod balance;
mod calendar;
mod cars;
mod catalogue;
mod crowds;
mod danger;
mod faults;
mod items;
mod modes;
mod puzzle_files;
mod puzzles;
mod reasons;
mod released;
mod routing;
mod saving;
mod scripts;
mod service;
mod shafts;
mod sight;
mod site_codes;
mod sites;
mod street;
mod towers;

use crate::engine::{Bot, Game, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{
    Car, Colour, Command, Event, HZ, Item, Lift, Mode, Place, Refusal, SITE_TEXT, ShaftId,
    Whereabouts,
};

/// A floor of the first tower.
fn at(floor: u8) -> Place {
    Place::new(0, floor)
}

/// A run that checks its invariants after every step and keeps its events.
struct Stage {
    lift: Lift,
    events: Vec<Event>,
}

impl Stage {
    /// See [`Lift::staged`] for the picture. The script's commands are parted by `;`.
    fn new(picture: &str, script: &str) -> Self {
        Self::with_items(picture, &[], script)
    }

    fn with_items(picture: &str, items: &[Item], script: &str) -> Self {
        let mut stage = Self::of(Lift::staged(picture, Mode::Classic));
        items.iter().for_each(|&item| stage.lift.grant(item));
        stage.play(script);
        stage
    }

    fn of(lift: Lift) -> Self {
        Self { lift, events: Vec::new() }
    }

    fn step(&mut self, command: &Command) {
        self.lift.step(command, &mut self.events).unwrap_or_else(|why| panic!("{command}: {why}"));
        self.lift.invariants().unwrap();
    }

    fn play(&mut self, script: &str) {
        for line in script.split(';').filter(|line| !line.trim().is_empty()) {
            self.step(&line.parse().unwrap());
        }
    }

    /// Also checks that the refusal changed nothing.
    fn refusal(&mut self, line: &str) -> Refusal {
        let before = self.lift.checksum();
        let refusal = self.lift.step(&line.parse().unwrap(), &mut self.events).unwrap_err();
        assert_eq!(self.lift.checksum(), before);
        refusal
    }

    /// Returns the rider's id.
    fn rider(&mut self, place: Place, colour: Colour) -> u32 {
        self.events.extend(self.lift.add_rider(place, colour, None));
        self.lift.spawned() - 1
    }

    fn crowd(&mut self, count: u32, place: Place, colour: Colour) {
        for _ in 0..count {
            self.rider(place, colour);
        }
    }

    fn tick(&mut self) {
        if !self.lift.offer.is_empty() {
            self.step(&Command::Pick(0));
        }
        self.step(&Command::Tick);
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds * HZ).for_each(|_| self.tick());
    }

    /// Returns the ticks that it took, which must be under five minutes.
    fn until(&mut self, done: impl Fn(&Lift) -> bool) -> u32 {
        let start = self.lift.tick();
        while !done(&self.lift) {
            assert!(self.lift.tick() - start < 300 * HZ, "it never happened");
            self.tick();
        }
        self.lift.tick() - start
    }

    fn until_all_arrive(&mut self) -> u32 {
        self.until(|lift| lift.delivered() == lift.spawned())
    }

    fn car(&self, id: ShaftId) -> &Car {
        self.lift.cars().find(|(shaft, _)| shaft.id == id).unwrap().1
    }

    fn whereabouts(&self, id: u32) -> Whereabouts {
        self.lift.riders().find(|(rider, _)| rider.id == id).unwrap().1
    }

    /// The shaft that a waiting rider queues for, if it has a route.
    fn queue_of(&self, id: u32) -> Option<ShaftId> {
        match self.whereabouts(id) {
            Whereabouts::Waiting { shaft, .. } => shaft,
            other => panic!("rider {id} is not waiting: {other:?}"),
        }
    }

    /// The floors where doors have opened, in order.
    fn stops(&self) -> Vec<u8> {
        let floor = |event: &Event| match event {
            Event::DoorsOpened { place, .. } => Some(place.floor),
            _ => None,
        };
        self.events.iter().filter_map(floor).collect()
    }

    /// Who has boarded which shaft, in order.
    fn boardings(&self) -> Vec<(u32, ShaftId)> {
        let boarding = |event: &Event| match *event {
            Event::Boarded { rider, shaft } => Some((rider, shaft)),
            _ => None,
        };
        self.events.iter().filter_map(boarding).collect()
    }
}

/// Lets `sky` play until the game ends or `watch`, which sees each step's events, returns false.
fn watch_sky(setup: &Setup, mut watch: impl FnMut(&Lift, &[Event]) -> bool) -> Lift {
    let mut lift = Lift::start(setup).unwrap();
    let mut bot = Planner::sky();
    let mut events = Vec::new();
    while !lift.is_over() && watch(&lift, &events) {
        events.clear();
        lift.step(&bot.choose(&lift), &mut events).unwrap();
    }
    lift
}

fn endless(seed: u64) -> Setup {
    Setup::seeded(seed).with("mode", "endless")
}

/// An Endless run on a site with these lines.
fn on_site(seed: u64, rules: &str) -> Setup {
    endless(seed).with(SITE_TEXT, format!("name = Test\n{rules}"))
}

/// One tower of 14 floors with pieces to spare, which neither grows nor has a rush.
fn on_still_site(rules: &str) -> Setup {
    let still =
        "floors = 14\npieces = 60\ngrowth = 0\nsecond-tower-week = never\nfirst-rush-week = never";
    on_site(1, &format!("{still}\n{rules}"))
}
