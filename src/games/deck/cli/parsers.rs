//! The card file, for fuzzing.

use crate::games::deck::sim::read_cards;
use crate::kit::samples::Parser;

pub const PARSERS: &[Parser] = &[Parser {
    name: "cards",
    examples: || vec![include_bytes!("../../../../assets/deck/cards.json").into()],
    read: |file| str::from_utf8(file).is_ok_and(|text| read_cards(text).is_ok()),
}];
