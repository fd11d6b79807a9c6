//! A fight with the plays that can still be taken back.

use nanoserde::{DeJson, SerBin, SerJson};

use super::Fight;
use crate::games::deck::sim::{Event, List, Log, PotionId, Refusal};

type Plays = List<Play, 40>;

#[derive(Clone, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct UndoableFight {
    pub now: Fight,
    /// The fight before `plays`. Undo replays all but the last of them on it.
    checkpoint: Option<Fight>,
    plays: Plays,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Play {
    /// In the hand, or on the belt if `potion` is set.
    pub index: u8,
    pub potion: Option<PotionId>,
    pub target: Option<u8>,
}

impl Play {
    fn make(self, fight: &mut Fight, log: &mut Log) -> Result<(), Refusal> {
        match self.potion {
            Some(potion) => fight.drink(potion, self.target, log),
            None => fight.play(self.index, self.target, log),
        }
    }
}

impl UndoableFight {
    pub fn new(fight: Fight) -> Self {
        Self { now: fight, checkpoint: None, plays: List::default() }
    }

    pub fn play(&mut self, play: Play, log: &mut Log) -> Result<(), Refusal> {
        if self.plays.is_empty() {
            self.checkpoint = Some(self.now);
        }
        let draws = self.now.piles.draws;
        let made = play.make(&mut self.now, log);
        if made.is_ok() {
            self.plays.push(play);
        }
        let revealed = self.now.piles.draws != draws || self.now.outcome().is_some();
        if revealed || self.plays.is_empty() || self.plays.is_full() {
            self.forget_plays();
        }
        made
    }

    pub fn end_turn(&mut self, log: &mut Log) {
        self.forget_plays();
        self.now.end_turn(log);
    }

    pub fn can_undo(&self) -> bool {
        self.rewound().is_some()
    }

    /// Gives the play that it has taken back.
    pub fn undo(&mut self, log: &mut Log) -> Option<Play> {
        self.now = self.rewound()?;
        let play = self.plays.pop();
        if self.plays.is_empty() {
            self.forget_plays();
        }
        log.add(Event::Undone);
        play
    }

    fn forget_plays(&mut self) {
        self.checkpoint = None;
        self.plays.clear();
    }

    /// The fight before the last play. `None` also if the plays no longer fit, as after a rebalance.
    fn rewound(&self) -> Option<Fight> {
        let (_, earlier) = self.plays.split_last()?;
        let mut fight = self.checkpoint?;
        earlier.iter().try_for_each(|play| play.make(&mut fight, &mut Log::silent())).ok()?;
        Some(fight)
    }

    pub fn invariants(&self) -> Result<(), String> {
        self.checkpoint.iter().chain([&self.now]).try_for_each(Fight::invariants)
    }
}
