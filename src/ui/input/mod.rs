//! Input: events routed to the widgets of the last frame, keyboard focus, bound keys and gestures.

mod action;
mod focus;
mod gesture;
mod hit;
mod router;
mod widget;

pub use action::{Action, is_activation};
pub use gesture::{Gesture, Gestures};
pub use hit::Response;
pub(super) use router::Input;
pub use router::{KeyEvent, Touch};
pub(super) use widget::Widgets;
pub use widget::{Widget, WidgetKind};
