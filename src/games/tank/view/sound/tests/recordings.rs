//! The reading of a pack's recordings.

use std::f64::consts::TAU;
use std::io::Cursor;

use strum::VariantArray;

use super::super::Sound;
use super::super::decoding::{decode, read};
use super::super::recording::Recording;
use super::{in_place_of, samples};
use crate::audio::synth::SAMPLE_RATE;
use crate::audio::{loudness, peak};
use crate::engine::Rng;

const TONE: &[u8] = include_bytes!("../../../../../../tests/data/tone-1000hz.ogg");
const FLAC: &[u8] = include_bytes!("../../../../../../tests/data/tone-1000hz.flac");
const MP3: &[u8] = include_bytes!("../../../../../../tests/data/tone-1000hz.mp3");

fn sine(hz: f64, rate: u32, count: u32) -> Vec<f32> {
    (0..count)
        .map(|index| (0.5 * (TAU * hz * f64::from(index) / f64::from(rate)).sin()) as f32)
        .collect()
}

/// The largest difference away from the ends, in decibels below the tones of these tests.
fn error_db(samples: &[f32], expected: &[f32]) -> f32 {
    let errors: Vec<_> = samples.iter().zip(expected).map(|(a, b)| a - b).collect();
    20.0 * (peak(&errors[2_000..errors.len() - 2_000]) / 0.5).log10()
}

#[test]
fn resampling_keeps_pitch_and_length_and_folds_nothing_back() {
    for (rate, hz) in [(8_000, 3_000.0), (22_050, 5_000.0), (48_000, 12_000.0), (96_000, 1_000.0)] {
        let samples = Recording { rate, samples: sine(hz, rate, rate / 5) }.resampled();
        assert!(samples.len().abs_diff(8_820) <= 1);
        let error = error_db(&samples, &sine(hz, SAMPLE_RATE, 8_820));
        assert!(error < -55.0, "{rate} Hz: {error} dB");
    }
    let too_high = Recording { rate: 48_000, samples: sine(23_000.0, 48_000, 9_600) }.resampled();
    assert!(error_db(&too_high, &[0.0; 8_820]) < -55.0);
}

