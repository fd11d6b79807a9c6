//! The built program, with no display. `scripts/check` runs this, and `src/cli/tests.rs` has the subcommands.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(line: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(line.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn refusal(line: &str) -> String {
    let output = run(line, "");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.lines().count() == 1, "{line}: {message}");
    message
}

#[test]
fn a_script_is_read_from_standard_input_and_answered_on_standard_output() {
    let output = run("script lift", "wait 1\n");
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "{\"ok\":true}\n");
}

#[test]
fn an_error_is_one_line_on_standard_error() {
    assert!(refusal("chess").contains("\"chess\""));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_help_works_and_playing_says_why_not() {
    assert!(String::from_utf8(run("--help", "").stdout).unwrap().contains("sim GAME"));
    assert!(refusal("").contains("no X11 display"));
}

#[test]
fn only_the_servers_feature_brings_its_crates() {
    let crates = |flags: &[&str]| {
        let mut tree = Command::new(env!("CARGO"));
        tree.args(["tree", "--locked", "--prefix=none"]).args(flags);
        String::from_utf8(tree.output().unwrap().stdout).unwrap()
    };
    let [usual, with_server] = [&[][..], &["--features=server"]].map(crates);
    for name in ["http", "hyper", "tokio", "tower-http", "rusqlite", "libsqlite3-sys"] {
        let lists = |tree: &str| tree.contains(&format!("\n{name} v"));
        assert!(lists(&with_server) && !lists(&usual), "{name}");
    }
}
