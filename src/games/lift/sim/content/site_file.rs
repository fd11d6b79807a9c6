//! A site's text format: its rules, and its place in the career.

use super::reader::{self, Settings};
use super::setting::Setting;
use super::site::Site;
use super::site_error::{SiteError, SiteFault};
use super::twist::Twist;
use crate::engine::code;

const CODE_PREFIX: &str = "L1-";
pub const LAST_IN_ORDER: u8 = 250;

/// The totals that earn one, two and three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars(pub [u32; 3]);

impl Stars {
    pub fn earned_by(self, total: u64) -> u8 {
        self.0.iter().filter(|&&needed| total >= needed.into()).count() as u8
    }
}

/// A total to reach under a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub twist: Twist,
    pub total: u32,
}

/// A run keeps only `site`, so the rest can change without touching saves or replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteFile {
    pub site: Site,
    /// A line for the title screen, in English.
    pub about: String,
    /// Sites are listed from the lowest.
    pub order: u8,
    pub stars: Stars,
    pub stars_to_open: u8,
    pub challenges: Vec<Challenge>,
}

impl Default for SiteFile {
    fn default() -> Self {
        Self {
            site: Site::default(),
            about: String::new(),
            order: LAST_IN_ORDER,
            stars: Stars([500, 2_000, 3_500]),
            stars_to_open: 0,
            challenges: Vec::new(),
        }
    }
}

impl Site {
    pub fn parse(text: &str) -> Result<Self, SiteError> {
        SiteFile::parse(text).map(|file| file.site)
    }

    pub fn to_code(&self) -> String {
        code::encode(CODE_PREFIX, self.to_text().as_bytes())
    }

    /// Reads a code, a link or a file's text.
    pub fn from_shared(text: &str) -> Result<Self, SiteError> {
        match code::decode(CODE_PREFIX, text, reader::MAX_SITE_BYTES) {
            Ok(bytes) => SiteFile::from_bytes(&bytes).map(|file| file.site),
            Err(_) if SiteFile::has_a_key(text) => Self::parse(text),
            Err(error) => Err(SiteError { line: None, fault: SiteFault::Code(error) }),
        }
    }
}

impl SiteFile {
    fn settings(&mut self) -> Settings<'_> {
        let mut settings = self.site.settings();
        settings.extend([
            ("about", Setting::Text(&mut self.about)),
            ("order", Setting::Number(&mut self.order, 1..=LAST_IN_ORDER)),
            ("stars", Setting::Form(&mut self.stars)),
            ("stars-to-open", Setting::Number(&mut self.stars_to_open, 0..=250)),
            ("challenges", Setting::Form(&mut self.challenges)),
        ]);
        settings
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SiteError> {
        Self::parse(reader::text_of(bytes)?)
    }

    pub fn parse(text: &str) -> Result<Self, SiteError> {
        let mut file = Self::default();
        let lines = reader::read(text, file.settings())?;
        file.site.validate().map_err(|fault| lines.blame(fault))?;
        Ok(file)
    }

    /// Whether any line starts with a site's key, as no other game's level does.
    pub fn has_a_key(text: &str) -> bool {
        reader::has_any_key(text, &reader::keys(&Self::default().settings()))
    }

    /// Each setting's value, under its key.
    pub fn values(&self) -> Vec<(&'static str, serde_json::Value)> {
        self.clone().settings().iter().map(|(key, setting)| (*key, setting.value())).collect()
    }

    pub fn challenge(&self, twist: Twist) -> Option<Challenge> {
        self.challenges.iter().copied().find(|challenge| challenge.twist == twist)
    }
}
