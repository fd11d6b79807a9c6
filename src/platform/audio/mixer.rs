//! quad-snd, and the clips that it holds.

use std::sync::atomic::{AtomicBool, Ordering};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::{Clip, Order};

/// Set when quad-snd's thread has panicked, which is how it reports that there is no device.
static LOST: AtomicBool = AtomicBool::new(false);

pub fn is_lost() -> bool {
    LOST.load(Ordering::Relaxed)
}

pub struct Mixer {
    context: AudioContext,
    sounds: Vec<(Clip, Sound)>,
}

impl Mixer {
    pub fn open() -> Option<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
                LOST.store(true, Ordering::Relaxed);
            } else {
                report(panic);
            }
        }));
        quieten_alsa();
        // On macOS it panics here, and not on a thread of its own.
        let context = std::panic::catch_unwind(AudioContext::new).ok()?;
        Some(Self { context, sounds: Vec::new() })
    }

    pub fn obey(&mut self, order: Order) {
        // Each call to a lost device would print a line.
        if is_lost() {
            return;
        }
        match order {
            Order::Load(clip, wav) => self.sounds.push((clip, Sound::load(&self.context, &wav))),
            Order::Play { clip, volume, looped } => self.with(clip, |sound, context| {
                sound.play(context, PlaySoundParams { looped, volume });
            }),
            Order::SetVolume(clip, volume) => {
                self.with(clip, |sound, context| sound.set_volume(context, volume));
            }
            Order::Stop(clip) => self.with(clip, Sound::stop),
            Order::Free(clip) => {
                // Dropping a `Sound` frees nothing.
                self.with(clip, Sound::delete);
                self.sounds.retain(|(known, _)| *known != clip);
            }
            #[cfg(target_os = "android")]
            Order::Suspend(true) => self.context.pause(),
            #[cfg(target_os = "android")]
            Order::Suspend(false) => self.context.resume(),
            #[cfg(not(target_os = "android"))]
            Order::Suspend(_is_suspended) => {}
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn has_decoded(&self, clip: Clip) -> bool {
        self.sounds.iter().any(|(known, sound)| *known == clip && sound.is_loaded())
    }

    fn with(&self, clip: Clip, act: impl FnOnce(&Sound, &AudioContext)) {
        if let Some((_, sound)) = self.sounds.iter().find(|(known, _)| *known == clip) {
            act(sound, &self.context);
        }
    }
}

/// With no sound card, ALSA would print a screenful of its own errors.
fn quieten_alsa() {
    #[cfg(all(target_os = "linux", not(silent)))]
    {
        extern "C" fn ignore() {}
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: extern "C" fn()) -> i32;
        }
        // SAFETY: the handler reads none of the arguments that ALSA passes it.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
}
