//! The content files, for fuzzing.

use crate::games::deck::sim::{BUILT_IN, Catalog, File, Sort};
use crate::kit::samples::Parser;

/// Each file is laid over the built-in content, as `check` does.
macro_rules! parser {
    ($name:literal, $sort:ident) => {
        Parser {
            name: $name,
            examples: || examples(Sort::$sort),
            read: |file| read(Sort::$sort, file),
        }
    };
}

pub const PARSERS: &[Parser] = &[
    parser!("cards", Cards),
    parser!("deck-statuses", Statuses),
    parser!("deck-relics", Relics),
    parser!("deck-potions", Potions),
    parser!("deck-heroes", Heroes),
    parser!("deck-jobs", Jobs),
    parser!("deck-enemies", Enemies),
    parser!("deck-encounters", Encounters),
    parser!("deck-events", Events),
    parser!("deck-renamed", Renamed),
];

fn examples(sort: Sort) -> Vec<Vec<u8>> {
    BUILT_IN.iter().filter(|file| file.sort() == sort).map(|file| file.text.into()).collect()
}

fn read(sort: Sort, file: &[u8]) -> bool {
    let path = &format!("{}.json", sort.id());
    // Most damage shows in the file alone, which spares reading the rest of the content.
    let file = str::from_utf8(file).map(|text| File { path, text });
    file.is_ok_and(|file| file.ids().is_ok() && Catalog::with(&[file]).is_ok())
}
