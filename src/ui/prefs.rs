//! The player's settings, which every screen may read.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::input::TypedLine;
use super::locale::Language;

const MAX_NAME_LETTERS: usize = 24;

/// A name from anywhere, as it may be kept and shown: one short line, in any script.
pub fn player_name(text: &str) -> String {
    TypedLine::new(text.trim(), MAX_NAME_LETTERS).text().trim().to_owned()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson)]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Prefs {
    /// What friends and boards know the player by. Empty until they give one.
    #[nserde(default)]
    pub name: String,
    /// `None` follows the device.
    pub language: Option<Language>,
    pub effects_percent: u8,
    pub music_percent: u8,
    pub muted: bool,
    pub left_handed: bool,
    pub large_text: bool,
    /// Nothing is told by colour alone: each colour also has a shape.
    pub colour_blind: bool,
    /// No shake, flash or idle decoration, and no long travel.
    pub reduced_motion: bool,
    /// The tank game runs at three quarters of its speed.
    pub slow_action: bool,
    /// Nothing waits to be earned.
    #[nserde(default)]
    pub opens_everything: bool,
    /// `None` lowers it by itself on a slow device.
    pub quality: Option<Quality>,
    pub fullscreen: bool,
    /// Key names by action id, for the actions that the player has rebound.
    pub bindings: BTreeMap<String, Vec<String>>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: String::new(),
            language: None,
            effects_percent: 80,
            music_percent: 70,
            muted: false,
            left_handed: false,
            large_text: false,
            colour_blind: false,
            reduced_motion: false,
            slow_action: false,
            opens_everything: false,
            quality: None,
            fullscreen: false,
            bindings: BTreeMap::new(),
        }
    }
}
