//! Tunes written as text, in the notation of `docs/internals/sound.md`, and a beat to play them to.

mod metronome;
mod notation;
mod notes;
mod settings;
#[cfg(test)]
mod tests;
mod tune;

use std::sync::OnceLock;

pub use metronome::Metronome;
use tune::Tune;

/// A file of `assets/tunes`, read when it is first played from.
pub struct Songbook {
    pub(super) file: &'static str,
    text: &'static str,
    tunes: OnceLock<Vec<Tune>>,
}

impl Songbook {
    pub const MAX_BYTES: usize = 256 * 1_024;

    /// `file` is unique among all games.
    pub const fn new(file: &'static str, text: &'static str) -> Self {
        Self { file, text, tunes: OnceLock::new() }
    }

    /// The names of a text's tunes, or its first fault with the line.
    pub fn check(text: &str) -> Result<Vec<String>, String> {
        Ok(notation::read(text)?.into_iter().map(|tune| tune.name).collect())
    }

    /// The name, if it has such a tune, for as long as a [`super::Cue`] needs it.
    pub fn name_of(&'static self, name: &str) -> Option<&'static str> {
        self.tune(name).map(|tune| tune.name.as_str())
    }

    /// A faulty file costs its sounds, and not the game.
    pub(super) fn tune(&self, name: &str) -> Option<&Tune> {
        let read = || {
            notation::read(self.text).unwrap_or_else(|fault| {
                eprintln!("pocket-arcade: {}: {fault}", self.file);
                Vec::new()
            })
        };
        self.tunes.get_or_init(read).iter().find(|tune| tune.name == name)
    }
}
