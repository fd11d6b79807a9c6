//! What a file's name says that it is for, as people and their tools really name files.

use crate::games::tank::sim::STAGES;
use crate::games::tank::view::sound;
use crate::games::tank::view::world::Slot;

const STAGE_WORDS: [&str; 4] = ["", "stage", "level", "map"];
/// In order of preference.
pub const MODEL_ENDINGS: [&str; 2] = ["glb", "gltf"];
pub const SOUND_ENDINGS: [&str; 5] = ["ogg", "oga", "wav", "flac", "mp3"];
/// These are the last choice, so that they are refused aloud instead of being passed over.
const FOREIGN_MODEL_ENDINGS: [&str; 6] = ["blend", "dae", "fbx", "obj", "stl", "usdz"];
const FOREIGN_SOUND_ENDINGS: [&str; 7] = ["aac", "aif", "aiff", "m4a", "mid", "opus", "wma"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Stage(u32),
    /// With its slot.
    Model(String),
    /// With its cue.
    Sound(String),
    Credits,
}

/// Why a name gives a file no role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nameless {
    NoNumber,
    NoSuchStage,
    NoSuchSlot,
    NoSuchCue,
    OtherKind,
}

pub fn slots() -> Vec<String> {
    let mut names: Vec<_> = Slot::all().map(Slot::file).collect();
    names.sort();
    names.dedup();
    names
}

pub fn cues() -> Vec<String> {
    sound::names().map(str::to_owned).collect()
}

/// A name's role, and how far the name is from the best for it.
pub fn role_of(name: &str) -> Result<(Role, usize), Nameless> {
    let (stem, ending) = split(name);
    let place_in = |endings: &[&str]| endings.iter().position(|known| *known == ending);
    let is_foreign = |endings: &[&str]| endings.contains(&ending.as_str()).then_some(usize::MAX);
    let is_slot = slots().contains(&stem);
    let is_cue = cues().contains(&stem);
    if let Some(rank) =
        place_in(&MODEL_ENDINGS).or(is_foreign(&FOREIGN_MODEL_ENDINGS).filter(|_| is_slot))
    {
        return is_slot.then_some((Role::Model(stem), rank)).ok_or(Nameless::NoSuchSlot);
    }
    if let Some(rank) =
        place_in(&SOUND_ENDINGS).or(is_foreign(&FOREIGN_SOUND_ENDINGS).filter(|_| is_cue))
    {
        return is_cue.then_some((Role::Sound(stem), rank)).ok_or(Nameless::NoSuchCue);
    }
    let rank = place_in(&["txt", ""]).ok_or(Nameless::OtherKind)?;
    match stage_number(name).ok_or(Nameless::NoNumber)? {
        number @ 1..=STAGES => Ok((Role::Stage(number), rank)),
        _ => Err(Nameless::NoSuchStage),
    }
}

/// The number of a file named like `7`, `07.txt` or `Stage 7.txt`.
pub fn stage_number(name: &str) -> Option<u32> {
    let (stem, _) = split(name);
    let word = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_a_stage = STAGE_WORDS.contains(&word.trim_end_matches('-'));
    stem[word.len()..].parse().ok().filter(|_| is_a_stage)
}

/// The stem, with hyphens between its words, and the ending, in lower case. Windows hides endings,
/// so people type them a second time.
fn split(name: &str) -> (String, String) {
    let name = name.to_lowercase();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let stem = stem.strip_suffix(&format!(".{ending}")).unwrap_or(stem);
    (stem.trim().replace([' ', '_'], "-"), ending.to_owned())
}
