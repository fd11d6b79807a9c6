//! The two lengths in a WAV file that symphonia would get wrong.

use std::borrow::Cow;

use super::decoding::SoundError;
use crate::platform::pack::MAX_FILE_BYTES;

/// A chunk starts with its name and its length.
const HEADER_BYTES: usize = 8;
const FIRST_CHUNK: usize = 12;

fn is_wav(file: &[u8]) -> bool {
    file.starts_with(b"RIFF") && file.get(HEADER_BYTES..FIRST_CHUNK) == Some(b"WAVE")
}

fn word(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?) as usize)
}

/// Where a chunk starts, and the length that it claims.
fn chunk(file: &[u8], name: &[u8; 4]) -> Option<(usize, usize)> {
    let mut at = FIRST_CHUNK;
    loop {
        let claimed = word(file, at + 4)?;
        if file[at..].starts_with(name) {
            return Some((at, claimed));
        }
        at += HEADER_BYTES + claimed.min(file.len()).next_multiple_of(2);
    }
}

/// A program that writes to a pipe cannot go back to fill in the lengths, and leaves zero or a huge number.
pub fn with_true_lengths(file: &[u8]) -> Result<Cow<'_, [u8]>, SoundError> {
    if !is_wav(file) {
        return Ok(Cow::Borrowed(file));
    }
    let (data_at, claimed) = chunk(file, b"data").ok_or(SoundError::Cut)?;
    let room_in_all = file.len() - HEADER_BYTES;
    let room = room_in_all - data_at;
    let is_unknown =
        claimed > MAX_FILE_BYTES || (claimed == 0 && word(file, 4) != Some(room_in_all));
    if !is_unknown && claimed > room {
        return Err(SoundError::Cut);
    }
    let mut mended = file.to_vec();
    for (at, length) in [(0, room_in_all), (data_at, if is_unknown { room } else { claimed })] {
        mended[at + 4..at + HEADER_BYTES].copy_from_slice(&(length as u32).to_le_bytes());
    }
    Ok(Cow::Owned(mended))
}

/// How many samples a compressed file says that it has.
pub fn stated_samples(file: &[u8]) -> Option<usize> {
    let (at, _) = is_wav(file).then(|| chunk(file, b"fact"))??;
    word(file, at + HEADER_BYTES).filter(|&count| count > 0)
}
