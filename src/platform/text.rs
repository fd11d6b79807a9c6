//! Players' own words: the system's field to type them in, and its letters to show them with.

/// A line of text as the system's fonts draw it, shaped and in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lettering {
    pub width: usize,
    pub height: usize,
    /// How many rows lie above the baseline.
    pub baseline: usize,
    /// One byte a pixel, row by row from the top.
    pub coverage: Vec<u8>,
}

/// A request for the system's text field. It is answered by the message
/// `{"type":"text","text":…}`, whose text is null if the player cancelled.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct TextField {
    pub prompt: String,
    pub initial: String,
    pub max_letters: usize,
    /// Asks a phone for its keypad.
    pub is_number: bool,
    pub ok: String,
    pub cancel: String,
}
