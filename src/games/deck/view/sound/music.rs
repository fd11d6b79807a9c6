//! Short loops in D minor: a harp for the road, and the same harp over drums for a fight.

use crate::audio::synth::Wave::{Noise, Sine, Triangle};
use crate::audio::synth::{SAMPLE_RATE, Tone, mix, note};
use crate::audio::{Channel, Cue};
use crate::ui::Ui;

const BARS: usize = 8;
const STEPS_PER_BAR: usize = 8;
/// A whole number of the mixer's blocks, so that the loop has no seam.
const BLOCK: usize = 4_096;

/// The root of each bar, and whether its chord is major.
const ROOTS: [(u8, bool); BARS] = [
    (50, false),
    (46, true),
    (53, true),
    (48, true),
    (50, false),
    (43, false),
    (46, true),
    (45, true),
];
/// Two notes a bar; 0 is a rest.
const TUNE: [u8; BARS * 2] = [69, 74, 77, 74, 72, 69, 67, 0, 69, 77, 74, 70, 74, 77, 76, 73];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Road,
    Fight,
    Boss,
}

const MUSIC: Cue = Cue { name: "deck music", channel: Channel::Music, render };

pub fn play(ui: &mut Ui, mood: Mood) {
    ui.sustain(MUSIC, mood as u8, 0.55);
}

fn render(mood: u8) -> Option<Vec<f32>> {
    let length = [224, 160, 128][usize::from(mood)] * BLOCK;
    let step = length as f32 / SAMPLE_RATE as f32 / (BARS * STEPS_PER_BAR) as f32;
    let mut tones = Vec::new();
    for (bar, &(root, major)) in ROOTS.iter().enumerate() {
        let at = |beat: usize| (bar * STEPS_PER_BAR + beat) as f32 * step;
        let third = 15 + u8::from(major);
        for (beat, interval) in [0, 7, 12, third, 19, third, 12, 7].into_iter().enumerate() {
            let pluck = Tone::new(Triangle, note(root + interval), step * 1.8).decay(3.0);
            tones.push(pluck.gain(0.085).at(at(beat)));
        }
        for (half, &pitch) in
            TUNE[bar * 2..][..2].iter().enumerate().filter(|(_, pitch)| **pitch > 0)
        {
            let flute = Tone::new(Sine, note(pitch), step * 3.8).attack(0.09).decay(1.0);
            tones.push(flute.gain(0.06).at(at(half * 4)));
        }
        let beats: &[usize] = [&[][..], &[0, 3, 4], &[0, 2, 3, 4, 6, 7]][usize::from(mood)];
        for &beat in beats {
            tones.push(Tone::new(Sine, 110.0, 0.2).slide(45.0).gain(0.2).at(at(beat)));
            tones.push(Tone::new(Triangle, note(root - 12), step).gain(0.13).at(at(beat)));
            tones.push(
                Tone::new(Noise, 6_000.0, 0.05).gain(0.03).at(at((beat + 2) % STEPS_PER_BAR)),
            );
        }
    }
    let mut samples = mix(tones);
    samples.resize(samples.len().max(length), 0.0);
    // What rings past the end belongs to the start of the next round.
    let tail = samples.split_off(length);
    samples.iter_mut().zip(tail).for_each(|(sample, ring)| *sample += ring);
    Some(samples)
}
