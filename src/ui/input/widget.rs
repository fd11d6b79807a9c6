//! The list of what a frame put on the screen, for routing input and for tests.

use glam::Vec2;

use crate::platform::Key;
use crate::ui::display::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetKind {
    Button,
    /// A button that has the focus when its screen opens.
    Primary,
    /// Takes raw touches, and no focus.
    Surface,
    Scroll,
    Text,
    /// A text that does not fit its box.
    ClippedText,
    /// In words, what is drawn there as icons and numbers.
    Reading,
}

/// How a widget meets presses that follow each other quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Haste {
    Guarded,
    Repeating,
    Harmless,
}

#[derive(Clone, Debug)]
pub struct Widget {
    pub id: String,
    pub label: String,
    pub kind: WidgetKind,
    /// On the screen.
    pub rect: Rect,
    /// What a clip leaves of `rect`.
    pub visible: Rect,
    /// Drawn at an angle, so that `rect` is larger than it.
    #[cfg_attr(not(test), expect(dead_code, reason = "the layout test reads it"))]
    pub turned: bool,
    /// Each modal starts a layer, and only the top one takes input.
    pub(in crate::ui) layer: u8,
    pub(in crate::ui) haste: Haste,
    pub(in crate::ui) shortcuts: Vec<Key>,
}

impl Widget {
    pub fn is_tappable(&self) -> bool {
        !matches!(self.kind, WidgetKind::Text | WidgetKind::ClippedText | WidgetKind::Reading)
    }

    pub fn takes_focus(&self) -> bool {
        matches!(self.kind, WidgetKind::Button | WidgetKind::Primary)
    }
}

/// What a frame's top layer asked of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ui) enum KeyUse {
    #[default]
    Menu,
    Claimed,
    Realtime,
}

#[derive(Default)]
pub struct Widgets {
    pub(in crate::ui) current: Vec<Widget>,
    /// The top layer of the last frame: what the player saw when they acted.
    pub(in crate::ui) shown: Vec<Widget>,
    pub(in crate::ui) layer: u8,
    shown_layer: u8,
    pub(in crate::ui) key_use: KeyUse,
    pub(in crate::ui) shown_key_use: KeyUse,
    pub(in crate::ui) focus: Option<String>,
}

impl Widgets {
    pub fn begin_frame(&mut self) {
        self.shown_layer = std::mem::take(&mut self.layer);
        self.shown_key_use = std::mem::take(&mut self.key_use);
        self.shown.clear();
        self.shown.extend(self.current.drain(..).filter(|widget| widget.layer == self.shown_layer));
    }

    pub(in crate::ui) fn is_live(&self) -> bool {
        self.layer == self.shown_layer
    }

    /// The top layer of this frame so far.
    pub(in crate::ui) fn top(&self) -> impl Iterator<Item = &Widget> {
        self.current.iter().filter(|widget| widget.layer == self.layer)
    }

    pub(in crate::ui) fn listed(&mut self, id: &str) -> Option<&mut Widget> {
        self.current.iter_mut().rev().find(|widget| widget.is_tappable() && widget.id == id)
    }

    pub(in crate::ui) fn topmost(&self, at: Vec2, wanted: fn(&Widget) -> bool) -> Option<&Widget> {
        self.shown.iter().rev().find(|widget| wanted(widget) && widget.visible.contains(at))
    }
}
