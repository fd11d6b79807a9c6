//! The notation: what it plays, and what it refuses.

use super::*;
use crate::audio::synth::{Tone, Wave, note};
use crate::audio::{LOOP_BLOCK, mix, peak};
use crate::engine::Rng;

const MANUAL: &str = include_str!("../../../docs/internals/sound.md");
const BELL: &str = "instrument bell\n sine\n";

fn last_tune(text: &str) -> Tune {
    notation::read(&format!("{BELL}{text}")).unwrap().pop().unwrap()
}

fn recipe() -> &'static str {
    MANUAL.split("```text\n").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn notes_rests_chords_and_lengths_fall_on_their_steps() {
    let tune = last_tune("tune t step=0.25\n bell: C4 .*2 F#4*2\n | Bb3+x");
    let bell = |pitch, seconds, at| Tone::new(Wave::Sine, note(pitch), seconds).at(at);
    let tones =
        [bell(60, 0.25, 0.0), bell(66, 0.5, 0.75), bell(58, 0.25, 1.25), bell(69, 0.25, 1.25)];
    assert!(tune.whole().samples() == mix(tones).samples());
    assert!(tune.step(3).samples() == mix([bell(66, 0.5, 0.0)]).samples());
}

#[test]
fn settings_shape_each_tone_of_an_instrument() {
    let tune = last_tune(
        "instrument both
           pulse duty=0.25 gain=0.5 attack=0.1 decay=1 lowpass=800 shift=12 hold=0.5
           noise hz=900 slide=300 seconds=0.1
         tune t
           both volume=0.5 ring=0.25 hold=2: A3",
    );
    let pulse = Tone::new(Wave::Pulse(0.25), 440.0, 0.25).attack(0.1).decay(1.0).lowpass(800.0);
    let noise = Tone::new(Wave::Noise, 900.0, 0.1).slide(300.0);
    assert!(tune.whole().samples() == mix([pulse.gain(0.25), noise.gain(0.15)]).samples());
}

#[test]
fn a_loop_is_whole_blocks_repeats_its_short_parts_and_rings_into_its_start() {
    let tune = last_tune("tune base\n bell: . C4\nloop t\n with base\n bell ring=0.4: .*4 G4");
    let steps: Vec<_> = tune.notes().map(|(_, note)| note.step).collect();
    assert_eq!(steps, [1, 3, 4]);
    let samples = tune.whole().samples();
    assert_eq!(samples.len(), 7 * LOOP_BLOCK);
    assert!(peak(&samples[..1_000]) > 0.1);
}

#[test]
fn a_fault_is_told_with_its_line_and_cause() {
    let nested: String =
        (1..7).map(|n| format!("tune t{n}\nwith t{0}\nwith t{0}\n", n - 1)).collect();
    for (text, fault) in [
        ("tune t\n bell: C4 H4", "line 4: `H4` is not a note"),
        ("tune t\n bell: C4*0", "line 4: `C4*0` must last 1 to 256 steps"),
        ("tune t\n harp: C4", "line 4: no instrument above is named `harp`"),
        ("tune t\n bell C4", "line 4: a part is an instrument, a colon and notes"),
        ("tune t\n | C4", "line 4: there is no part"),
        ("tune t\n with t", "line 4: no tune above is named `t`"),
        (
            "tune t\n bell loud=2: C4",
            "line 4: `loud=2` is unknown or repeated; this line takes volume",
        ),
        ("tune t step=NaN", "line 3: `step=NaN` needs a number from 0.001 to 10"),
        ("tune step=1", "line 3: `tune` needs a name"),
        ("tune t\n bell: .", "line 3: `t` makes no sound"),
        ("tune t step=1\n bell: C4 .*60", "line 3: `t` lasts longer than 60 seconds"),
        ("tune t\n bell: x\nloop t", "line 5: `t` is named twice"),
        (" square", "line 3: `square` is not sine"),
        (&" saw\n".repeat(8), "line 10: an instrument may have 8 tones"),
        (&format!("tune t\n bell: {}", ".*256 ".repeat(17)), "line 4: a part may have 4096 steps"),
        (
            &format!("tune t\n bell: {}x", "x+".repeat(4_096)),
            "line 3: `t` has more than 4096 tones",
        ),
        (&format!("tune t0\n bell: x\n{nested}"), "line 22: a tune may have 32 parts"),
    ] {
        let told = Songbook::check(&format!("{BELL}{text}")).unwrap_err();
        assert!(told.starts_with(fault), "{told}");
    }
}

#[test]
fn the_manuals_recipe_plays() {
    assert_eq!(Songbook::check(recipe()).unwrap(), ["camp", "camp-at-night"]);
    for tune in notation::read(recipe()).unwrap() {
        assert!((0.1..0.5).contains(&peak(&tune.whole().samples())), "{}", tune.name);
    }
}

#[test]
fn every_built_in_songbook_is_sound() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tunes");
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let tunes = Songbook::check(&std::fs::read_to_string(&path).unwrap());
        assert!(tunes.as_ref().is_ok_and(|tunes| !tunes.is_empty()), "{path:?}: {tunes:?}");
    }
}

#[test]
fn a_damaged_songbook_is_read_or_refused() {
    let signs: Vec<char> = "\n |:*+=#.x09-eCbé".chars().collect();
    let is_refused = |&seed: &u64| {
        let mut rng = Rng::stream(seed, "damage", 0);
        let mut letters: Vec<char> = recipe().chars().collect();
        let at = rng.below(letters.len() as u32) as usize;
        letters[at] = *rng.pick(&signs).unwrap();
        let tunes = notation::read(&String::from_iter(letters));
        assert!(tunes.iter().flatten().all(|tune| tune.whole().length() > 0));
        tunes.is_err()
    };
    assert!((1..500).contains(&(0..500).filter(is_refused).count()));
}

#[test]
fn the_metronome_keeps_time_and_never_bursts() {
    let mut metronome = Metronome::default();
    let beats = [0.375, 0.375, 0.25, 9.0, 0.25].map(|dt| metronome.advance(dt, 0.5));
    assert_eq!(beats, [None, Some(0), Some(1), Some(2), None]);
}
