//! Progress is never lost: not to another copy, a reload, a failed write, a newer version or a new device.

mod boards;
mod carrying;
mod copies;
mod dailies;
mod faulty;
#[cfg(target_os = "linux")]
mod folder;
mod formats;
mod ordeal;
mod replays;
mod runs;
mod watching;

use serde_json::{Value, json};

use crate::app::AppDriver;
use crate::app::launch::{Launch, Opening};
use crate::engine::{Day, Setup};
use crate::kit::Request;
use crate::platform::{Memory, Storage};
use crate::ui::{Language, vec2};

const GAMES: [&str; 3] = ["lift", "tank", "deck"];
const LIFT_LESSONS: [&str; 8] = [
    "build 1 6",
    "wait 1200",
    "stop 1 3 off",
    "wait 1",
    "build 6 11",
    "wait 3600",
    "place sky-lobby 6",
    "wait 1200",
];

fn copy_on(disk: &(impl Storage + Clone + 'static)) -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone())
}

/// What a new copy finds.
fn stored(disk: &Memory, game: &str) -> Value {
    copy_on(disk).kept(game)
}

fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// What a record of the run in this state holds: its score, with the bonus of a game that has one.
fn total(state: &Value) -> u64 {
    state["score"].as_u64().unwrap() + state["bonus"].as_u64().unwrap_or(0)
}

impl AppDriver {
    fn request(&mut self, game: &str, request: Request) {
        self.ask(self.arcade.index_of(game).unwrap(), request);
    }

    fn start(&mut self, game: &str, setup: Setup) {
        self.request(game, Request::Start(setup));
    }

    fn launch(&mut self, game: &str, opening: Opening) {
        self.arcade.open(Launch { game: Some(game.into()), opening, ..Launch::default() });
        self.wait(0.1);
    }

    fn daily(&self, game: &str) -> Setup {
        Setup::daily(game, Day::from_unix_seconds(self.arcade.services.unix_seconds))
    }

    /// A fair player takes this many steps of the run on the screen, or fewer if it ends.
    fn bot_plays(&mut self, steps: u64) {
        let hosted = &mut self.arcade.games[self.arcade.current.unwrap()];
        let bot = match hosted.id() {
            "lift" => "local",
            "tank" => "defender",
            _ => "simple",
        };
        hosted.play_as(bot, steps);
        self.arcade.frame(self.frame);
    }

    /// Far enough to have scored, and then paused.
    fn makes_headway(&mut self) {
        let before = self.state()["score"].as_u64();
        while self.state()["score"].as_u64() == before {
            self.bot_plays(if self.state()["game"] == "deck" { 3 } else { 300 });
            assert_eq!(self.state()["status"], "playing");
        }
        self.arcade.pause();
        self.wait(0.1);
    }

    /// Plays badly until the run is over, and waits for its results.
    fn loses(&mut self) {
        self.arcade.games[self.arcade.current.unwrap()].play_as("random", u64::MAX);
        self.wait(3.5);
        assert!(self.find("results.leave").is_some());
    }

    /// Brings the run on the screen to an end, in whichever way its mode allows.
    fn ends_the_run(&mut self) {
        let mode = self.state()["mode"].take();
        let hosted = &mut self.arcade.games[self.arcade.current.unwrap()];
        match mode.as_str() {
            Some("tutorial") => hosted.follow(&LIFT_LESSONS),
            Some("puzzle") => hosted.follow(&["wait 12000"]),
            Some("endless") => hosted.follow(&["finish"]),
            _ => hosted.play_as("random", u64::MAX),
        }
    }

    fn state(&self) -> Value {
        self.arcade.state().unwrap_or_default()
    }

    /// As `saves list` prints it.
    fn kept(&self, game: &str) -> Value {
        self.arcade.games[self.arcade.index_of(game).unwrap()].saves().describe()
    }

    fn shows(&self, words: &str) -> bool {
        self.arcade.ui.top_widgets().any(|widget| widget.label.contains(words))
    }

    fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.tap(id).unwrap());
    }

    /// As a page does it, whose address still asks for a new run of this game.
    fn reloaded(mut self, disk: &Memory, game: &str) -> Self {
        let place = self.arcade.receive(r#"{"type":"save"}"#);
        drop(self);
        let mut driver = copy_on(disk);
        let address = json!({"query": {"game": game, "seed": "99"}, "resume": place});
        driver.arcade.open(Launch::of_address(&address, 0));
        driver.arcade.frame(driver.frame);
        driver
    }
}
