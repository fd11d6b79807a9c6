//! The loop that each part of a run is played to.

use super::TUNES;
use crate::audio::Cue;
use crate::ui::Ui;

const VOLUME: f32 = 0.55;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    Road,
    Fight,
    Boss,
}

impl Mood {
    pub(super) fn cue(self) -> Cue {
        Cue::tune(&TUNES, self.into()).music()
    }
}

pub fn play(ui: &mut Ui, mood: Mood) {
    ui.sustain(mood.cue(), 0, VOLUME);
}
