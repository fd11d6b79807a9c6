//! The cues, and the music that follows the building.

use strum::VariantArray;

use super::cues::*;
use super::*;
use crate::audio::peak;
use crate::audio::synth::SAMPLE_RATE;
use crate::engine::{Game, Setup};
use crate::games::lift::sim::{Alarm, Look, Place};

#[test]
fn every_sound_is_audible_prompt_and_leaves_headroom() {
    let once = [
        BUILD, SWITCH, DEMOLISH, PLACE, UNDO, OPENED, WEEK, GROW, RUSH, FULL, ALARM, PULSE,
        CLEARED, LOST, TOWER, TRAIN, SOLVED,
    ];
    let moods = Look::VARIANTS.iter().map(|&look| calm(&scenery(look).music)).chain([TROUBLED]);
    let music = moods.flat_map(|mood| [mood.arrivals, mood.chords]);
    let cues = once.into_iter().chain(music).map(|cue| (cue, cue.steps()));
    for (cue, variants) in cues.chain([(RATCHET, RATCHET_STEPS)]) {
        for variant in 0..variants {
            let (samples, frames) = cue.mix(variant).unwrap().rendered(false);
            assert!((0.05..0.5).contains(&peak(&samples)), "{}: {}", cue.name, peak(&samples));
            let is_short = samples.len() < SAMPLE_RATE as usize;
            assert!(frames <= if is_short { 1 } else { 7 }, "{}: {frames} frames", cue.name);
        }
    }
}

#[test]
fn an_arrival_rings_a_note_and_danger_turns_it_minor_over_a_quickening_pulse() {
    let mut lift = Lift::start(&Setup::seeded(1)).unwrap();
    let place = Place::new(0, 4);
    let calm = calm(&scenery(lift.site.look).music);
    let variants = |lift: &Lift, wanted: Cue| {
        let mut music = Music::default();
        let arrival = Event::Delivered { rider: 0, colour: Colour::Gym, place };
        music.hear(&mut Ui::default(), lift, arrival);
        let sounds = (0..BEATS_A_CHORD).flat_map(|beat| music.on_beat(beat, lift));
        let wanted = sounds.filter(|(cue, ..)| cue.name == wanted.name);
        wanted.map(|(_, variant, _)| variant).collect::<Vec<_>>()
    };
    assert_eq!(variants(&lift, calm.arrivals), [4]);
    assert_eq!(variants(&lift, PULSE).len(), 0);
    lift.alarms.push(Alarm { place, filled_ticks: 1 });
    assert_eq!(variants(&lift, calm.arrivals).len(), 0);
    assert_eq!(variants(&lift, TROUBLED.arrivals), [4]);
    assert_eq!(variants(&lift, PULSE).len(), 3);
    lift.alarms[0].filled_ticks = lift.timer_ticks() - 1;
    assert_eq!(variants(&lift, PULSE).len(), 12);
}
