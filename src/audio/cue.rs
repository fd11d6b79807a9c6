//! Sounds as a frame asks for them.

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
pub enum Manner {
    Once,
    Loop,
    Stop,
}

pub struct SoundRequest {
    pub cue: Cue,
    pub variant: u8,
    pub volume: f32,
    pub manner: Manner,
}
