//! The cues that are melodies, for two pulse voices, a triangle bass and a noise drum.

use super::OPENING_SECONDS;
use crate::audio::synth::{Tone, Wave, mix, note};

const REST: u8 = 0;
const LEAD: Wave = Wave::Pulse(0.25);
const SECOND: Wave = Wave::Pulse(0.5);
const THIN: Wave = Wave::Pulse(0.125);
/// Takes the edge off a pulse wave, as a television's speaker did.
const TREBLE_HZ: f32 = 5_000.0;

/// MIDI notes with their lengths in steps.
type Line = [(u8, u8)];

fn voice(wave: Wave, gain: f32, step_seconds: f32, line: &Line) -> Vec<Tone> {
    let mut start = 0.0;
    let tones = line.iter().filter_map(|&(pitch, steps)| {
        let seconds = f32::from(steps) * step_seconds;
        let tone = Tone::new(wave, note(pitch), seconds).at(start);
        start += seconds;
        (pitch != REST).then(|| tone.gain(gain).decay(0.6).lowpass(TREBLE_HZ))
    });
    tones.collect()
}

/// A quick figure, and a fainter copy of it just behind.
fn echoed(wave: Wave, step_seconds: f32, line: &Line) -> Vec<Tone> {
    let late = [&[(REST, 2)], line].concat();
    [voice(wave, 0.3, step_seconds, line), voice(SECOND, 0.07, step_seconds, &late)].concat()
}

/// One mark a step: `o` is the bass drum, `x` the snare and `*` the cymbal.
fn drums(step_seconds: f32, pattern: &str) -> Vec<Tone> {
    let hits = pattern.bytes().zip(0u8..).filter_map(|(mark, step)| {
        let hit = match mark {
            b'o' => Tone::new(Wave::Triangle, 170.0, 0.09).slide(50.0).gain(0.3),
            b'x' => Tone::new(Wave::Noise, 7_000.0, 0.07).gain(0.17),
            b'*' => Tone::new(Wave::Noise, 13_000.0, 0.7).decay(3.0).gain(0.13),
            _ => return None,
        };
        Some(hit.at(f32::from(step) * step_seconds))
    });
    hits.collect()
}

/// A bugle call in D that climbs home by way of B flat and C.
#[rustfmt::skip]
pub fn opening() -> Vec<f32> {
    const STEP: f32 = OPENING_SECONDS / 52.0;
    let lead = [
        (69, 2), (74, 1), (74, 1), (74, 2), (78, 2), (81, 3), (78, 1),
        (79, 2), (76, 1), (76, 1), (76, 2), (72, 2), (76, 4),
        (77, 2), (74, 1), (77, 1), (82, 2), (79, 2), (76, 1), (79, 1), (84, 2),
        (86, 3), (81, 1), (86, 1), (81, 1), (86, 10),
    ];
    let second = [
        (66, 2), (69, 1), (69, 1), (69, 2), (74, 2), (78, 3), (74, 1),
        (76, 2), (72, 1), (72, 1), (72, 2), (67, 2), (72, 4),
        (74, 2), (70, 1), (74, 1), (77, 2), (76, 2), (72, 1), (76, 1), (79, 2),
        (78, 3), (74, 1), (78, 1), (74, 1), (78, 10),
    ];
    let bass = [
        (50, 2), (50, 2), (57, 2), (50, 2), (57, 2), (50, 2),
        (48, 2), (48, 2), (55, 2), (48, 2), (55, 2), (48, 2),
        (46, 2), (53, 2), (58, 2), (48, 2), (55, 2), (60, 2),
        (62, 3), (57, 1), (54, 1), (57, 1), (50, 10),
    ];
    mix([
        voice(LEAD, 0.24, STEP, &lead),
        voice(SECOND, 0.11, STEP, &second),
        voice(Wave::Triangle, 0.3, STEP, &bass),
        drums(STEP, "o.xxx.o.x.x.o.xxx.o.x.xxo.xxx.o.xxxxo..xxx*"),
    ].concat())
}

/// The opening's call turned to the minor, and falling.
#[rustfmt::skip]
pub fn game_over() -> Vec<f32> {
    const STEP: f32 = 0.105;
    let lead = [(81, 2), (77, 1), (77, 1), (74, 2), (75, 2), (70, 1), (70, 1), (67, 2), (69, 2), (61, 2), (62, 7)];
    let second = [(77, 2), (74, 1), (74, 1), (69, 2), (70, 2), (67, 1), (67, 1), (63, 2), (64, 2), (55, 2), (53, 7)];
    let bass = [(50, 6), (51, 6), (45, 4), (38, 7)];
    mix([
        voice(LEAD, 0.24, STEP, &lead),
        voice(SECOND, 0.1, STEP, &second),
        voice(Wave::Triangle, 0.3, STEP, &bass),
        drums(STEP, "o.....o.....o.xxo"),
    ].concat())
}

pub fn pause() -> Vec<f32> {
    mix(echoed(SECOND, 0.06, &[(81, 1), (74, 1), (REST, 1), (79, 1), (86, 4)]))
}

pub fn life() -> Vec<f32> {
    const STEP: f32 = 0.065;
    let lead = [(74, 1), (81, 1), (86, 2), (76, 1), (83, 1), (88, 2), (85, 1), (88, 1), (90, 5)];
    let bass = [(62, 4), (64, 4), (69, 2), (74, 5)];
    mix([echoed(LEAD, STEP, &lead), voice(Wave::Triangle, 0.25, STEP, &bass)].concat())
}

pub fn supply_taken() -> Vec<f32> {
    let climb = [(69, 1), (74, 1), (78, 1), (81, 1), (78, 1), (81, 1), (86, 1), (93, 5)];
    mix(echoed(LEAD, 0.04, &climb))
}

/// Bare fourths that do not resolve: something is waiting.
pub fn supply_appeared() -> Vec<f32> {
    mix(echoed(THIN, 0.05, &[(88, 1), (83, 1), (78, 1), (83, 1), (88, 1), (REST, 1), (88, 3)]))
}
