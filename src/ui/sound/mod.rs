//! Sound: cues that screens ask for, and the synthesiser that makes them.

mod cue;
pub mod cues;
pub mod synth;

pub use cue::{Channel, Cue};
pub(super) use cue::{Manner, SoundRequest};
