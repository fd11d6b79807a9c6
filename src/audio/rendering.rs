//! Turns a [`Mix`] into a WAV file, a frame's share of work at a time.
//!
//! Each stage is an `async` function only so that it can stop between blocks, and go on in the next frame.

use std::cell::Cell;
use std::future::poll_fn;
use std::io::Cursor;
use std::ops::Range;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::mix::{LOOP_BLOCK, LOUDNESS_WINDOW, Mix, energy, peak};
use super::synth::{Oscillator, SAMPLE_RATE};

/// What one frame may do. It is counted, not timed, so that tests can hold it and any device gets the same share.
pub const FRAME_WORK: usize = 900_000;
/// The work of each stage for one sample.
pub(super) const TONE_WORK: usize = 4;
/// The first touch of new memory is slow.
const FILL_WORK: usize = 3;
const WRAP_WORK: usize = 4;
const PASS_WORK: usize = 1;
const STRETCH_WORK: usize = 6;
const ENCODE_WORK: usize = 2;
/// A browser copies the whole file when it is handed over.
const HAND_OVER_WORK: usize = 1;
/// The samples between two chances to stop.
const BLOCK: usize = 2_048;

/// The mixer has no limiter, so no levelled sound may take more than a part of full scale.
const PEAK_LIMIT: f32 = 0.42;
/// A recording that is all but silent is meant to be, and its hiss is not brought up.
const GAIN_LIMIT: f32 = 16.0;
/// A shorter loop is repeated before it is stretched, so that its pitch barely moves.
const SHORTEST_STRETCHED: usize = 32 * LOOP_BLOCK;
const WAV_HEADER_BYTES: usize = 44;

/// The work that is left in this frame.
#[derive(Clone, Default)]
struct Allowance(Rc<Cell<usize>>);

impl Allowance {
    /// Waits for a frame that has this much left. What no frame could afford takes a whole one.
    async fn spend(&self, work: usize) {
        let pay = |_: &mut Context| match self.0.get().checked_sub(work.min(FRAME_WORK)) {
            Some(left) => {
                self.0.set(left);
                Poll::Ready(())
            }
            None => Poll::Pending,
        };
        poll_fn(pay).await;
    }
}

pub struct Rendered {
    pub wav: Vec<u8>,
    pub seconds: f32,
}

pub struct Rendering {
    /// Roughly its work in all, so that short sounds can go first.
    pub size: usize,
    allowance: Allowance,
    task: Pin<Box<dyn Future<Output = Rendered>>>,
}

impl Rendering {
    pub fn new(mix: Mix, is_loop: bool) -> Self {
        let size = mix.length() + mix.tones.iter().map(|tone| tone.span().len()).sum::<usize>();
        let allowance = Allowance::default();
        let task = Box::pin(render(mix, is_loop, allowance.clone()));
        Self { size, allowance, task }
    }

    /// Does what it can with `work`, and leaves the rest there. Drop it once it has given its file.
    pub fn advance(&mut self, work: &mut usize) -> Option<Rendered> {
        self.allowance.0.set(*work);
        let progress = self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        *work = self.allowance.0.get();
        match progress {
            Poll::Ready(rendered) => Some(rendered),
            Poll::Pending => None,
        }
    }
}

async fn render(mix: Mix, is_loop: bool, allowance: Allowance) -> Rendered {
    let mut samples = mixed(&mix, &allowance).await;
    if let Some(length) = mix.loop_samples {
        wrap(&mut samples, length, &allowance).await;
    }
    if let Some(loudness) = mix.loudness {
        level(&mut samples, loudness, &allowance).await;
    }
    if is_loop && !samples.len().is_multiple_of(LOOP_BLOCK) {
        samples = in_whole_blocks(&samples, &allowance).await;
    }
    let wav = wav_file(&samples, &allowance).await;
    allowance.spend(samples.len() * HAND_OVER_WORK).await;
    Rendered { wav, seconds: samples.len() as f32 / SAMPLE_RATE as f32 }
}

fn blocks(span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = span.end;
    span.step_by(BLOCK).map(move |start| start..end.min(start + BLOCK))
}

