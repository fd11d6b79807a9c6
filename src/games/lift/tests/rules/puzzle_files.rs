//! Puzzle files, good and bad.

use std::fs;

use crate::games::lift::sim::{Lift, MAX_SITE_BYTES, PuzzleFile, SiteFault};
use crate::kit::Content;

const CLEAN: &str = "name = Mine\ntowers = Lo...oO\nhand = express\nwait-to-beat = 17.5\n\
    solution = build 1 7; stops 1 2 6\n";

#[test]
fn a_puzzle_reads_the_same_however_it_was_saved() {
    let clean = PuzzleFile::parse(CLEAN).unwrap();
    assert_eq!((clean.towers[0].height(), clean.wait_to_beat.0, clean.solution.len()), (7, 175, 2));
    for text in [
        format!("\u{feff}{}", CLEAN.replace('\n', " \r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(" = ", "\t=").replace('\n', "\n\n  # a note\n"),
        CLEAN.replace("...", "\u{2026}").replace("17.5", "17,5").replace("build", "Build"),
        CLEAN.replace("2 6", "2 6; # the homes"),
    ] {
        assert!(PuzzleFile::has_a_key(&text), "{text:?}");
        assert_eq!(PuzzleFile::from_bytes(text.as_bytes()).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_bad_puzzle_is_refused_by_line_and_cause() {
    for (good, bad, error) in [
        ("Lo...oO", "Lo.x.oO", "line 2: towers takes a value like"),
        ("Lo...oO", "Lr...oO", "line 2: towers takes a value like"),
        ("Lo...oO", "oo...oO", "line 2: towers takes a value like"),
        ("Lo...oO", "LO LO LO LO", "line 2: towers takes a value like"),
        ("hand = express", "hand = jetpack", "line 3: hand takes a value like"),
        ("hand = express", "growth = 2", "line 3: unknown key \"growth\""),
        ("hand = express", "crowd = 0", "line 3: crowd takes a whole number from 1 to 250"),
        ("17.5", "17.55", "line 4: wait-to-beat takes a value like `7.5`"),
        ("stops 1 2 6", "wait 1", "line 5: solution takes a value like"),
        ("wait-to-beat", "# wait-to-beat", "line 1: a site needs `wait-to-beat =`"),
    ] {
        let found = PuzzleFile::parse(&CLEAN.replace(good, bad)).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn an_oversized_puzzle_or_one_saved_as_utf_16_is_refused_as_such() {
    let fault = |bytes: &[u8]| PuzzleFile::from_bytes(bytes).unwrap_err().fault;
    let padded = format!("{CLEAN}{}", "#".repeat(MAX_SITE_BYTES));
    assert_eq!(fault(padded.as_bytes()), SiteFault::TooLarge);
    let wide: Vec<_> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(fault(&wide), SiteFault::NotUtf8);
}

#[test]
fn check_plays_the_solution_and_says_how_it_fails() {
    let path = std::env::temp_dir().join(format!("lift-puzzle-{}.txt", std::process::id()));
    for (good, bad, finding) in [
        ("\n", "\r\n", "\"kind\":\"puzzle\""),
        ("17.5", "0.1", "which is over wait-to-beat"),
        ("stops 1 2 6", "stops 1 2", "of the crowd undelivered"),
        ("build 1 7", "build 1 8", "the solution's `build 1 8` is refused"),
    ] {
        fs::write(&path, format!("\u{feff}{}", CLEAN.replace(good, bad))).unwrap();
        let found = <Lift as Content>::check(&path).unwrap().unwrap()[0].to_string();
        fs::remove_file(&path).unwrap();
        assert!(found.contains(finding), "{found}");
    }
}
