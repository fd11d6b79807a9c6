//! Keys, and the actions that players can bind them to.

use crate::platform::Key;
use crate::ui::Ui;
use crate::ui::input::{KeyEvent, KeyUse, chooses, goes_back};

/// Something a key does. Its name in the settings is the locale text `action.ID`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub id: &'static str,
    /// Until the player rebinds it. Gamepad buttons count as keys.
    pub keys: &'static [Key],
}

/// Whether this press chooses what has the focus.
pub fn is_activation(event: &KeyEvent) -> bool {
    chooses(event.key) && event.down && !event.repeat
}

impl Ui {
    pub fn bound_keys(&self, action: Action) -> Vec<Key> {
        match self.prefs.bindings.get(action.id) {
            Some(names) => names.iter().filter_map(|name| Key::from_name(name)).collect(),
            None => action.keys.to_vec(),
        }
    }

    /// This frame's presses and releases, in order. Under a modal, only the releases.
    pub fn keys(&self) -> impl Iterator<Item = KeyEvent> {
        self.input.keys.iter().copied().filter(|event| !event.down || self.widgets.is_live())
    }

    pub fn key_pressed(&self, key: Key) -> bool {
        self.keys().any(|event| event.key == key && event.down && !event.repeat)
    }

    pub fn key_held(&self, key: Key) -> bool {
        self.widgets.is_live() && self.input.held_keys.contains(&key)
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.keys().any(|event| !event.repeat && self.triggers(event, action))
    }

    /// Pressed, or repeating because it is held.
    pub fn repeated(&self, action: Action) -> bool {
        self.keys().any(|event| self.triggers(event, action))
    }

    pub fn held(&self, action: Action) -> bool {
        self.bound_keys(action).into_iter().any(|key| self.key_held(key))
    }

    fn triggers(&self, event: KeyEvent, action: Action) -> bool {
        event.down && self.bound_keys(action).contains(&event.key)
    }

    /// Escape, Android's Back or a gamepad's B. The first to ask takes it, so it goes up one screen only.
    pub fn back(&mut self) -> bool {
        self.is_back_wanted = true;
        let is_back = |event: &KeyEvent| goes_back(event.key) && event.down && !event.repeat;
        let pressed = self.widgets.is_live() && self.input.keys.iter().any(is_back);
        self.input.keys.retain(|event| !(pressed && is_back(event)));
        pressed
    }

    /// Whether anything has asked for [`Ui::back`] in this frame.
    pub fn is_back_wanted(&self) -> bool {
        self.is_back_wanted
    }

    pub fn typed(&self) -> &str {
        if self.widgets.is_live() { &self.input.typed } else { "" }
    }

    /// This layer reads arrows, Enter and Space itself, so they do not move or use the focus.
    pub fn claim_keys(&mut self) {
        self.widgets.key_use = self.widgets.key_use.max(KeyUse::Claimed);
    }

    #[cfg(test)]
    pub fn is_realtime(&self) -> bool {
        self.widgets.key_use == KeyUse::Realtime
    }

    /// Claims the keys, and has all waiting input delivered at once in place of one action a frame.
    /// Its keys and surfaces never wait for a burst to end.
    pub fn claim_realtime_input(&mut self) {
        self.widgets.key_use = KeyUse::Realtime;
    }
}
