//! The subcommands as scripts call them. They run in this process, which spares `cargo test` a second build of the crate.

#[cfg(feature = "deck")]
mod modding;
mod scripts;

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

pub fn take_printed() -> String {
    PRINTED.take()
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
        (super::run(line.split_whitespace().map(|word| placed(word).into())), take_printed())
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
#[cfg(not(feature = "server"))]
fn without_the_server_serve_says_how_to_get_it() {
    assert!(Folder::new().refusal("serve --site @ --db @/a.db").contains("--features server"));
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
        ("lift --puzzle maze", "\"maze\""),
        ("lift --puzzle first-lift --site twins", "a puzzle takes no --site"),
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
    for content in
        ["assets/deck", "assets/tank", "levels/lift", "levels/lift/puzzles", "levels/tank"]
    {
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

#[cfg(feature = "lift")]
#[test]
fn list_lift_gives_each_sites_stars_and_a_solution_that_wins_each_puzzle() {
    let folder = Folder::new();
    let listed = folder.answers("list lift", "").remove(0);
    let [sites, puzzles] = ["sites", "puzzles"].map(|kind| listed[kind].as_array().unwrap());
    assert_eq!([sites.len(), puzzles.len()], [12, 24]);
    for site in sites {
        let stars: [u32; 3] = serde_json::from_value(site["stars"].clone()).unwrap();
        assert!(0 < stars[0] && stars[0] < stars[1] && stars[1] < stars[2], "{site}");
    }
    for puzzle in puzzles {
        let call = format!("script lift --puzzle {}", puzzle["id"].as_str().unwrap());
        let solution: Vec<String> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
        for (lines, status) in [(solution.join("\n"), "won"), ("wait 1".into(), "lost")] {
            let mut said = folder.answers(&call, &format!("{lines}\nwait 12000\nstate"));
            let state = said.pop().unwrap();
            assert!(said.iter().all(|answer| answer["ok"] == true), "{call}: {said:?}");
            assert!(state["status"] == status && state["puzzle"]["id"] == puzzle["id"], "{call}");
        }
    }
}

#[cfg(feature = "lift")]
#[test]
fn a_puzzle_file_plays_and_check_names_the_fault_of_its_solution() {
    let folder = Folder::new();
    let write = |solution: &str| {
        let text = include_str!("../../levels/lift/puzzles/first-lift.txt");
        fs::write(folder.0.join("mine.txt"), text.replace("build 1 6", solution)).unwrap();
    };
    write("build 1 6");
    let found = folder.answers("check @/mine.txt --json", "").remove(0);
    let said = folder.answers("script lift --puzzle @/mine.txt", "build 1 6\nwait 12000\nstate");
    assert!(found[0]["kind"] == "puzzle" && said[2]["status"] == "won");
    assert_eq!(found[0]["seconds"], said[2]["puzzle"]["mean_wait"]);

    for (solution, cause) in [
        ("build 1 9", "`build 1 9` is refused"),
        ("build 1 2", "of the crowd undelivered"),
        ("dance", "line 12"),
    ] {
        write(solution);
        let refusal = folder.refusal("check @/mine.txt");
        assert!(refusal.contains("mine.txt") && refusal.contains(cause), "{solution}: {refusal}");
    }
    assert!(folder.refusal("lift --puzzle @/mine.txt").contains("mine.txt: line 12"));

    let text = include_str!("../../levels/lift/puzzles/first-lift.txt");
    let strict = text.lines().filter(|line| !line.starts_with("wait-to-beat"));
    let strict: Vec<_> = strict.chain(["wait-to-beat = 1"]).collect();
    fs::write(folder.0.join("mine.txt"), strict.join("\n")).unwrap();
    assert!(folder.refusal("check @/mine.txt").contains("over wait-to-beat"));
}

#[cfg(feature = "lift")]
#[test]
fn sim_lift_reports_each_runs_offers_and_first_timer() {
    let folder = Folder::new();
    let report = folder.answers("sim lift --bot tailored --site hotel --runs 2 --json", "");
    let runs = report[0]["runs"].as_array().unwrap();
    assert_eq!(runs.len(), 2);
    for run in runs {
        let number = |field: &str| run[field].as_f64().unwrap();
        assert!(0.0 < number("score") && number("score") < number("total"), "{run}");
        assert!((5.0..number("seconds")).contains(&number("first_timer_seconds")), "{run}");
        let offers = run["offers"].as_array().unwrap();
        assert!(offers.len() > 5, "{run}");
        for offer in offers {
            let items = offer["items"].as_array().unwrap();
            assert!(offer["picked"].is_string() && items.contains(&offer["picked"]), "{offer}");
        }
    }
}

#[cfg(feature = "tank")]
#[test]
fn a_zip_is_taken_wherever_a_folder_is_and_an_empty_one_nowhere() {
    use crate::platform::pack::samples::zip_of;
    let folder = Folder::new();
    let write = |name: &str, files: &[(&str, &[u8])]| fs::write(folder.0.join(name), zip_of(files));
    let stage = include_bytes!("../../levels/tank/07.txt");
    write("mod.zip", &[("Mod/levels/01.txt", stage), ("Mod/notes.md", b"")]).unwrap();
    let checked = folder.answers("check @/mod.zip --json --copy-to @/copy", "").remove(0);
    assert_eq!(checked[0]["levels"], 1);
    assert_eq!(fs::read(folder.0.join("copy/Mod/levels/01.txt")).unwrap(), stage);
    assert!(!folder.0.join("copy/Mod/notes.md").exists());
    let map =
        |flags: &str| folder.answers(&format!("script tank {flags}"), "state")[0]["map"].clone();
    for flags in ["--pack @/mod.zip", "--pack @/copy", "--pack levels/tank --pack @/mod.zip"] {
        assert_eq!(map(flags), map("--stage 7"), "{flags}");
    }
    assert_ne!(map(""), map("--stage 7"));
    write("empty.zip", &[("notes.md", b"")]).unwrap();
    write("half.zip", &[("01.txt", stage), ("02.txt", b"#")]).unwrap();
    write("bad.zip", &[("02.txt", b"#")]).unwrap();
    for call in ["check", "list tank --pack", "sim tank --pack", "script tank --pack", "--pack"] {
        assert!(folder.refusal(&format!("{call} @/empty.zip")).contains("not a pack"), "{call}");
        assert!(folder.refusal(&format!("{call} @/bad.zip")).contains("02.txt: line 1"), "{call}");
    }
    assert!(folder.refusal("sim tank --pack @/half.zip").contains("02.txt: line 1"));
}

#[cfg(all(feature = "lift", feature = "deck"))]
#[test]
fn every_file_of_the_example_mod_is_baked_from_its_zip() {
    use crate::platform::pack::Pack;
    use crate::platform::pack::samples::{Item, zip};
    let folder = Folder::new();
    let example = Pack::open("docs/make/beekeeper".as_ref()).unwrap();
    let item = |path: &String| Item::stored(format!("bees/{path}"), &example.read(path).unwrap());
    let items = Vec::from_iter(example.paths().iter().map(item));
    fs::write(folder.0.join("bees.zip"), zip(&items)).unwrap();
    folder.answers("check @/bees.zip --json --copy-to @/copy", "");
    assert_eq!(Pack::open(&folder.0.join("copy/bees")).unwrap().paths(), example.paths());
}
