//! What a frame wants done outside the app. The window carries these out; tests only look at them.

use serde_json::Value;

use crate::ui::Picture;

pub enum Effect {
    Share {
        game: &'static str,
        kind: &'static str,
        code: String,
    },
    ExportFile {
        name: String,
        bytes: Vec<u8>,
    },
    ExportPicture {
        name: String,
        picture: Picture,
    },
    Paste,
    PickFile,
    /// An event for the embedding page.
    Announce(Value),
    /// Back was pressed in the launcher.
    Leave,
}
