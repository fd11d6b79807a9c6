//! A pack's sound as mono samples, and bringing it to the mixer's rate.

use std::f32::consts::PI;

use crate::audio::synth::SAMPLE_RATE;

/// The resampler's sinc reaches this many zero crossings each way, and is tabled this finely between them.
const CROSSINGS: usize = 24;
const STEPS_PER_CROSSING: usize = 2_048;
/// The part of the lower rate's band that is kept. The rest is the filter's slope.
const PASSED: f64 = 0.9;

pub struct Recording {
    pub(super) rate: u32,
    pub(super) samples: Vec<f32>,
}

impl Recording {
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.rate)
    }

    /// By a Blackman-windowed sinc. Past either end the last sample holds, so a loop keeps its seam.
    pub fn resampled(self) -> Vec<f32> {
        if self.rate == SAMPLE_RATE {
            return self.samples;
        }
        let kernel: Vec<_> = (0..CROSSINGS * STEPS_PER_CROSSING).map(windowed_sinc).collect();
        let stride = f64::from(self.rate) / f64::from(SAMPLE_RATE);
        let crossing = stride.max(1.0) / PASSED;
        let reach = CROSSINGS as f64 * crossing;
        let steps = STEPS_PER_CROSSING as f64 / crossing;
        let last = self.samples.len() as i64 - 1;
        let sample_at = |index: usize| {
            let centre = index as f64 * stride;
            let mut sum = 0.0;
            let mut weights = 0.0;
            for source in (centre - reach) as i64..=(centre + reach) as i64 {
                let step = ((source as f64 - centre).abs() * steps + 0.5) as usize;
                let weight = kernel.get(step).unwrap_or(&0.0);
                sum += weight * self.samples[source.clamp(0, last) as usize];
                weights += weight;
            }
            sum / weights
        };
        (0..(self.samples.len() as f64 / stride).ceil() as usize).map(sample_at).collect()
    }
}

fn windowed_sinc(step: usize) -> f32 {
    let angle = PI * step as f32 / STEPS_PER_CROSSING as f32;
    let across = angle / CROSSINGS as f32;
    let window = 0.42 + 0.5 * across.cos() + 0.08 * (2.0 * across).cos();
    if step == 0 { 1.0 } else { window * angle.sin() / angle }
}
