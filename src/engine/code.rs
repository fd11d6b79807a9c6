//! Share codes: bytes packed into text that survives a link, a chat message or an e-mail.
//!
//! A code's own stream says where it ends and carries a checksum. So the reader need not know what
//! surrounds it: it keeps only the letters that a code can have, and reads on from each prefix.

use std::fmt;

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::{Engine, alphabet};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

pub const MAX_CODE_BYTES: usize = 2 << 20;
/// A message may show a shortened code before the whole one. Each try can read all of the text.
const MAX_TRIES: usize = 16;
/// A link that a mail scanner has wrapped in its own is percent-encoded once more.
const ENCODING_DEPTH: usize = 3;
/// What HTML puts inside a long line. Other marks have no letter that a code has.
const MARKUP: [&str; 9] =
    ["<br>", "<br/>", "<br />", "<wbr>", "<wbr/>", "&gt;", "&nbsp;", "&shy;", "&#8203;"];
/// The words after a code are decoded with it, so the last letter can be any.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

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
    format!("{prefix}{}", BASE64.encode(packed))
}

/// Whether a code of this kind, whole or not, starts anywhere in the text.
pub fn holds(prefix: &str, text: &str) -> bool {
    let searched = &text[..text.floor_char_boundary(MAX_CODE_BYTES)];
    bodies(prefix, &letters(searched)).next().is_some()
}

/// Reads the first whole code in the text, whatever lies round it or breaks it up.
pub fn decode(prefix: &str, text: &str, max_bytes: usize) -> Result<Vec<u8>, CodeError> {
    if text.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLarge);
    }
    let is_named = text.split(|mark| !is_letter(mark)).any(|word| word.starts_with(prefix));
    let mut refusal = if is_named { CodeError::Damaged } else { CodeError::WrongKind };
    for body in bodies(prefix, &letters(text)).take(MAX_TRIES) {
        match unpack(body, max_bytes) {
            Ok(bytes) => return Ok(bytes),
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

fn is_letter(mark: char) -> bool {
    mark.is_ascii_alphanumeric() || matches!(mark, '-' | '_')
}

/// The text with its escapes undone, less all that cannot be part of a code.
fn letters(text: &str) -> String {
    let mut plain = text.to_owned();
    for _ in 0..ENCODING_DEPTH {
        plain = percent_decode_str(&plain).decode_utf8_lossy().into_owned();
    }
    for markup in MARKUP {
        plain = plain.replace(markup, "");
    }
    let mut letters = String::new();
    for mark in plain.chars() {
        match mark {
            // Typographic hyphens, and the dash that smart punctuation makes of two.
            '\u{2010}' | '\u{2011}' => letters.push('-'),
            '\u{2014}' => letters.push_str("--"),
            _ if is_letter(mark) => letters.push(mark),
            _ => {}
        }
    }
    letters
}

/// What follows each prefix that a stream follows.
fn bodies<'a>(prefix: &'a str, letters: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = letters.match_indices(prefix).map(|(at, _)| &letters[at + prefix.len()..]);
    rests.filter(|rest| has_zlib_header(rest))
}

fn has_zlib_header(body: &str) -> bool {
    let header = body.get(..3).and_then(|start| BASE64.decode(start).ok());
    let Some(&[method, flags]) = header.as_deref() else { return false };
    method & 0x8f == 8 && u16::from_be_bytes([method, flags]).is_multiple_of(31)
}

fn unpack(body: &str, max_bytes: usize) -> Result<Vec<u8>, CodeError> {
    // One letter left over holds less than a byte.
    let length = body.len() - usize::from(body.len() % 4 == 1);
    let packed = BASE64.decode(&body[..length]).map_err(|_| CodeError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, max_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    use super::*;
    use crate::engine::Rng;

    fn noise(length: u64) -> Vec<u8> {
        let mut rng = Rng::stream(length, "code", 0);
        (0..length).map(|_| rng.below(256) as u8).collect()
    }

    fn wrapped(text: &str, width: usize, between: &str) -> String {
        let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        lines.collect::<Vec<_>>().join(between)
    }

    fn as_sent(code: &str) -> Vec<String> {
        let link = format!("https://example.com/?game=tank#stage={code}");
        let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        vec![
            code.into(),
            format!("{link}&x=1"),
            format!("Try this {code} and tell me what you think"),
            format!("이거 해봐{code}ㅋㅋ"),
            format!("see{code}thanks"),
            format!("It is 100% fun: {link}."),
            format!("\"{code}\""),
            format!("“{code}”, 「{code}」"),
            format!("({link})"),
            format!("<{link}>"),
            format!("`{code}`"),
            format!("__{code}__"),
            format!("[my stage]({link})"),
            format!("[{}…]({link})", &link[..55]),
            format!("T1-style tanks, T1-1000:\n{code}\n-- \nSent from my phone"),
            format!("<a href=\"{link}\">here</a>"),
            format!("\u{feff}{}\r\n", wrapped(code, 9, "\r\n")),
            format!("On Monday, Ann wrote:\n> {}\n\nNice!", wrapped(&link, 38, "\n> ")),
            format!(">> {}", wrapped(code, 20, " \r\n>> ")),
            wrapped(&link.replace('=', "=3D"), 75, "=\r\n"),
            wrapped(code, 30, "<br>\n&gt; "),
            wrapped(code, 10, "<wbr>"),
            wrapped(code, 2, "\u{200b}"),
            wrapped(code, 7, "\u{ad}"),
            code.replace('_', "\\_"),
            code.replace('-', "\u{2011}"),
            code.replace("--", "\u{2014}"),
            escaped(&wrapped(&link, 50, "\u{200b}\n> ")),
            format!("https://scanner.example/?url={}&data=05", escaped(&escaped(&link))),
        ]
    }

    #[test]
    fn a_code_is_found_in_whatever_a_chat_or_an_e_mail_makes_of_it() {
        for bytes in (200..212).map(noise) {
            for text in as_sent(&encode("T1-", &bytes)) {
                assert_eq!(decode("T1-", &text, 999).as_ref(), Ok(&bytes), "{text}");
                assert!(holds("T1-", &text) && !holds("R1-", &text), "{text}");
            }
        }
    }

    #[test]
    fn a_cut_code_is_refused_in_every_form() {
        let code = encode("T1-", &noise(200));
        for length in 3..code.len() {
            assert_eq!(decode("T1-", &code[..length], 999), Err(CodeError::Damaged), "{length}");
        }
        let holed = format!("{}{}", &code[..80], &code[84..]);
        for text in [&code[..40], &code[..code.len() - 3], &holed].into_iter().flat_map(as_sent) {
            assert_eq!(decode("T1-", &text, 999), Err(CodeError::Damaged), "{text}");
        }
    }

    #[test]
    fn wrong_and_swollen_codes_are_refused() {
        let code = encode("T1-", &[0; 10_000]);
        assert_eq!(decode("R1-", &code, 99), Err(CodeError::WrongKind));
        assert_eq!(decode("T1-", &code, 99), Err(CodeError::TooLarge));
        assert_eq!(decode("T1-", &" ".repeat(MAX_CODE_BYTES + 1), 99), Err(CodeError::TooLarge));
        assert!(!holds("T1-", "name: T1-1000"));
    }

    #[test]
    fn only_so_many_false_starts_are_tried() {
        let code = encode("T1-", b"some stage");
        let after = |count| decode("T1-", &(code[..9].repeat(count) + &code), 99);
        assert!(after(MAX_TRIES - 1).is_ok());
        assert!(after(MAX_TRIES).is_err());
        assert!(after(200_000).is_err());
    }
}
