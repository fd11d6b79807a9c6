//! Sounds as a frame asks for them.

use super::mix::Mix;
use super::sequencer::Songbook;

/// Which of the player's volumes applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Effects,
    Music,
}

/// A sound, or a family of them that a variant's number chooses from.
#[derive(Clone, Copy)]
pub struct Cue {
    pub name: &'static str,
    pub channel: Channel,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Code(fn(u8) -> Option<Mix>),
    Tune(&'static Songbook),
    StepsOfTune(&'static Songbook),
}

/// Tells a cue from every other: its songbook's file, if it has one, and its name.
pub(super) type CueId = (&'static str, &'static str);

impl Cue {
    /// `name` is unique among all games. `describe` takes a variant, and gives `None` while it waits for a file.
    pub const fn effect(name: &'static str, describe: fn(u8) -> Option<Mix>) -> Self {
        Self { name, channel: Channel::Effects, source: Source::Code(describe) }
    }

    pub const fn tune(songbook: &'static Songbook, name: &'static str) -> Self {
        Self { name, channel: Channel::Effects, source: Source::Tune(songbook) }
    }

    /// Variant N is the notes that start on a tune's step N, for music that play itself puts in order.
    pub const fn steps_of(songbook: &'static Songbook, name: &'static str) -> Self {
        Self { name, channel: Channel::Effects, source: Source::StepsOfTune(songbook) }
    }

    /// Puts it under the player's volume for music.
    pub const fn music(self) -> Self {
        Self { channel: Channel::Music, ..self }
    }

    /// How many variants a cue of [`Cue::steps_of`] has. Any other counts as one.
    pub fn steps(&self) -> u8 {
        let Source::StepsOfTune(songbook) = self.source else { return 1 };
        songbook.tune(self.name).map_or(1, |tune| tune.steps().try_into().unwrap_or(u8::MAX))
    }

    pub fn mix(&self, variant: u8) -> Option<Mix> {
        match self.source {
            Source::Code(describe) => describe(variant),
            Source::Tune(songbook) => Some(songbook.tune(self.name)?.whole()),
            Source::StepsOfTune(songbook) => Some(songbook.tune(self.name)?.step(variant.into())),
        }
    }

    pub(super) fn id(&self) -> CueId {
        match self.source {
            Source::Code(_) => ("", self.name),
            Source::Tune(songbook) | Source::StepsOfTune(songbook) => (songbook.file, self.name),
        }
    }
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
