//! How a screen asks for sounds, and how they reach the speaker.

use super::context::Ui;
use crate::audio::{Cue, Manner, SoundRequest, Speaker, Volumes};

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

    /// Plays what this frame has asked for. `muted` is the embedding page's wish, on top of the player's own settings.
    pub fn play_through(&mut self, speaker: &mut Speaker, muted: bool) {
        let is_silent = muted || self.prefs.muted;
        // Squared, so that the slider sounds even.
        let volume =
            |percent: u8| if is_silent { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
        let effects = volume(self.prefs.effects_percent);
        let music = volume(self.prefs.music_percent);
        if speaker.play(&self.sounds, Volumes { effects, music }, self.time) {
            self.keep_awake();
        }
    }
}
