//! The content files and a pack's pictures, for fuzzing.

use crate::games::deck::sim::{BUILT_IN, Catalog, File, Sort};
use crate::kit::samples::Parser;
use crate::ui::Image;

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

/// A file of the example pack, whose names are in four languages.
macro_rules! example {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/make/beekeeper/deck/", $path))
            .to_vec()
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
    Parser {
        name: "deck",
        examples: || vec![example!("relics.json")],
        read: |file| read(Sort::Relics, file),
    },
    Parser {
        name: "deck",
        examples: || vec![example!("art/relics/royal_jelly.png")],
        read: |file| Image::from_png(file).is_some(),
    },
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
