//! The laws by name, so that a failure says which game broke which.

use std::fmt::Display;

use strum::Display;

use crate::engine::{Game, Run};

#[derive(Clone, Copy, Display)]
pub enum Law {
    #[strum(to_string = "law 1 (the same set-up and commands give the same states)")]
    Repeatable,
    #[strum(to_string = "law 2 (a refused command changes nothing)")]
    Refusal,
    #[strum(to_string = "law 3 (saving and loading equals never having stopped)")]
    Saving,
    #[strum(to_string = "law 4 (every option is accepted, and there is one until the game ends)")]
    Options,
    #[strum(to_string = "law 5 (the invariants hold after every step)")]
    Invariants,
    #[strum(to_string = "law 6 (damage gives an error, never a panic)")]
    Damage,
}

impl Law {
    #[track_caller]
    pub fn broken<G: Game>(self, run: &Run<G>, cause: impl Display) -> ! {
        panic!("{} breaks {self} at step {} of {:?}: {cause}", G::ID, run.steps(), run.setup())
    }

    #[track_caller]
    pub fn require<G: Game>(self, run: &Run<G>, holds: bool, cause: impl Display) {
        if !holds {
            self.broken(run, cause);
        }
    }

    #[track_caller]
    pub fn expect<G: Game, T>(self, run: &Run<G>, result: Result<T, impl Display>) -> T {
        match result {
            Ok(value) => value,
            Err(cause) => self.broken(run, cause),
        }
    }
}
