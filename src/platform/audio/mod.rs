//! The sound device, which may be missing: the arcade then plays in silence.

mod mixer;

use mixer::Mixer;

/// A sound that the device has been given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clip(u32);

pub enum Order {
    Load(Clip, Vec<u8>),
    Play {
        clip: Clip,
        volume: f32,
        looped: bool,
    },
    SetVolume(Clip, f32),
    Stop(Clip),
    Free(Clip),
    /// Stops or restarts a phone's mixer, which would otherwise run on in the background.
    Suspend(bool),
}

/// A browser decodes in the background, so the mixer is called directly.
#[cfg(target_arch = "wasm32")]
type Line = Mixer;
/// quad-snd decodes a whole file on its caller's thread, so the mixer has one of its own.
#[cfg(not(target_arch = "wasm32"))]
type Line = std::sync::mpsc::Sender<Order>;

pub struct Audio {
    line: Option<Line>,
    clips_made: u32,
    suspended: bool,
}

impl Default for Audio {
    fn default() -> Self {
        // Built where there is no ALSA to link against: quad-snd must stay uncalled.
        let line = if cfg!(silent) { None } else { Mixer::open().and_then(connect) };
        Self { line, clips_made: 0, suspended: false }
    }
}

#[cfg(target_arch = "wasm32")]
fn connect(mixer: Mixer) -> Option<Line> {
    Some(mixer)
}

#[cfg(not(target_arch = "wasm32"))]
fn connect(mut mixer: Mixer) -> Option<Line> {
    let (line, orders) = std::sync::mpsc::channel();
    let obey = move || orders.into_iter().for_each(|order| mixer.obey(order));
    std::thread::Builder::new().spawn(obey).ok().map(|_| line)
}

impl Audio {
    /// A device that only passes on what it is told.
    #[cfg(test)]
    pub fn overheard() -> (Self, std::sync::mpsc::Receiver<Order>) {
        let (line, orders) = std::sync::mpsc::channel();
        (Self { line: Some(line), clips_made: 0, suspended: false }, orders)
    }

    pub fn is_open(&self) -> bool {
        self.line.is_some() && !mixer::is_lost()
    }

    pub fn set_suspended(&mut self, suspended: bool) {
        if std::mem::replace(&mut self.suspended, suspended) != suspended {
            self.give(Order::Suspend(suspended));
        }
    }

    /// Takes a 44.1 kHz WAV file, the one form that every target plays well.
    pub fn load(&mut self, wav: Vec<u8>) -> Clip {
        self.clips_made += 1;
        let clip = Clip(self.clips_made);
        self.give(Order::Load(clip, wav));
        clip
    }
}

#[cfg(target_arch = "wasm32")]
impl Audio {
    pub fn give(&mut self, order: Order) {
        if let Some(mixer) = &mut self.line {
            mixer.obey(order);
        }
    }

    pub fn is_ready(&self, clip: Clip) -> bool {
        self.line.as_ref().is_some_and(|mixer| mixer.has_decoded(clip))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Audio {
    pub fn give(&mut self, order: Order) {
        self.line.take_if(|line| line.send(order).is_err());
    }

    /// Orders are obeyed in turn, so a clip may be played as soon as it has been sent.
    pub fn is_ready(&self, _: Clip) -> bool {
        true
    }
}
