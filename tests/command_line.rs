//! The program as scripts call it, with no display.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const GAMES: [&str; 3] = ["lift", "tank", "deck"];

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
}

fn run(line: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(line.split_whitespace()).current_dir(folder());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn answers(line: &str, input: &str) -> Vec<Value> {
    let output = run(line, input);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn refusal(line: &str) -> String {
    let output = run(line, "");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.lines().count() == 1, "{line}: {message}");
    message
}

#[test]
fn a_recorded_run_verifies_to_the_same_result() {
    for game in GAMES {
        let sim = answers(
            &format!("sim {game} --bot random --runs 2 --seed 9 --json --record {game}.replay"),
            "",
        );
        assert_eq!(answers(&format!("replay {game}.replay --verify"), "")[0], sim[0]["runs"][0]);
        assert_eq!(sim[0]["runs"][1]["seed"], 10);
    }
}

#[test]
fn the_number_of_threads_changes_no_result() {
    for game in GAMES {
        let with =
            |threads| answers(&format!("sim {game} --runs 5 --json --threads {threads}"), "");
        assert_eq!(with(1), with(3));
    }
}

#[test]
fn a_script_goes_on_after_a_refusal_and_loads_what_it_saved() {
    for game in GAMES {
        let option = answers(&format!("script {game} --seed 4"), "options\n")[0][0].clone();
        let lines = format!(
            "\u{feff}state\r\nsave {game}.save\ndance\n{}\nload {game}.save\nstate",
            option.as_str().unwrap()
        );
        let said = answers(&format!("script {game} --seed 4"), &lines);
        assert_eq!(
            said[1..5].iter().map(|answer| &answer["ok"]).collect::<Vec<_>>(),
            [true, false, true, true]
        );
        assert!(said[0] == said[5] && said[0]["game"] == game && said[0]["status"] == "playing");
    }
}

#[test]
fn a_wrong_call_names_its_cause_in_one_line() {
    fs::write(folder().join("cut.replay"), "R1-eJxr").unwrap();
    for (line, cause) in [
        ("chess", "\"chess\""),
        ("--sped 3", "--sped"),
        ("lift --seed many", "\"many\""),
        ("lift --size big", "WxH"),
        ("--lang tlh", "en, ko, ja, zh"),
        ("sim deck --bot oracle", "\"oracle\""),
        ("sim tank --runs 0", "--runs"),
        ("sim lift --job page", "--job"),
        ("replay cut.replay --verify", "cut.replay: cannot read the replay: it is damaged"),
        ("check nowhere.txt", "nowhere.txt"),
        ("shot moon -o moon.png", "shot --list"),
    ] {
        assert!(refusal(line).contains(cause), "{line}: {}", refusal(line));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_help_works_and_playing_says_why_not() {
    assert!(String::from_utf8(run("--help", "").stdout).unwrap().contains("sim GAME"));
    assert!(refusal("").contains("no X11 display"));
}

#[test]
fn saves_are_listed_exported_and_merged_and_a_bad_file_changes_nothing() {
    let [old, new] = ["old-data", "new-data"].map(|name| folder().join(name));
    [&old, &new].iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
    fs::create_dir(&old).unwrap();
    let released = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1");
    for file in released.read_dir().unwrap().flatten().filter(|file| file.path().is_file()) {
        fs::copy(file.path(), old.join(file.file_name())).unwrap();
    }
    let mut listed = answers("saves list --data-dir old-data", "").remove(0);
    assert_eq!(listed["lift"]["runs"][0]["score"], 6);
    assert_eq!(listed["deck"]["records"][0]["board"], "quick");
    answers("saves export all.save --data-dir old-data", "");
    assert_eq!(
        old.read_dir().unwrap().flatten().filter(|file| file.file_name() != ".changing").count(),
        10
    );

    let whole = fs::read(folder().join("all.save")).unwrap();
    fs::write(folder().join("cut.save"), &whole[..whole.len() - 9]).unwrap();
    assert!(refusal("saves import cut.save --data-dir new-data").contains("cut.save: damaged"));
    assert!(!new.exists());

    for gained in [1, 0] {
        let report = answers("saves import all.save --data-dir new-data", "").remove(0);
        assert!(
            GAMES
                .iter()
                .all(|&game| report[game]["runs"] == gained && report[game]["records"] == gained)
        );
    }
    let mut carried = answers("saves list --data-dir new-data", "").remove(0);
    for game in GAMES {
        assert_ne!(carried[game]["runs"][0]["file"].take(), listed[game]["runs"][0]["file"].take());
    }
    assert_eq!(carried, listed);
}
