//! The cues and the loops.

use std::collections::BTreeSet;

use super::*;
use crate::audio::synth::SAMPLE_RATE;
use crate::audio::{LOOP_BLOCK, peak};
use crate::games::deck::sim::{EncounterId, Tier};

#[test]
fn every_effect_is_audible_prompt_and_leaves_headroom() {
    let cues = [
        DRAW, RAISE, PLAY, DISCARD, SHUFFLE, HIT, HURT, BLOCKED, GUARD, BURN, HEAL, BOOST, HEX,
        DEATH, TURN, UNDO, COINS, DRINK, GLINT, PRIZE, FORGE, STEPS, DREAD, VICTORY, ADVANCE,
        DEFEAT, CHANT, CAST, ASSIST,
    ];
    for cue in cues {
        let (samples, frames) = cue.mix(0).unwrap().rendered(false);
        assert!((0.05..0.7).contains(&peak(&samples)), "{}: {}", cue.name, peak(&samples));
        let is_short = samples.len() < SAMPLE_RATE as usize * 3 / 4;
        assert!(frames <= if is_short { 1 } else { 2 }, "{}: {frames} frames", cue.name);
    }
}

#[test]
fn each_act_and_boss_has_a_loop_of_whole_blocks_that_is_ready_within_twenty_frames() {
    let names = BTreeSet::from_iter(EncounterId::all().map(music::of_fight).chain(music::ROADS));
    let bosses = EncounterId::all().filter(|id| id.def().tier == Tier::Boss).count();
    assert_eq!(names.len(), 3 + 3 + 1 + bosses);
    for cue in names.into_iter().map(music::cue) {
        let (samples, frames) = cue.mix(0).unwrap().rendered(false);
        assert!(samples.len().is_multiple_of(LOOP_BLOCK), "{}", cue.name);
        assert!((0.1..0.5).contains(&peak(&samples)), "{}: {}", cue.name, peak(&samples));
        assert!(frames <= 20, "{}: {frames} frames", cue.name);
    }
}
