//! The cues, and the mix of a real battle.

mod recordings;

use strum::VariantArray;

use super::*;
use crate::audio::synth::SAMPLE_RATE;
use crate::audio::{LOOP_BLOCK, Mix, loudness, peak};
use crate::engine::{Bot, Game, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{Attack, Direction, GATES, HZ, Owner, STARTS};

const FRAME: f32 = 1.0 / 60.0;

fn samples(sound: Sound) -> Vec<f32> {
    sound.mix().unwrap().samples()
}

/// A pack's recording, as it would play in place of one of ours.
fn in_place_of(sound: Sound, recording: Vec<f32>) -> Vec<f32> {
    Mix::recorded(recording.into()).levelled(sound.recipe().loudness).samples()
}

fn battle() -> Battle {
    Battle::start(&Setup::seeded(1)).unwrap()
}

fn played(orders: &[Order]) -> Vec<Sound> {
    let sounds = orders.iter().filter_map(|order| match order {
        Order::Play(sound, _) => Some(*sound),
        _ => None,
    });
    sounds.collect()
}

#[test]
fn all_cues_are_audible_and_prompt_with_headroom_and_no_click() {
    for &sound in Sound::VARIANTS {
        let name = sound.name();
        let (samples, frames) = BATTLE.mix(sound.variant()).unwrap().rendered(false);
        let is_short = samples.len() < SAMPLE_RATE as usize;
        assert!(frames <= if is_short { 1 } else { 7 }, "{name}: {frames} frames");
        assert!(loudness(&samples) > 0.015 && peak(&samples) < 0.43, "{name}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.005, "{name}");
    }
    let seconds = samples(Sound::Opening).len() as f32 / SAMPLE_RATE as f32;
    assert!((seconds - OPENING_SECONDS).abs() < 0.001, "{seconds}");
    assert!(
        [Sound::Moving, Sound::Idle]
            .iter()
            .all(|&sound| samples(sound).len().is_multiple_of(LOOP_BLOCK))
    );
}

#[test]
fn a_quiet_recording_is_brought_to_our_level_and_silence_stays_silent() {
    let ours = samples(Sound::Shot);
    let quiet = in_place_of(Sound::Shot, ours.iter().map(|sample| sample / 10.0).collect());
    assert!((loudness(&quiet) / loudness(&ours) - 1.0).abs() < 0.01);
    assert_eq!(in_place_of(Sound::Shot, vec![0.0; 9]), [0.0; 9]);
}

#[test]
fn the_opening_tune_plays_once_and_is_cut_only_when_skipped() {
    for (frames, is_cut) in [(30, true), (260, false)] {
        let mut sounds = Sounds::default();
        let battle = battle();
        let orders: Vec<_> =
            (0..frames).flat_map(|_| sounds.frame(FRAME, &battle, &[], true)).collect();
        assert_eq!(orders, [Order::Stop(Sound::GameOver), Order::Play(Sound::Opening, 1.0)]);
        let after = sounds.frame(FRAME, &battle, &[], false);
        assert_eq!(after.contains(&Order::Stop(Sound::Opening)), is_cut);
        assert!(after.contains(&Order::Sustain(Sound::Idle)));
    }
}

#[test]
fn a_grenade_is_one_explosion_and_a_far_enemy_is_not_heard() {
    let mut sounds = Sounds::default();
    let battle = battle();
    let kill = Event::EnemyDestroyed { kind: "basic".parse().unwrap(), at: GATES[0], points: 0 };
    let shot = |at| Event::Fired { owner: Owner::Enemy(0), at, facing: Direction::Up };
    let mut hear = |events: &[Event]| played(&sounds.frame(FRAME, &battle, events, false));
    assert_eq!(hear(&[kill, kill, kill, shot(GATES[0])]), [Sound::EnemyExplosion]);
    assert_eq!(hear(&[kill, shot(STARTS[0])]), [Sound::Shot]);
    let own = Event::Fired { owner: Owner::Player(0), at: STARTS[0], facing: Direction::Up };
    assert_eq!(hear(&[own]), [Sound::Shot]);
    assert_eq!(hear(&[own]), []);
}

#[test]
fn the_game_over_tune_follows_the_last_explosion() {
    let mut sounds = Sounds::default();
    let battle = battle();
    assert!(sounds.frame(FRAME, &battle, &[], false).contains(&Order::Stop(Sound::GameOver)));
    let first = sounds.frame(FRAME, &battle, &[Event::EagleDestroyed, Event::Lost], false);
    let later: Vec<_> = (0..180).flat_map(|_| sounds.frame(FRAME, &battle, &[], false)).collect();
    assert_eq!([played(&first), played(&later)], [[Sound::PlayerExplosion], [Sound::GameOver]]);
}

#[test]
fn each_attack_of_a_boss_has_its_own_signal() {
    let attacks =
        [Attack::Volley(3), Attack::Charge, Attack::Barrage(3), Attack::Jets(1), Attack::Summon(2)];
    let signals =
        attacks.map(|attack| cue_for(&battle(), &Event::BossSignalled { attack }).unwrap().0);
    assert!((1..signals.len()).all(|place| !signals[..place].contains(&signals[place])));
}

#[test]
fn quick_kills_chime_higher_and_higher_up_to_the_top_of_the_scale() {
    let mut sounds = Sounds::default();
    let battle = battle();
    let kill = Event::EnemyDestroyed { kind: "basic".parse().unwrap(), at: GATES[0], points: 100 };
    let orders = (0..11).flat_map(|_| sounds.frame(FRAME, &battle, &[kill], false));
    let chimes: Vec<_> = orders.filter(|order| matches!(order, Order::Chime(_))).collect();
    assert_eq!(chimes, [0, 1, 2, 3, 4, 5, 6, 7, 7, 7].map(Order::Chime));
    assert!(expedition::STREAK_NOTES.is_sorted() && STREAK.mix(7).is_some());
}

#[test]
fn a_busy_battle_for_two_never_clips() {
    assert_never_clips(Setup::seeded(3).with("stage", 30));
}

#[test]
fn nor_does_the_last_boss() {
    assert_never_clips(Setup::seeded(3).with("campaign", "expedition").with("stage", 12));
}

fn assert_never_clips(setup: Setup) {
    const SECONDS: usize = 45;
    const RATE: usize = SAMPLE_RATE as usize;
    let bank = EnumMap::from_fn(samples);
    let mut battle = Battle::start(&setup.with("players", 2)).unwrap();
    let mut crew = Crew::new(3);
    let mut sounds = Sounds::default();
    let mut output = vec![0.0; (SECONDS + 5) * RATE];
    let mut count = 0;
    for frame in 0..SECONDS * 60 {
        let mut events = Vec::new();
        while battle.status == Status::Playing && battle.tick * 60 < frame as u64 * u64::from(HZ) {
            battle.step(&crew.choose(&battle), &mut events).unwrap();
        }
        for order in sounds.frame(FRAME, &battle, &events, false) {
            let (samples, volume) = match order {
                Order::Play(sound, volume) => (&bank[sound], volume),
                Order::Chime(step) => (&STREAK.mix(step).unwrap().samples(), 1.0),
                Order::Sustain(_) | Order::Stop(_) => continue,
            };
            let mixed = output[frame * RATE / 60..].iter_mut().zip(samples);
            mixed.for_each(|(sum, sample)| *sum += sample * volume);
            count += 1;
        }
    }
    let worst = peak(&output) + peak(&bank[Sound::Moving]);
    assert!(count > 100 && worst < 1.0, "{count} cues peak at {worst}");
}
