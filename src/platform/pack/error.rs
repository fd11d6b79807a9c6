//! A pack's limits, and why a pack or one of its files cannot be read.

use std::fmt;

pub const MAX_ZIP_BYTES: usize = 32 << 20;
pub const MAX_FILE_BYTES: usize = 32 << 20;
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// Files and folders alike.
pub const MAX_ENTRIES: usize = 5_000;

pub const HOLDS_NOTHING: &str = "not a pack: it has no deck/*.json, lift/*.txt, numbered level \
                                 files, models/SLOT.glb, sounds/CUE.ogg|wav or CREDITS.txt";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackError {
    /// With the system's reason.
    Unreadable(String),
    NotAZip,
    Damaged,
    TooLarge,
    UnpacksTooLarge,
    TooManyEntries,
    Encrypted,
    /// With the method's name.
    Compression(String),
    /// With the entry's path.
    Outside(String),
}

impl fmt::Display for PackError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(reason) => out.write_str(reason),
            Self::NotAZip => write!(out, "not a pack: it is neither a folder nor a zip"),
            Self::Damaged => write!(out, "the zip is damaged or cut short"),
            Self::TooLarge => {
                write!(out, "the zip is larger than the limit of {} MiB", MAX_ZIP_BYTES >> 20)
            }
            Self::UnpacksTooLarge => {
                let limit = MAX_UNPACKED_BYTES >> 20;
                write!(out, "its files, unpacked, are larger than the limit of {limit} MiB in all")
            }
            Self::TooManyEntries => {
                write!(out, "it has more than the limit of {MAX_ENTRIES} entries")
            }
            Self::Encrypted => write!(out, "the zip is encrypted; zip it without a password"),
            Self::Compression(method) => {
                write!(out, "the zip is compressed with {method}; zip it with Deflate")
            }
            Self::Outside(path) => write!(out, "the path {path:?} leads outside the pack"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    Outside,
    TooLarge,
    /// With the reason.
    Unreadable(String),
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(out, "there is no such file in the pack"),
            Self::Outside => write!(out, "it leads outside the pack"),
            Self::TooLarge => write!(out, "larger than the limit of {} MiB", MAX_FILE_BYTES >> 20),
            Self::Unreadable(reason) => out.write_str(reason),
        }
    }
}
