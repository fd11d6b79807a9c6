//! Site files, for fuzzing.

use crate::engine::Setup;
use crate::games::lift::sim::{Lift, SITE_TEXT, SITES};
use crate::kit::samples::{Parser, plays};

pub const PARSERS: &[Parser] = &[Parser {
    name: "level",
    examples: || SITES.iter().map(|&(_, text)| text.into()).collect(),
    read: |file| plays::<Lift>(Setup::seeded(1).with(SITE_TEXT, String::from_utf8_lossy(file))),
}];
