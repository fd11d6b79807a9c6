//! What screens tell the rule against second taps, and what they can ask it.

use super::Action;
use crate::platform::Key;
use crate::ui::Ui;
use crate::ui::input::{Haste, Source, Widget};

impl Ui {
    /// This is another screen from now on, though its controls may have the last one's ids and labels.
    pub fn renew_controls(&mut self) {
        self.input.guard.is_renewed = true;
    }

    /// The platform knows by its own clock that the next tap follows the last with no pause.
    pub fn note_quick_tap(&mut self) {
        self.input.guard.note_quick_tap();
    }

    /// A burst goes on through this widget and others like it, as through the cards of a hand.
    pub fn allow_repeats(&mut self, id: &str) {
        if let Some(widget) = self.widgets.listed(id) {
            widget.haste = Haste::Repeating;
        }
    }

    /// This widget takes every press, since none can cost anything.
    pub fn allow_at_once(&mut self, id: &str) {
        if let Some(widget) = self.widgets.listed(id) {
            widget.haste = Haste::Harmless;
        }
    }

    /// Whether the key that stands for a widget was pressed. It waits whenever the widget does.
    pub fn shortcut(&mut self, id: &str, action: Action) -> bool {
        let keys = self.bound_keys(action);
        if let Some(widget) = self.widgets.listed(id) {
            widget.shortcuts = keys;
        }
        self.pressed(action)
    }

    /// Whether the widget took presses in the last frame, for a screen that shows the wait.
    pub fn was_ready(&self, id: &str) -> bool {
        self.widgets.shown.iter().any(|widget| widget.id == id && self.is_ready(widget))
    }

    /// Whether a widget of the finished frame would take a tap now, and a key if keys are in use.
    pub fn is_ready(&self, widget: &Widget) -> bool {
        let guard = &self.input.guard;
        let tap = Source::Pointer { id: 0, at: widget.visible.centre() };
        let keys = guard.busy_keys().chain([Source::Key(Key::Enter)]).filter(|_| self.uses_keys());
        widget.is_tappable() && keys.chain([tap]).all(|source| guard.would_take(source, &widget.id))
    }
}
