//! A pack's credits: which file holds them, and its text, whole or not at all.

use std::fmt;

use super::{FileError, Pack, is_hidden};
use crate::engine::text;

pub const MAX_BYTES: usize = 64 << 10;
/// In order of preference.
const NAMES: [&str; 4] = ["credits.txt", "credits.txt.txt", "credits.md", "credits"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CreditsError {
    File(FileError),
    TooLarge,
    NotUtf8 { line: usize },
    Control { line: usize },
}

impl fmt::Display for CreditsError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(out),
            Self::TooLarge => write!(out, "larger than the limit of {} KiB", MAX_BYTES >> 10),
            Self::NotUtf8 { line } => {
                write!(out, "line {line}: it is not UTF-8 text; save it as UTF-8")
            }
            Self::Control { line } => write!(out, "line {line}: it holds a control character"),
        }
    }
}

/// `None` unless the path is named as credits are. The lowest is the best.
pub fn rank(path: &str) -> Option<(usize, usize)> {
    let name = path.rsplit('/').next().filter(|_| !is_hidden(path))?;
    let preference = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
    Some((path.matches('/').count(), preference))
}

pub fn choose(paths: &[String]) -> Option<&String> {
    let ranked = paths.iter().filter_map(|path| Some((rank(path)?, path)));
    ranked.min().map(|(_, path)| path)
}

pub fn read(pack: &Pack, path: &str) -> Result<Vec<String>, CreditsError> {
    match pack.read(path) {
        Ok(bytes) => lines(&bytes),
        Err(FileError::TooLarge) => Err(CreditsError::TooLarge),
        Err(error) => Err(CreditsError::File(error)),
    }
}

pub fn lines(bytes: &[u8]) -> Result<Vec<String>, CreditsError> {
    if bytes.len() > MAX_BYTES {
        return Err(CreditsError::TooLarge);
    }
    let text = text::from_utf8(bytes).map_err(|line| CreditsError::NotUtf8 { line })?;
    let shown = |(text, line): (&str, usize)| {
        // Licences are laid out with tabs and page breaks, and joined files keep their byte order marks.
        let text = text.replace(char::is_whitespace, " ").replace('\u{feff}', "");
        if text.contains(char::is_control) {
            return Err(CreditsError::Control { line });
        }
        Ok(text.trim_end().to_owned())
    };
    text::lines(text.trim_end()).zip(1..).map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credits_are_read_whole_however_they_were_saved() {
        let clean = "Art: José\n\nMusic: 김철수\n".repeat(400);
        assert_eq!(lines(clean.as_bytes()).unwrap().join("\n"), clean.trim_end());
        for saved in [
            format!("\u{feff}{}", clean.replace('\n', " \r\n")),
            clean.replace('\n', "\r"),
            clean.replace(' ', "\t").replace("\n\n", "\n\u{c}\n"),
        ] {
            assert_eq!(lines(saved.as_bytes()), lines(clean.as_bytes()));
        }
    }

    #[test]
    fn credits_that_would_be_garbled_or_cut_are_refused() {
        assert_eq!(lines(b"Art\nJos\xe9"), Err(CreditsError::NotUtf8 { line: 2 }));
        assert_eq!(lines(b"\xff\xfeA\0"), Err(CreditsError::NotUtf8 { line: 1 }));
        assert_eq!(lines(b"A\0r\0t\0"), Err(CreditsError::NotUtf8 { line: 1 }));
        assert_eq!(lines(b"Art\n\x1b[1m"), Err(CreditsError::Control { line: 2 }));
        assert_eq!(lines(&[b'a'; MAX_BYTES + 1]), Err(CreditsError::TooLarge));
    }
}
