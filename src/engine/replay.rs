//! Replays: a set-up and its commands, which anyone can play again to check a score.

use std::fmt;

use super::code::{self, CodeError};
use super::log::{read_entry, read_number, read_text, write_number, write_text};
use super::{Day, Game, Lack, Run, Setup};

const MAX_BYTES: usize = 4 << 20;
const MAX_HOURS: u64 = 12;
const MAX_DECISIONS: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: String,
    pub rules_version: u32,
    pub setup: Setup,
    log: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Code(CodeError),
    OtherGame(String),
    OtherRules {
        recorded: u32,
        current: u32,
    },
    TooLong,
    NotTheDaysSeed,
    NeedsPack(Lack),
    /// A pack was edited while the run was played.
    PackEdited,
    /// The rules refuse its set-up or one of its commands.
    Unplayable(String),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(error) => write!(out, "cannot read the replay: {error}"),
            Self::OtherGame(game) => write!(out, "the replay is of another game, {game:?}"),
            Self::OtherRules { recorded, current } => write!(
                out,
                "the replay was recorded under rules version {recorded}, and these are version {current}"
            ),
            Self::TooLong => write!(
                out,
                "the replay is past the limit of {MAX_HOURS} hours or {MAX_DECISIONS} commands"
            ),
            Self::NotTheDaysSeed => {
                write!(out, "the replay does not play: its seed is not that day's")
            }
            Self::NeedsPack(lack) => write!(out, "the replay does not play: {lack}"),
            Self::PackEdited => {
                write!(out, "the replay does not play: its pack changed in mid-run")
            }
            Self::Unplayable(cause) => write!(out, "the replay does not play: {cause}"),
        }
    }
}

const DAMAGED: ReplayError = ReplayError::Code(CodeError::Damaged);

impl<G: Game> Run<G> {
    pub fn replay(&self) -> Replay {
        let setup = self.setup().clone();
        let log = self.log().to_bytes();
        Replay { game: G::ID.into(), rules_version: self.rules_version(), setup, log }
    }

    /// Its replay's code, unless no copy of the arcade would open that.
    pub fn shareable_code(&self) -> Result<String, ReplayError> {
        let replay = self.replay();
        replay.open::<G>()?;
        let code = replay.to_code();
        Replay::from_code(&code).map(|_| code)
    }
}

impl Replay {
    pub const PREFIX: &str = "R1-";

    pub fn to_code(&self) -> String {
        self.to_code_of_kind(Self::PREFIX)
    }

    /// For a replay that travels inside something else, and is not to be opened by itself.
    pub fn to_code_of_kind(&self, prefix: &str) -> String {
        let mut bytes = Vec::new();
        write_text(&mut bytes, &self.game);
        let Setup { seed, daily, practice, options } = &self.setup;
        let day = daily.map_or(0, |day| u64::from(day.0) + 1);
        let counts = [self.rules_version.into(), *seed, day, (*practice).into()];
        for number in counts.into_iter().chain([options.len() as u64]) {
            write_number(&mut bytes, number);
        }
        for text in options.iter().flat_map(|(name, value)| [name, value]) {
            write_text(&mut bytes, text);
        }
        bytes.extend_from_slice(&self.log);
        code::encode(prefix, &bytes)
    }

    /// Reads a code, a replay file's text or a link.
    pub fn from_code(text: &str) -> Result<Self, ReplayError> {
        Self::from_code_of_kind(Self::PREFIX, text, MAX_BYTES)
    }

    pub fn from_code_of_kind(
        prefix: &str,
        text: &str,
        max_bytes: usize,
    ) -> Result<Self, ReplayError> {
        let bytes = code::decode(prefix, text, max_bytes).map_err(ReplayError::Code)?;
        Self::from_bytes(&bytes).ok_or(DAMAGED)
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let game = read_text(&mut bytes)?;
        let rules_version = read_number(&mut bytes)?.try_into().ok()?;
        let mut setup = Setup::seeded(read_number(&mut bytes)?);
        setup.daily = u32::try_from(read_number(&mut bytes)?).ok()?.checked_sub(1).map(Day);
        setup.practice = read_number(&mut bytes)? != 0;
        for _ in 0..read_number(&mut bytes)? {
            setup.options.insert(read_text(&mut bytes)?, read_text(&mut bytes)?);
        }
        Some(Self { game, rules_version, setup, log: bytes.to_vec() })
    }

