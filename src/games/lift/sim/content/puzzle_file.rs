//! A puzzle's text format: a fixed building and crowd, the means, the waiting time to beat, and a solution.

use super::forms::Tenths;
use super::reader::{self, Settings};
use super::setting::Setting;
use super::site::Site;
use super::site_error::SiteError;
use super::site_file::LAST_IN_ORDER;
use crate::games::lift::sim::building::Tower;
use crate::games::lift::sim::{Command, Floor, Item};

/// The keys of a site that still mean something in a building that never changes.
const SITE_KEYS: [&str; 13] = [
    "name",
    "look",
    "pieces",
    "columns",
    "slots",
    "ground-slots",
    "longest-shaft",
    "car-riders",
    "commuter-percent",
    "second-ground",
    "deck-percent",
    "bed-percent",
    "hopping-percent",
];
pub const MAX_CROWD: u8 = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleFile {
    pub site: Site,
    /// A hint, in English.
    pub about: String,
    pub order: u8,
    pub towers: Vec<Tower>,
    pub hand: Vec<Item>,
    pub crowd: u8,
    pub riders_a_minute: u8,
    pub wait_to_beat: Tenths,
    pub solution: Vec<Command>,
}

impl Default for PuzzleFile {
    fn default() -> Self {
        Self {
            site: Site { second_tower_week: None, first_rush_week: None, ..Site::default() },
            about: String::new(),
            order: LAST_IN_ORDER,
            towers: Vec::new(),
            hand: Vec::new(),
            crowd: 80,
            riders_a_minute: 60,
            wait_to_beat: Tenths::default(),
            solution: Vec::new(),
        }
    }
}

impl PuzzleFile {
    fn settings(&mut self) -> Settings<'_> {
        let mut settings = self.site.settings();
        settings.retain(|(key, _)| SITE_KEYS.contains(key));
        settings.extend([
            ("about", Setting::Text(&mut self.about)),
            ("order", Setting::Number(&mut self.order, 1..=LAST_IN_ORDER)),
            ("towers", Setting::Form(&mut self.towers)),
            ("hand", Setting::Form(&mut self.hand)),
            ("crowd", Setting::Number(&mut self.crowd, 1..=MAX_CROWD)),
            ("riders-a-minute", Setting::Number(&mut self.riders_a_minute, 10..=250)),
            ("wait-to-beat", Setting::Form(&mut self.wait_to_beat)),
            ("solution", Setting::Form(&mut self.solution)),
        ]);
        settings
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SiteError> {
        Self::parse(reader::text_of(bytes)?)
    }

    pub fn parse(text: &str) -> Result<Self, SiteError> {
        let mut file = Self::default();
        reader::read(text, file.settings())?;
        let mut floors = file.towers.iter().flat_map(|tower| &tower.floors);
        if !floors.any(|floor| matches!(floor, Floor::Home(_))) {
            file.site.commuter_percent = 100;
        }
        Ok(file)
    }

    /// Whether any line starts with a key that only a puzzle has.
    pub fn has_a_key(text: &str) -> bool {
        reader::has_any_key(text, &["towers", "wait-to-beat", "solution"])
    }

    /// Each setting's value, under its key.
    pub fn values(&self) -> Vec<(&'static str, serde_json::Value)> {
        self.clone().settings().iter().map(|(key, setting)| (*key, setting.value())).collect()
    }
}
