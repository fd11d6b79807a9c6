//! The cues of an expedition's weapons and bosses, and the chime of a run of kills.

use super::effects::blast;
use crate::audio::synth::{Tone, Wave, note};
use crate::audio::{Mix, mix};

/// A pentatonic scale, so that any of its steps sound well together.
pub const STREAK_NOTES: [u8; 8] = [72, 74, 76, 79, 81, 84, 86, 88];

/// MIDI notes, one every `gap` seconds.
fn run(wave: Wave, notes: &[u8], gap: f32, seconds: f32) -> Vec<Tone> {
    let tone = |(place, &midi): (usize, &u8)| {
        Tone::new(wave, note(midi), seconds).lowpass(4_500.0).at(place as f32 * gap)
    };
    notes.iter().enumerate().map(tone).collect()
}

fn hiss(from_hz: f32, to_hz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Noise, from_hz, seconds).slide(to_hz)
}

fn growl(from_hz: f32, to_hz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Saw, from_hz, seconds).slide(to_hz).decay(0.5).lowpass(1_800.0)
}

fn thud(hz: f32) -> Tone {
    Tone::new(Wave::Triangle, hz, 0.16).slide(hz / 3.0).gain(0.4)
}

/// From step 0, for a second kill.
pub fn streak(step: u8) -> Option<Mix> {
    let root = *STREAK_NOTES.get(usize::from(step))?;
    let chime = run(Wave::Pulse(0.25), &[root, root + 7, root + 12], 0.05, 0.16);
    Some(mix(chime).levelled(0.07))
}

pub fn deflect() -> Mix {
    mix([Tone::new(Wave::Sine, 3_100.0, 0.22).slide(1_500.0), hiss(14_000.0, 9_000.0, 0.02)])
}

/// A hollow cough, and the whistle of the bomb coming down.
pub fn lob() -> Mix {
    let whistle = Tone::new(Wave::Sine, 1_900.0, 1.2).slide(750.0).attack(0.4).decay(0.4);
    mix([thud(330.0), hiss(1_800.0, 500.0, 0.1), whistle.gain(0.12).at(0.3)])
}

/// Pips that come closer together over the two seconds of a fuse.
pub fn fuse() -> Mix {
    let pip = |start| Tone::new(Wave::Pulse(0.5), 1_570.0, 0.06).lowpass(4_000.0).at(start);
    mix([0.0, 0.4, 0.74, 1.02, 1.25, 1.44, 1.59, 1.71, 1.81].map(pip))
}

pub fn bomb() -> Mix {
    mix(blast(0.0, 0.5, 2_400.0, 0.45))
}

pub fn jet() -> Mix {
    mix([hiss(1_400.0, 4_200.0, 0.8).attack(0.05).decay(0.8), growl(90.0, 60.0, 0.7).gain(0.15)])
}

pub fn mend() -> Mix {
    mix(run(Wave::Sine, &[70, 76, 70, 76, 82], 0.06, 0.12))
}

pub fn arc() -> Mix {
    let crackle = run(Wave::Saw, &[88, 61, 93, 66, 85, 58], 0.03, 0.04);
    mix(crackle.into_iter().chain([hiss(15_000.0, 6_000.0, 0.2).gain(0.12)]))
}

pub fn chill() -> Mix {
    mix(run(Wave::Triangle, &[103, 98, 100, 95, 91], 0.045, 0.2))
}

pub fn mine() -> Mix {
    mix(run(Wave::Pulse(0.125), &[57, 81], 0.07, 0.04))
}

pub fn ram() -> Mix {
    mix([thud(210.0), hiss(2_600.0, 600.0, 0.18), growl(310.0, 240.0, 0.14).gain(0.15)])
}

pub fn repair() -> Mix {
    mix(run(Wave::Triangle, &[79, 79, 86], 0.08, 0.1))
}

/// A hit on what the players guard: a crunch, and a horn.
pub fn ward_hit() -> Mix {
    let horn = run(Wave::Saw, &[75, 70, 75, 70], 0.13, 0.13);
    mix(horn.into_iter().chain(blast(0.0, 0.2, 4_000.0, 0.35)))
}

/// A hit that tells: on a gate, or on a boss's weak side.
pub fn weak_hit() -> Mix {
    let ring = Tone::new(Wave::Pulse(0.25), 660.0, 0.14).slide(990.0).lowpass(4_000.0);
    mix([thud(260.0), hiss(5_000.0, 1_200.0, 0.14), ring.gain(0.2)])
}

/// Guns being cocked, one after another.
pub fn volley_signal() -> Mix {
    let clicks = [0.0, 0.25, 0.5].map(|start| hiss(7_000.0, 3_000.0, 0.04).at(start));
    mix(run(Wave::Pulse(0.25), &[69, 69, 69], 0.25, 0.12).into_iter().chain(clicks))
}

/// An engine that revs twice.
pub fn charge_signal() -> Mix {
    mix([growl(80.0, 190.0, 0.4), growl(95.0, 330.0, 0.8).at(0.42)])
}

/// A siren.
pub fn barrage_signal() -> Mix {
    let wail = |from, to| Tone::new(Wave::Triangle, from, 0.55).slide(to).decay(0.2);
    mix([wail(480.0, 960.0), wail(960.0, 560.0).at(0.52)])
}

/// Gas under rising pressure.
pub fn jets_signal() -> Mix {
    let kettle = Tone::new(Wave::Sine, 1_100.0, 1.2).slide(2_600.0).attack(0.6).decay(0.3);
    mix([hiss(3_000.0, 15_000.0, 1.2).attack(0.3).decay(0.3), kettle.gain(0.12)])
}

/// A bugle.
pub fn summon_signal() -> Mix {
    mix(run(Wave::Saw, &[55, 62, 55, 62, 67], 0.16, 0.24))
}

pub fn charge() -> Mix {
    mix([growl(260.0, 110.0, 0.8), hiss(1_500.0, 600.0, 0.8)])
}

pub fn vent() -> Mix {
    mix([thud(420.0), hiss(16_000.0, 5_000.0, 0.7).attack(0.03).at(0.05)])
}

pub fn rage() -> Mix {
    let roar = [growl(110.0, 220.0, 1.1), growl(156.0, 311.0, 1.1)].map(|tone| tone.at(0.2));
    mix([blast(0.0, 0.5, 4_000.0, 0.5), roar].concat())
}

pub fn boss_explosion() -> Mix {
    let starts = [(0.0, 0.4), (0.25, 0.35), (0.55, 0.35), (0.85, 1.3)];
    let blasts =
        starts.into_iter().flat_map(|(at, long)| blast(at, long, 4_500.0 - 2_800.0 * at, 0.4));
    mix(blasts.chain([growl(330.0, 40.0, 1.6).gain(0.14)]))
}

/// A ratchet, and a chord.
pub fn upgrade() -> Mix {
    let clicks = [0.0, 0.04, 0.08].map(|start| hiss(6_000.0, 3_000.0, 0.02).at(start));
    let chord = run(Wave::Pulse(0.25), &[67, 74, 79], 0.03, 0.4);
    mix(chord.into_iter().map(|tone| tone.gain(0.15).attack(0.1)).chain(clicks))
}

pub fn lesson() -> Mix {
    mix(run(Wave::Triangle, &[76, 81, 88], 0.09, 0.3))
}
