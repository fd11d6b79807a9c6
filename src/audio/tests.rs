//! The speaker, by what it tells the device in each frame.

use std::sync::mpsc::Receiver;

use super::rendering::{FRAME_WORK, Rendering, TONE_WORK};
use super::speaker::IDLE_SECONDS;
use super::synth::{SAMPLE_RATE, Tone, Wave};
use super::*;
use crate::platform::audio::{Audio, Order};

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const LONG_SECONDS: usize = 10;
const LONG_TONES: usize = 3;
/// It is no whole number of blocks, so as a loop it is also stretched.
const LONG: Cue = Cue::effect("long", |_| {
    let tone = Tone::new(Wave::Saw, 220.0, LONG_SECONDS as f32).slide(330.0).lowpass(900.0);
    Some(mix([tone.gain(0.1); LONG_TONES]).levelled(0.1))
})
.music();

struct Listener {
    speaker: Speaker,
    orders: Receiver<Order>,
    volumes: Volumes,
    time: f32,
    is_busy: bool,
}

impl Listener {
    fn new() -> Self {
        let (audio, orders) = Audio::overheard();
        let volumes = Volumes { effects: 1.0, music: 0.5 };
        Self { speaker: Speaker::on(audio), orders, volumes, time: 0.0, is_busy: false }
    }

    fn frame(&mut self, requests: &[(Cue, Manner)]) -> Vec<String> {
        let request = |&(cue, manner)| SoundRequest { cue, variant: 0, volume: 1.0, manner };
        let requests: Vec<_> = requests.iter().map(request).collect();
        self.time += FRAME_SECONDS;
        self.is_busy = self.speaker.play(&requests, self.volumes, self.time);
        let in_words = |order| match order {
            Order::Load(..) => "load".into(),
            Order::Play { volume, looped: true, .. } => format!("loop at {volume}"),
            Order::Play { volume, looped: false, .. } => format!("play at {volume}"),
            Order::SetVolume(_, volume) => format!("turn to {volume}"),
            Order::Stop(_) => "stop".into(),
            Order::Free(_) => "free".into(),
            Order::Suspend(_) => "suspend".into(),
        };
        self.orders.try_iter().map(in_words).collect()
    }

    /// The number of silent frames, each of which must ask for another, and the first orders.
    fn until_heard(&mut self, requests: &[(Cue, Manner)]) -> (usize, Vec<String>) {
        for silent_frames in 0..100 {
            let orders = self.frame(requests);
            if !orders.is_empty() {
                return (silent_frames, orders);
            }
            assert!(self.is_busy);
        }
        panic!("nothing was heard");
    }
}

#[test]
fn a_long_loop_is_spread_over_frames_and_then_follows_the_requests() {
    let mut listener = Listener::new();
    let (silent_frames, orders) = listener.until_heard(&[(LONG, Manner::Loop)]);
    let tone_work = LONG_TONES * LONG_SECONDS * SAMPLE_RATE as usize * TONE_WORK;
    assert!(silent_frames > tone_work / FRAME_WORK, "{silent_frames}");
    assert_eq!(orders, ["load", "loop at 0.5"]);
    assert!(listener.frame(&[(LONG, Manner::Loop)]).is_empty() && !listener.is_busy);
    listener.volumes.music = 0.25;
    assert_eq!(listener.frame(&[(LONG, Manner::Loop)]), ["turn to 0.25"]);
    assert_eq!(listener.frame(&[]), ["stop"]);
}

#[test]
fn every_stage_stops_within_a_small_allowance_and_gives_the_same_file() {
    const LITTLE: usize = 20_000;
    let tone = Tone::new(Wave::Noise, 900.0, 0.3).slide(300.0);
    let mix = mix([tone, tone.at(0.1)]).looped(10_000).levelled(0.1);
    let mut hurried = Rendering::new(mix.clone(), true);
    let mut slow = Rendering::new(mix, true);
    let whole = (0..2).find_map(|_| hurried.advance(&mut { FRAME_WORK })).unwrap().wav;
    let samples = whole.len() / 2 - 22;
    assert!(samples.is_multiple_of(LOOP_BLOCK));
    // So little is enough for all but the handing over, which cannot be split.
    for _ in 0..1_000 {
        assert!(slow.advance(&mut { LITTLE }).is_none());
    }
    let mut work = samples;
    assert!(slow.advance(&mut work).unwrap().wav == whole && work == 0);
}

#[test]
fn an_effect_sounds_at_once_while_a_tune_is_being_rendered() {
    let mut listener = Listener::new();
    assert!(listener.frame(&[(LONG, Manner::Loop)]).is_empty());
    for cue in [cues::TAP, cues::CONFIRM, cues::REFUSE, cues::NEW_BEST] {
        let orders = listener.frame(&[(LONG, Manner::Loop), (cue, Manner::Once)]);
        assert_eq!(orders, ["load", "play at 1"], "{}", cue.name);
    }
}

#[test]
fn a_long_sound_plays_when_it_is_ready_however_slow_the_frames_unless_it_was_stopped() {
    let mut listener = Listener::new();
    listener.frame(&[(LONG, Manner::Once)]);
    listener.frame(&[(LONG, Manner::Stop)]);
    assert!((0..30).all(|_| listener.frame(&[]).is_empty() && !listener.is_busy));
    listener.frame(&[(LONG, Manner::Once)]);
    listener.time += 1.0;
    assert_eq!(listener.until_heard(&[]).1, ["load", "play at 0.5"]);
}

#[test]
fn a_cue_never_piles_up_and_a_muted_one_costs_nothing() {
    let mut listener = Listener::new();
    let taps = [(cues::TAP, Manner::Once); 2];
    let orders: Vec<_> = (0..4).flat_map(|_| listener.frame(&taps)).collect();
    assert_eq!(orders, ["load", "play at 1", "play at 1"]);
    listener.volumes = Volumes::default();
    assert!(listener.frame(&[(LONG, Manner::Loop), (cues::CONFIRM, Manner::Once)]).is_empty());
    assert!(!listener.is_busy);
}

#[test]
fn a_clip_is_freed_once_it_has_long_been_silent_and_made_again_when_asked_for() {
    let mut listener = Listener::new();
    let music = [(LONG, Manner::Loop)];
    listener.frame(&[(cues::TAP, Manner::Once)]);
    listener.until_heard(&music);
    listener.time += IDLE_SECONDS - 1.0;
    assert!(listener.frame(&music).is_empty());
    listener.time += 1_000.0;
    assert_eq!(listener.frame(&music), ["free"]);
    assert_eq!(listener.frame(&[]), ["stop"]);
    assert_eq!(listener.frame(&[(cues::TAP, Manner::Once)]), ["load", "play at 1"]);
    listener.time += 1_000.0;
    assert_eq!(listener.frame(&[]), ["free", "free"]);
}
