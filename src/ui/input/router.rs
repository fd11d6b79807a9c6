//! Hands queued events to a frame, one action at a time, and each touch to the widget it began on.

use std::collections::VecDeque;

use glam::Vec2;

use super::widget::{KeyUse, Widget, WidgetKind, Widgets};
use crate::platform::{InputEvent, Key, MOUSE_POINTER, Phase};

/// How far a finger may wander and still be tapping.
pub const SLOP: f32 = 9.0;

/// One event of a finger or the mouse, at a point on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: u64,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    pub down: bool,
    pub repeat: bool,
}

pub(in crate::ui) struct Pointer {
    id: u64,
    start: Vec2,
    pub at: Vec2,
    pub owner: String,
    /// The list that takes this touch from its button if it turns into a drag.
    scroller: Option<String>,
}

#[derive(Default)]
pub struct Input {
    queue: VecDeque<InputEvent>,
    /// The last frame acted, so this one only shows the result.
    settling: bool,
    pub(in crate::ui) pointers: Vec<Pointer>,
    pub(in crate::ui) touches: Vec<(String, Touch)>,
    pub(in crate::ui) keys: Vec<KeyEvent>,
    pub(in crate::ui) held_keys: Vec<Key>,
    pub(in crate::ui) typed: String,
    pub(in crate::ui) wheel: f32,
    pub(in crate::ui) hover: Option<Vec2>,
    pub(in crate::ui) focus_lost: bool,
    pub(in crate::ui) uses_keys: bool,
    pub(in crate::ui) uses_touch: bool,
}

impl Input {
    pub fn push(&mut self, event: InputEvent) {
        // On a slow device, repeats would queue faster than frames use them.
        if !matches!(event, InputEvent::KeyDown(key) if self.has_unreleased_press(key)) {
            self.queue.push_back(event);
        }
    }

    fn has_unreleased_press(&self, key: Key) -> bool {
        let releases = [InputEvent::KeyUp(key), InputEvent::FocusLost];
        let mut since_release =
            self.queue.iter().rev().take_while(|event| !releases.contains(event));
        since_release.any(|&event| event == InputEvent::KeyDown(key))
    }

    /// Whether anything is happening that needs a further frame.
    pub fn begin_frame(&mut self, widgets: &Widgets) -> bool {
        self.touches.clear();
        self.keys.clear();
        self.typed.clear();
        (self.wheel, self.focus_lost) = (0.0, false);
        if std::mem::take(&mut self.settling) {
            return true;
        }
        let busy = !self.queue.is_empty();
        while !self.settling
            && let Some(event) = self.queue.pop_front()
        {
            let acts = matches!(
                event,
                InputEvent::KeyDown(_) | InputEvent::Pointer { phase: Phase::Up, .. }
            );
            self.settling = acts && widgets.shown_key_use != KeyUse::Realtime;
            self.apply(event, widgets);
        }
        busy || !self.pointers.is_empty() || !self.held_keys.is_empty()
    }

    fn apply(&mut self, event: InputEvent, widgets: &Widgets) {
        match event {
            InputEvent::Pointer { id, phase, at } => self.route(Touch { id, phase, at }, widgets),
            InputEvent::Wheel(steps) => self.wheel += steps,
            InputEvent::Typed(letter) => self.typed.push(letter),
            InputEvent::KeyDown(key) => {
                let repeat = self.held_keys.contains(&key);
                if !repeat {
                    self.held_keys.push(key);
                }
                if !matches!(key, Key::MouseRight | Key::Back) {
                    (self.uses_keys, self.uses_touch) = (true, false);
                }
                self.keys.push(KeyEvent { key, down: true, repeat });
            }
            InputEvent::KeyUp(key) => {
                self.held_keys.retain(|&held| held != key);
                self.keys.push(KeyEvent { key, down: false, repeat: false });
            }
            InputEvent::FocusLost => {
                self.focus_lost = true;
                let released = self.held_keys.drain(..);
                self.keys.extend(released.map(|key| KeyEvent { key, down: false, repeat: false }));
                for Pointer { id, at, owner, .. } in self.pointers.drain(..) {
                    self.touches.push((owner, Touch { id, phase: Phase::Cancel, at }));
                }
            }
        }
    }

    fn route(&mut self, touch: Touch, widgets: &Widgets) {
        self.hover = (touch.id == MOUSE_POINTER).then_some(touch.at);
        if touch.phase == Phase::Down {
            // A release can go missing, as when the mouse is let go outside the window.
            self.route(Touch { phase: Phase::Cancel, ..touch }, widgets);
            self.press(touch, widgets);
        }
        let Some(index) = self.pointers.iter().position(|pointer| pointer.id == touch.id) else {
            return;
        };
        let pointer = &mut self.pointers[index];
        pointer.at = touch.at;
        if (touch.at.y - pointer.start.y).abs() > SLOP
            && let Some(scroller) = pointer.scroller.take()
        {
            let button = std::mem::replace(&mut pointer.owner, scroller.clone());
            self.touches.push((button, Touch { phase: Phase::Cancel, ..touch }));
            self.touches.push((scroller, Touch { phase: Phase::Down, at: pointer.start, ..touch }));
        }
        self.touches.push((pointer.owner.clone(), touch));
        if matches!(touch.phase, Phase::Up | Phase::Cancel) {
            self.pointers.remove(index);
        }
    }

    fn press(&mut self, Touch { id, at, .. }: Touch, widgets: &Widgets) {
        (self.uses_keys, self.uses_touch) = (false, id != MOUSE_POINTER);
        if let Some(owner) = widgets.topmost(at, Widget::is_tappable) {
            let list = widgets.topmost(at, |widget| widget.kind == WidgetKind::Scroll);
            let scroller = list.filter(|_| owner.takes_focus()).map(|list| list.id.clone());
            self.pointers.push(Pointer { id, start: at, at, owner: owner.id.clone(), scroller });
        }
    }
}
