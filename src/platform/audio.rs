//! The sound device, which may be missing: the arcade then plays in silence.

use std::sync::atomic::{AtomicBool, Ordering};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

/// Set when quad-snd's thread has panicked, which is how it reports that there is no device.
static LOST: AtomicBool = AtomicBool::new(false);

pub struct Audio {
    context: Option<AudioContext>,
    suspended: bool,
}

pub struct Clip(Sound);

impl Default for Audio {
    fn default() -> Self {
        // Built where there is no ALSA to link against: quad-snd must stay uncalled.
        if cfg!(silent) {
            return Self { context: None, suspended: false };
        }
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
        Self { context: std::panic::catch_unwind(AudioContext::new).ok(), suspended: false }
    }
}

impl Audio {
    fn context(&self) -> Option<&AudioContext> {
        self.context.as_ref().filter(|_| !cfg!(silent) && !LOST.load(Ordering::Relaxed))
    }

    pub fn is_open(&self) -> bool {
        self.context().is_some()
    }

    /// Stops or restarts a phone's mixer, which would otherwise run on in the background.
    pub fn set_suspended(&mut self, suspended: bool) {
        if std::mem::replace(&mut self.suspended, suspended) != suspended {
            #[cfg(target_os = "android")]
            self.context.as_mut().map(if suspended {
                AudioContext::pause
            } else {
                AudioContext::resume
            });
        }
    }

    /// Takes a 44.1 kHz WAV file, the one form that every target plays well.
    pub fn load(&self, wav: &[u8]) -> Option<Clip> {
        Some(Clip(Sound::load(self.context()?, wav)))
    }

    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) {
        self.context().map(|context| clip.0.play(context, PlaySoundParams { looped, volume }));
    }

    pub fn set_volume(&self, clip: &Clip, volume: f32) {
        self.context().inspect(|context| clip.0.set_volume(context, volume));
    }

    pub fn stop(&self, clip: &Clip) {
        self.context().inspect(|context| clip.0.stop(context));
    }
}

impl Clip {
    /// A browser decodes in the background.
    pub fn is_ready(&self) -> bool {
        #[cfg(target_arch = "wasm32")]
        return self.0.is_loaded();
        #[cfg(not(target_arch = "wasm32"))]
        true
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
