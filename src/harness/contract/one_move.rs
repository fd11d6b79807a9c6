//! The contract's own test: the shortest of games passes, and a lawless one is named with its law.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{Display, EnumString};

use super::{damage, play_lawfully, soak};
use crate::engine::{Game, Outcome, Setup, Ticking};
use crate::kit::Samples;

#[derive(Clone, Debug, PartialEq, Display, EnumString)]
#[strum(parse_err_ty = String, parse_err_fn = String::from)]
enum Command {
    Knock,
}

#[derive(Clone, SerJson, DeJson, SerBin)]
struct Door {
    knocks: u8,
    counts_refused_knocks: bool,
}

/// The seed on which the door breaks the law.
const LAWLESS: u64 = 13;

impl Samples for Door {}

impl Game for Door {
    const ID: &'static str = "door";
    const RULES_VERSION: u32 = 1;
    const TICKING: Option<Ticking<Command>> = None;

    type Command = Command;
    type Event = ();
    type Refusal = &'static str;

    fn start(setup: &Setup) -> Result<Self, String> {
        Ok(Self { knocks: 0, counts_refused_knocks: setup.seed == LAWLESS })
    }

    fn step(&mut self, _: &Command, _: &mut Vec<()>) -> Result<(), &'static str> {
        let is_open = self.knocks > 0;
        self.knocks += u8::from(!is_open || self.counts_refused_knocks);
        if is_open { Err("it is open") } else { Ok(()) }
    }

    fn options(&self) -> Vec<Command> {
        if self.knocks > 0 { vec![] } else { vec![Command::Knock] }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.knocks > 0).then_some(Outcome::Won)
    }

    fn score(&self) -> u64 {
        0
    }

    fn board(&self) -> Option<String> {
        None
    }

    fn invariants(&self) -> Result<(), String> {
        Ok(())
    }
}

#[test]
fn a_game_of_one_move_keeps_the_laws() {
    assert_eq!(play_lawfully::<Door>(1, 4), 1);
    soak::<Door>(100);
    damage::<Door>(20);
}

#[test]
#[should_panic = "door breaks law 2 (a refused command changes nothing) at step 1"]
fn a_failure_names_the_game_and_the_law() {
    play_lawfully::<Door>(LAWLESS, 4);
}
