//! The sounds of shared controls.

use super::cue::{Channel, Cue};
use super::synth::{Tone, Wave, mix, note};

const fn effect(name: &'static str, render: fn(u8) -> Option<Vec<f32>>) -> Cue {
    Cue { name, channel: Channel::Effects, render }
}

fn arpeggio(notes: &[u8], step_seconds: f32, ring_seconds: f32) -> Option<Vec<f32>> {
    let tones = notes.iter().zip(0u8..).map(|(&pitch, index)| {
        let tone = Tone::new(Wave::Triangle, note(pitch), ring_seconds);
        tone.gain(0.22).at(f32::from(index) * step_seconds)
    });
    Some(mix(tones))
}

pub const TAP: Cue =
    effect("tap", |_| Some(mix([Tone::new(Wave::Sine, 620.0, 0.07).slide(440.0).gain(0.25)])));

pub const CONFIRM: Cue = effect("confirm", |_| arpeggio(&[72, 79], 0.055, 0.16));

/// Something that the player tried is not allowed.
pub const REFUSE: Cue = effect("refuse", |_| arpeggio(&[53, 50], 0.08, 0.14));

pub const NEW_BEST: Cue = effect("new best", |_| arpeggio(&[72, 76, 79, 84, 79, 88], 0.09, 0.4));
