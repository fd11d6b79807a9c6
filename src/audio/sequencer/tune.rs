//! A tune as data, and the tones that it comes to.

use crate::audio::synth::{SAMPLE_RATE, Tone, hertz};
use crate::audio::{LOOP_BLOCK, Mix, mix};

/// One of the tones that an instrument makes for each note.
#[derive(Clone, Copy)]
pub struct Layer {
    /// All but its pitch, length and start.
    pub tone: Tone,
    /// Semitones above the note.
    pub shift: f32,
    /// A share of the note's length.
    pub hold: f32,
    /// A drum's own pitch and length, whatever the note.
    pub hz: Option<f32>,
    pub seconds: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub step: u32,
    pub steps: u32,
    /// As MIDI counts.
    pub pitch: u8,
}

/// The notes of one instrument.
#[derive(Clone)]
pub struct Part {
    pub layers: Vec<Layer>,
    pub volume: f32,
    /// A share of each note's length.
    pub hold: f32,
    /// The seconds that each note lasts, whatever its steps.
    pub ring: Option<f32>,
    pub notes: Vec<Note>,
    /// With its rests.
    pub steps: u32,
}

pub struct Tune {
    pub name: String,
    pub step_seconds: f32,
    pub is_loop: bool,
    pub parts: Vec<Part>,
}

impl Part {
    fn tones(&self, note: Note, step_seconds: f32) -> impl Iterator<Item = Tone> {
        let seconds = self.ring.unwrap_or(note.steps as f32 * step_seconds) * self.hold;
        self.layers.iter().map(move |layer| {
            let hz = layer.hz.unwrap_or_else(|| hertz(f32::from(note.pitch) + layer.shift));
            layer.tone.played(hz, layer.seconds.unwrap_or(seconds * layer.hold), self.volume)
        })
    }
}

impl Tune {
    /// Those of its longest part.
    pub fn steps(&self) -> u32 {
        self.parts.iter().map(|part| part.steps).max().unwrap_or(0)
    }

    /// Each note with its part. In a loop, a part that is shorter than the tune comes round again.
    pub(super) fn notes(&self) -> impl Iterator<Item = (&Part, Note)> {
        let steps = self.steps();
        self.parts.iter().flat_map(move |part| {
            let rounds = if self.is_loop { steps.div_ceil(part.steps.max(1)) } else { 1 };
            let round = move |round: u32| {
                let later =
                    move |note: &Note| Note { step: note.step + round * part.steps, ..*note };
                part.notes.iter().map(later).take_while(move |note| note.step < steps)
            };
            (0..rounds).flat_map(round).map(move |note| (part, note))
        })
    }

    /// Until its last step or its last tone is over, or 0 if it has no tone.
    pub(super) fn seconds(&self) -> f32 {
        let ends = self.notes().flat_map(|(part, note)| {
            let start = note.step as f32 * self.step_seconds;
            part.tones(note, self.step_seconds).map(move |tone| start + tone.seconds())
        });
        let written = self.steps() as f32 * self.step_seconds;
        ends.reduce(f32::max).map_or(0.0, |end| end.max(written))
    }

    pub fn whole(&self) -> Mix {
        if !self.is_loop {
            return self.at_pace(self.step_seconds);
        }
        // The pace gives a little, so that the loop has no seam and needs no stretching.
        let steps = self.steps() as f32;
        let blocks = (steps * self.step_seconds * SAMPLE_RATE as f32 / LOOP_BLOCK as f32).round();
        let samples = (blocks as usize).max(1) * LOOP_BLOCK;
        self.at_pace(samples as f32 / SAMPLE_RATE as f32 / steps).looped(samples)
    }

    /// Just the notes that start on one step, from their start.
    pub fn step(&self, step: u32) -> Mix {
        let notes = self.notes().filter(|(_, note)| note.step == step);
        mix(notes.flat_map(|(part, note)| part.tones(note, self.step_seconds)))
    }

    fn at_pace(&self, step_seconds: f32) -> Mix {
        let mut tones = Vec::new();
        for (part, note) in self.notes() {
            let start = note.step as f32 * step_seconds;
            tones.extend(part.tones(note, step_seconds).map(|tone| tone.at(start)));
        }
        mix(tones)
    }
}
