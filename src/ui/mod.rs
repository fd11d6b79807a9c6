//! The immediate-mode interface that every screen is written in.
//!
//! A frame is a pure display list, a list of widgets and a list of sounds, so screens also run in tests
//! with no window. Only [`Painter`] and [`Speaker`] touch a device. Lengths are in dp, y downward.

mod context;
mod draw;
mod input;
mod locale;
pub mod motion;
mod prefs;
mod sound;
mod theme;
mod widgets;

pub use context::{Frame, Pace, Ui};
pub use draw::{Color, Icon, Painter, Picture, Rect, Target, Text};
pub use glam::{Affine2, Vec2, vec2};
pub use input::{
    Action, Gesture, Gestures, KeyEvent, Response, Touch, Widget, WidgetKind, is_activation,
};
#[cfg(test)]
pub use locale::set_language;
pub(crate) use locale::tr;
pub use locale::{Language, fill, find, text};
pub use prefs::{Prefs, Quality};
pub use sound::{Channel, Cue, Speaker, cues, synth};
pub use theme::Theme;
pub use widgets::Button;

pub use crate::platform::{Key, Phase};
