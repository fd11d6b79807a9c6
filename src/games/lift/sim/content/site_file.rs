//! A site's text format: its rules, and how it is listed.

use super::setting::Setting;
use super::site::Site;
use super::site_error::{SiteError, SiteFault};
use crate::engine::text;

pub const MAX_SITE_BYTES: usize = 16 << 10;
const LAST_IN_ORDER: u8 = 250;

/// A run keeps only `site`, so the rest can change without touching saves or replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteFile {
    pub site: Site,
    /// A line for the title screen, in English.
    pub about: String,
    /// Sites are listed from the lowest.
    pub order: u8,
}

impl Default for SiteFile {
    fn default() -> Self {
        Self { site: Site::default(), about: String::new(), order: LAST_IN_ORDER }
    }
}

impl Site {
    pub fn parse(text: &str) -> Result<Self, SiteError> {
        SiteFile::parse(text).map(|file| file.site)
    }
}

impl SiteFile {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        let mut settings = self.site.settings();
        settings.push(("about", Setting::Text(&mut self.about)));
        settings.push(("order", Setting::Number(&mut self.order, 1..=LAST_IN_ORDER)));
        settings
    }

    pub(super) fn keys() -> Vec<&'static str> {
        Self::default().settings().iter().map(|(key, _)| *key).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SiteError> {
        within_limit(bytes)?;
        let not_text = |line| SiteError { line: Some(line), fault: SiteFault::NotUtf8 };
        Self::parse(text::from_utf8(bytes).map_err(not_text)?)
    }

    /// Reads `key = value` lines.
    pub fn parse(text: &str) -> Result<Self, SiteError> {
        within_limit(text.as_bytes())?;
        let mut file = Self::default();
        let mut seen: Vec<(&str, usize)> = Vec::new();
        for (line, number) in text::lines(text).zip(1..) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let on_this_line = |fault| SiteError { line: Some(number), fault };
            let key = file.read_line(line).map_err(on_this_line)?;
            if let Some(&(_, first_line)) = seen.iter().find(|(known, _)| *known == key) {
                return Err(on_this_line(SiteFault::Repeated { key, first_line }));
            }
            seen.push((key, number));
        }
        file.site.validate().map_err(|fault| {
            let top_floor = seen.iter().find(|(key, _)| *key == "top-floor");
            let blamed = top_floor.filter(|_| matches!(fault, SiteFault::TopBelowStart { .. }));
            SiteError { line: Some(blamed.map_or(1, |&(_, line)| line)), fault }
        })?;
        Ok(file)
    }

    /// Whether any line starts with a site's key, as no other kind of level does.
    pub fn has_a_key(text: &str) -> bool {
        let keys = Self::keys();
        // Without its zero bytes UTF-16 is recognised too, and can be refused as such.
        let text = text.replace(['\0', char::REPLACEMENT_CHARACTER], "");
        let mut firsts = text::lines(&text).filter_map(|line| line.split_once('='));
        firsts.any(|(first, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(first.trim())))
    }

    /// Applies one line and returns its key.
    fn read_line(&mut self, line: &str) -> Result<&'static str, SiteFault> {
        let (key, value) =
            line.split_once('=').ok_or_else(|| SiteFault::NotASetting(line.into()))?;
        let key = key.trim().to_ascii_lowercase();
        let known = self.settings().into_iter().find(|(known, _)| *known == key);
        let (key, mut setting) = known.ok_or(SiteFault::UnknownKey(key))?;
        // Text keeps its `#`, as in "Tower #1". After any other value, one starts a comment.
        let uncommented = value.split('#').next().unwrap_or_default();
        let is_text = matches!(setting, Setting::Name(_) | Setting::Text(_));
        let value = if is_text { value } else { uncommented }.trim();
        match setting.read(value) {
            Some(()) if setting.is_valid() => Ok(key),
            _ => {
                Err(SiteFault::WrongValue { key, value: value.into(), allowed: setting.allowed() })
            }
        }
    }
}

fn within_limit(bytes: &[u8]) -> Result<(), SiteError> {
    if bytes.len() > MAX_SITE_BYTES {
        return Err(SiteError { line: None, fault: SiteFault::TooLarge });
    }
    Ok(())
}
