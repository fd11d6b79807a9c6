//! The level format: reading it as people save it, printing it canonically, and sharing it as a code.

use std::fmt;

use nanoserde::{DeJson, SerBin, SerJson};

use super::routes::Nodes;
use super::{EAGLE, GATES, SIZE, STARTS, Stops, Terrain, Tile, Wave};
use crate::engine::code;

pub const MAX_LEVEL_BYTES: usize = 16 << 10;
pub const MAX_NAME_CHARS: usize = 60;
const CODE_PREFIX: &str = "T1-";

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Level {
    pub name: String,
    pub wave: Wave,
    pub terrain: Terrain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl LevelError {
    fn whole(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }
}

/// Why a well-formed stage may not be worth playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Steel or water keeps a gate from the players, so its tanks may never be reached.
    GateCutOff,
    /// Steel or water parts the two starts.
    StartCutOff,
    /// The centre gate can shoot the eagle as it appears.
    EagleExposed,
}

impl Level {
    /// `number` gives the name and the wave that a bare grid lacks.
    pub fn parse(text: &str, number: u32) -> Result<Self, LevelError> {
        within_limit(text.as_bytes())?;
        let mut reader = Reader::default();
        let mut last_line = 1;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (text, line) in text.split(['\n', '\r']).zip(1..) {
            if !text.trim().is_empty() {
                last_line = line;
                reader.read(text).map_err(|cause| LevelError { line: Some(line), cause })?;
            }
        }
        if reader.rows < SIZE {
            let cause = format!("the map ends after {} rows, not {SIZE}", reader.rows);
            return Err(LevelError { line: Some(last_line), cause });
        }
        let name = reader.name.filter(|name| !name.is_empty());
        Ok(Self {
            name: name.unwrap_or_else(|| Self::default_name(number)),
            wave: reader.wave.unwrap_or_else(|| Wave::classic(number)),
            terrain: reader.terrain,
        })
    }

    pub fn default_name(number: u32) -> String {
        format!("Stage {number}")
    }

    pub fn from_bytes(bytes: &[u8], number: u32) -> Result<Self, LevelError> {
        within_limit(bytes)?;
        let text = str::from_utf8(bytes).map_err(|error| LevelError {
            line: Some(bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count()),
            cause: "it is not UTF-8 text; save it as UTF-8".into(),
        })?;
        Self::parse(text, number)
    }

    pub fn to_code(&self) -> String {
        code::encode(CODE_PREFIX, self.to_string().as_bytes())
    }

    /// Reads whatever a friend sent: a level's text, its code, or a link that holds the code.
    pub fn from_shared(text: &str) -> Result<Self, LevelError> {
        within_limit(text.as_bytes())?;
        Self::parse(text, 1).or_else(|error| {
            match code::decode(CODE_PREFIX, text, MAX_LEVEL_BYTES) {
                Ok(bytes) => Self::from_bytes(&bytes, 1),
                Err(code::CodeError::WrongKind) => Err(error),
                Err(damage) => Err(LevelError::whole(damage)),
            }
        })
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let mut terrain = self.terrain.clone();
        GATES.iter().chain(&STARTS).chain([&EAGLE]).for_each(|&at| terrain.clear_under(at));
        let reached = Nodes::free_of(&terrain, Stops::LASTING).reached_from(STARTS[0]);
        let covers = |y| (12..14).any(|x| matches!(terrain.tile(x, y), Tile::Brick | Tile::Steel));
        if !GATES.iter().all(|&gate| reached.has(gate.nearest_node())) {
            Some(Flaw::GateCutOff)
        } else if !reached.has(STARTS[1].nearest_node()) {
            Some(Flaw::StartCutOff)
        } else {
            (!(0..SIZE).any(covers)).then_some(Flaw::EagleExposed)
        }
    }
}

/// The canonical form.
impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "name: {}\nwave: {}\n", self.name, self.wave)?;
        self.terrain.rows().iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

fn within_limit(bytes: &[u8]) -> Result<(), LevelError> {
    if bytes.len() > MAX_LEVEL_BYTES {
        let limit = MAX_LEVEL_BYTES >> 10;
        return Err(LevelError::whole(format!("it is too large: a level's limit is {limit} KiB")));
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    name: Option<String>,
    wave: Option<Wave>,
    terrain: Terrain,
    rows: i32,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), String> {
        match line.split_once(':') {
            Some((key, value)) if self.rows == 0 => self.read_header(key.trim(), value),
            _ => self.read_row(line),
        }
    }

    fn read_header(&mut self, key: &str, value: &str) -> Result<(), String> {
        let repeated = match key.to_ascii_lowercase().as_str() {
            "name" => self.name.replace(read_name(value)?).is_some(),
            "wave" => self.wave.replace(value.parse()?).is_some(),
            _ => return Err(format!("unknown header {key:?}; a level has `name:` and `wave:`")),
        };
        if repeated { Err(format!("a second {key:?} line")) } else { Ok(()) }
    }

    fn read_row(&mut self, line: &str) -> Result<(), String> {
        let marks = line.chars().zip(1..).filter(|(mark, _)| !mark.is_whitespace());
        let tile = |(mark, column): (char, u32)| {
            Tile::from_mark(mark).ok_or_else(|| {
                format!("unknown mark {mark:?} in column {column}; the marks are . # @ ~ % -")
            })
        };
        let tiles = marks.map(tile).collect::<Result<Vec<_>, _>>()?;
        if self.rows == SIZE {
            return Err(format!("the map has more than {SIZE} rows"));
        }
        if tiles.len() != SIZE as usize {
            return Err(format!("the row has {} marks, not {SIZE}", tiles.len()));
        }
        tiles.into_iter().zip(0..).for_each(|(tile, x)| self.terrain.set(x, self.rows, tile));
        self.rows += 1;
        Ok(())
    }
}

fn read_name(text: &str) -> Result<String, String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(format!("the name is longer than {MAX_NAME_CHARS} characters"));
    }
    match name.chars().find(|letter| letter.is_control()) {
        Some(control) => Err(format!("the name holds the control character {control:?}")),
        None => Ok(name),
    }
}
