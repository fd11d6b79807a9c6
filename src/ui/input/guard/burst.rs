//! A run of quick presses of one key or on one spot, and the screen that the first was aimed at.

use std::rc::Rc;

use glam::Vec2;

use super::scene::{Arrival, Cause, Scene};
use super::{Moment, PAUSE_SECONDS};
use crate::platform::Key;
use crate::ui::input::Widget;

/// How far a thumb that taps again may land from where it was.
const WANDER: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Source {
    Pointer { id: u64, at: Vec2 },
    Key(Key),
}

impl Source {
    pub(super) fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    /// Another finger or another key, wherever it is.
    pub(super) fn is_another(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pointer { id, .. }, Self::Pointer { id: other, .. }) => id != other,
            _ => self != other,
        }
    }

    /// It moves a focus or a cursor, and chooses nothing.
    pub(super) fn only_moves(self) -> bool {
        use Key::*;
        matches!(
            self,
            Self::Key(Up | Down | Left | Right | Tab | PadUp | PadDown | PadLeft | PadRight)
        )
    }
}

#[derive(Clone)]
pub(super) struct Burst {
    pub source: Source,
    /// Of its last press or release.
    pub latest: Moment,
    pub is_down: bool,
    /// Its last press reached the screen.
    pub is_taken: bool,
    /// What showed at the last press that did, and the widget which took that.
    pub scene: Rc<Scene>,
    pub target: Option<String>,
}

impl Burst {
    pub fn new(source: Source, target: Option<&str>, scene: Rc<Scene>, latest: Moment) -> Self {
        let target = target.map(str::to_owned);
        Self { source, latest, is_down: true, is_taken: false, scene, target }
    }

    pub fn continued(&self, source: Source, when: Moment) -> Self {
        Self::new(source, self.target.as_deref(), self.scene.clone(), when)
    }

    pub fn goes_on(&self, now: Moment) -> bool {
        now.seconds - self.latest.seconds < PAUSE_SECONDS
    }

    pub fn precedes(&self, arrival: Arrival) -> bool {
        self.scene.frame < arrival.when.frame
    }

    pub fn began_on(&self, id: &str) -> bool {
        self.target.as_deref() == Some(id)
    }

    /// Whether a press is one more of the same: the same key, the same spot or the same button.
    pub fn covers(&self, source: Source) -> bool {
        let (Source::Pointer { at: last, .. }, Source::Pointer { at, .. }) = (self.source, source)
        else {
            return self.source == source;
        };
        let on_button = self.button().is_some_and(|button| button.visible.contains(at));
        on_button || at.distance(last) < WANDER
    }

    pub fn would_have_met(&self, source: Source) -> Option<&Widget> {
        match source {
            Source::Pointer { at, .. } => self.scene.topmost(at),
            Source::Key(_) => self.widget(),
        }
    }

    pub fn cause(&self) -> Cause {
        if self.button().is_some() { Cause::Choice } else { Cause::Play }
    }

    fn widget(&self) -> Option<&Widget> {
        Some(&self.scene.control(self.target.as_ref()?)?.0)
    }

    fn button(&self) -> Option<&Widget> {
        self.widget().filter(|widget| widget.takes_focus())
    }
}
