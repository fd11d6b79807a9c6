//! Cues, and the music that the building plays: each arrival is a note, kept to a beat over slow chords.

use crate::audio::synth::{Tone, Wave, mix, note};
use crate::audio::{Channel, Cue};
use crate::games::lift::sim::{Event, Lift, Mode};
use crate::ui::Ui;

const BEAT_SECONDS: f32 = 0.22;
const BEATS_A_CHORD: u32 = 24;
/// Arrivals beyond these are not heard, so that the tune never lags far behind the building.
const MOST_WAITING_NOTES: usize = 6;
/// D major pentatonic, and the minor one that replaces it while a floor is in danger.
const SCALES: [[u8; 5]; 2] = [[62, 64, 66, 69, 71], [62, 65, 67, 69, 72]];
const DEGREES: u8 = 12;
/// Four for calm, and then two for trouble.
const CHORDS: [[u8; 3]; 6] =
    [[50, 57, 66], [47, 54, 62], [43, 55, 59], [45, 52, 64], [50, 57, 65], [46, 53, 64]];

fn chime(pitch: u8, seconds: f32, gain: f32) -> [Tone; 2] {
    [
        Tone::new(Wave::Sine, note(pitch), seconds).decay(3.5).gain(gain),
        Tone::new(Wave::Sine, note(pitch + 24), seconds * 0.25).decay(4.0).gain(gain * 0.22),
    ]
}

fn phrase(pitches: &[u8], step_seconds: f32, ring_seconds: f32) -> Option<Vec<f32>> {
    Some(mix(pitches.iter().zip(0u8..).flat_map(|(&pitch, index)| {
        chime(pitch, ring_seconds, 0.17).map(|tone| tone.at(f32::from(index) * step_seconds))
    })))
}

fn thud(from_hz: f32, to_hz: f32, seconds: f32) -> [Tone; 2] {
    [
        Tone::new(Wave::Sine, from_hz, seconds).slide(to_hz).decay(3.0).gain(0.32),
        Tone::new(Wave::Noise, 2_400.0, seconds * 0.7).lowpass(700.0).decay(4.0).gain(0.16),
    ]
}

const fn effect(name: &'static str, render: fn(u8) -> Option<Vec<f32>>) -> Cue {
    Cue { name, channel: Channel::Effects, render }
}

const ARRIVAL: Cue = Cue {
    name: "lift arrival",
    channel: Channel::Music,
    render: |variant| {
        let (scale, degree) = (SCALES[usize::from(variant / DEGREES)], variant % DEGREES);
        Some(mix(chime(scale[usize::from(degree % 5)] + degree / 5 * 12, 1.3, 0.2)))
    },
};

const CHORD: Cue = Cue {
    name: "lift chord",
    channel: Channel::Music,
    render: |variant| {
        let voice = |pitch| Tone::new(Wave::Triangle, note(pitch), 6.5).lowpass(520.0);
        let swell = |pitch| voice(pitch).attack(1.6).decay(1.0).gain(0.075);
        Some(mix(CHORDS[usize::from(variant)].map(swell)))
    },
};

/// One floor of a drag. It rises with the shaft's length.
pub const RATCHET: Cue = effect("lift ratchet", |step| {
    Some(mix([Tone::new(Wave::Triangle, note(67 + step), 0.04).gain(0.13)]))
});
pub const RATCHET_STEPS: u8 = 20;

const BUILD: Cue = effect("lift build", |_| {
    let bell = chime(74, 0.4, 0.15).map(|tone| tone.at(0.06));
    Some(mix(thud(190.0, 110.0, 0.14).into_iter().chain(bell)))
});
const SWITCH: Cue = effect("lift switch", |_| phrase(&[81], 0.0, 0.12));
const DEMOLISH: Cue = effect("lift demolish", |_| Some(mix(thud(150.0, 45.0, 0.4))));
const PLACE: Cue = effect("lift place", |_| phrase(&[69, 74, 81], 0.05, 0.35));
const UNDO: Cue = effect("lift undo", |_| phrase(&[74, 69], 0.05, 0.15));
const OPENED: Cue = effect("lift opened", |_| phrase(&[83, 78], 0.14, 0.45));
const WEEK: Cue = effect("lift week", |_| phrase(&[62, 69, 74, 78], 0.11, 0.9));
const GROW: Cue = effect("lift grow", |_| {
    let knock =
        |index: u8| thud(110.0, 70.0, 0.2).map(|tone| tone.at(0.5 + 0.55 * f32::from(index)));
    Some(mix((0..2).flat_map(knock)))
});
const RUSH: Cue = effect("lift rush", |_| phrase(&[81, 78, 81, 78, 86], 0.09, 0.3));
const FULL: Cue = effect("lift full", |_| {
    Some(mix([Tone::new(Wave::Triangle, note(51), 0.12).lowpass(900.0).gain(0.12)]))
});
const ALARM: Cue = effect("lift alarm", |_| phrase(&[75, 69, 75, 69], 0.13, 0.3));
const PULSE: Cue = effect("lift pulse", |_| {
    Some(mix(
        [56, 57].map(|pitch| Tone::new(Wave::Triangle, note(pitch), 0.3).decay(3.0).gain(0.16))
    ))
});
const CLEARED: Cue = effect("lift cleared", |_| phrase(&[69, 74], 0.09, 0.5));
const LOST: Cue = effect("lift lost", |_| phrase(&[74, 69, 65, 62, 50], 0.26, 1.6));

