//! A game's own command-line flags, which a page's address takes too.

use crate::engine::{Game, Setup};

/// Its value lands in [`Setup::options`] under `name`.
pub struct Flag {
    pub name: &'static str,
    pub value: &'static str,
    pub help: &'static str,
}

/// Why the command line is starting a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Script,
    Sim,
}

pub trait Flags: Game {
    const FLAGS: &'static [Flag] = &[];

    /// Makes a set-up from flags self-contained: reads the files that it names and fills in defaults.
    fn prepare(setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        Ok(setup)
    }
}
