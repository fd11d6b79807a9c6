//! Sounds as a frame asks for them.

use crate::ui::Ui;

/// Which of the player's volumes applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Effects,
    Music,
}

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// Unique among all games.
    pub name: &'static str,
    pub channel: Channel,
    /// Mono samples at 44.1 kHz for a variant, such as a note of a scale. It runs once for each,
    /// unless it gives `None` because a file has not arrived yet.
    pub render: fn(u8) -> Option<Vec<f32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Once,
    Loop,
    Stop,
}

pub struct SoundRequest {
    pub(super) cue: Cue,
    pub(super) variant: u8,
    pub(super) volume: f32,
    pub(super) manner: Manner,
}

impl Ui {
    pub fn play(&mut self, cue: Cue) {
        self.play_variant(cue, 0, 1.0);
    }

    pub fn play_variant(&mut self, cue: Cue, variant: u8, volume: f32) {
        self.sounds.push(SoundRequest { cue, variant, volume, manner: Manner::Once });
    }

    /// Loops a cue for as long as every frame asks for it.
    pub fn sustain(&mut self, cue: Cue, variant: u8, volume: f32) {
        self.sounds.push(SoundRequest { cue, variant, volume, manner: Manner::Loop });
    }

    /// Cuts short a cue that is playing.
    pub fn silence_variant(&mut self, cue: Cue, variant: u8) {
        self.sounds.push(SoundRequest { cue, variant, volume: 0.0, manner: Manner::Stop });
    }
}
