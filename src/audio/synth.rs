//! A small synthesiser: tones with a slide, an envelope and a filter, and the samples of each.

use std::f32::consts::TAU;
use std::ops::{Range, RangeInclusive};

use crate::engine::Rng;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Every tone ends over this long, so that it does not click.
const RELEASE_SECONDS: f32 = 0.004;
/// A fade costs a power, so it is worked out only about this many times a tone, with straight lines between.
const FADE_POINTS: usize = 128;
const FADE_STRIDES: RangeInclusive<usize> = 16..=128;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// With its duty, 0.5 for a square.
    Pulse(f32),
    /// A new random level at each cycle, so that the pitch colours it.
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    hz: f32,
    seconds: f32,
    gain: f32,
    slide_to_hz: Option<f32>,
    start_seconds: f32,
    attack_seconds: f32,
    decay: f32,
    cutoff_hz: Option<f32>,
}

/// The pitch of a MIDI note: 69 is the A of 440 Hz.
pub fn note(midi: u8) -> f32 {
    hertz(midi.into())
}

/// As [`note`], also between the notes.
pub(super) fn hertz(midi: f32) -> f32 {
    440.0 * ((midi - 69.0) / 12.0).exp2()
}

impl Tone {
    pub fn new(wave: Wave, hz: f32, seconds: f32) -> Self {
        Self {
            wave,
            hz,
            slide_to_hz: None,
            start_seconds: 0.0,
            seconds,
            attack_seconds: 0.003,
            decay: 2.0,
            gain: 0.3,
            cutoff_hz: None,
        }
    }

    pub fn at(self, start_seconds: f32) -> Self {
        Self { start_seconds, ..self }
    }

    pub fn slide(self, to_hz: f32) -> Self {
        Self { slide_to_hz: Some(to_hz), ..self }
    }

    pub fn attack(self, attack_seconds: f32) -> Self {
        Self { attack_seconds, ..self }
    }

    /// The power of its fade: 0 holds, 1 is even, and 4 is a pluck.
    pub fn decay(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn lowpass(self, cutoff_hz: f32) -> Self {
        Self { cutoff_hz: Some(cutoff_hz), ..self }
    }

    /// The same sound at another pitch and length, with its gain multiplied.
    pub(super) fn played(self, hz: f32, seconds: f32, volume: f32) -> Self {
        Self { hz, seconds, gain: self.gain * volume, ..self }
    }

    pub(super) fn seconds(&self) -> f32 {
        self.seconds
    }

    /// The samples that it covers.
    pub(super) fn span(&self) -> Range<usize> {
        let start = (self.start_seconds * RATE) as usize;
        start..start + (self.seconds * RATE) as usize
    }

    fn fade_at(&self, sample: usize) -> f32 {
        (1.0 - sample as f32 / RATE / self.seconds).max(0.0).powf(self.decay) * self.gain
    }
}

/// A tone as it sounds, which can stop and go on at any sample.
#[derive(Clone, Copy)]
pub(super) struct Oscillator {
    tone: Tone,
    samples_done: usize,
    hz: f32,
    /// What multiplies the pitch at each sample.
    glide: f32,
    phase: f32,
    noise: f32,
    rng: Rng,
    /// The share of a change that the filter lets through at each sample.
    passed: f32,
    filtered: f32,
}

impl Oscillator {
    pub fn new(tone: Tone) -> Self {
        let span = tone.span();
        let glide = |to_hz: f32| (to_hz / tone.hz).powf(1.0 / span.len() as f32);
        Self {
            tone,
            samples_done: 0,
            hz: tone.hz,
            glide: tone.slide_to_hz.map_or(1.0, glide),
            phase: 0.0,
            noise: 0.0,
            rng: Rng::stream(span.start as u64, "noise", 0),
            passed: tone.cutoff_hz.map_or(1.0, |hz| 1.0 - (-TAU * hz / RATE).exp()),
            filtered: 0.0,
        }
    }

    /// Adds its next samples to these.
    pub fn add_to(&mut self, samples: &mut [f32]) {
        // A copy can stay in registers.
        let mut state = *self;
        let tone = &self.tone;
        let attack_samples = tone.attack_seconds * RATE;
        let release_samples = RELEASE_SECONDS * RATE;
        let all_samples = tone.seconds * RATE;
        let mut fade = tone.fade_at(state.samples_done);
        let (shortest, longest) = FADE_STRIDES.into_inner();
        for stride in
            samples.chunks_mut((all_samples as usize / FADE_POINTS).clamp(shortest, longest))
        {
            let mut done = state.samples_done as f32;
            state.samples_done += stride.len();
            let last_fade = tone.fade_at(state.samples_done);
            let fade_step = (last_fade - fade) / stride.len() as f32;
            for sample in stride {
                let left = all_samples - done;
                let is_at_edge = done < attack_samples || left < release_samples;
                let edge = if is_at_edge {
                    (done / attack_samples).min(left / release_samples)
                } else {
                    1.0
                };
                *sample += state.next_level() * edge * fade;
                fade += fade_step;
                done += 1.0;
            }
            fade = last_fade;
        }
        *self = state;
    }

    #[inline(always)]
    fn next_level(&mut self) -> f32 {
        let level = match self.tone.wave {
            Wave::Sine => sine(self.phase),
            Wave::Triangle => 1.0 - 4.0 * (self.phase - 0.5).abs(),
            Wave::Saw => 2.0 * self.phase - 1.0,
            Wave::Pulse(duty) => 2.0 * (f32::from(self.phase < duty) - duty),
            Wave::Noise => self.noise,
        };
        self.filtered += (level - self.filtered) * self.passed;
        self.phase += self.hz / RATE;
        self.hz *= self.glide;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            let mut rng = self.rng;
            self.noise = rng.between(-1_000, 1_000) as f32 / 1_000.0;
            self.rng = rng;
        }
        self.filtered
    }
}

/// Of a phase from 0 to 1, to within four millionths. The library's is several times slower in wasm.
#[inline(always)]
fn sine(phase: f32) -> f32 {
    let to_middle = 0.5 - phase;
    let angle = (0.25 - (to_middle.abs() - 0.25).abs()) * TAU;
    let square = angle * angle;
    let series = 1.0 / 120.0 - square * (1.0 / 5_040.0 - square * (1.0 / 362_880.0));
    (angle * (1.0 - square * (1.0 / 6.0 - square * series))).copysign(to_middle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{mix, peak};

    #[test]
    fn a_tone_has_its_pitch_length_and_level_and_no_click() {
        let tone = Tone::new(Wave::Sine, note(69), 1.0).decay(0.0).gain(0.5).at(0.5);
        let samples = mix([tone]).samples();
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!(samples.len(), 66_150);
        assert!((440..=441).contains(&rises), "{rises}");
        assert!((peak(&samples) - 0.5).abs() < 0.01);
        assert!(samples.last().unwrap().abs() < 0.01);
    }

    #[test]
    fn the_quick_sine_is_true_to_sixteen_bits() {
        for phase in (0..1_000).map(|step| step as f32 / 1_000.0) {
            assert!((sine(phase) - (phase * TAU).sin()).abs() < 1e-5, "{phase}");
        }
    }
}
