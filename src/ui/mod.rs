//! The immediate-mode interface that every screen is written in.
//!
//! A frame is a pure display list, a list of widgets and a list of sounds, so screens also run in tests
//! with no window. Only [`Painter`] touches a device. Lengths are in dp, y downward.
//!
//! `display` and `input` hold the first two. [`Ui`] joins them, and `draw`, `interact`, `play`
//! and `widgets` give it the methods that screens call.

mod context;
mod display;
mod draw;
mod input;
mod interact;
mod locale;
pub mod motion;
mod play;
mod prefs;
mod theme;
mod widgets;

pub use context::{Frame, LONGEST_FRAME_SECONDS, Pace, Ui};
pub use display::{Color, Image, Picture, Rect, Target};
pub use draw::{Icon, Painter, Text};
pub use glam::{Affine2, Vec2, vec2};
pub use input::{Gesture, Gestures, KeyEvent, Touch, TypedLine, Wheel, Widget, WidgetKind};
pub use interact::{Action, Response, is_activation};
pub(crate) use locale::tr;
pub use locale::{Language, excerpt, fill, find, language, set_language, text};
pub use prefs::{Prefs, Quality, player_name};
pub use theme::Theme;
pub use widgets::{Button, Viewport};

pub use crate::platform::{Key, Phase};
