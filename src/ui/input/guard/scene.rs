//! The controls of one frame, each with when and why it came.

use glam::Vec2;

use super::{Moment, Source};
use crate::ui::input::widget::{KeyUse, Widget, Widgets};

/// How long it takes to notice what came up by itself, and to hold back a tap.
const SEEN_SECONDS: f64 = 0.4;
/// The same for a key that was firing, perhaps a second player's who did not ask for the pause.
const SEEN_AFTER_ACTION_SECONDS: f64 = 0.7;
/// The same under a dialog that breaks into play: whoever plays by keys looks at a cursor, not a button.
const SEEN_OVER_CURSOR_SECONDS: f64 = 1.5;

/// What the player had just done when a frame was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Nothing.
    Itself,
    /// Used a surface, or a key that the screen reads itself.
    Play,
    /// Pressed a button, or Back.
    Choice,
    /// Left the window. No time is counted until they return.
    Absence,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrival {
    pub when: Moment,
    tap_wait_seconds: f64,
    key_wait_seconds: f64,
}

impl Arrival {
    /// 0 for what the player has asked for.
    pub fn wait_seconds(self, source: Source) -> f64 {
        if source.is_key() { self.key_wait_seconds } else { self.tap_wait_seconds }
    }
}

#[derive(Default)]
pub(super) struct Scene {
    pub frame: u64,
    pub key_use: KeyUse,
    /// That of the screen as a whole.
    pub arrival: Arrival,
    controls: Vec<(Widget, Arrival)>,
    layer: u8,
}

impl Scene {
    pub fn followed_by(
        &self,
        widgets: &Widgets,
        now: Moment,
        cause: Cause,
        is_renewed: bool,
    ) -> Self {
        let shown = || widgets.top().filter(|widget| widget.is_tappable());
        // Two screens may share a control or two.
        let kept_count = shown().filter(|widget| self.control(&widget.id).is_some()).count();
        let is_replaced = 2 * kept_count < shown().count().min(self.controls.len().max(1));
        let is_new = is_renewed || is_replaced || widgets.layer != self.layer;
        let fresh = self.arrival_after(cause, now, is_new, widgets.layer > self.layer);
        let dated = |widget: &Widget| {
            let kept = self.control(&widget.id).filter(|_| !is_new);
            (widget.clone(), kept.map_or(fresh, |&(_, arrival)| arrival))
        };
        Self {
            frame: now.frame,
            key_use: widgets.key_use,
            arrival: if is_new { fresh } else { self.arrival },
            controls: shown().map(dated).collect(),
            layer: widgets.layer,
        }
    }

    fn arrival_after(&self, cause: Cause, when: Moment, is_new: bool, is_dialog: bool) -> Arrival {
        let is_asked_for = match cause {
            Cause::Absence => return Arrival { when, ..Arrival::default() },
            // Before the first frame there was nothing to aim at.
            Cause::Itself => self.frame == 0,
            Cause::Play => !is_dialog,
            Cause::Choice => true,
        };
        let tap_wait_seconds = if is_asked_for { 0.0 } else { SEEN_SECONDS };
        let key_wait_seconds = match self.key_use {
            KeyUse::Realtime if is_new => SEEN_AFTER_ACTION_SECONDS,
            KeyUse::Claimed if is_dialog && !is_asked_for => SEEN_OVER_CURSOR_SECONDS,
            _ => tap_wait_seconds,
        };
        Arrival { when, tap_wait_seconds, key_wait_seconds }
    }

    pub fn control(&self, id: &str) -> Option<&(Widget, Arrival)> {
        self.controls.iter().find(|(widget, _)| widget.id == id)
    }

    pub fn topmost(&self, at: Vec2) -> Option<&Widget> {
        let mut from_the_top = self.controls.iter().rev().map(|(widget, _)| widget);
        from_the_top.find(|widget| widget.visible.contains(at))
    }

    pub fn has_news(&self, now: Moment) -> bool {
        self.arrivals().any(|arrival| arrival.when == now)
    }

    pub fn waits_to_be_seen(&self, now: Moment) -> bool {
        self.arrivals().any(|arrival| now.seconds < arrival.when.seconds + arrival.key_wait_seconds)
    }

    fn arrivals(&self) -> impl Iterator<Item = Arrival> {
        self.controls.iter().map(|&(_, arrival)| arrival).chain([self.arrival])
    }
}
