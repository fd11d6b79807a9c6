//! The content files, for fuzzing.

use crate::games::deck::sim::{BUILT_IN, Catalog, File, Sort};
use crate::kit::samples::Parser;

/// Each file is laid over the built-in content, as `check` does.
macro_rules! parser {
    ($sort:ident) => {
        Parser {
            name: "deck",
            examples: || examples(Sort::$sort),
            read: |file| read(Sort::$sort, file),
        }
    };
}

pub const PARSERS: &[Parser] = &[
    parser!(Cards),
    parser!(Statuses),
    parser!(Relics),
    parser!(Potions),
    parser!(Heroes),
    parser!(Jobs),
    parser!(Enemies),
    parser!(Encounters),
    parser!(Events),
    parser!(Renamed),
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
