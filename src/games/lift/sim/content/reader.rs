//! Reads the `key = value` lines that site and puzzle files are made of.

use super::setting::Setting;
use super::site_error::{SiteError, SiteFault};
use crate::engine::text;

pub const MAX_SITE_BYTES: usize = 16 << 10;

pub type Settings<'a> = Vec<(&'static str, Setting<'a>)>;

/// The line that each key of a file is on.
pub struct KeyLines(Vec<(&'static str, usize)>);

impl KeyLines {
    /// Puts a fault of the whole file on the line of the key that it is about, or else on the first.
    pub fn blame(&self, fault: SiteFault) -> SiteError {
        let line = fault.key().and_then(|key| self.line_of(key));
        SiteError { line: Some(line.unwrap_or(1)), fault }
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.0.iter().find(|(known, _)| *known == key).map(|&(_, line)| line)
    }
}

pub fn text_of(bytes: &[u8]) -> Result<&str, SiteError> {
    within_limit(bytes)?;
    text::from_utf8(bytes).map_err(|line| SiteError { line: Some(line), fault: SiteFault::NotUtf8 })
}

/// Every setting is valid afterwards, those that the text leaves out too.
pub fn read(text: &str, mut settings: Settings) -> Result<KeyLines, SiteError> {
    within_limit(text.as_bytes())?;
    let mut seen = KeyLines(Vec::new());
    for (line, number) in text::lines(text).zip(1..) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let on_this_line = |fault| SiteError { line: Some(number), fault };
        let key = read_line(line, &mut settings).map_err(on_this_line)?;
        if let Some(first_line) = seen.line_of(key) {
            return Err(on_this_line(SiteFault::Repeated { key, first_line }));
        }
        seen.0.push((key, number));
    }
    vet(&settings).map_err(|fault| seen.blame(fault))?;
    Ok(seen)
}

pub fn vet(settings: &Settings) -> Result<(), SiteFault> {
    match settings.iter().find(|(_, setting)| !setting.is_valid()) {
        Some((key, setting)) => Err(SiteFault::Missing { key, allowed: setting.allowed() }),
        None => Ok(()),
    }
}

/// Whether any line starts with one of these keys.
pub fn has_any_key(text: &str, keys: &[&str]) -> bool {
    // Without its zero bytes UTF-16 is recognised too, and can be refused as such.
    let text = text.replace(['\0', char::REPLACEMENT_CHARACTER], "");
    let mut firsts = text::lines(&text).filter_map(|line| line.split_once('='));
    firsts.any(|(first, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(first.trim())))
}

pub fn keys(settings: &Settings) -> Vec<&'static str> {
    settings.iter().map(|(key, _)| *key).collect()
}

/// Applies one line and returns its key.
fn read_line(line: &str, settings: &mut Settings) -> Result<&'static str, SiteFault> {
    let (key, value) = line.split_once('=').ok_or_else(|| SiteFault::NotASetting(line.into()))?;
    let key = key.trim().to_ascii_lowercase();
    let Some(index) = settings.iter().position(|(known, _)| *known == key) else {
        return Err(SiteFault::UnknownKey { key, known: keys(settings) });
    };
    let (key, setting) = &mut settings[index];
    // Text keeps its `#`, as in "Tower #1". After any other value, one starts a comment.
    let uncommented = value.split('#').next().unwrap_or_default();
    let is_text = matches!(setting, Setting::Name(_) | Setting::Text(_));
    let value = if is_text { value } else { uncommented }.trim();
    match setting.read(value) {
        Some(()) if setting.is_valid() => Ok(key),
        _ => Err(SiteFault::WrongValue { key, value: value.into(), allowed: setting.allowed() }),
    }
}

fn within_limit(bytes: &[u8]) -> Result<(), SiteError> {
    if bytes.len() > MAX_SITE_BYTES {
        return Err(SiteError { line: None, fault: SiteFault::TooLarge });
    }
    Ok(())
}
