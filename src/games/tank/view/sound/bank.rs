//! The fifteen cues: their names, their places in the mix, and their samples, ours or a pack's.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::super::pack::{self, Replacement};
use super::{decoding, effects, tunes};
use crate::audio::synth::SAMPLE_RATE;
use crate::games::tank::view::pack::{Fault, Role};

/// The mixer has no limiter, so no cue may take more than a part of full scale.
const PEAK_LIMIT: f32 = 0.42;
/// A recording that is all but silent is meant to be, and its hiss is not brought up.
const GAIN_LIMIT: f32 = 16.0;
/// Loudness is that of a cue's loudest stretch of this many samples.
const LOUDNESS_WINDOW: usize = SAMPLE_RATE as usize / 20;

/// The most important first: when too many fall in one frame, the last are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Opening,
    GameOver,
    Pause,
    PlayerExplosion,
    Life,
    SupplyTaken,
    SupplyAppeared,
    EnemyExplosion,
    Shot,
    ArmourHit,
    SteelHit,
    BrickHit,
    Skid,
    Moving,
    Idle,
}

pub struct Recipe {
    pub sound: Sound,
    /// Its file's name in a pack.
    pub name: &'static str,
    /// The RMS level that it is brought to.
    loudness: f32,
    /// It is not played again sooner than this.
    pub gap_seconds: f32,
    synthesise: fn() -> Vec<f32>,
}

const fn recipe(
    sound: Sound,
    name: &'static str,
    loudness: f32,
    gap_seconds: f32,
    synthesise: fn() -> Vec<f32>,
) -> Recipe {
    Recipe { sound, name, loudness, gap_seconds, synthesise }
}

/// In the order of [`Sound`].
pub const RECIPES: [Recipe; 15] = [
    recipe(Sound::Opening, "levelstarting", 0.13, 0.0, tunes::opening),
    recipe(Sound::GameOver, "gameover", 0.12, 0.0, tunes::game_over),
    recipe(Sound::Pause, "pause", 0.09, 0.0, tunes::pause),
    recipe(Sound::PlayerExplosion, "fexplosion", 0.17, 0.25, effects::player_explosion),
    recipe(Sound::Life, "life", 0.11, 0.5, tunes::life),
    recipe(Sound::SupplyTaken, "bonus", 0.1, 0.15, tunes::supply_taken),
    recipe(Sound::SupplyAppeared, "tbonushit", 0.08, 0.2, tunes::supply_appeared),
    recipe(Sound::EnemyExplosion, "eexplosion", 0.14, 0.09, effects::enemy_explosion),
    recipe(Sound::Shot, "shoot", 0.08, 0.06, effects::shot),
    recipe(Sound::ArmourHit, "shieldhit", 0.08, 0.07, effects::armour_hit),
    recipe(Sound::SteelHit, "steelhit", 0.055, 0.08, effects::steel_hit),
    recipe(Sound::BrickHit, "brickhit", 0.075, 0.07, effects::brick_hit),
    recipe(Sound::Skid, "ice", 0.05, 0.3, effects::skid),
    recipe(Sound::Moving, "moving", 0.036, 0.0, effects::moving),
    recipe(Sound::Idle, "nmoving", 0.02, 0.0, effects::idle),
];

thread_local! {
    /// The pack's recordings, and `None` where it has no usable one.
    static RECORDINGS: RefCell<BTreeMap<Sound, Option<Vec<f32>>>> = RefCell::default();
}

impl Recipe {
    /// Decodes the pack's file for this cue, once. False while that is still on its way.
    pub fn prepare(&self) -> bool {
        RECORDINGS.with_borrow_mut(|known| {
            if let Entry::Vacant(entry) = known.entry(self.sound) {
                let read = |_: &str, file: &[u8]| {
                    Ok(decoding::read(file).map_err(Fault::Sound)?.resampled())
                };
                match pack::replacement(&Role::Sound(self.name.into()), read) {
                    Replacement::Pending => return false,
                    Replacement::Absent => entry.insert(None),
                    Replacement::Ready(samples) => entry.insert(Some(samples)),
                };
            }
            true
        })
    }

    /// `None` while the pack's file is still on its way.
    pub fn samples(&self) -> Option<Vec<f32>> {
        self.prepare().then(|| {
            let recorded = RECORDINGS.with_borrow(|known| known[&self.sound].clone());
            self.levelled(recorded.unwrap_or_else(self.synthesise))
        })
    }

    /// Packs are recorded at any level, so theirs are set here just as ours are.
    pub(super) fn levelled(&self, mut samples: Vec<f32>) -> Vec<f32> {
        let gain = (self.loudness / loudness(&samples)).min(PEAK_LIMIT / peak(&samples));
        samples.iter_mut().for_each(|sample| *sample *= gain.min(GAIN_LIMIT));
        samples
    }
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(super) fn loudness(samples: &[f32]) -> f32 {
    let energies = samples.chunks(LOUDNESS_WINDOW).map(|part| part.iter().map(|s| s * s).sum());
    (energies.fold(0.0, f32::max) / LOUDNESS_WINDOW.min(samples.len()) as f32).sqrt()
}
