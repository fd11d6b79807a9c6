//! Plays what each frame asked for: renders cues, limits their rate, keeps loops going and frees idle clips.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::cue::CueId;
use super::rendering::{FRAME_WORK, Rendering};
use super::{Channel, Manner, SoundRequest};
use crate::platform::audio::{Audio, Clip, Order};
use crate::platform::pack;

/// The mixer has no limiter, so the same cue never piles up on itself.
const MIN_GAP_SECONDS: f32 = 0.045;
/// A sound that a browser has not decoded by then is dropped, not played late.
const MAX_DELAY_SECONDS: f32 = 0.3;
/// Frames are drawn for this long to see whether a browser has decoded a clip.
const DECODING_SECONDS: f32 = 3.0;
/// A clip that has been silent for this long is freed.
pub(super) const IDLE_SECONDS: f32 = 90.0;

/// What multiplies each channel's sounds.
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

enum Stage {
    Rendering(Rendering),
    Loaded { clip: Clip, seconds: f32, at: f32 },
}

/// One variant of one cue.
struct Voice {
    stage: Stage,
    /// When a frame last asked for it.
    asked_at: f32,
    /// The volume of a single play that waits for the clip.
    waiting: Option<f32>,
    /// The volume at which this frame asks for it to loop.
    wanted_loop: Option<f32>,
    /// The volume at which the device loops it.
    looping: Option<f32>,
}

#[derive(Default)]
pub struct Speaker {
    audio: Audio,
    voices: BTreeMap<(CueId, u8), Voice>,
    /// That of the packs whose sounds the voices may hold.
    pack_revision: u64,
}

impl Speaker {
    #[cfg(test)]
    pub(super) fn on(audio: Audio) -> Self {
        Self { audio, voices: BTreeMap::new(), pack_revision: pack::revision() }
    }

    /// Call it once a frame. Gives whether it needs more frames, for a sound that is not ready.
    pub fn play(&mut self, requests: &[SoundRequest], volumes: Volumes, time: f32) -> bool {
        if !self.audio.is_open() {
            return false;
        }
        self.follow_packs();
        for request in requests {
            let channel = match request.cue.channel {
                Channel::Effects => volumes.effects,
                Channel::Music => volumes.music,
            };
            self.take(request, request.volume * channel, time);
        }
        self.render(time);
        let mut is_busy = false;
        for voice in self.voices.values_mut() {
            is_busy |= voice.follow_requests(&mut self.audio, time);
        }
        self.voices.retain(|_, voice| !voice.free_if_idle(&mut self.audio, time));
        is_busy
    }

    pub fn set_suspended(&mut self, suspended: bool) {
        self.audio.set_suspended(suspended);
    }

    /// A pack may replace any effect. Tunes are left to play on.
    fn follow_packs(&mut self) {
        let revision = pack::revision();
        if std::mem::replace(&mut self.pack_revision, revision) == revision {
            return;
        }
        self.voices.retain(|((songbook, _), _), voice| {
            let is_tune = !songbook.is_empty();
            if !is_tune && let Stage::Loaded { clip, .. } = voice.stage {
                self.audio.give(Order::Stop(clip));
                self.audio.give(Order::Free(clip));
            }
            is_tune
        });
    }

    fn take(&mut self, request: &SoundRequest, volume: f32, time: f32) {
        let is_heard = request.manner != Manner::Stop && volume > 0.0;
        let voice = match self.voices.entry((request.cue.id(), request.variant)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) if is_heard => match Voice::new(request) {
                Some(voice) => place.insert(voice),
                None => return,
            },
            Entry::Vacant(_) => return,
        };
        match request.manner {
            Manner::Stop => voice.stop(&mut self.audio),
            Manner::Loop if is_heard => {
                voice.asked_at = time;
                voice.wanted_loop = Some(volume);
            }
            Manner::Once if is_heard && time - voice.asked_at >= MIN_GAP_SECONDS => {
                voice.asked_at = time;
                voice.waiting = Some(volume);
            }
            Manner::Loop | Manner::Once => {}
        }
    }

    /// Spends the frame's work on the sounds that are wanted. The smallest go first, so that no effect waits for a tune.
    fn render(&mut self, time: f32) {
        let mut work = FRAME_WORK;
        loop {
            let wanted = self.voices.values_mut().filter(|voice| voice.is_wanted());
            let unfinished = wanted.filter_map(|voice| match &voice.stage {
                Stage::Rendering(rendering) => Some((rendering.size, voice)),
                Stage::Loaded { .. } => None,
            });
            let Some((_, voice)) = unfinished.min_by_key(|(size, _)| *size) else { return };
            let Stage::Rendering(rendering) = &mut voice.stage else { return };
            let Some(rendered) = rendering.advance(&mut work) else { return };
            let clip = self.audio.load(rendered.wav);
            voice.stage = Stage::Loaded { clip, seconds: rendered.seconds, at: time };
        }
    }
}

impl Voice {
    fn new(request: &SoundRequest) -> Option<Self> {
        let mix = request.cue.mix(request.variant).filter(|mix| mix.length() > 0)?;
        let stage = Stage::Rendering(Rendering::new(mix, request.manner == Manner::Loop));
        Some(Self { stage, asked_at: f32::MIN, waiting: None, wanted_loop: None, looping: None })
    }

    fn is_wanted(&self) -> bool {
        self.waiting.is_some() || self.wanted_loop.is_some()
    }

    fn stop(&mut self, audio: &mut Audio) {
        self.waiting = None;
        self.looping = None;
        if let Stage::Loaded { clip, .. } = self.stage {
            audio.give(Order::Stop(clip));
        }
    }

    /// Tells the device what the frame wants. Gives whether that has to wait for another frame.
    fn follow_requests(&mut self, audio: &mut Audio, time: f32) -> bool {
        let is_wanted = self.is_wanted();
        let wanted_loop = self.wanted_loop.take();
        let Stage::Loaded { clip, at: loaded_at, .. } = self.stage else { return is_wanted };
        if !is_wanted && self.looping.is_none() {
            return false;
        }
        if time - self.asked_at.max(loaded_at) >= MAX_DELAY_SECONDS {
            self.waiting = None;
        }
        if !audio.is_ready(clip) {
            return time - loaded_at < DECODING_SECONDS;
        }
        if let Some(volume) = self.waiting.take() {
            audio.give(Order::Play { clip, volume, looped: false });
        }
        match (std::mem::replace(&mut self.looping, wanted_loop), wanted_loop) {
            (None, Some(volume)) => audio.give(Order::Play { clip, volume, looped: true }),
            (Some(old), Some(volume)) if old != volume => {
                audio.give(Order::SetVolume(clip, volume))
            }
            (Some(_), None) => audio.give(Order::Stop(clip)),
            _ => {}
        }
        false
    }

    fn free_if_idle(&mut self, audio: &mut Audio, time: f32) -> bool {
        let Stage::Loaded { clip, seconds, at } = self.stage else {
            return time - self.asked_at > IDLE_SECONDS;
        };
        let is_idle = time - self.asked_at.max(at) > seconds + IDLE_SECONDS;
        if is_idle {
            audio.give(Order::Free(clip));
        }
        is_idle
    }
}
