//! The definition of one kind of enemy.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use strum::IntoStaticStr;

use super::endless::Endless;
use super::look::{Colour, Silhouette};
use super::numbers::{Limits, readers};
use super::{Chassis, EnemyId};
use crate::games::tank::sim::{BATTLES, TILE};

/// A narrower hull could push so far past a crossing that it would be taken to be at the next.
pub const MIN_ENEMY_HALF: i32 = TILE * 6 / 10;
/// Gates, lanes and the gap that a shell makes are all two tiles wide.
pub const MAX_ENEMY_HALF: i32 = TILE;
/// Units of half-width in a hundredth of a tile of width.
const HALF_PER_HUNDREDTH: i32 = TILE / 200;
const MAX_NAME_CHARS: usize = 24;
/// More would not fit an entry of the guide on a phone.
const MAX_TEXT_CHARS: usize = 72;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an enemy")]
pub struct EnemyDef {
    pub id: EnemyId,
    /// Without a name or text of its own, it takes those of the locale tables.
    #[serde(default, deserialize_with = "name")]
    pub name: Option<String>,
    #[serde(default, deserialize_with = "text")]
    pub text: Option<String>,
    /// The side of its hull, in hundredths of a tile.
    #[serde(deserialize_with = "size")]
    pub size: i32,
    #[serde(deserialize_with = "health")]
    pub health: u8,
    /// Units a tick, which are also tenths of a tile a second.
    #[serde(deserialize_with = "speed")]
    pub speed: i32,
    pub gun: Gun,
    pub behaviour: Behaviour,
    #[serde(default)]
    pub ability: Option<Ability>,
    #[serde(deserialize_with = "points")]
    pub points: u32,
    pub model: Chassis,
    pub colour: Colour,
    #[serde(default)]
    pub icon: Silhouette,
    /// `None` comes only where a stage's wave names it.
    #[serde(default)]
    pub(super) endless: Option<Endless>,
    /// `None` is never met on an expedition.
    #[serde(default)]
    pub expedition: Option<Muster>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule, such as {\"weight\": 3}")]
pub struct Muster {
    /// The first battle that may send it.
    #[serde(default, deserialize_with = "from")]
    pub from: u32,
    /// How likely it is, against the others.
    #[serde(deserialize_with = "weight")]
    pub weight: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ability {
    /// In place of shells, it throws bombs over the walls at where a player stands.
    Lob,
    /// Shells glance off its front, except just after it has fired.
    Shield,
    /// It has no gun, eats through bricks, and blows itself up beside its quarry.
    Bomb,
    /// It follows other tanks, and repairs or wards them.
    Mend,
}

impl EnemyDef {
    /// Half the side of its hull, in units.
    pub fn half(&self) -> i32 {
        self.size * HALF_PER_HUNDREDTH
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a gun, such as {\"shell\": \"slow\"}")]
pub struct Gun {
    pub shell: ShellSpeed,
    /// Its mean wait between shots, against the stage's.
    #[serde(deserialize_with = "reload_percent")]
    pub reload_percent: u32,
    /// How many of its shells may be in the air.
    #[serde(deserialize_with = "shells")]
    pub shells: usize,
    pub breaks_steel: bool,
}

impl Default for Gun {
    fn default() -> Self {
        Self { shell: ShellSpeed::Slow, reload_percent: 100, shells: 1, breaks_steel: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShellSpeed {
    Slow,
    Quick,
}

/// What it is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Behaviour {
    /// Each of the others in turn, as the stage wears on.
    Escalate,
    Wander,
    Hunt,
    Siege,
}

readers! {
    size: i32 = Limits {
        field: "size",
        decimals: 2,
        range: MIN_ENEMY_HALF / HALF_PER_HUNDREDTH..=MAX_ENEMY_HALF / HALF_PER_HUNDREDTH,
    };
    health: u8 = Limits::whole("health", 1..=12);
    speed: i32 = Limits::tenths("speed", 10..=70);
    points: u32 = Limits::whole("points", 0..=4_000);
    reload_percent: u32 = Limits::whole("reload_percent", 25..=400);
    from: u32 = Limits::whole("from", 1..=BATTLES as i32);
    weight: u32 = Limits::whole("weight", 1..=100);
    shells: usize = Limits::whole("shells", 1..=4);
}

fn name<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    one_line(from, "name", MAX_NAME_CHARS)
}

fn text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    one_line(from, "text", MAX_TEXT_CHARS)
}

fn one_line<'de, D: Deserializer<'de>>(
    from: D,
    field: &str,
    most: usize,
) -> Result<Option<String>, D::Error> {
    let line = String::deserialize(from)?.trim().to_owned();
    if !(1..=most).contains(&line.chars().count()) || line.contains(char::is_control) {
        return Err(D::Error::custom(format!("`{field}` is one line of 1 to {most} characters")));
    }
    Ok(Some(line))
}
