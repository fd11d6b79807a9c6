//! The wrapper round everything stored: format version, length and checksum, verified before parsing.

use std::fmt;

use nanoserde::DeJson;
use xxhash_rust::xxh64::xxh64;

const MAGIC: &str = "pocket-arcade";
pub const FORMAT_VERSION: u32 = 1;
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    NotASave,
    TooLarge,
    Newer(u32),
    WrongLength,
    WrongChecksum,
    /// Whole, but its content is not what was asked for.
    Content(String),
}

impl fmt::Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => write!(out, "not a Pocket Arcade save"),
            Self::TooLarge => write!(out, "larger than the {} MiB limit", MAX_BYTES >> 20),
            Self::Newer(version) => write!(
                out,
                "saved by a newer version (format {version}; this one reads {FORMAT_VERSION})"
            ),
            Self::WrongLength => write!(out, "damaged: it is cut short or has grown"),
            Self::WrongChecksum => write!(out, "damaged: its checksum does not match"),
            Self::Content(cause) => write!(out, "unusable: {cause}"),
        }
    }
}

pub fn seal(payload: &str) -> String {
    let sum = xxh64(payload.as_bytes(), 0);
    format!("{MAGIC} {FORMAT_VERSION} {} {sum:016x}\n{payload}", payload.len())
}

pub fn open(sealed: &[u8]) -> Result<&str, SaveError> {
    if sealed.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let rest = sealed.strip_prefix(MAGIC.as_bytes()).ok_or(SaveError::NotASave)?;
    let text = str::from_utf8(rest).map_err(|_| SaveError::WrongChecksum)?;
    let (header, payload) = text.split_once('\n').ok_or(SaveError::WrongLength)?;
    let mut fields = header.split_whitespace();
    match fields.next().and_then(|field| field.parse().ok()) {
        Some(FORMAT_VERSION) => {}
        Some(version) if version > FORMAT_VERSION => return Err(SaveError::Newer(version)),
        _ => return Err(SaveError::NotASave),
    }
    if fields.next() != Some(&payload.len().to_string()) {
        return Err(SaveError::WrongLength);
    }
    if fields.next() != Some(&format!("{:016x}", xxh64(payload.as_bytes(), 0))) {
        return Err(SaveError::WrongChecksum);
    }
    Ok(payload)
}

/// Reads JSON out of an opened envelope.
pub fn parse<T: DeJson>(json: &str) -> Result<T, SaveError> {
    // nanoserde hangs on some malformed text, and anyone can compute a checksum.
    serde_json::from_str::<serde_json::Value>(json)
        .map_err(|error| SaveError::Content(error.to_string()))?;
    T::deserialize_json(json).map_err(|error| SaveError::Content(error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_damage_is_named() {
        let sealed = seal("{\"gold\":15}");
        assert_eq!(open(sealed.as_bytes()), Ok("{\"gold\":15}"));
        assert_eq!(open(b"hello"), Err(SaveError::NotASave));
        assert_eq!(open(&sealed.as_bytes()[..sealed.len() - 1]), Err(SaveError::WrongLength));
        assert_eq!(open(sealed.replace(":15", ":99").as_bytes()), Err(SaveError::WrongChecksum));
        assert_eq!(open(sealed.replacen(" 1 ", " 7 ", 1).as_bytes()), Err(SaveError::Newer(7)));
        assert_eq!(open(&vec![0; MAX_BYTES + 1]), Err(SaveError::TooLarge));
    }

    #[test]
    fn json_cut_inside_an_unknown_key_is_an_error() {
        assert!(parse::<crate::engine::Setup>("{\"later\":[[1,").is_err());
    }
}
