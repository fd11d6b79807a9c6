//! Each of Sky Lobby's sounds. Those that are melodies are written in `assets/tunes/lift.txt`.

use crate::audio::synth::{Tone, Wave, note};
use crate::audio::{Cue, Songbook, mix};
use crate::games::lift::view::looks;

static TUNES: Songbook =
    Songbook::new("lift.txt", include_str!("../../../../../assets/tunes/lift.txt"));

/// What the building's music is made of.
pub struct Mood {
    pub arrivals: Cue,
    pub chords: Cue,
}

/// Each look has its own.
pub fn calm(music: &looks::Music) -> Mood {
    Mood {
        arrivals: Cue::steps_of(&TUNES, music.arrivals).music(),
        chords: Cue::steps_of(&TUNES, music.chords).music(),
    }
}

pub const TROUBLED: Mood = Mood {
    arrivals: Cue::steps_of(&TUNES, "troubled-arrivals").music(),
    chords: Cue::steps_of(&TUNES, "troubled-chords").music(),
};

pub const BUILD: Cue = Cue::tune(&TUNES, "build");
pub const SWITCH: Cue = Cue::tune(&TUNES, "switch");
pub const PLACE: Cue = Cue::tune(&TUNES, "place");
pub const UNDO: Cue = Cue::tune(&TUNES, "undo");
pub const OPENED: Cue = Cue::tune(&TUNES, "opened");
pub const WEEK: Cue = Cue::tune(&TUNES, "week");
pub const RUSH: Cue = Cue::tune(&TUNES, "rush");
pub const ALARM: Cue = Cue::tune(&TUNES, "alarm");
pub const CLEARED: Cue = Cue::tune(&TUNES, "cleared");
pub const TOWER: Cue = Cue::tune(&TUNES, "tower");
pub const TRAIN: Cue = Cue::tune(&TUNES, "train");
pub const SOLVED: Cue = Cue::tune(&TUNES, "solved");
pub const LOST: Cue = Cue::tune(&TUNES, "lost");

fn thud(from_hz: f32, to_hz: f32, seconds: f32) -> [Tone; 2] {
    [
        Tone::new(Wave::Sine, from_hz, seconds).slide(to_hz).decay(3.0).gain(0.32),
        Tone::new(Wave::Noise, 2_400.0, seconds * 0.7).lowpass(700.0).decay(4.0).gain(0.16),
    ]
}

/// One floor of a drag. It rises with the shaft's length.
pub const RATCHET: Cue = Cue::effect("lift ratchet", |step| {
    Some(mix([Tone::new(Wave::Triangle, note(67 + step), 0.04).gain(0.13)]))
});
pub const RATCHET_STEPS: u8 = 20;

pub const DEMOLISH: Cue = Cue::effect("lift demolish", |_| Some(mix(thud(150.0, 45.0, 0.4))));

pub const GROW: Cue = Cue::effect("lift grow", |_| {
    let knock =
        |index: u8| thud(110.0, 70.0, 0.2).map(|tone| tone.at(0.5 + 0.55 * f32::from(index)));
    Some(mix((0..2).flat_map(knock)))
});

pub const FULL: Cue = Cue::effect("lift full", |_| {
    Some(mix([Tone::new(Wave::Triangle, note(51), 0.12).lowpass(900.0).gain(0.12)]))
});

pub const PULSE: Cue = Cue::effect("lift pulse", |_| {
    let throb = |pitch| Tone::new(Wave::Triangle, note(pitch), 0.3).decay(3.0).gain(0.16);
    Some(mix([56, 57].map(throb)))
});
