//! Sound: cues that screens ask for, the synthesiser that makes them, and the speaker that plays them.

mod cue;
pub mod cues;
mod speaker;
pub mod synth;

pub(super) use cue::SoundRequest;
pub use cue::{Channel, Cue};
pub use speaker::Speaker;
