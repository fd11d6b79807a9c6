//! Input: events routed to the widgets of the last frame, and gestures.

mod gesture;
mod guard;
mod line;
mod router;
mod wheel;
mod widget;

pub use gesture::{Gesture, Gestures};
pub(super) use guard::Source;
pub use line::TypedLine;
pub(super) use line::is_unshowable;
pub(super) use router::{Input, SLOP, chooses, goes_back};
pub use router::{KeyEvent, Touch};
pub use wheel::Wheel;
pub(super) use widget::{Haste, KeyUse, Widgets};
pub use widget::{Widget, WidgetKind};
