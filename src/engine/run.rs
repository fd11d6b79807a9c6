//! One run of a game, with the set-up and commands that led to it: what is saved and replayed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use nanoserde::{DeJson, SerJson};
use serde_json::{Value, json};

use super::envelope::{self, SaveError};
use super::log::Log;
use super::{Game, Lack, Outcome, PackMark, Setup};

#[derive(Clone)]
pub struct Run<G: Game> {
    header: Header,
    game: G,
    log: Log,
    last_command: Option<G::Command>,
}

#[derive(Clone, SerJson, DeJson)]
struct Header {
    game: String,
    /// That of the run's start: a run resumed under newer rules plays on, but cannot be replayed.
    rules_version: u32,
    setup: Setup,
    steps: u64,
    ticks: u64,
}

/// A run as `sim` and `replay --verify` report it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub seed: u64,
    pub score: u64,
    pub steps: u64,
    pub game_millis: u64,
    pub outcome: Option<Outcome>,
    pub checksum: String,
}

impl Summary {
    pub fn of<G: Game>(game: &G, seed: u64, steps: u64, ticks: u64) -> Self {
        let game_millis = G::TICKING.map_or(0, |ticking| ticks * 1_000 / u64::from(ticking.hz));
        let score = game.score();
        let outcome = game.outcome();
        let checksum = game.checksum();
        Self { seed, score, steps, game_millis, outcome, checksum }
    }

    pub fn to_json(&self) -> Value {
        json!({
            "seed": self.seed,
            "score": self.score,
            "steps": self.steps,
            "seconds": self.game_millis as f64 / 1_000.0,
            "outcome": self.outcome.map_or("timeout", Outcome::name),
            "checksum": self.checksum,
        })
    }
}

impl<G: Game> Run<G> {
    pub fn start(setup: Setup) -> Result<Self, String> {
        if let Some(lack) = Lack::of::<G>(&setup) {
            return Err(lack.to_string());
        }
        // A new run has had no pack edited under it.
        let packs = setup.packs();
        let setup = setup.with_packs(&packs);
        let game = G::start(&setup)?;
        let rules_version = G::RULES_VERSION;
        let header = Header { game: G::ID.into(), rules_version, setup, steps: 0, ticks: 0 };
        Ok(Self { header, game, log: Log::default(), last_command: None })
    }

    pub fn step(
        &mut self,
        command: &G::Command,
        events: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        self.game.step(command, events)?;
        self.header.steps = self.header.steps.saturating_add(1);
        self.header.ticks = self.header.ticks.saturating_add(G::is_tick(command).into());
        if self.last_command.as_ref() == Some(command) {
            self.log.repeat_last();
        } else {
            self.log.push(command.to_string());
            self.last_command = Some(command.clone());
        }
        Ok(())
    }

    pub fn game(&self) -> &G {
        self.game.use_own_content();
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    pub fn steps(&self) -> u64 {
        self.header.steps
    }

    pub fn ticks(&self) -> u64 {
        self.header.ticks
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.game(), self.setup().seed, self.steps(), self.ticks())
    }

    pub fn rules_version(&self) -> u32 {
        self.header.rules_version
    }

    pub(super) fn log(&self) -> &Log {
        &self.log
    }

    /// What goes inside a save's envelope: header, snapshot and log, one a line.
    pub fn to_payload(&self) -> String {
        let log = STANDARD_NO_PAD.encode(self.log.to_bytes());
        [self.header.serialize_json(), self.game().serialize_json(), log].join("\n")
    }

    /// The same run under packs that have been edited, unless they lack something that it holds.
    pub fn under_edited(&self, packs: &[PackMark]) -> Option<Self> {
        let mut run = self.clone();
        run.header.setup = run.header.setup.edited(packs);
        let checksum = self.game().checksum();
        Self::from_payload(&run.to_payload()).ok().filter(|run| run.game().checksum() == checksum)
    }

    /// A saved run's set-up and steps, which can be read without its packs.
    pub fn outline(payload: &str) -> Result<(Setup, u64), SaveError> {
        let header: Header = envelope::parse(payload.lines().next().unwrap_or_default())?;
        Ok((header.setup, header.steps))
    }

    /// Formats 1 and 2 have these three lines alike. An autosave adds more, which are the app's.
    pub fn from_payload(payload: &str) -> Result<Self, SaveError> {
        let [header, snapshot, log, ..] = payload.splitn(4, '\n').collect::<Vec<_>>()[..] else {
            return Err(SaveError::Content("it does not hold a run".into()));
        };
        let header: Header = envelope::parse(header)?;
        if header.game != G::ID {
            return Err(SaveError::Content(format!("it is a run of {:?}", header.game)));
        }
        if header.rules_version > G::RULES_VERSION {
            return Err(SaveError::NewerRules);
        }
        if let Some(lack) = Lack::of::<G>(&header.setup) {
            return Err(SaveError::NeedsPack(lack));
        }
        G::use_content_of(&header.setup).map_err(SaveError::Content)?;
        let mut snapshot: Value = snapshot.parse()?;
        G::migrate(&mut snapshot);
        let mut game: G = envelope::parse(&snapshot.to_string())?;
        game.invariants().map_err(SaveError::Content)?;
        game.restore();
        let log = STANDARD_NO_PAD.decode(log).ok().and_then(Log::from_bytes);
        let log = log.ok_or(SaveError::Content("its list of commands is damaged".into()))?;
        Ok(Self { header, game, log, last_command: None })
    }
}
