//! The subcommands as scripts call them. They run in this process, which spares `cargo test` a second build of the crate.

use std::cell::RefCell;
use std::io::{BufRead, Cursor};
use std::path::PathBuf;
use std::{env, fs, process, thread};

use serde_json::Value;

use super::tool::Tool;
use crate::games;
use crate::ui::Language;

thread_local! {
    static INPUT: RefCell<String> = RefCell::default();
    static PRINTED: RefCell<String> = RefCell::default();
}

pub fn input() -> impl BufRead {
    Cursor::new(INPUT.take())
}

pub fn print(text: &str) -> Result<(), String> {
    PRINTED.with_borrow_mut(|printed| *printed += &format!("{text}\n"));
    Ok(())
}

/// This test's own, for which `@` stands in its calls.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Self {
        let name = format!("pocket-arcade-{}-{:?}", process::id(), thread::current().id());
        let path = env::temp_dir().join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// How it ended, and what it printed.
    fn run(&self, line: &str, input: &str) -> (Result<(), String>, String) {
        let placed = |text: &str| text.replace('@', &self.0.to_string_lossy());
        INPUT.set(placed(input));
        (super::run(line.split_whitespace().map(|word| placed(word).into())), PRINTED.take())
    }

    fn answers(&self, line: &str, input: &str) -> Vec<Value> {
        let (ending, printed) = self.run(line, input);
        assert_eq!(ending, Ok(()), "{line}");
        serde_json::Deserializer::from_str(&printed).into_iter().map(Result::unwrap).collect()
    }

    fn refusal(&self, line: &str) -> String {
        let message = self.run(line, "").0.expect_err(line);
        assert_eq!(message.lines().count(), 1, "{line}: {message}");
        message
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

fn game_ids() -> Vec<&'static str> {
    games::all::<Tool>().iter().map(|tool| tool.id).collect()
}

#[test]
fn a_recorded_run_verifies_to_the_same_result() {
    let folder = Folder::new();
    for game in game_ids() {
        let sim = folder.answers(
            &format!("sim {game} --bot random --runs 2 --seed 9 --json --record @/{game}.replay"),
            "",
        );
        assert_eq!(
            folder.answers(&format!("replay @/{game}.replay --verify"), "")[0],
            sim[0]["runs"][0]
        );
        assert_eq!(sim[0]["runs"][1]["seed"], 10);
    }
}

#[test]
fn the_number_of_threads_changes_no_result() {
    let folder = Folder::new();
    for game in game_ids() {
        let with = |threads| {
            folder.answers(&format!("sim {game} --runs 5 --json --threads {threads}"), "")
        };
        assert_eq!(with(1), with(3));
    }
}

#[test]
fn a_script_goes_on_after_a_refusal_and_loads_what_it_saved() {
    let folder = Folder::new();
    for game in game_ids() {
        let option = folder.answers(&format!("script {game} --seed 4"), "options\n")[0][0].clone();
        let lines = format!(
            "\u{feff}state\r\nsave @/{game}.save\ndance\n{}\nload @/{game}.save\nstate",
            option.as_str().unwrap()
        );
        let said = folder.answers(&format!("script {game} --seed 4"), &lines);
        assert_eq!(
            said[1..5].iter().map(|answer| &answer["ok"]).collect::<Vec<_>>(),
            [true, false, true, true]
        );
        assert!(said[0] == said[5] && said[0]["game"] == game && said[0]["status"] == "playing");
    }
}

#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
#[test]
fn a_wrong_call_names_its_cause_in_one_line() {
    let folder = Folder::new();
    fs::write(folder.0.join("cut.replay"), "R1-eJxr").unwrap();
    for (line, cause) in [
        ("chess", "\"chess\""),
        ("--sped 3", "--sped"),
        ("lift --seed many", "\"many\""),
        ("lift --size big", "WxH"),
        ("--lang tlh", "en, ko, ja, zh"),
        ("sim deck --bot oracle", "\"oracle\""),
        ("sim tank --runs 0", "--runs"),
        ("sim lift --job page", "--job"),
        ("replay @/cut.replay --verify", "cut.replay: cannot read the replay: it is damaged"),
        ("check nowhere.txt", "nowhere.txt"),
        ("shot moon -o moon.png", "shot --list"),
    ] {
        assert!(folder.refusal(line).contains(cause), "{line}: {}", folder.refusal(line));
    }
}

