//! Reading one enemies file as people save it, or naming the line and the cause of its fault.

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::EnemyDef;
use crate::engine::{json_syntax, text};

pub const MAX_ENEMY_FILE_BYTES: usize = 64 << 10;
/// Sixty beyond the built-in ones.
pub(super) const MAX_KINDS: usize = 68;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnemyFile {
    /// Without a byte order mark, and with plain line endings.
    pub text: String,
    pub enemies: Vec<EnemyDef>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object like {\"tanks\": [...]}")]
struct Document {
    #[serde(deserialize_with = "distinct_enemies")]
    tanks: Vec<EnemyDef>,
}

impl EnemyFile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_ENEMY_FILE_BYTES {
            return Err(format!(
                "it is larger than the limit of {} KiB",
                MAX_ENEMY_FILE_BYTES >> 10
            ));
        }
        let saved = text::from_utf8(bytes)
            .map_err(|line| format!("line {line}: it is not UTF-8 text; save it as UTF-8"))?;
        let text = text::lines(saved).collect::<Vec<_>>().join("\n");
        let document: Document =
            serde_json::from_str(&text).map_err(|error| line_and_cause(&text, &error))?;
        Ok(Self { text, enemies: document.tanks })
    }

    /// Whether these bytes were meant as such a file, however broken they are.
    pub fn is_meant(bytes: &[u8]) -> bool {
        // Dropping the zeros of UTF-16 lets such a file be claimed, and so be told what is wrong.
        let marks = bytes.iter().filter(|&&byte| byte != 0 && !byte.is_ascii_whitespace());
        String::from_utf8_lossy(&marks.copied().collect::<Vec<_>>()).contains("\"tanks\":[")
    }
}

fn line_and_cause(text: &str, error: &serde_json::Error) -> String {
    let (line, cause) = json_syntax::line_and_cause(text, error);
    format!("line {line}: {}", cause.replace(char::is_control, "?"))
}

fn distinct_enemies<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<EnemyDef>, D::Error> {
    from.deserialize_seq(Enemies)
}

struct Enemies;

impl<'de> Visitor<'de> for Enemies {
    type Value = Vec<EnemyDef>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of enemies")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut enemies = Vec::new();
        while let Some(enemy) = list.next_element_seed(NextEnemy { earlier: &enemies })? {
            enemies.push(enemy);
        }
        Ok(enemies)
    }
}

/// Checks an enemy against the earlier ones while it is being read, so that a fault has its line.
struct NextEnemy<'a> {
    earlier: &'a [EnemyDef],
}

impl<'de> DeserializeSeed<'de> for NextEnemy<'_> {
    type Value = EnemyDef;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<EnemyDef, D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for NextEnemy<'_> {
    type Value = EnemyDef;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an enemy")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<EnemyDef, A::Error> {
        let enemy = EnemyDef::deserialize(serde::de::value::MapAccessDeserializer::new(fields))?;
        if self.earlier.iter().any(|earlier| earlier.id == enemy.id) {
            return Err(A::Error::custom(format!("a second enemy has the id {:?}", enemy.id)));
        }
        if self.earlier.len() == MAX_KINDS {
            return Err(A::Error::custom(format!("there are more than {MAX_KINDS} kinds")));
        }
        Ok(enemy)
    }
}
