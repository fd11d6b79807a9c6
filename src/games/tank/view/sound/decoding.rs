//! Decodes a pack's sound file to mono samples, or says why it cannot.

use std::fmt;
use std::io::Cursor;
use std::ops::RangeInclusive;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_OPUS, CODEC_ID_VORBIS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

pub use super::recording::Recording;
use super::{codebooks, wav};

const IMPOSSIBLE_CODEBOOKS: SoundError =
    SoundError::Damaged("its codebooks are of impossible sizes");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SoundError {
    Format,
    /// With the name of the encoding.
    Unsupported(&'static str),
    Cut,
    /// With the details, for its author.
    Damaged(&'static str),
    Empty,
    TooLong,
    Rate(u32),
    Channels(usize),
}

impl SoundError {
    pub const SECONDS_LIMIT: usize = 30;
    pub const RATES: RangeInclusive<u32> = 8_000..=192_000;
    pub const CHANNELS_LIMIT: usize = 8;
}

impl fmt::Display for SoundError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Format => write!(out, "not a WAV, Ogg Vorbis, FLAC or MP3 file"),
            Self::Unsupported(what) => {
                write!(out, "it is {what}, which is not supported; export Ogg Vorbis or plain WAV")
            }
            Self::Cut => write!(out, "the file is cut short"),
            Self::Damaged(details) => write!(out, "the file is damaged: {details}"),
            Self::Empty => write!(out, "it holds no sound"),
            Self::TooLong => {
                write!(out, "it is longer than the limit of {} seconds", Self::SECONDS_LIMIT)
            }
            Self::Rate(rate) => {
                let (low, high) = Self::RATES.into_inner();
                write!(out, "its rate is {rate} Hz; the limits are {low} and {high}")
            }
            Self::Channels(count) => {
                write!(out, "it has {count} channels; the limit is {}", Self::CHANNELS_LIMIT)
            }
        }
    }
}

impl From<Error> for SoundError {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(_) => Self::Cut,
            Error::Unsupported(_) => Self::Format,
            Error::DecodeError(details) | Error::LimitError(details) => Self::Damaged(details),
            _ => Self::Damaged("it holds more than one recording"),
        }
    }
}

pub fn read(file: &[u8]) -> Result<Recording, SoundError> {
    let decoded = std::panic::catch_unwind(|| decode(file));
    decoded.unwrap_or(Err(SoundError::Damaged("its headers are impossible")))
}

/// Android and the web cannot catch a panic, so what symphonia is known to assert on is refused first.
pub(super) fn decode(file: &[u8]) -> Result<Recording, SoundError> {
    if !codebooks::are_sane_in_ogg(file) {
        return Err(IMPOSSIBLE_CODEBOOKS);
    }
    let file = wav::with_true_lengths(file)?;
    let stream = MediaSourceStream::new(Box::new(Cursor::new(&file[..])), Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader = probe.probe(&Hint::new(), stream, Default::default(), Default::default())?;
    let track = reader.default_track(TrackType::Audio).ok_or(SoundError::Format)?.clone();
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
    let codec = codec.ok_or(SoundError::Format)?;
    let rate = checked_rate(codec)?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
    let mut samples =
        mono(&mut *reader, &mut *decoder, track.id, SoundError::SECONDS_LIMIT * rate as usize)?;
    // The reader steps over what it cannot make out, so only the count shows a loss.
    if track.num_frames.is_some_and(|promised| (samples.len() as u64) < promised) {
        return Err(SoundError::Cut);
    }
    // ADPCM fills up its last block.
    let block = codec.frames_per_block.unwrap_or(1) as usize;
    if let Some(stated) = wav::stated_samples(&file)
        && samples.len().abs_diff(stated) < block
    {
        samples.truncate(stated);
    }
    if samples.is_empty() { Err(SoundError::Empty) } else { Ok(Recording { rate, samples }) }
}

/// The sample rate, if the encoding is within every limit.
fn checked_rate(codec: &AudioCodecParameters) -> Result<u32, SoundError> {
    let rate = codec.sample_rate.unwrap_or_default();
    let channels = codec.channels.as_ref().map_or(0, |channels| channels.count());
    let headers = codec.extra_data.as_deref().unwrap_or_default();
    if codec.codec == CODEC_ID_OPUS {
        Err(SoundError::Unsupported("Ogg Opus"))
    } else if !SoundError::RATES.contains(&rate) {
        Err(SoundError::Rate(rate))
    } else if !(1..=SoundError::CHANNELS_LIMIT).contains(&channels) {
        Err(SoundError::Channels(channels))
    } else if codec.codec == CODEC_ID_VORBIS && !codebooks::are_of_sane_size(headers) {
        Err(IMPOSSIBLE_CODEBOOKS)
    } else {
        Ok(rate)
    }
}

fn mono(
    reader: &mut dyn FormatReader,
    decoder: &mut dyn AudioDecoder,
    track: u32,
    most_samples: usize,
) -> Result<Vec<f32>, SoundError> {
    let mut samples = Vec::new();
    let mut interleaved: Vec<f32> = Vec::new();
    while let Some(packet) = reader.next_packet()? {
        // Some encoders end a stream with an empty packet.
        if packet.track_id != track || packet.data.is_empty() {
            continue;
        }
        let block = decoder.decode(&packet)?;
        block.copy_to_vec_interleaved(&mut interleaved);
        if !interleaved.iter().all(|sample| sample.is_finite()) {
            return Err(SoundError::Damaged("it holds a sample that is not a number"));
        }
        let channels = block.spec().channels().count().max(1);
        let mean = |frame: &[f32]| (frame.iter().sum::<f32>() / channels as f32).clamp(-4.0, 4.0);
        samples.extend(interleaved.chunks_exact(channels).map(mean));
        if samples.len() > most_samples {
            return Err(SoundError::TooLong);
        }
    }
    Ok(samples)
}
