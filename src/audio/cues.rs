//! The sounds of shared controls.

use super::synth::{Tone, Wave};
use super::{Cue, Songbook, mix};

static TUNES: Songbook = Songbook::new("arcade.txt", include_str!("../../assets/tunes/arcade.txt"));

pub const TAP: Cue =
    Cue::effect("tap", |_| Some(mix([Tone::new(Wave::Sine, 620.0, 0.07).slide(440.0).gain(0.25)])));

pub const CONFIRM: Cue = Cue::tune(&TUNES, "confirm");

/// Something that the player tried is not allowed.
pub const REFUSE: Cue = Cue::tune(&TUNES, "refuse");

pub const NEW_BEST: Cue = Cue::tune(&TUNES, "new-best");
