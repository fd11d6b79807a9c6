//! Reads a pack's Ogg Vorbis or WAV file as mono samples, and brings it to the mixer's rate.

use std::f32::consts::PI;
use std::fmt::Display;
use std::io::Cursor;
use std::ops::RangeInclusive;

use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{read_header_ident, read_header_setup};
use lewton::samples::InterleavedSamples;

use super::codebooks;
use crate::ui::synth::SAMPLE_RATE;

const SECONDS_LIMIT: usize = 30;
const RATES: RangeInclusive<u32> = 8_000..=192_000;
const CHANNELS_LIMIT: usize = 8;
const CUT: &str = "the file is cut short";

/// The resampler's sinc reaches this many zero crossings each way, and is tabled this finely between them.
const CROSSINGS: usize = 24;
const STEPS_PER_CROSSING: usize = 2_048;
/// The part of the lower rate's band that is kept. The rest is the filter's slope.
const PASSED: f64 = 0.9;

pub struct Recording {
    pub(super) rate: u32,
    pub(super) samples: Vec<f32>,
}

pub fn read(file: &[u8]) -> Result<Recording, String> {
    let recording = match file.first_chunk() {
        Some(b"OggS") => ogg(file),
        Some(b"RIFF") => wav(file),
        _ => Err("not an Ogg Vorbis or WAV file".into()),
    }?;
    if recording.samples.is_empty() { Err("it holds no sound".into()) } else { Ok(recording) }
}

fn damaged(error: impl Display) -> String {
    format!("the file is cut short or damaged: {error}")
}

/// Packet by packet, since lewton's own reader allocates whatever a damaged comment asks for,
/// takes a file that stops between two pages for a whole one, and pads a short sound.
fn ogg(file: &[u8]) -> Result<Recording, String> {
    let mut reader = ogg::PacketReader::new(Cursor::new(file));
    let mut next = || match reader.read_packet() {
        Ok(Some(packet)) => Ok(packet),
        Ok(None) | Err(ogg::OggReadError::ReadError(_)) => Err(CUT.to_owned()),
        Err(error) => Err(damaged(error)),
    };
    let first = next()?.data;
    if first.starts_with(b"OpusHead") {
        return Err("it is Ogg Opus, which is not supported; export Ogg Vorbis or WAV".into());
    }
    let format = read_header_ident(&first).map_err(damaged)?;
    let mut recording = Recording::new(format.audio_sample_rate, format.audio_channels.into())?;
    let (_comments, setup) = (next()?, next()?.data);
    if !codebooks::are_of_sane_size(&setup) {
        return Err(damaged("its codebooks are of impossible sizes"));
    }
    let blocks = (format.blocksize_0, format.blocksize_1);
    let setup = read_header_setup(&setup, format.audio_channels, blocks).map_err(damaged)?;
    let mut overlap = PreviousWindowRight::new();
    loop {
        let packet = next()?;
        // Some encoders end a stream with an empty packet.
        if !packet.data.is_empty() {
            let block: InterleavedSamples<f32> =
                read_audio_packet_generic(&format, &setup, &packet.data, &mut overlap)
                    .map_err(damaged)?;
            recording.append(&block.samples, block.channel_count)?;
        }
        if packet.last_in_stream() {
            recording.samples.truncate(packet.absgp_page().try_into().unwrap_or(usize::MAX));
            return Ok(recording);
        }
    }
}

fn wav(file: &[u8]) -> Result<Recording, String> {
    let mut reader = hound::WavReader::new(file).map_err(|error| match error {
        hound::Error::Unsupported => "it is a compressed WAV file; export plain PCM".into(),
        error => damaged(error),
    })?;
    let spec = reader.spec();
    let mut recording = Recording::new(spec.sample_rate, spec.channels.into())?;
    let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
    let samples: Result<Vec<f32>, _> = match spec.sample_format {
        hound::SampleFormat::Float => reader.samples().collect(),
        hound::SampleFormat::Int => {
            reader.samples().map(|sample| sample.map(|s: i32| s as f32 / full_scale)).collect()
        }
    };
    recording.append(&samples.map_err(damaged)?, spec.channels.into())?;
    Ok(recording)
}

impl Recording {
    fn new(rate: u32, channels: usize) -> Result<Self, String> {
        if !RATES.contains(&rate) {
            let (low, high) = RATES.into_inner();
            return Err(format!("its rate is {rate} Hz; the limits are {low} and {high}"));
        }
        if !(1..=CHANNELS_LIMIT).contains(&channels) {
            return Err(format!("it has {channels} channels; the limit is {CHANNELS_LIMIT}"));
        }
        Ok(Self { rate, samples: Vec::new() })
    }

    fn append(&mut self, interleaved: &[f32], channels: usize) -> Result<(), String> {
        if self.samples.len() + interleaved.len() / channels > SECONDS_LIMIT * self.rate as usize {
            return Err(format!("it is longer than the limit of {SECONDS_LIMIT} seconds"));
        }
        if !interleaved.iter().all(|sample| sample.is_finite()) {
            return Err("it holds a sample that is not a number".into());
        }
        let mono = |frame: &[f32]| (frame.iter().sum::<f32>() / channels as f32).clamp(-4.0, 4.0);
        self.samples.extend(interleaved.chunks_exact(channels).map(mono));
        Ok(())
    }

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
        let (reach, steps) = (CROSSINGS as f64 * crossing, STEPS_PER_CROSSING as f64 / crossing);
        let last = self.samples.len() as i64 - 1;
        let sample_at = |index: usize| {
            let centre = index as f64 * stride;
            let (mut sum, mut weights) = (0.0, 0.0);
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
