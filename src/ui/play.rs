//! How a screen asks for sounds.

use super::context::Ui;
use crate::audio::{Cue, Manner, SoundRequest};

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
