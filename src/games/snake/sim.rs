//! The rules: a snake that grows as it eats, and must not meet a wall or itself.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use crate::engine::{Game, Outcome, Rng, Setup, Ticking};

pub const SIDE: i32 = 15;
const WINNING_LENGTH: usize = 100;

/// Column and row.
pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase", parse_err_ty = String, parse_err_fn = unknown)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    #[strum(serialize = "wait 1")]
    Tick,
}

fn unknown(line: &str) -> String {
    format!("{line:?} is not up, down, left or right")
}

pub enum Event {
    Ate,
    Crashed,
}

#[derive(Clone, SerJson, DeJson, SerBin)]
pub struct Snake {
    /// Head first.
    pub body: Vec<Cell>,
    /// Where the head goes next. The snake waits until its player first steers.
    pub ahead: Option<Cell>,
    pub apple: Cell,
    has_crashed: bool,
    apples: Rng,
}

impl Snake {
    pub fn is_free(&self, (x, y): Cell) -> bool {
        (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && !self.body.contains(&(x, y))
    }

    /// The cell that the head would be bound for after this command.
    pub fn aim(&self, command: Command) -> Result<Cell, &'static str> {
        let (x, y) = self.body[0];
        let cell = match command {
            _ if self.outcome().is_some() => return Err("the game is over"),
            Command::Up => (x, y - 1),
            Command::Down => (x, y + 1),
            Command::Left => (x - 1, y),
            Command::Right => (x + 1, y),
            Command::Tick => self.ahead.ok_or("steer first")?,
        };
        if cell == self.body[1] { Err("a snake cannot turn back") } else { Ok(cell) }
    }

    fn crawl_to(&mut self, (x, y): Cell, events: &mut Vec<Event>) {
        if !self.is_free((x, y)) {
            self.has_crashed = true;
            return events.push(Event::Crashed);
        }
        let (neck_x, neck_y) = self.body[0];
        self.ahead = Some((2 * x - neck_x, 2 * y - neck_y));
        self.body.insert(0, (x, y));
        if (x, y) == self.apple {
            events.push(Event::Ate);
            self.place_apple();
        } else {
            self.body.pop();
        }
    }

    fn place_apple(&mut self) {
        while !self.is_free(self.apple) {
            self.apple = (self.apples.between(0, SIDE - 1), self.apples.between(0, SIDE - 1));
        }
    }
}

impl Game for Snake {
    const ID: &'static str = "snake";
    const RULES_VERSION: u32 = 1;
    const TICKING: Option<Ticking<Command>> = Some(Ticking { hz: 6, command: Command::Tick });

    type Command = Command;
    type Event = Event;
    type Refusal = &'static str;

    fn start(setup: &Setup) -> Result<Self, String> {
        let body = vec![(4, 7), (3, 7)];
        let apples = Rng::stream(setup.seed, "apples", 0);
        let mut snake = Self { apple: body[0], body, ahead: None, has_crashed: false, apples };
        snake.place_apple();
        Ok(snake)
    }

    fn step(&mut self, &command: &Command, events: &mut Vec<Event>) -> Result<(), &'static str> {
        let cell = self.aim(command)?;
        match command {
            Command::Tick => self.crawl_to(cell, events),
            _ => self.ahead = Some(cell),
        }
        Ok(())
    }

    fn options(&self) -> Vec<Command> {
        Command::iter().filter(|&command| self.aim(command).is_ok()).collect()
    }

    fn clock_runs(&self) -> bool {
        self.aim(Command::Tick).is_ok()
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = (self.body.len() >= WINNING_LENGTH).then_some(Outcome::Won);
        won.or(self.has_crashed.then_some(Outcome::Lost))
    }

    fn score(&self) -> u64 {
        self.body.len() as u64 - 2
    }

    fn board(&self) -> Option<String> {
        Some(Self::ID.into())
    }

    fn invariants(&self) -> Result<(), String> {
        let is_near = |&(x, y): &Cell| (-1..=SIDE).contains(&x) && (-1..=SIDE).contains(&y);
        let is_whole = (2..=WINNING_LENGTH).contains(&self.body.len());
        let is_sound = is_whole && self.body.iter().chain(&self.ahead).all(is_near);
        is_sound.then_some(()).ok_or("the snake is misshapen".into())
    }
}
