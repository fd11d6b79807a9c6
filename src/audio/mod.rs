//! Sound: the cues that screens ask for, the synthesiser and sequencer that make them, and the speaker.
//!
//! A [`Cue`] gives a [`Mix`], which only describes a sound. The [`Speaker`] renders it a frame's share at a time.

mod cue;
pub mod cues;
mod mix;
mod rendering;
mod sequencer;
mod speaker;
pub mod synth;
#[cfg(test)]
mod tests;

pub use cue::{Channel, Cue, Manner, SoundRequest};
pub use mix::{LOOP_BLOCK, Mix, mix};
#[cfg(test)]
pub use mix::{loudness, peak};
pub use sequencer::{Metronome, Songbook};
pub use speaker::{Speaker, Volumes};
