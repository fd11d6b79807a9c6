//! An author's run on a stage of their own: keeping it, sending it with the stage, and checking it.
//!
//! It travels as a replay whose level is left out, behind the stage's code. No score travels with it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::engine::{BestRun, Feat, Replay, ReplayError, Run, Verification, Works};
use crate::games::tank::sim::{Battle, CUSTOM_LEVEL_OPTION, HZ, Level, Status};

pub const PREFIX: &str = "B1-";
/// The option that names the level in place of its text.
const FINGERPRINT: &str = "of";
/// With any other, such as a difficulty or a file of enemies, it is not the game that a friend gets.
const OPTIONS: [&str; 4] = [CUSTOM_LEVEL_OPTION, "stages", "players", "partner"];
const MAX_TICKS: u64 = 10 * 60 * HZ as u64;
/// Two players can each press fire before every tick.
const MAX_STEPS: u64 = 4 * MAX_TICKS;
const MAX_BYTES: usize = 256 << 10;
const MAX_LETTERS: usize = 16_000;

/// A score to beat, which was verified here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Challenge {
    level: u32,
    pub feat: Feat,
}

impl Challenge {
    /// That which a run sets, if it cleared one stage of a player's own with no help.
    pub fn set_by(run: &Run<Battle>) -> Option<Self> {
        let battle = run.game();
        let level = plain_level(run)?;
        (battle.status == Status::Won)
            .then(|| Self { level: fingerprint(level), feat: feat_of(battle) })
    }

    pub fn is_for(&self, run: &Run<Battle>) -> bool {
        plain_level(run).is_some_and(|level| fingerprint(level) == self.level)
    }
}

pub fn feat_of(battle: &Battle) -> Feat {
    Feat { score: battle.score, ticks: Reverse(battle.stage_ticks) }
}

/// The text of the run's level, if it is played as anyone would play it.
pub fn plain_level(run: &Run<Battle>) -> Option<&str> {
    let setup = run.setup();
    let is_usual = |(name, value): (&String, &String)| {
        OPTIONS.contains(&name.as_str()) || name == "difficulty" && value == "regular"
    };
    let is_plain = setup.options.iter().all(is_usual)
        && setup.get("stages") == Some("1")
        && setup.daily.is_none()
        && !run.game().assisted;
    setup.get(CUSTOM_LEVEL_OPTION).filter(|_| is_plain)
}

fn fingerprint(level: &str) -> u32 {
    xxh64(level.as_bytes(), 0) as u32
}

/// Keeps a test that cleared one of the player's stages, if it is their best there and can be sent.
pub fn note_test(stages: &mut Works, run: &Run<Battle>) {
    if run.setup().practice
        && let (Some(level), Some(Challenge { feat, .. })) =
            (plain_level(run), Challenge::set_by(run))
        && stages.best_on(level).is_none_or(|best| best.feat < feat)
        && run.ticks() <= MAX_TICKS
    {
        let code = code_of(run);
        if code.len() <= MAX_LETTERS && open(level, &code).is_ok() {
            stages.note_run(level, &BestRun { feat, code });
        }
    }
}

pub fn code_of(run: &Run<Battle>) -> String {
    let mut replay = run.replay();
    let level = replay.setup.options.remove(CUSTOM_LEVEL_OPTION).unwrap_or_default();
    replay.setup.practice = false;
    replay.setup = replay.setup.with(FINGERPRINT, fingerprint(&level));
    replay.to_code_of_kind(PREFIX)
}

/// A reader that knows only the stage's code passes over what follows it.
pub fn share_code(level: &Level, best: Option<&BestRun>) -> String {
    best.map_or_else(|| level.to_code(), |best| format!("{}.{}", level.to_code(), best.code))
}

/// The run in what was sent, ready to be played. [`Challenge::set_by`] then tells what it proved.
pub fn open(level: &str, sent: &str) -> Result<(Replay, Verification<Battle>), ReplayError> {
    let mut replay = Replay::from_code_of_kind(PREFIX, sent, MAX_BYTES)?;
    let named = replay.setup.options.remove(FINGERPRINT);
    if named != Some(fingerprint(level).to_string()) {
        return Err(ReplayError::Unplayable("it is of another level".into()));
    }
    replay.setup.practice = false;
    replay.setup = replay.setup.with(CUSTOM_LEVEL_OPTION, level);
    let verification = replay.verification()?;
    if plain_level(&verification.run).is_none() {
        return Err(ReplayError::Unplayable("it has options of its own".into()));
    }
    if verification.total_steps() > MAX_STEPS {
        return Err(ReplayError::TooLong);
    }
    Ok((replay, verification))
}
