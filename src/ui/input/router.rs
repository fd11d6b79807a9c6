//! Hands queued events to a frame, one action at a time, and each touch to the widget it began on.

use std::collections::VecDeque;

use glam::Vec2;

use super::guard::{Guard, Moment, Source, Verdict};
use super::wheel::Wheel;
use super::widget::{Haste, KeyUse, Widget, WidgetKind, Widgets};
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

pub fn chooses(key: Key) -> bool {
    matches!(key, Key::Enter | Key::KpEnter | Key::Space | Key::PadA)
}

pub fn goes_back(key: Key) -> bool {
    matches!(key, Key::Escape | Key::Back | Key::PadB)
}

pub(in crate::ui) struct Pointer {
    pub id: u64,
    start: Vec2,
    pub at: Vec2,
    pub owner: String,
    /// The list that takes this touch from its button if it turns into a drag.
    scroller: Option<String>,
}

#[derive(Default)]
pub struct Input {
    /// Each with the frame that the player was looking at.
    queue: VecDeque<(InputEvent, Moment)>,
    pub(in crate::ui) guard: Guard,
    /// Touches that the guard has kept from their widgets, and that count if they become drags.
    withheld: Vec<Pointer>,
    /// The last frame acted, so this one only shows the result.
    settling: bool,
    pub(in crate::ui) pointers: Vec<Pointer>,
    pub(in crate::ui) touches: Vec<(String, Touch)>,
    pub(in crate::ui) keys: Vec<KeyEvent>,
    pub(in crate::ui) held_keys: Vec<Key>,
    pub(in crate::ui) typed: String,
    pub(in crate::ui) wheel: Wheel,
    pub(in crate::ui) hover: Option<Vec2>,
    pub(in crate::ui) focus_lost: bool,
    pub(in crate::ui) uses_keys: bool,
    pub(in crate::ui) uses_gamepad: bool,
    pub(in crate::ui) uses_touch: bool,
}

impl Input {
    pub fn push(&mut self, event: InputEvent) {
        // On a slow device, repeats would queue faster than frames use them.
        if !matches!(event, InputEvent::KeyDown(key) if self.has_unreleased_press(key)) {
            self.queue.push_back((event, self.guard.now));
        }
    }

    fn has_unreleased_press(&self, key: Key) -> bool {
        let releases = [InputEvent::KeyUp(key), InputEvent::FocusLost];
        let mut since_release = self
            .queue
            .iter()
            .rev()
            .map(|(event, _)| event)
            .take_while(|event| !releases.contains(event));
        since_release.any(|&event| event == InputEvent::KeyDown(key))
    }

    /// Whether anything is happening that needs a further frame.
    pub fn begin_frame(&mut self, widgets: &Widgets, dt: f32) -> bool {
        self.guard.begin_frame(dt);
        self.touches.clear();
        self.keys.clear();
        self.typed.clear();
        self.wheel = Wheel::default();
        self.focus_lost = false;
        if std::mem::take(&mut self.settling) {
            return true;
        }
        let busy = !self.queue.is_empty();
        while !self.settling
            && let Some((event, when)) = self.queue.pop_front()
        {
            let acts = matches!(
                event,
                InputEvent::KeyDown(_) | InputEvent::Pointer { phase: Phase::Up, .. }
            );
            self.settling = acts && widgets.shown_key_use != KeyUse::Realtime;
            self.apply(event, when, widgets);
        }
        busy || !self.pointers.is_empty() || !self.held_keys.is_empty()
    }

    /// Whether the guard needs further frames.
    pub fn end_frame(&mut self, widgets: &Widgets) -> bool {
        self.guard.watch(widgets, !self.queue.is_empty())
    }

