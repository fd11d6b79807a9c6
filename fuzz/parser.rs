//! Feeds libFuzzer's inputs to the parser that `PARSER` names, after writing its examples to `CORPUS`.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use pocket_arcade::fuzz;

static PARSER: LazyLock<String> = LazyLock::new(|| env::var("PARSER").expect("PARSER is set"));

fn write_examples() {
    let Ok(corpus) = env::var("CORPUS") else { return };
    let examples = fuzz::examples(&PARSER);
    assert!(!examples.is_empty(), "no parser is named {}", *PARSER);
    for (number, example) in examples.iter().enumerate() {
        fs::write(format!("{corpus}/example-{number}"), example).expect("CORPUS is a folder");
    }
}

libfuzzer_sys::fuzz_target!(init: write_examples(), |input: &[u8]| fuzz::read(&PARSER, input));
