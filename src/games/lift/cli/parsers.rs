//! Site files, for fuzzing.

use crate::engine::Setup;
use crate::games::lift::sim::{Catalogue, Lift, SITE_TEXT};
use crate::kit::samples::{Parser, plays};

pub const PARSERS: &[Parser] = &[Parser {
    name: "level",
    examples: || Catalogue::BUILT_IN.iter().map(|&(_, text)| text.into()).collect(),
    read: |file| plays::<Lift>(Setup::seeded(1).with(SITE_TEXT, String::from_utf8_lossy(file))),
}];
