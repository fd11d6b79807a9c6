//! The sound of each event, and the music that the building plays: each arrival is a note, kept to a beat over slow chords.

mod cues;
#[cfg(test)]
mod tests;

use crate::audio::{Cue, Metronome};
use crate::games::lift::sim::{Colour, Event, GROUND, Lift, Mode};
use crate::games::lift::view::looks::scenery;
use crate::ui::Ui;
pub use cues::{RATCHET, RATCHET_STEPS, SOLVED};

const BEATS_A_BAR: u32 = 4;
const BEATS_A_CHORD: u32 = 24;
const OFFBEAT_VOLUME: f32 = 0.65;
/// Arrivals beyond these are not heard, so that the tune never lags far behind the building.
const MOST_WAITING_NOTES: usize = 6;
/// A roof's note lies this many degrees above the street's.
const DEGREES_OF_RISE: u32 = 5;
/// The pulse of danger starts at one in so many beats, and doubles its pace twice.
const SLOWEST_PULSE_BEATS: u32 = 8;
const PULSE_DOUBLINGS: f32 = 2.9;
const QUIETEST_PULSE: f32 = 0.4;
/// Nothing can be lost in Endless, so its pulse never quickens.
const MOST_ENDLESS_DANGER: f32 = 0.25;

#[derive(Default)]
pub struct Music {
    /// Degrees of the scale that wait for a beat.
    notes: Vec<u8>,
    metronome: Metronome,
}

impl Music {
    pub fn hear(&mut self, ui: &mut Ui, lift: &Lift, event: Event) {
        let cue = match event {
            Event::Delivered { colour, place, .. } => {
                // The colour picks the note, and the height lifts it.
                let top = u32::from(lift.building.height(place.tower)).max(1);
                let rise = (u32::from(place.floor) * DEGREES_OF_RISE / top) as u8;
                // Riders who arrive together spread into a chord.
                let spread = self.notes.len() as u8 % 3 * 2;
                self.notes.push(degree_of(colour) + rise + spread);
                return self.notes.truncate(MOST_WAITING_NOTES);
            }
            Event::Built(_) | Event::Resized(_) => cues::BUILD,
            Event::StopsChanged(_) => cues::SWITCH,
            Event::Demolished(_) => cues::DEMOLISH,
            Event::Placed(_) | Event::Picked(_) => cues::PLACE,
            Event::Removed(_) | Event::Undone => cues::UNDO,
            Event::ShaftOpened(_) | Event::FixtureReady(_) => cues::OPENED,
            Event::WeekBegan { .. } | Event::LessonPassed => cues::WEEK,
            Event::Grew { lo: GROUND, .. } => cues::TOWER,
            Event::TrainArrived => cues::TRAIN,
            Event::ClosedForService(_) => cues::DEMOLISH,
            Event::Grew { .. } => cues::GROW,
            Event::RushBegan(_) => cues::RUSH,
            Event::PassedFull { place, .. } if lift.timer_permille(place) > 0 => cues::FULL,
            Event::TimerStarted(_) => cues::ALARM,
            Event::TimerCleared(_) => cues::CLEARED,
            Event::Lost(_) => cues::LOST,
            _ => return,
        };
        ui.play(cue);
    }

    /// Call it in each frame in which the clock runs. The beat keeps real time at any speed.
    pub fn play(&mut self, ui: &mut Ui, lift: &Lift) {
        let beat_seconds = scenery(lift.site.look).music.beat_seconds;
        if let Some(beat) = self.metronome.advance(ui.dt, beat_seconds) {
            for (cue, variant, volume) in self.on_beat(beat, lift) {
                ui.play_variant(cue, variant, volume);
            }
        }
    }

    fn on_beat(&mut self, beat: u32, lift: &Lift) -> Vec<(Cue, u8, f32)> {
        let mut sounds = Vec::new();
        let danger = danger(lift);
        let calm = || cues::calm(&scenery(lift.site.look).music);
        let mood = if danger.is_some() { cues::TROUBLED } else { calm() };
        if beat.is_multiple_of(BEATS_A_CHORD) {
            let chord = beat / BEATS_A_CHORD % u32::from(mood.chords.steps());
            sounds.push((mood.chords, chord as u8, 1.0));
        }
        if !self.notes.is_empty() {
            let degree = self.notes.remove(0) % mood.arrivals.steps();
            let volume = if beat.is_multiple_of(BEATS_A_BAR) { 1.0 } else { OFFBEAT_VOLUME };
            sounds.push((mood.arrivals, degree, volume));
        }
        if let Some(danger) = danger
            && beat.is_multiple_of(SLOWEST_PULSE_BEATS >> (danger * PULSE_DOUBLINGS) as u32)
        {
            sounds.push((cues::PULSE, 0, QUIETEST_PULSE + (1.0 - QUIETEST_PULSE) * danger));
        }
        sounds
    }
}

/// How full the fullest timer is, if one runs.
fn danger(lift: &Lift) -> Option<f32> {
    let permille = lift.alarms.iter().map(|alarm| lift.timer_permille(alarm.place)).max()?;
    let most = if lift.mode == Mode::Endless { MOST_ENDLESS_DANGER } else { 1.0 };
    Some((permille as f32 / 1_000.0).min(most))
}

fn degree_of(colour: Colour) -> u8 {
    match colour {
        Colour::Office | Colour::Street => 0,
        Colour::Restaurant => 1,
        Colour::Gym => 2,
        Colour::Shop => 3,
        Colour::Cinema => 4,
        Colour::Garden | Colour::View => 5,
    }
}