    fn apply(&mut self, event: InputEvent, when: Moment, widgets: &Widgets) {
        match event {
            InputEvent::Pointer { id, phase, at } => {
                self.route(Touch { id, phase, at }, when, widgets)
            }
            InputEvent::Wheel(notches) if notches.is_finite() => self.wheel.notches += notches,
            InputEvent::Swipe(by) if by.is_finite() => self.wheel.swipe += by,
            InputEvent::Pinch(ratio) if ratio.is_normal() => self.wheel.pinch *= ratio.abs(),
            InputEvent::Wheel(_) | InputEvent::Swipe(_) | InputEvent::Pinch(_) => {}
            InputEvent::Typed(letter) => self.typed.push(letter),
            InputEvent::KeyDown(key) => {
                let repeat = self.held_keys.contains(&key);
                if !repeat {
                    self.held_keys.push(key);
                }
                // A modifier may only begin a shortcut of the system's.
                if !matches!(key, Key::MouseRight | Key::Back) && !key.is_modifier() {
                    (self.uses_keys, self.uses_touch) = (true, false);
                    self.uses_gamepad = key.is_gamepad();
                }
                if repeat || self.takes_key(key, when, widgets) {
                    self.keys.push(KeyEvent { key, down: true, repeat });
                }
            }
            InputEvent::KeyUp(key) => {
                self.guard.release(Source::Key(key), when);
                self.held_keys.retain(|&held| held != key);
                self.keys.push(KeyEvent { key, down: false, repeat: false });
            }
            InputEvent::FocusLost => {
                self.focus_lost = true;
                self.guard.lose_focus();
                self.withheld.clear();
                let released = self.held_keys.drain(..);
                self.keys.extend(released.map(|key| KeyEvent { key, down: false, repeat: false }));
                for Pointer { id, at, owner, .. } in self.pointers.drain(..) {
                    self.touches.push((owner, Touch { id, phase: Phase::Cancel, at }));
                }
            }
        }
    }

    fn takes_key(&mut self, key: Key, when: Moment, widgets: &Widgets) -> bool {
        if goes_back(key) {
            self.guard.go_back();
            return true;
        }
        let bound = widgets.shown.iter().find(|widget| widget.shortcuts.contains(&key));
        let uses_focus = chooses(key) && widgets.shown_key_use == KeyUse::Menu;
        let focused = widgets.focus.as_deref().filter(|_| uses_focus);
        let id = bound.map(|widget| widget.id.as_str()).or(focused);
        self.guard.press(Source::Key(key), id, when) == Verdict::Taken
    }

    fn route(&mut self, touch: Touch, when: Moment, widgets: &Widgets) {
        self.hover = (touch.id == MOUSE_POINTER).then_some(touch.at);
        match touch.phase {
            Phase::Down => {
                // A release can go missing, as when the mouse is let go outside the window.
                self.route(Touch { phase: Phase::Cancel, ..touch }, when, widgets);
                self.press(touch, when, widgets);
            }
            Phase::Move => self.admit_drag(touch),
            Phase::Up | Phase::Cancel => {
                self.guard.release(Source::Pointer { id: touch.id, at: touch.at }, when);
                self.withheld.retain(|pointer| pointer.id != touch.id);
            }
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

    fn press(&mut self, Touch { id, at, .. }: Touch, when: Moment, widgets: &Widgets) {
        (self.uses_keys, self.uses_touch) = (false, id != MOUSE_POINTER);
        let owner = widgets.topmost(at, Widget::is_tappable);
        let source = Source::Pointer { id, at };
        let verdict = self.guard.press(source, owner.map(|owner| owner.id.as_str()), when);
        let Some(owner) = owner else { return };
        let list = widgets.topmost(at, |widget| widget.kind == WidgetKind::Scroll);
        let scroller = list.filter(|_| owner.takes_focus()).map(|list| list.id.clone());
        let pointer = Pointer { id, start: at, at, owner: owner.id.clone(), scroller };
        let is_draggable = !owner.takes_focus() || owner.haste == Haste::Repeating;
        match (verdict, pointer.scroller.clone()) {
            (Verdict::Taken, _) => self.pointers.push(pointer),
            (_, Some(list)) => {
                self.withheld.push(Pointer { owner: list, scroller: None, ..pointer })
            }
            (Verdict::Repeated, None) if is_draggable => self.withheld.push(pointer),
            _ => {}
        }
    }

    /// A drag is no second tap, so its widget hears of it from its start.
    fn admit_drag(&mut self, touch: Touch) {
        let has_left =
            |held: &Pointer| held.id == touch.id && held.start.distance(touch.at) > 2.0 * SLOP;
        if let Some(index) = self.withheld.iter().position(has_left) {
            let pointer = self.withheld.remove(index);
            let press = Touch { phase: Phase::Down, at: pointer.start, ..touch };
            self.touches.push((pointer.owner.clone(), press));
            self.pointers.push(pointer);
        }
    }
}
