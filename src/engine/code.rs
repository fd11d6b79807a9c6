//! Share codes: bytes packed into text that survives a link, a chat message or a file.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

pub const MAX_CODE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    WrongKind,
    TooLarge,
    Damaged,
}

impl fmt::Display for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::WrongKind => "it is not a code of this kind",
            Self::TooLarge => "it is larger than the limit",
            Self::Damaged => "it is damaged or cut short",
        })
    }
}

/// `prefix` names the kind of code and its format version.
pub fn encode(prefix: &str, bytes: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6);
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Takes the bare code or a link that holds it, even if a mail program has wrapped it.
pub fn decode(prefix: &str, text: &str, max_bytes: usize) -> Result<Vec<u8>, CodeError> {
    if text.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLarge);
    }
    let joined: String = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    let mut parts = joined.split(['=', '&', '#']);
    let body = parts.find_map(|part| part.strip_prefix(prefix)).ok_or(CodeError::WrongKind)?;
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, max_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_from_a_link_or_a_wrapped_file() {
        let code = encode("T1-", b"some stage");
        let (head, tail) = code.split_at(9);
        let link = format!("https://example.com/?game=tank#stage={code}&x=1");
        for text in [&code, &link, &format!("\u{feff}{head}\r\n{tail}\r\n")] {
            assert_eq!(decode("T1-", text, 99).unwrap(), b"some stage");
        }
    }

    #[test]
    fn wrong_cut_and_swollen_codes_are_refused() {
        let code = encode("T1-", &[0; 10_000]);
        assert_eq!(decode("R1-", &code, 99), Err(CodeError::WrongKind));
        assert_eq!(decode("T1-", &code, 99), Err(CodeError::TooLarge));
        assert_eq!(decode("T1-", &code[..code.len() - 4], 99_999), Err(CodeError::Damaged));
    }
}