    /// The run at its start, and the commands to feed it.
    pub fn open<G: Game>(&self) -> Result<(Run<G>, Playback<G>), ReplayError> {
        if self.game != G::ID {
            return Err(ReplayError::OtherGame(self.game.clone()));
        }
        if !(G::unchanged_since(&self.setup)..=G::RULES_VERSION).contains(&self.rules_version) {
            let recorded = self.rules_version;
            let current = G::RULES_VERSION;
            return Err(ReplayError::OtherRules { recorded, current });
        }
        if self.setup.daily.is_some_and(|day| Setup::daily(G::ID, day).seed != self.setup.seed) {
            return Err(ReplayError::NotTheDaysSeed);
        }
        if self.setup.is_edited() {
            return Err(ReplayError::PackEdited);
        }
        if let Some(lack) = Lack::of::<G>(&self.setup) {
            return Err(ReplayError::NeedsPack(lack));
        }
        let playback = Playback::new(self.log.clone())?;
        Ok((Run::start(self.setup.clone()).map_err(ReplayError::Unplayable)?, playback))
    }

    /// Plays it to its last command.
    pub fn verify<G: Game>(&self) -> Result<Run<G>, ReplayError> {
        let mut verification = self.verification()?;
        verification.advance(u64::MAX)?;
        Ok(verification.run)
    }

    /// The same work as [`Replay::verify`], to be done a little at a time.
    pub fn verification<G: Game>(&self) -> Result<Verification<G>, ReplayError> {
        let (run, playback) = self.open()?;
        Ok(Verification { run, playback })
    }
}

pub struct Verification<G: Game> {
    /// As far as it has been played.
    pub run: Run<G>,
    playback: Playback<G>,
}

impl<G: Game> Verification<G> {
    /// Plays up to this many more commands, and tells whether none is left.
    pub fn advance(&mut self, steps: u64) -> Result<bool, ReplayError> {
        let mut events = Vec::new();
        for (_, command) in (0..steps).zip(&mut self.playback) {
            self.run.step(&command, &mut events).map_err(|refusal| {
                let step = self.run.steps() + 1;
                ReplayError::Unplayable(format!("step {step}, `{command}`: {refusal}"))
            })?;
            events.clear();
        }
        Ok(self.run.steps() == self.total_steps())
    }

    pub fn total_steps(&self) -> u64 {
        self.playback.total_steps()
    }
}

/// A replay's commands, in order. They are unpacked one at a time.
#[derive(Clone)]
pub struct Playback<G: Game> {
    commands: Vec<G::Command>,
    log: Vec<u8>,
    read_bytes: usize,
    known_commands: usize,
    /// The current command's index, and how many more times it is given.
    repeating: (usize, u32),
    total_steps: u64,
    total_ticks: u64,
}

impl<G: Game> Playback<G> {
    fn new(log: Vec<u8>) -> Result<Self, ReplayError> {
        let hz = G::TICKING.map_or(0, |ticking| u64::from(ticking.hz));
        let mut commands = Vec::new();
        let mut rest = &log[..];
        let mut ticks = 0;
        let mut decisions = 0;
        while !rest.is_empty() {
            let entry = read_entry(&mut rest, commands.len()).ok_or(DAMAGED)?;
            if let Some(line) = entry.line {
                commands.push(line.parse().map_err(ReplayError::Unplayable)?);
            }
            let is_tick = G::is_tick(&commands[entry.index]);
            *(if is_tick { &mut ticks } else { &mut decisions }) += u64::from(entry.count);
            if ticks > MAX_HOURS * 3_600 * hz || decisions > MAX_DECISIONS {
                return Err(ReplayError::TooLong);
            }
        }
        let total_steps = ticks + decisions;
        Ok(Self {
            commands,
            log,
            read_bytes: 0,
            known_commands: 0,
            repeating: (0, 0),
            total_steps,
            total_ticks: ticks,
        })
    }

    pub fn total_steps(&self) -> u64 {
        self.total_steps
    }

    pub fn total_ticks(&self) -> u64 {
        self.total_ticks
    }

    /// The size of its packed commands.
    pub fn bytes(&self) -> usize {
        self.log.len()
    }
}

impl<G: Game> Iterator for Playback<G> {
    type Item = G::Command;

    fn next(&mut self) -> Option<G::Command> {
        if self.repeating.1 == 0 {
            let mut rest = &self.log[self.read_bytes..];
            let entry = read_entry(&mut rest, self.known_commands)?;
            self.read_bytes = self.log.len() - rest.len();
            self.known_commands += usize::from(entry.line.is_some());
            self.repeating = (entry.index, entry.count);
        }
        self.repeating.1 -= 1;
        Some(self.commands[self.repeating.0].clone())
    }
}