#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
#[test]
fn saves_are_listed_exported_and_merged_and_a_bad_file_changes_nothing() {
    let folder = Folder::new();
    let [old, new] = ["old-data", "new-data"].map(|name| folder.0.join(name));
    fs::create_dir(&old).unwrap();
    let released = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1");
    for file in released.read_dir().unwrap().flatten().filter(|file| file.path().is_file()) {
        fs::copy(file.path(), old.join(file.file_name())).unwrap();
    }
    let mut listed = folder.answers("saves list --data-dir @/old-data", "").remove(0);
    assert_eq!(listed["lift"]["runs"][0]["score"], 6);
    assert_eq!(listed["deck"]["records"][0]["board"], "quick");
    folder.answers("saves export @/all.save --data-dir @/old-data", "");
    assert_eq!(
        old.read_dir().unwrap().flatten().filter(|file| file.file_name() != ".changing").count(),
        10
    );

    let whole = fs::read(folder.0.join("all.save")).unwrap();
    fs::write(folder.0.join("cut.save"), &whole[..whole.len() - 9]).unwrap();
    assert!(
        folder
            .refusal("saves import @/cut.save --data-dir @/new-data")
            .contains("cut.save: damaged")
    );
    assert!(!new.exists());

    for gained in [1, 0] {
        let report = folder.answers("saves import @/all.save --data-dir @/new-data", "").remove(0);
        assert!(
            game_ids()
                .iter()
                .all(|&game| report[game]["runs"] == gained && report[game]["records"] == gained)
        );
    }
    let mut carried = folder.answers("saves list --data-dir @/new-data", "").remove(0);
    for game in game_ids() {
        assert_ne!(carried[game]["runs"][0]["file"].take(), listed[game]["runs"][0]["file"].take());
    }
    assert_eq!(carried, listed);
}

#[test]
fn list_gives_every_entry_an_id_and_a_name_in_each_language() {
    let folder = Folder::new();
    for game in game_ids() {
        for code in Language::ALL.map(Language::code) {
            let listed = folder.answers(&format!("list {game} --lang {code}"), "").remove(0);
            for (kind, entries) in listed.as_object().unwrap() {
                for entry in entries.as_array().unwrap() {
                    let is_named = entry["name"].as_str().is_some_and(|name| !name.is_empty());
                    assert!(is_named && !entry["id"].is_null(), "{game} {code} {kind}: {entry}");
                }
            }
        }
    }
}

#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
#[test]
fn check_takes_each_of_our_own_content_files_and_folders() {
    let folder = Folder::new();
    for content in ["assets/deck", "assets/tank", "levels/lift", "levels/tank"] {
        let files = fs::read_dir(content).unwrap().map(|entry| entry.unwrap().path());
        for path in files.filter(|path| path.is_file()).chain([content.into()]) {
            let found = folder.answers(&format!("check {} --json", path.display()), "").remove(0);
            let kinds: Vec<_> = found.as_array().unwrap().iter().map(|it| &it["kind"]).collect();
            assert!(kinds.iter().any(|&kind| kind != "unused"), "{}: {found}", path.display());
        }
    }
}

#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
#[test]
fn check_names_every_file_once_and_only_a_fault_fails_the_folder() {
    let folder = Folder::new();
    let after_adding = |name: &str, text: &str| {
        fs::write(folder.0.join(name), text).unwrap();
        let (ending, printed) = folder.run("check @ --json", "");
        let items: Vec<Value> = serde_json::from_str(&printed).unwrap();
        let kinds: Vec<_> = items.iter().map(|item| item["kind"].as_str().unwrap()).collect();
        (kinds.join(" "), ending.is_ok())
    };
    let stage = include_str!("../../levels/tank/07.txt");
    assert_eq!(after_adding("README.md", "Hello"), ("unused".into(), false));
    assert_eq!(after_adding("tower.txt", "name = Tower"), ("site unused".into(), true));
    assert_eq!(after_adding("Stage1.txt", stage), ("site pack level unused".into(), true));
    assert_eq!(after_adding("eagle.glb", ""), ("site pack level unused".into(), false));
}
