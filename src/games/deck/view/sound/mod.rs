//! The sound of each action, all synthesised. Those that are melodies are written in `assets/tunes/deck.txt`.

pub mod music;
#[cfg(test)]
mod tests;

use crate::audio::synth::Tone;
use crate::audio::synth::Wave::{Noise, Pulse, Saw, Sine, Triangle};
use crate::audio::{Cue, Songbook, mix};

static TUNES: Songbook =
    Songbook::new("deck.txt", include_str!("../../../../../assets/tunes/deck.txt"));

/// Paper or a blade through the air.
fn swish(from_hz: f32, to_hz: f32, seconds: f32) -> Tone {
    Tone::new(Noise, from_hz, seconds).slide(to_hz).attack(seconds * 0.35).lowpass(4_200.0)
}

fn thud(hz: f32, seconds: f32) -> Tone {
    Tone::new(Sine, hz, seconds).slide(hz * 0.35)
}

/// Struck metal, whose overtones are out of tune with each other.
fn clang(hz: f32, seconds: f32) -> [Tone; 3] {
    [(1.0, 0.16), (2.76, 0.1), (5.4, 0.05)]
        .map(|(ratio, gain)| Tone::new(Sine, hz * ratio, seconds).decay(4.0).gain(gain))
}

/// Its variant is the card's place in the hand.
pub const DRAW: Cue = Cue::effect("deck draw", |place| {
    Some(mix([swish(2_400.0 + 260.0 * f32::from(place), 7_000.0, 0.07).gain(0.2)]))
});

pub const RAISE: Cue = Cue::effect("deck raise", |_| {
    let tick = Tone::new(Triangle, 520.0, 0.06).slide(760.0).gain(0.12);
    Some(mix([swish(3_000.0, 6_000.0, 0.05).gain(0.14), tick]))
});

pub const PLAY: Cue =
    Cue::effect("deck play", |_| Some(mix([swish(900.0, 6_500.0, 0.17).gain(0.36)])));

pub const DISCARD: Cue =
    Cue::effect("deck discard", |_| Some(mix([swish(6_000.0, 1_200.0, 0.2).gain(0.26)])));

pub const SHUFFLE: Cue = Cue::effect("deck shuffle", |_| {
    Some(mix(
        (0..8u8).map(|leaf| swish(5_000.0, 3_000.0, 0.04).gain(0.2).at(f32::from(leaf) * 0.035))
    ))
});

/// Its variant is the blow's weight, from 0 to 2.
pub const HIT: Cue = Cue::effect("deck hit", |weight| {
    let weight = f32::from(weight);
    let crack = Tone::new(Noise, 5_200.0, 0.1 + 0.06 * weight).slide(500.0).decay(3.0).gain(0.26);
    Some(mix([crack, thud(210.0 - 45.0 * weight, 0.14 + 0.08 * weight).gain(0.36 + 0.06 * weight)]))
});

pub const HURT: Cue = Cue::effect("deck hurt", |_| {
    let grunt = Tone::new(Saw, 170.0, 0.2).slide(80.0).lowpass(700.0).gain(0.24);
    Some(mix([grunt, thud(130.0, 0.25).gain(0.36), Tone::new(Noise, 1_800.0, 0.1).gain(0.18)]))
});

pub const BLOCKED: Cue = Cue::effect("deck blocked", |_| {
    Some(mix(clang(640.0, 0.35).into_iter().chain([Tone::new(Noise, 6_000.0, 0.04).gain(0.2)])))
});

pub const GUARD: Cue = Cue::effect("deck guard", |_| {
    Some(mix(clang(330.0, 0.4).into_iter().chain([thud(180.0, 0.1).gain(0.25)])))
});

pub const BURN: Cue = Cue::effect("deck burn", |_| {
    let crackle = (0..5u8)
        .map(|pop| Tone::new(Noise, 7_000.0, 0.015).gain(0.16).at(f32::from(pop * pop) * 0.017));
    Some(mix(crackle.chain([swish(500.0, 2_200.0, 0.36).gain(0.28)])))
});

pub const HEAL: Cue = Cue::tune(&TUNES, "heal");

pub const BOOST: Cue = Cue::effect("deck boost", |_| {
    let swell = |hz: f32| Tone::new(Triangle, hz, 0.26).slide(hz * 2.0).attack(0.05).gain(0.15);
    Some(mix([swell(260.0), swell(390.0)]))
});

pub const HEX: Cue = Cue::effect("deck hex", |_| {
    let sag = |hz: f32| Tone::new(Pulse(0.3), hz, 0.28).slide(hz * 0.55).lowpass(1_100.0).gain(0.1);
    Some(mix([sag(420.0), sag(445.0)]))
});

pub const DEATH: Cue = Cue::effect("deck death", |_| {
    let dust = Tone::new(Noise, 1_600.0, 0.55).slide(160.0).lowpass(1_400.0).gain(0.28);
    Some(mix([dust, thud(120.0, 0.4).gain(0.32).at(0.12)]))
});

pub const TURN: Cue = Cue::tune(&TUNES, "turn");

pub const UNDO: Cue = Cue::effect("deck undo", |_| {
    Some(mix([Tone::new(Triangle, 700.0, 0.16).slide(330.0).attack(0.08).gain(0.24)]))
});

pub const COINS: Cue = Cue::tune(&TUNES, "coins");

pub const DRINK: Cue = Cue::effect("deck drink", |_| {
    let bubble = |index: u8| {
        let hz = 300.0 + 90.0 * f32::from(index);
        Tone::new(Sine, hz, 0.08).slide(hz * 2.2).gain(0.24).at(f32::from(index) * 0.07)
    };
    Some(mix((0..4).map(bubble)))
});

pub const GLINT: Cue = Cue::tune(&TUNES, "glint");

pub const PRIZE: Cue = Cue::tune(&TUNES, "prize");

pub const FORGE: Cue = Cue::effect("deck forge", |_| {
    let blow = |at: f32| clang(880.0 + 500.0 * at, 0.5).map(|tone| tone.at(at));
    Some(mix([blow(0.0), blow(0.16), blow(0.36)].concat()))
});

pub const STEPS: Cue = Cue::effect("deck steps", |_| {
    let step = |at: f32| {
        [thud(150.0, 0.07).gain(0.24).at(at), swish(1_500.0, 700.0, 0.06).gain(0.14).at(at)]
    };
    Some(mix([step(0.0), step(0.13), step(0.26)].concat()))
});

pub const DREAD: Cue = Cue::tune(&TUNES, "dread");

pub const VICTORY: Cue = Cue::tune(&TUNES, "victory");

pub const ADVANCE: Cue = Cue::tune(&TUNES, "advance");

pub const DEFEAT: Cue = Cue::tune(&TUNES, "defeat");

pub const CHANT: Cue = Cue::tune(&TUNES, "chant");

pub const CAST: Cue = Cue::tune(&TUNES, "cast");

pub const ASSIST: Cue = Cue::tune(&TUNES, "assist");