async fn mixed(mix: &Mix, allowance: &Allowance) -> Vec<f32> {
    let length = mix.length();
    let mut samples = Vec::with_capacity(length);
    for block in mix.recording.chunks(BLOCK) {
        allowance.spend(block.len() * FILL_WORK).await;
        samples.extend_from_slice(block);
    }
    for block in blocks(samples.len()..length) {
        allowance.spend(block.len() * FILL_WORK).await;
        samples.resize(block.end, 0.0);
    }
    for &tone in &mix.tones {
        let mut oscillator = Oscillator::new(tone);
        for block in samples[tone.span()].chunks_mut(BLOCK) {
            allowance.spend(block.len() * TONE_WORK).await;
            oscillator.add_to(block);
        }
    }
    samples
}

/// Adds what lies past `length` to the start.
async fn wrap(samples: &mut Vec<f32>, length: usize, allowance: &Allowance) {
    for block in blocks(length..samples.len()) {
        allowance.spend(block.len() * WRAP_WORK).await;
        for index in block {
            samples[index % length] += samples[index];
        }
    }
    samples.truncate(length);
}

async fn level(samples: &mut [f32], wanted: f32, allowance: &Allowance) {
    let mut most_energy = 0.0_f32;
    let mut highest = 0.0_f32;
    for window in samples.chunks(LOUDNESS_WINDOW) {
        allowance.spend(window.len() * 2 * PASS_WORK).await;
        most_energy = most_energy.max(energy(window));
        highest = highest.max(peak(window));
    }
    let loudness = (most_energy / LOUDNESS_WINDOW.min(samples.len()) as f32).sqrt();
    let gain = (wanted / loudness).min(PEAK_LIMIT / highest).min(GAIN_LIMIT);
    for block in samples.chunks_mut(BLOCK) {
        allowance.spend(block.len() * PASS_WORK).await;
        block.iter_mut().for_each(|sample| *sample *= gain);
    }
}

/// A loop, stretched to a length that the native mixer repeats without a seam.
async fn in_whole_blocks(samples: &[f32], allowance: &Allowance) -> Vec<f32> {
    let repeated = SHORTEST_STRETCHED.next_multiple_of(samples.len());
    let length = repeated.next_multiple_of(LOOP_BLOCK);
    let stride = repeated as f64 / length as f64;
    let sample_at = |index: usize| {
        let place = index as f64 * stride;
        let whole = place as usize;
        let before = samples[whole % samples.len()];
        let after = samples[(whole + 1) % samples.len()];
        before + (after - before) * (place - whole as f64) as f32
    };
    let mut stretched = Vec::with_capacity(length);
    for block in blocks(0..length) {
        allowance.spend(block.len() * STRETCH_WORK).await;
        stretched.extend(block.map(sample_at));
    }
    stretched
}

async fn wav_file(samples: &[f32], allowance: &Allowance) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::with_capacity(WAV_HEADER_BYTES + 2 * samples.len()));
    let mut writer = hound::WavWriter::new(&mut file, spec).expect(IN_MEMORY);
    for block in samples.chunks(BLOCK) {
        allowance.spend(block.len() * ENCODE_WORK).await;
        let mut words = writer.get_i16_writer(block.len() as u32);
        for sample in block {
            words.write_sample((sample * f32::from(i16::MAX)) as i16);
        }
        words.flush().expect(IN_MEMORY);
    }
    writer.finalize().expect(IN_MEMORY);
    file.into_inner()
}

#[cfg(test)]
impl Mix {
    /// The samples of its file, and how many frames they took.
    pub fn rendered(self, is_loop: bool) -> (Vec<f32>, usize) {
        let mut rendering = Rendering::new(self, is_loop);
        let finish = |frames| Some((rendering.advance(&mut { FRAME_WORK })?, frames));
        let (rendered, frames) = (1..).find_map(finish).unwrap();
        let words = hound::WavReader::new(&rendered.wav[..]).unwrap().into_samples::<i16>();
        (words.map(|word| f32::from(word.unwrap()) / f32::from(i16::MAX)).collect(), frames)
    }

    pub fn samples(self) -> Vec<f32> {
        self.rendered(false).0
    }
}
