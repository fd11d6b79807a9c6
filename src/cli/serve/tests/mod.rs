//! The server as a process of its own, on loopback.
//!
//! That process is this test program started again, which spares the checks a build of the crate.

mod abuse;
mod boards;
mod client;
mod files;
mod keeping;

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs, process, thread};

use serde_json::{Value, json};

use super::calendar;
use crate::cli::args::Args;
use crate::cli::tests::take_printed;
use crate::engine::{Day, Replay, Setup};
use crate::games;
use crate::harness::referee::Referee;
use client::Client;

const ARGUMENTS: &str = "ARCADE_TEST_SERVER";
const PAGE: &str = "<!doctype html><head><title>Arcade</title></head><body>Play</body>";

/// Does nothing, but in the process that [`Home::serve`] starts.
#[test]
#[ignore = "it is the other tests' server"]
fn server_process() {
    let Ok(arguments) = env::var(ARGUMENTS) else { return };
    let args = Args::parse(arguments.lines().map(OsString::from)).unwrap();
    let (listener, server) = super::prepare(args).unwrap();
    println!("\nlistening {}", listener.local_addr().unwrap());
    // Its input ends with the test, even one that is killed.
    thread::spawn(|| process::exit(std::io::stdin().lines().count() as i32));
    server.run(listener).unwrap();
}

/// A test's own folder, with a site in it. `@` stands for it in a command line.
struct Home(PathBuf);

impl Home {
    fn new() -> Self {
        let name = format!("pocket-arcade-serve-{}-{:?}", process::id(), thread::current().id());
        let home = Self(env::temp_dir().join(name));
        home.write("site/index.html", PAGE);
        home
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn words(&self, line: &str) -> Vec<String> {
        line.split_whitespace().map(|word| word.replace('@', &self.0.to_string_lossy())).collect()
    }

    /// Unoptimised, and beside other tests, a replay can take long.
    fn serve(&self, flags: &str) -> Served {
        let line = format!("--site @/site --db @/boards.db --port 0 --verify-ms 600000 {flags}");
        let name = concat!(module_path!(), "::server_process").split_once("::").unwrap().1;
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([name, "--exact", "--ignored", "--nocapture"]).env_remove("DISPLAY");
        command.env(ARGUMENTS, self.words(&line).join("\n"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let address = lines.find_map(|line| line.strip_prefix("listening ")?.parse().ok());
        Served { client: Client(address.unwrap()), process }
    }

    /// What `serve` prints for a line that ends by itself, as the owner's commands do.
    fn owner(&self, line: &str) -> Result<Vec<String>, String> {
        let args = Args::parse(self.words(line).into_iter().map(OsString::from))?;
        super::run(args).map(|()| take_printed().lines().map(str::to_owned).collect())
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

struct Served {
    client: Client,
    process: Child,
}

impl std::ops::Deref for Served {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// As `kill -9` does.
impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// The last in the list, whose runs are the shortest to play.
fn referee() -> Referee {
    games::all::<Referee>().pop().unwrap()
}

fn today() -> Day {
    Day::from_unix_seconds(calendar::now())
}

fn board_of(day: Day) -> String {
    format!("/api/boards/{}/{day}", referee().game)
}

/// Different finished runs of a day.
fn codes(home: &Home, day: Day, count: usize) -> Vec<String> {
    home.owner(&format!("samples {} --day {day} --runs {count}", referee().game)).unwrap()
}

fn names(board: &Value) -> Vec<&str> {
    board["entries"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}
