//! A sound described: its tones or its recording, and how it is finished. Describing one costs little.

use std::rc::Rc;

use super::synth::{SAMPLE_RATE, Tone};

/// The native mixer glitches at a loop's seam unless its length is a multiple of this.
pub const LOOP_BLOCK: usize = 4_096;
/// Loudness is that of a sound's loudest stretch of this many samples.
pub(super) const LOUDNESS_WINDOW: usize = SAMPLE_RATE as usize / 20;

#[derive(Clone, Default)]
pub struct Mix {
    pub(super) tones: Vec<Tone>,
    pub(super) recording: Rc<[f32]>,
    pub(super) loop_samples: Option<usize>,
    pub(super) loudness: Option<f32>,
}

pub fn mix(tones: impl IntoIterator<Item = Tone>) -> Mix {
    Mix { tones: tones.into_iter().collect(), ..Mix::default() }
}

impl Mix {
    /// Mono samples at 44.1 kHz.
    pub fn recorded(recording: Rc<[f32]>) -> Self {
        Self { recording, ..Self::default() }
    }

    /// Makes it exactly so long. What rings past the end is heard at the start of the next round.
    pub fn looped(self, samples: usize) -> Self {
        Self { loop_samples: Some(samples.max(1)), ..self }
    }

    /// Brings it to this RMS level, as far as headroom allows.
    pub fn levelled(self, loudness: f32) -> Self {
        Self { loudness: Some(loudness), ..self }
    }

    /// In samples, with what rings past a loop's end.
    pub(super) fn length(&self) -> usize {
        let ends = self.tones.iter().map(|tone| tone.span().end);
        ends.chain(self.loop_samples).fold(self.recording.len(), usize::max)
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| if sample.abs() > peak { sample.abs() } else { peak })
}

/// The RMS level of the loudest window.
#[cfg(test)]
pub fn loudness(samples: &[f32]) -> f32 {
    let most = samples.chunks(LOUDNESS_WINDOW).map(energy).fold(0.0, f32::max);
    (most / LOUDNESS_WINDOW.min(samples.len()) as f32).sqrt()
}

pub(super) fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}
