//! The cues that are noises: guns, hits, explosions and engines.

use crate::audio::synth::{SAMPLE_RATE, Tone, Wave};
use crate::audio::{LOOP_BLOCK, Mix, mix};

/// Whole blocks of the native mixer, so that the engine loops without a seam.
const LOOP_SAMPLES: usize = 8 * LOOP_BLOCK;

pub fn shot() -> Mix {
    mix([
        Tone::new(Wave::Pulse(0.25), 980.0, 0.13).slide(170.0).decay(1.4).lowpass(4_500.0),
        Tone::new(Wave::Noise, 9_000.0, 0.07).slide(2_500.0).gain(0.26),
        Tone::new(Wave::Triangle, 190.0, 0.12).slide(60.0).gain(0.34),
    ])
}

/// A knock, then two pieces landing.
pub fn brick_hit() -> Mix {
    let crumble = |start, hz, gain| Tone::new(Wave::Noise, hz, 0.05).gain(gain).at(start);
    mix([
        Tone::new(Wave::Noise, 3_200.0, 0.11).slide(800.0).gain(0.42).lowpass(3_500.0),
        Tone::new(Wave::Triangle, 240.0, 0.08).slide(90.0).gain(0.36),
        crumble(0.07, 2_200.0, 0.15),
        crumble(0.12, 1_600.0, 0.08),
    ])
}

/// Two pitches that share no harmonics ring like plate.
pub fn steel_hit() -> Mix {
    mix([
        Tone::new(Wave::Pulse(0.5), 1_245.0, 0.13).decay(3.0).gain(0.2).lowpass(5_000.0),
        Tone::new(Wave::Triangle, 1_790.0, 0.17).decay(3.0).gain(0.24),
        Tone::new(Wave::Noise, 14_000.0, 0.02).gain(0.22),
    ])
}

/// A dull clank, and the shell singing off it.
pub fn armour_hit() -> Mix {
    mix([
        Tone::new(Wave::Pulse(0.25), 392.0, 0.09).gain(0.3).lowpass(4_000.0),
        Tone::new(Wave::Pulse(0.5), 571.0, 0.12).gain(0.18).lowpass(4_000.0),
        Tone::new(Wave::Triangle, 2_300.0, 0.2).slide(1_250.0).gain(0.2).at(0.04),
        Tone::new(Wave::Noise, 8_000.0, 0.03).gain(0.25),
    ])
}

pub(super) fn blast(start: f32, seconds: f32, from_hz: f32, gain: f32) -> [Tone; 2] {
    let roar = Tone::new(Wave::Noise, from_hz, seconds).slide(from_hz / 9.0).lowpass(3_800.0);
    let thump = Tone::new(Wave::Triangle, 150.0, seconds * 0.6).slide(38.0);
    [roar.decay(1.7).gain(gain).at(start), thump.gain(gain * 0.6).at(start)]
}

pub fn enemy_explosion() -> Mix {
    mix([blast(0.0, 0.2, 6_500.0, 0.4), blast(0.07, 0.42, 3_400.0, 0.34)].concat())
}

/// Longer and lower than an enemy's, with a dying whine, so that the two are never confused.
pub fn player_explosion() -> Mix {
    let blasts = [(0.0, 0.3, 5_500.0, 0.4), (0.13, 0.4, 3_000.0, 0.34), (0.3, 0.8, 1_900.0, 0.36)];
    let blasts = blasts.into_iter().flat_map(|(at, long, hz, gain)| blast(at, long, hz, gain));
    let whine = Tone::new(Wave::Pulse(0.25), 620.0, 0.75).slide(55.0).decay(1.0).gain(0.11);
    mix(blasts.chain([whine.lowpass(3_000.0)]))
}

pub fn skid() -> Mix {
    let squeal = |start, hz: f32| Tone::new(Wave::Triangle, hz, 0.09).slide(hz * 1.25).at(start);
    let hiss = Tone::new(Wave::Noise, 16_000.0, 0.28).slide(7_000.0).attack(0.04).gain(0.16);
    mix([
        squeal(0.0, 1_500.0),
        squeal(0.06, 1_350.0).gain(0.2),
        squeal(0.12, 1_200.0).gain(0.1),
        hiss,
    ])
}

/// An even train of strokes. Narrow pulses keep harmonics that a phone's speaker can play.
fn engine(strokes: u8, hz: f32, clatter: f32) -> Mix {
    let period = LOOP_SAMPLES as f32 / SAMPLE_RATE as f32 / f32::from(strokes);
    let strokes = mix((0..strokes).flat_map(|stroke| {
        let hz = hz * [1.0, 1.19, 0.94, 1.12][usize::from(stroke % 4)];
        let firing = Tone::new(Wave::Pulse(0.25), hz, period).decay(0.7).lowpass(hz * 9.0);
        let link = Tone::new(Wave::Noise, 3_000.0, period / 2.0).gain(clatter).lowpass(2_200.0);
        [firing, link].map(|tone| tone.at(f32::from(stroke) * period))
    }));
    strokes.looped(LOOP_SAMPLES)
}

pub fn moving() -> Mix {
    engine(16, 98.0, 0.16)
}

pub fn idle() -> Mix {
    engine(8, 62.0, 0.04)
}
