//! The level format: reading it as people save it, printing it canonically, and sharing it as a code.

use std::fmt;

use nanoserde::{DeJson, SerBin, SerJson};

use super::{LevelError, LevelFault, Wave};
use crate::engine::{code, text};
use crate::games::tank::sim::{EAGLE, GATES, Nodes, Roster, SIZE, STARTS, Stops, Terrain, Tile};

pub const MAX_LEVEL_BYTES: usize = 16 << 10;
pub const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Level {
    pub name: String,
    pub wave: Wave,
    pub terrain: Terrain,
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
    pub const PREFIX: &str = "T1-";

    /// Open ground round the base, as the editor starts with.
    pub fn blank() -> Self {
        Self { name: "My Stage".into(), wave: Wave::classic(3), terrain: Terrain::with_base() }
    }

    /// `number` gives the name and the wave that a bare grid lacks.
    pub fn parse(text: &str, number: u32, roster: &Roster) -> Result<Self, LevelError> {
        within_limit(text.as_bytes())?;
        let mut reader = Reader::default();
        let mut last_line = 1;
        for (text, line) in text::lines(text).zip(1..) {
            if !text.trim().is_empty() {
                last_line = line;
                let read = reader.read(text, roster);
                read.map_err(|fault| LevelError { line: Some(line), fault })?;
            }
        }
        if reader.rows < SIZE {
            let fault = LevelFault::TooFewRows(reader.rows);
            return Err(LevelError { line: Some(last_line), fault });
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

    pub fn from_bytes(bytes: &[u8], number: u32, roster: &Roster) -> Result<Self, LevelError> {
        within_limit(bytes)?;
        let text = text::from_utf8(bytes)
            .map_err(|line| LevelError { line: Some(line), fault: LevelFault::NotUtf8 })?;
        Self::parse(text, number, roster)
    }

    pub fn to_code(&self) -> String {
        code::encode(Self::PREFIX, self.to_string().as_bytes())
    }

    /// Reads whatever a friend sent: a level's text, or a message that holds its code.
    pub fn from_shared(text: &str, roster: &Roster) -> Result<Self, LevelError> {
        Self::parse(text, 1, roster).or_else(|error| {
            if Self::has_a_row(text) && !code::holds(Self::PREFIX, text) {
                return Err(error);
            }
            let bytes = code::decode(Self::PREFIX, text, MAX_LEVEL_BYTES);
            Self::from_bytes(&bytes.map_err(LevelFault::Code)?, 1, roster)
        })
    }

    /// Whether any line is roughly a row of a map, so that the text was meant as a level.
    pub fn has_a_row(text: &str) -> bool {
        text::lines(text).any(|line| {
            let marks = line.chars().filter(|mark| !mark.is_whitespace());
            let tiles: Option<Vec<_>> = marks.map(Tile::from_mark).collect();
            // A message's rule of dashes would pass for a row of ice.
            tiles.is_some_and(|tiles| {
                tiles.len() > SIZE as usize / 2 && tiles.contains(&Tile::Ground)
            })
        })
    }

    /// A typed name, in any script, as the format will give it back.
    pub fn tidy_name(typed: &str) -> String {
        let shown = typed.replace(char::is_control, " ");
        let name: String = single_spaced(&shown).chars().take(MAX_NAME_CHARS).collect();
        name.trim_end().into()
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
        return Err(LevelFault::TooLarge.into());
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
    fn read(&mut self, line: &str, roster: &Roster) -> Result<(), LevelFault> {
        match line.split_once(':') {
            Some((key, value)) if self.rows == 0 => self.read_header(key.trim(), value, roster),
            _ => self.read_row(line),
        }
    }

    fn read_header(&mut self, key: &str, value: &str, roster: &Roster) -> Result<(), LevelFault> {
        let repeated = match key.to_ascii_lowercase().as_str() {
            "name" => self.name.replace(read_name(value)?).is_some(),
            "wave" => self.wave.replace(Wave::parse(value, roster)?).is_some(),
            _ => return Err(LevelFault::UnknownHeader(key.into())),
        };
        if repeated { Err(LevelFault::RepeatedHeader(key.into())) } else { Ok(()) }
    }

    fn read_row(&mut self, line: &str) -> Result<(), LevelFault> {
        let marks = line.chars().zip(1..).filter(|(mark, _)| !mark.is_whitespace());
        let tile = |(mark, column): (char, u32)| {
            Tile::from_mark(mark).ok_or(LevelFault::UnknownMark { mark, column })
        };
        let tiles = marks.map(tile).collect::<Result<Vec<_>, _>>()?;
        if self.rows == SIZE {
            return Err(LevelFault::TooManyRows);
        }
        if tiles.len() != SIZE as usize {
            return Err(LevelFault::RowLength(tiles.len()));
        }
        tiles.into_iter().zip(0..).for_each(|(tile, x)| self.terrain.set(x, self.rows, tile));
        self.rows += 1;
        Ok(())
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn read_name(text: &str) -> Result<String, LevelFault> {
    let name = single_spaced(text);
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(LevelFault::LongName);
    }
    match name.chars().find(|letter| letter.is_control()) {
        Some(control) => Err(LevelFault::ControlInName(control)),
        None => Ok(name),
    }
}
