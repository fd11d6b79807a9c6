//! The wrapper round everything stored: format version, length and checksum, verified before parsing.

use std::fmt;

use nanoserde::DeJson;
use xxhash_rust::xxh64::xxh64;

use super::Lack;

const MAGIC: &str = "pocket-arcade";
pub const FORMAT_VERSION: u32 = 2;
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    NotASave,
    /// With the limit in bytes.
    TooLarge(usize),
    Newer(u32),
    NewerRules,
    NeedsPack(Lack),
    WrongLength,
    WrongChecksum,
    /// Whole, but its content is not what was asked for.
    Content(String),
}

impl fmt::Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => write!(out, "not a Pocket Arcade save"),
            Self::TooLarge(limit) => write!(out, "larger than the {} MiB limit", limit >> 20),
            Self::Newer(version) => write!(
                out,
                "saved by a newer version (format {version}; this one reads {FORMAT_VERSION})"
            ),
            Self::NewerRules => write!(out, "played under a newer version's rules"),
            Self::NeedsPack(lack) => lack.fmt(out),
            Self::WrongLength => write!(out, "damaged: it is cut short or has grown"),
            Self::WrongChecksum => write!(out, "damaged: its checksum does not match"),
            Self::Content(cause) => write!(out, "unusable: {cause}"),
        }
    }
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> Self {
        Self::Content(error.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened<'a> {
    pub format: u32,
    pub payload: &'a str,
}

pub fn seal(payload: &str) -> String {
    seal_as(FORMAT_VERSION, payload)
}

pub fn seal_as(format: u32, payload: &str) -> String {
    let sum = xxh64(payload.as_bytes(), 0);
    format!("{MAGIC} {format} {} {sum:016x}\n{payload}", payload.len())
}

/// A save without what an editor or a mail program adds. No payload has such bytes of its own.
pub fn as_sent(file: &[u8]) -> String {
    String::from_utf8_lossy(file).trim_start_matches('\u{feff}').trim_start().replace("\r\n", "\n")
}

/// Whether a file is meant as a save, whole or not.
pub fn is_sealed(file: &[u8]) -> bool {
    as_sent(&file[..file.len().min(64)]).starts_with(MAGIC)
}

pub fn open(sealed: &[u8]) -> Result<Opened<'_>, SaveError> {
    if sealed.len() > MAX_BYTES {
        return Err(SaveError::TooLarge(MAX_BYTES));
    }
    let rest = sealed.strip_prefix(MAGIC.as_bytes()).ok_or(SaveError::NotASave)?;
    let text = str::from_utf8(rest).map_err(|_| SaveError::WrongChecksum)?;
    let (header, rest) = text.split_once('\n').ok_or(SaveError::WrongLength)?;
    let mut fields = header.split_whitespace();
    let format = match fields.next().and_then(|field| field.parse().ok()) {
        Some(format @ 1..=FORMAT_VERSION) => format,
        Some(version) if version > FORMAT_VERSION => return Err(SaveError::Newer(version)),
        _ => return Err(SaveError::NotASave),
    };
    let length = fields.next().and_then(|field| field.parse().ok());
    let split = length.and_then(|length| rest.split_at_checked(length));
    let (payload, _) =
        split.filter(|(_, after)| after.trim().is_empty()).ok_or(SaveError::WrongLength)?;
    if fields.next() != Some(&format!("{:016x}", xxh64(payload.as_bytes(), 0))) {
        return Err(SaveError::WrongChecksum);
    }
    Ok(Opened { format, payload })
}

/// Reads JSON out of an opened envelope.
pub fn parse<T: DeJson>(json: &str) -> Result<T, SaveError> {
    // nanoserde hangs on some malformed text, and anyone can compute a checksum.
    serde_json::from_str::<serde_json::Value>(json)?;
    T::deserialize_json(json).map_err(|error| SaveError::Content(error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_damage_is_named() {
        let sealed = seal("{\"gold\":15}");
        assert_eq!(open(sealed.as_bytes()), Ok(Opened { format: 2, payload: "{\"gold\":15}" }));
        assert_eq!(open(b"hello"), Err(SaveError::NotASave));
        assert_eq!(open(&sealed.as_bytes()[..sealed.len() - 1]), Err(SaveError::WrongLength));
        assert_eq!(open(sealed.replace(":15", ":99").as_bytes()), Err(SaveError::WrongChecksum));
        assert_eq!(open(sealed.replacen(" 2 ", " 7 ", 1).as_bytes()), Err(SaveError::Newer(7)));
        assert_eq!(open(&vec![0; MAX_BYTES + 1]), Err(SaveError::TooLarge(MAX_BYTES)));
    }

    #[test]
    fn a_save_that_passed_through_an_editor_opens() {
        let edited = format!("\u{feff}{}\n", seal("one\ntwo")).replace('\n', "\r\n");
        assert!(is_sealed(edited.as_bytes()));
        assert_eq!(open(as_sent(edited.as_bytes()).as_bytes()).unwrap().payload, "one\ntwo");
    }

    #[test]
    fn json_cut_inside_an_unknown_key_is_an_error() {
        assert!(parse::<crate::engine::Setup>("{\"later\":[[1,").is_err());
    }
}
