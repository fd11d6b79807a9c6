//! Plays what each frame asked for: renders cues once, limits their rate, and keeps loops going.

use std::collections::BTreeMap;

use super::synth::SAMPLE_RATE;
use super::{Channel, Manner, SoundRequest};
use crate::platform::audio::{Audio, Clip};
use crate::ui::Ui;

/// The mixer has no limiter, so the same cue never piles up on itself.
const MIN_GAP_SECONDS: f32 = 0.045;
/// A cue that a browser has not decoded by then is dropped, not played late.
const MAX_DELAY_SECONDS: f32 = 0.3;
/// The native mixer glitches at a loop's seam unless its length is a multiple of this.
const LOOP_BLOCK: usize = 4_096;

struct Voice {
    clip: Clip,
    started_at: f32,
    /// The volume of a play that waits for decoding.
    waiting: Option<f32>,
    /// The volume that it loops at.
    looping: Option<f32>,
}

#[derive(Default)]
pub struct Speaker {
    audio: Audio,
    voices: BTreeMap<(&'static str, u8), Voice>,
}

impl Speaker {
    /// `muted` is the embedding page's wish, on top of the player's own settings.
    pub fn play(&mut self, ui: &mut Ui, muted: bool) {
        let mut loops = BTreeMap::new();
        let audible = self.audio.is_open() && !muted && !ui.prefs.muted;
        for request in ui.sounds.iter().filter(|_| audible) {
            let percent = match request.cue.channel {
                Channel::Effects => ui.prefs.effects_percent,
                Channel::Music => ui.prefs.music_percent,
            };
            let volume = request.volume * (f32::from(percent) / 100.0).powi(2);
            let key = (request.cue.name, request.variant);
            if request.manner == Manner::Stop {
                self.voices.get(&key).inspect(|voice| self.audio.stop(&voice.clip));
            } else if volume > 0.0
                && let Some(voice) = self.voice(request)
            {
                if request.manner == Manner::Loop {
                    loops.insert(key, volume);
                } else if ui.time - voice.started_at >= MIN_GAP_SECONDS {
                    (voice.started_at, voice.waiting) = (ui.time, Some(volume));
                }
            }
        }
        for (key, voice) in &mut self.voices {
            if voice.clip.is_ready() {
                voice.update(&self.audio, loops.get(key).copied(), ui.time);
            } else if ui.time - voice.started_at < MAX_DELAY_SECONDS {
                ui.keep_awake();
            }
        }
    }

    pub fn set_suspended(&mut self, suspended: bool) {
        self.audio.set_suspended(suspended);
    }

    fn voice(&mut self, request: &SoundRequest) -> Option<&mut Voice> {
        let key = (request.cue.name, request.variant);
        if !self.voices.contains_key(&key) {
            let mut samples = (request.cue.render)(request.variant).filter(|s| !s.is_empty())?;
            if request.manner == Manner::Loop {
                samples = in_whole_blocks(&samples);
            }
            let clip = self.audio.load(&wav_file(&samples))?;
            self.voices
                .insert(key, Voice { clip, started_at: f32::MIN, waiting: None, looping: None });
        }
        self.voices.get_mut(&key)
    }
}

impl Voice {
    fn update(&mut self, audio: &Audio, looping: Option<f32>, time: f32) {
        if let Some(volume) =
            self.waiting.take().filter(|_| time - self.started_at < MAX_DELAY_SECONDS)
        {
            audio.play(&self.clip, volume, false);
        }
        match (std::mem::replace(&mut self.looping, looping), looping) {
            (None, Some(volume)) => audio.play(&self.clip, volume, true),
            (Some(old), Some(volume)) if old != volume => audio.set_volume(&self.clip, volume),
            (Some(_), None) => audio.stop(&self.clip),
            _ => {}
        }
    }
}

/// A loop stretched to whole blocks: repeated first if it is short, so that its pitch barely moves.
fn in_whole_blocks(samples: &[f32]) -> Vec<f32> {
    if samples.len().is_multiple_of(LOOP_BLOCK) {
        return samples.to_vec();
    }
    let repeats = (32 * LOOP_BLOCK).div_ceil(samples.len());
    let total = samples.len() * repeats;
    let length = total.next_multiple_of(LOOP_BLOCK);
    let at = |index: usize| {
        let place = index as f64 * total as f64 / length as f64;
        let [before, after] = [0, 1].map(|step| samples[(place as usize + step) % samples.len()]);
        before + (after - before) * place.fract() as f32
    };
    (0..length).map(at).collect()
}

fn wav_file(samples: &[f32]) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|sample| writer.write_sample((sample * 32_767.0) as i16))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}
