//! Sound: the cues that screens ask for, the synthesiser that makes them, and the speaker.

mod cue;
pub mod cues;
mod speaker;
pub mod synth;

pub use cue::{Channel, Cue, Manner, SoundRequest};
pub use speaker::Speaker;
