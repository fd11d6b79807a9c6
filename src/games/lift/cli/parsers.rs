//! Site files, puzzle files and site codes, for fuzzing.

use crate::engine::Setup;
use crate::games::lift::sim::{Catalogue, Lift, PUZZLE_TEXT, SITE_TEXT, Site};
use crate::kit::samples::{Parser, plays};

fn plays_as(option: &str, text: &str) -> bool {
    plays::<Lift>(Setup::seeded(1).with(option, text))
}

pub const PARSERS: &[Parser] = &[
    Parser {
        name: "level",
        examples: || Catalogue::BUILT_IN.iter().map(|&(_, text)| text.into()).collect(),
        read: |file| plays_as(SITE_TEXT, &String::from_utf8_lossy(file)),
    },
    Parser {
        name: "level",
        examples: || Catalogue::PUZZLES.iter().step_by(4).map(|&(_, text)| text.into()).collect(),
        read: |file| plays_as(PUZZLE_TEXT, &String::from_utf8_lossy(file)),
    },
    Parser {
        name: "code",
        examples: || {
            vec![Site { name: "Shared".into(), slots: 2, ..Site::default() }.to_code().into()]
        },
        read: |code| {
            let site = Site::from_shared(&String::from_utf8_lossy(code));
            site.is_ok_and(|site| plays_as(SITE_TEXT, &site.to_text()))
        },
    },
];
