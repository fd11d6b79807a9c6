//! Every reader of outside input by name, for `scripts/fuzz` and for a quick seeded test.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::driver::AppDriver;
use super::packs::holdings;
use crate::engine::Game;
use crate::engine::envelope::{self, Opened};
use crate::games::{self};
use crate::harness::parsers::parsers_of;
use crate::kit::samples::Parser;
use crate::kit::{ForEachGame, View};
use crate::platform::Memory;
use crate::platform::pack::samples::{self, DESCRIPTOR, Item};
use crate::platform::pack::{MAX_FILE_BYTES, Pack};
use crate::ui::{Language, vec2};

struct Owner {
    name: &'static str,
    parsers: Vec<Parser>,
}

impl ForEachGame for Owner {
    fn of<V: View>() -> Self {
        Self { name: V::Game::ID, parsers: parsers_of::<V::Game>() }
    }
}

/// Each game, and the arcade itself.
fn owners() -> impl Iterator<Item = Owner> {
    let parsers = vec![
        Parser { name: "store", examples: stored_files, read: stored_file },
        Parser { name: "link", examples: page_messages, read: page_message },
        Parser { name: "pack", examples: zips, read: zipped_pack },
    ];
    games::all().into_iter().chain([Owner { name: "the arcade", parsers }])
}

#[cfg(fuzzing)]
fn parsers() -> impl Iterator<Item = Parser> {
    owners().flat_map(|owner| owner.parsers)
}

#[cfg(fuzzing)]
pub fn examples(name: &str) -> Vec<Vec<u8>> {
    parsers().filter(|parser| parser.name == name).flat_map(|parser| (parser.examples)()).collect()
}

#[cfg(fuzzing)]
pub fn read(name: &str, input: &[u8]) {
    for parser in parsers().filter(|parser| parser.name == name) {
        (parser.read)(input);
    }
}

/// A file's format and name, and on the next line what its envelope holds.
fn stored_files() -> Vec<Vec<u8>> {
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves");
    let example = |file: fs::DirEntry| {
        let sealed = fs::read(file.path()).ok()?;
        let Opened { format, payload } = envelope::open(&sealed).ok()?;
        Some(format!("{format} {}\n{payload}", file.file_name().display()).into())
    };
    let files = ["1", "2"].into_iter().flat_map(|format| saves.join(format).read_dir()).flatten();
    let mut examples: Vec<_> = files.flatten().filter_map(example).collect();
    examples.sort();
    examples
}

fn driver(disk: Memory) -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, disk)
}

/// Starts the arcade on that file, and draws the title and the run of the game that it belongs to.
fn stored_file(input: &[u8]) -> bool {
    let input = String::from_utf8_lossy(input);
    let Some((head, payload)) = input.split_once('\n') else { return false };
    let Some((Ok(format), name)) = head.split_once(' ').map(|(a, b)| (a.parse(), b)) else {
        return false;
    };
    envelope::open(payload.as_bytes()).ok();
    let sealed = envelope::seal_as(format, payload);
    let mut importer = driver(Memory::default());
    importer.arcade.open_file(name, sealed.as_bytes());
    let mut disk = Memory::default();
    disk.put(name, sealed);
    let mut driver = driver(disk);
    if !driver.arcade.services.store.take_problems().is_empty() {
        return false;
    }
    driver.arcade.current = name.split_once('-').and_then(|(game, _)| driver.arcade.index_of(game));
    if let Some(index) = driver.arcade.current {
        driver.arcade.games[index].resume(&mut driver.arcade.services);
    }
    driver.wait(0.06);
    true
}

fn page_messages() -> Vec<Vec<u8>> {
    let addresses = [
        json!({"query": {"game": "lift", "seed": "7", "lang": "ko", "mode": "endless"}}),
        json!({"query": {"game": "deck", "seed": "7", "deck": "Pierce,Berserk", "dummy": "9,5"}}),
        json!({"query": {"game": "deck", "daily": ""}}),
        json!({"query": {"game": "tank"}, "fragment": {"stage": "T1-eJw"}}),
        json!({"query": {"game": "lift"}, "fragment": {"site": "L1-eJw"}}),
        json!({"query": {}, "fragment": {"replay": "R1-eJw"}}),
        json!({"query": {}, "fragment": {"daily": "R1-eJw.N1-eJw"}}),
        json!({"resume": {"game": "lift", "run": "7"}}),
    ];
    let seeded = |game: Owner| json!({"query": {"game": game.name, "seed": "7"}});
    let addresses = addresses.into_iter().chain(games::all().into_iter().map(seeded));
    addresses
        .map(|address| json!({"type": "open", "address": address}).to_string().into())
        .collect()
}

fn page_message(message: &[u8]) -> bool {
    // A page has no files, but here a flag's value could name one.
    if message.contains(&b'/') {
        return false;
    }
    let mut driver = driver(Memory::default());
    driver.arcade.receive(&String::from_utf8_lossy(message));
    let opened = driver.arcade.current.is_some();
    if opened || !driver.arcade.services.dialogs.is_empty() {
        driver.wait(0.03);
    }
    opened
}

fn zips() -> Vec<Vec<u8>> {
    let stage = include_bytes!("../../levels/tank/07.txt");
    let items = [
        Item::stored("My Pack/CREDITS.txt", b"Me, 2026"),
        Item { flags: DESCRIPTOR, ..Item::deflated("My Pack\\levels\\01.txt", stage) },
        Item::stored("My Pack/lift/tower.txt", b"name = Tower\nfloors = 7\n"),
        Item::deflated("My Pack/deck/cards.json", b"[]"),
    ];
    vec![samples::zip(&items), include_bytes!("../../tests/data/zips/info-zip-64.zip").into()]
}

/// A file's checksum keeps damage from the games' own readers, which have their own names here.
fn zipped_pack(bytes: &[u8]) -> bool {
    let Ok(pack) = Pack::of_zip("mod.zip", bytes.to_vec()) else { return false };
    for path in pack.paths() {
        assert!(!path.starts_with('/') && !path.split('/').any(|step| step == ".."), "{path:?}");
        assert!(pack.read(&path).unwrap_or_default().len() <= MAX_FILE_BYTES);
    }
    holdings(&pack);
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::harness::parsers::mangled;

    fn mangle_examples(rounds: u32) {
        for Owner { name: owner, parsers } in owners() {
            for Parser { name, examples, read } in parsers {
                println!(
                    "{owner}'s `{name}` reader is held to law 6: damage never panics or hangs"
                );
                let examples = examples();
                assert!(
                    examples.iter().any(|example| read(example)),
                    "{owner}: {name} takes no example"
                );
                let mut rng = Rng::stream(0, name, 0);
                let inputs = examples.iter().cycle().take(rounds as usize);
                let refused = inputs.filter(|example| !read(&mangled(example, &mut rng))).count();
                assert!(refused > 0, "{owner}: {name} takes anything");
            }
        }
    }

    #[test]
    fn damaged_input_is_refused_or_plays() {
        mangle_examples(300);
    }

    #[test]
    #[ignore = "a long sweep"]
    fn much_damaged_input_is_refused_or_plays() {
        mangle_examples(5_000);
    }
}
