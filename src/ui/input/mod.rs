//! Input: events routed to the widgets of the last frame, and gestures.

mod gesture;
mod router;
mod widget;

pub use gesture::{Gesture, Gestures};
pub(super) use router::{Input, SLOP};
pub use router::{KeyEvent, Touch};
pub(super) use widget::{KeyUse, Widgets};
pub use widget::{Widget, WidgetKind};
