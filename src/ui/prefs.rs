//! The player's settings, which every screen may read.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::locale::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson)]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Prefs {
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
