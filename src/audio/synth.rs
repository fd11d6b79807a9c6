//! A small synthesiser: tones with a slide, an envelope and a filter, mixed into samples.

use std::f32::consts::TAU;

use crate::engine::Rng;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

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
    from_hz: f32,
    to_hz: f32,
    start_seconds: f32,
    seconds: f32,
    attack_seconds: f32,
    decay: f32,
    gain: f32,
    cutoff_hz: Option<f32>,
}

/// The pitch of a MIDI note: 69 is the A of 440 Hz.
pub fn note(midi: u8) -> f32 {
    440.0 * ((f32::from(midi) - 69.0) / 12.0).exp2()
}

impl Tone {
    pub fn new(wave: Wave, hz: f32, seconds: f32) -> Self {
        Self {
            wave,
            from_hz: hz,
            to_hz: hz,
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
        Self { to_hz, ..self }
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

    fn add_to(self, samples: &mut Vec<f32>) {
        const RELEASE_SECONDS: f32 = 0.004;
        let (start, count) = ((self.start_seconds * RATE) as usize, (self.seconds * RATE) as usize);
        samples.resize(samples.len().max(start + count), 0.0);
        let glide = (self.to_hz / self.from_hz).powf(1.0 / count as f32);
        let passed = self.cutoff_hz.map_or(1.0, |hz| 1.0 - (-TAU * hz / RATE).exp());
        let mut rng = Rng::stream(start as u64, "noise", 0);
        let (mut hz, mut phase, mut noise, mut filtered) = (self.from_hz, 0.0f32, 0.0, 0.0);
        for (index, sample) in samples[start..start + count].iter_mut().enumerate() {
            let level = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Saw => 2.0 * phase - 1.0,
                Wave::Pulse(duty) => 2.0 * (f32::from(phase < duty) - duty),
                Wave::Noise => noise,
            };
            filtered += (level - filtered) * passed;
            let time = index as f32 / RATE;
            let edges = (time / self.attack_seconds).min((self.seconds - time) / RELEASE_SECONDS);
            let fade = (1.0 - time / self.seconds).powf(self.decay);
            *sample += filtered * edges.min(1.0) * fade * self.gain;
            (phase, hz) = (phase + hz / RATE, hz * glide);
            if phase >= 1.0 {
                (phase, noise) = (phase.fract(), rng.between(-1_000, 1_000) as f32 / 1_000.0);
            }
        }
    }
}

pub fn mix(tones: impl IntoIterator<Item = Tone>) -> Vec<f32> {
    let mut samples = Vec::new();
    tones.into_iter().for_each(|tone| tone.add_to(&mut samples));
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_length_and_level_and_no_click() {
        let samples = mix([Tone::new(Wave::Sine, note(69), 1.0).decay(0.0).gain(0.5).at(0.5)]);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert_eq!(samples.len(), 66_150);
        assert!((440..=441).contains(&rises) && (peak - 0.5).abs() < 0.01, "{rises} {peak}");
        assert!(samples.last().unwrap().abs() < 0.01);
    }
}