fn wav(channels: u16, rate: u32, bits: u16, samples: &[f32]) -> Vec<u8> {
    use hound::SampleFormat::{Float, Int};
    let sample_format = if bits == 32 { Float } else { Int };
    let spec = hound::WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for &sample in samples.iter().flat_map(|sample| [sample].repeat(channels.into())) {
        match sample_format {
            Float => writer.write_sample(sample).unwrap(),
            Int => writer.write_sample((sample * (1 << (bits - 1)) as f32) as i32).unwrap(),
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn ogg_and_each_kind_of_wav_give_the_same_tone() {
    let tone = sine(1_000.0, 48_000, 24_000);
    let wavs = [(1, 8), (2, 16), (2, 24), (6, 32)]
        .map(|(channels, bits)| wav(channels, 48_000, bits, &tone));
    for file in wavs.iter().map(Vec::as_slice).chain([TONE]) {
        let recording = read(file).unwrap();
        assert_eq!(recording.seconds(), 0.5);
        assert!(error_db(&recording.resampled(), &sine(1_000.0, SAMPLE_RATE, 22_050)) < -24.0);
    }
}

/// A mono WAV file at 8 kHz, with `before` ahead of its format and `more` at that one's end.
fn riff(before: &[u8], [encoding, block, bits]: [u16; 3], more: &[u8], data: &[u8]) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format = [encoding, 1, 8_000, 0, 0, 0, block, bits].map(u16::to_le_bytes).concat();
    let format = chunk(b"fmt ", &[&format, more].concat());
    chunk(b"RIFF", &[b"WAVE", before, &format, &chunk(b"data", data)].concat())
}

#[test]
fn wav_files_as_recorders_and_pipes_write_them_play_whole() {
    let data = [0, 0x40].repeat(800);
    let plain = riff(&[], [1, 2, 16], &[], &data);
    let with_lengths = |in_all: u32, of_data: u32| {
        [&plain[..4], &in_all.to_le_bytes(), &plain[8..40], &of_data.to_le_bytes(), &data].concat()
    };
    for file in [
        riff(b"bext\x03\0\0\0odd\0", [1, 2, 16], &[], &data),
        riff(&[], [1, 4, 32], &[0, 0], &[0, 0, 0, 0x40].repeat(800)),
        riff(&[], [3, 8, 64], &[], &0.5_f64.to_le_bytes().repeat(800)),
        with_lengths(1_636, u32::MAX),
        with_lengths(u32::MAX, u32::MAX),
        with_lengths(0x7fff_f024, 0x7fff_f000),
        with_lengths(36, 0),
        [&plain[..], b"TAG and a title"].concat(),
    ] {
        assert_eq!(read(&file).map(|recording| recording.samples), Ok(vec![0.5; 800]));
    }
    assert_eq!(read(&adpcm()).unwrap().samples, [0.5; 800]);
}

fn adpcm() -> Vec<u8> {
    let block = [&[0, 0x40, 0, 0][..], &[0; 252]].concat();
    riff(b"fact\x04\0\0\0\x20\x03\0\0", [0x11, 256, 4], &[2, 0, 0xf9, 1], &block.repeat(2))
}

#[test]
fn flac_and_mp3_give_the_same_tone() {
    for file in [FLAC, MP3] {
        let recording = read(file).unwrap();
        assert_eq!(recording.seconds(), 0.25);
        assert!(error_db(&recording.resampled(), &sine(1_000.0, SAMPLE_RATE, 11_025)) < -20.0);
        assert!(read(&file[..file.len() * 3 / 4]).is_err());
        assert!(damage(file, 300) > 0);
    }
}

#[test]
fn a_recording_past_a_limit_is_refused_with_the_cause() {
    for (file, cause) in [
        (wav(1, 8_000, 8, &vec![0.0; 240_001]), "limit of 30 seconds"),
        (wav(1, 100, 16, &[0.0]), "100 Hz"),
        (wav(9, 8_000, 16, &[0.0]), "9 channels"),
        (wav(1, 8_000, 32, &[f32::NAN]), "not a number"),
        (wav(1, 8_000, 16, &[]), "no sound"),
    ] {
        assert!(read(&file).is_err_and(|error| error.to_string().contains(cause)), "{cause}");
    }
}

#[test]
fn a_recording_cut_anywhere_is_refused() {
    for file in [TONE, &wav(2, 22_050, 16, &[0.1; 200])] {
        for length in (0..file.len()).step_by(7).chain(page_starts(file)) {
            assert!(read(&file[..length]).is_err(), "{length} of {} bytes", file.len());
        }
    }
}

fn page_starts(file: &[u8]) -> Vec<usize> {
    (0..file.len()).filter(|&at| file[at..].starts_with(b"OggS")).collect()
}

/// Mends each Ogg page's checksum, so that damage reaches the decoder.
fn reseal(file: &mut [u8], starts: &[usize]) {
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(file.len());
        file[start + 22..start + 26].fill(0);
        let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
        let sum = file[start..end]
            .iter()
            .fold(0, |sum, &byte| (0..8).fold(sum ^ (u32::from(byte) << 24), shift));
        file[start + 22..start + 26].copy_from_slice(&sum.to_le_bytes());
    }
}

/// How many of the damaged copies were refused. No panic is caught, as on a phone.
fn damage(file: &[u8], rounds: u64) -> usize {
    let starts = page_starts(file);
    let is_refused = |&seed: &u64| {
        let mut rng = Rng::stream(seed, "damage", 0);
        let mut file = file.to_vec();
        for _ in 0..=rng.below(3) {
            let at = rng.below(file.len() as u32) as usize;
            file[at] = rng.below(256) as u8;
        }
        reseal(&mut file, &starts);
        let recording = decode(&file);
        assert!(recording.iter().flat_map(|read| &read.samples).all(|sample| sample.is_finite()));
        recording.is_err()
    };
    (0..rounds).filter(is_refused).count()
}

#[test]
fn a_damaged_recording_plays_or_is_refused() {
    assert!((1..300).contains(&damage(TONE, 300)));
    assert!((1..2_000).contains(&damage(&wav(2, 22_050, 16, &[0.1; 8]), 2_000)));
}

#[test]
fn a_codebook_of_too_many_dimensions_is_refused_without_a_panic() {
    let starts = page_starts(TONE);
    let with_dimensions_at = |at: usize| {
        let mut file = TONE.to_vec();
        file[at] = 40;
        reseal(&mut file, &starts);
        decode(&file)
    };
    // Only the codebooks that start on a whole byte are found.
    let codebooks = (0..TONE.len()).filter(|&at| TONE[at..].starts_with(b"BCV"));
    let errors = Vec::from_iter(codebooks.filter_map(|at| with_dimensions_at(at + 3).err()));
    assert!(errors.iter().any(|error| error.to_string().contains("impossible sizes")));
}

#[test]
#[ignore = "needs ARCADE_FIXTURES"]
fn fixture_cues_sit_in_our_mix_and_survive_damage() {
    let fixtures = std::env::var("ARCADE_FIXTURES").unwrap();
    let recorded = |&sound: &Sound| {
        let path = format!("{fixtures}/classic-pack/sounds/{}.ogg", sound.name());
        Some((sound, std::fs::read(path).ok()?))
    };
    // The pack has none of an expedition's cues.
    let cues = Vec::from_iter(Sound::VARIANTS.iter().filter_map(recorded));
    assert_eq!(cues.len(), 15);
    for (sound, file) in cues {
        let theirs = in_place_of(sound, read(&file).unwrap().resampled());
        let ratio = loudness(&theirs) / loudness(&samples(sound));
        assert!((0.6..1.5).contains(&ratio), "{}: {ratio}", sound.name());
        assert!(damage(&file, 100) > 0);
    }
}

#[test]
#[ignore = "a long sweep"]
fn thousands_of_damaged_ogg_files_play_or_are_refused() {
    assert!(damage(TONE, 12_000) > 0);
}

#[test]
#[ignore = "a long sweep"]
fn thousands_of_damaged_flac_mp3_and_wav_files_play_or_are_refused() {
    for file in [FLAC, MP3, &wav(2, 22_050, 16, &[0.1; 8]), &adpcm()] {
        assert!(damage(file, 12_000) > 0);
    }
}
