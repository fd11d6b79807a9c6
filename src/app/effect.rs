//! What a frame wants done outside the app. The window carries these out; tests only look at them.

use serde_json::Value;

use crate::kit::Export;
use crate::platform::TextField;

pub enum Effect {
    Share {
        game: &'static str,
        kind: &'static str,
        code: String,
        /// Whole lines that go before the link or the code.
        words: String,
    },
    Export(Export),
    Paste,
    PickFile,
    OpenTextField(TextField),
    Fullscreen(bool),
    /// An event for the embedding page.
    Announce(Value),
    /// Back was pressed in the launcher, or on the title of a game that stands alone.
    Leave,
}