#[derive(Default)]
pub struct Music {
    /// Degrees of the scale that wait for a beat.
    notes: Vec<u8>,
    beat: u32,
    owed_seconds: f32,
}

impl Music {
    pub fn hear(&mut self, ui: &mut Ui, lift: &Lift, event: Event) {
        let cue = match event {
            Event::Delivered { colour, place, .. } => {
                // The colour picks the note, and the height lifts it.
                let top = u32::from(lift.building.height(place.tower)).max(1);
                let rise = (u32::from(place.floor) * 5 / top) as u8;
                self.notes.push((colour as u8 + rise + self.notes.len() as u8 % 3 * 2) % DEGREES);
                return self.notes.truncate(MOST_WAITING_NOTES);
            }
            Event::Built(_) | Event::Resized(_) => BUILD,
            Event::StopsChanged(_) => SWITCH,
            Event::Demolished(_) => DEMOLISH,
            Event::Placed(_) | Event::Picked(_) => PLACE,
            Event::Removed(_) | Event::Undone => UNDO,
            Event::ShaftOpened(_) | Event::FixtureReady(_) => OPENED,
            Event::WeekBegan { .. } | Event::LessonPassed => WEEK,
            Event::Grew { .. } => GROW,
            Event::RushBegan(_) => RUSH,
            Event::PassedFull { place, .. } if lift.timer_permille(place) > 0 => FULL,
            Event::TimerStarted(_) => ALARM,
            Event::TimerCleared(_) => CLEARED,
            Event::Lost(_) => LOST,
            _ => return,
        };
        ui.play(cue);
    }

    /// Call it in each frame in which the clock runs. The beat keeps real time at any speed.
    pub fn play(&mut self, ui: &mut Ui, lift: &Lift) {
        self.owed_seconds += ui.dt;
        if self.owed_seconds < BEAT_SECONDS {
            return;
        }
        self.owed_seconds %= BEAT_SECONDS;
        for (cue, variant, volume) in self.next_beat(lift) {
            ui.play_variant(cue, variant, volume);
        }
    }

    fn next_beat(&mut self, lift: &Lift) -> Vec<(Cue, u8, f32)> {
        let mut sounds = Vec::new();
        let timers = lift.alarms.iter().map(|alarm| lift.timer_permille(alarm.place));
        // Nothing can be lost in Endless, so its pulse never quickens.
        let most = if lift.mode == Mode::Endless { 250 } else { 1_000 };
        let danger = timers.max().map(|permille| permille.min(most) as f32 / 1_000.0);
        if self.beat.is_multiple_of(BEATS_A_CHORD) {
            let bar = self.beat / BEATS_A_CHORD;
            sounds.push((CHORD, danger.map_or(bar % 4, |_| 4 + bar % 2) as u8, 1.0));
        }
        if !self.notes.is_empty() {
            let variant = self.notes.remove(0) + DEGREES * u8::from(danger.is_some());
            sounds.push((ARRIVAL, variant, if self.beat.is_multiple_of(4) { 1.0 } else { 0.65 }));
        }
        if let Some(danger) = danger
            && self.beat.is_multiple_of(8 >> (danger * 2.9) as u32)
        {
            sounds.push((PULSE, 0, 0.4 + 0.6 * danger));
        }
        self.beat += 1;
        sounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Setup};
    use crate::games::lift::sim::{Alarm, Colour, Place};

    #[test]
    fn every_sound_is_audible_and_leaves_headroom() {
        let once = [
            BUILD, SWITCH, DEMOLISH, PLACE, UNDO, OPENED, WEEK, GROW, RUSH, FULL, ALARM, PULSE,
            CLEARED, LOST,
        ];
        let varied =
            [(ARRIVAL, 2 * DEGREES), (CHORD, CHORDS.len() as u8), (RATCHET, RATCHET_STEPS)];
        for (cue, variants) in once.map(|cue| (cue, 1)).into_iter().chain(varied) {
            for samples in (0..variants).map(|variant| (cue.render)(variant).unwrap()) {
                let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
                assert!((0.05..0.5).contains(&peak), "{}: {peak}", cue.name);
            }
        }
    }

    #[test]
    fn an_arrival_rings_a_note_and_danger_turns_it_minor_over_a_quickening_pulse() {
        let (mut lift, place) = (Lift::start(&Setup::seeded(1)).unwrap(), Place::new(0, 4));
        let bar = |lift: &Lift, wanted: Cue| {
            let (mut music, arrival) =
                (Music::default(), Event::Delivered { rider: 0, colour: Colour::Gym, place });
            music.hear(&mut Ui::default(), lift, arrival);
            let sounds = (0..BEATS_A_CHORD).flat_map(|_| music.next_beat(lift));
            sounds
                .filter(|sound| sound.0.name == wanted.name)
                .map(|sound| sound.1)
                .collect::<Vec<_>>()
        };
        assert_eq!((bar(&lift, ARRIVAL), bar(&lift, PULSE).len()), (vec![4], 0));
        lift.alarms.push(Alarm { place, filled_ticks: 1 });
        assert_eq!((bar(&lift, ARRIVAL), bar(&lift, PULSE).len()), (vec![4 + DEGREES], 3));
        lift.alarms[0].filled_ticks = lift.timer_ticks() - 1;
        assert_eq!(bar(&lift, PULSE).len(), 12);
    }
}
