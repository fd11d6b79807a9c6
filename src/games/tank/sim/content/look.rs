//! How a kind of enemy is shown. The rules read none of it.

use enum_map::Enum;
use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::numbers::{Limits, readers};

/// A shape that both model sets have. It is scaled to the enemy's size and painted in its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Enum, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Chassis {
    Basic,
    Fast,
    Power,
    Heavy,
    Mortar,
    Bulwark,
    Sapper,
    Mender,
}

/// As `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u32);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
        let digits = text.strip_prefix('#').filter(is_hex);
        let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        colour.map(Self).ok_or_else(|| format!("`colour` is like \"#a9bbd0\", not {text:?}"))
    }
}

/// The flat icon of a tank from above, in tenths of the units of a grid 12 wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an icon, such as {\"width\": 10}")]
pub struct Silhouette {
    #[serde(deserialize_with = "width")]
    pub width: u8,
    /// The width of each track.
    #[serde(deserialize_with = "track")]
    pub track: u8,
    /// The width of the barrel.
    #[serde(deserialize_with = "bore")]
    pub bore: u8,
    /// How far the barrel reaches from the centre.
    #[serde(deserialize_with = "barrel")]
    pub barrel: u8,
}

impl Silhouette {
    /// It also stands for a player, and for an enemy of any kind.
    pub const PLAIN: Self = Self { width: 100, track: 24, bore: 16, barrel: 56 };
}

impl Default for Silhouette {
    fn default() -> Self {
        Self::PLAIN
    }
}

readers! {
    width: u8 = Limits::tenths("width", 72..=120);
    track: u8 = Limits::tenths("track", 10..=36);
    bore: u8 = Limits::tenths("bore", 10..=40);
    barrel: u8 = Limits::tenths("barrel", 30..=70);
}
