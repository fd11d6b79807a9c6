//! Battle City 3D, played through its screens.

mod added_enemy;
mod controls;
mod editor;
mod expedition;
mod fair_start;
mod flow;
mod packs;
mod sharing;
mod thumb;

use serde_json::Value;

use crate::app::tests::phone;
use crate::app::{AppDriver, Launch, Opening};
use crate::engine::{Run, Setup};
use crate::games::tank::sim::{Battle, CUSTOM_LEVEL_OPTION, Level, Status};
use crate::kit::play_on_as;
use crate::platform::{InputEvent, Key, Memory};
use crate::ui::{Language, Phase, Vec2, vec2};

fn desktop() -> AppDriver {
    AppDriver::new(vec2(1280.0, 720.0), Language::English, Memory::default())
}

fn phone_on(disk: &Memory) -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone())
}

fn bot_plays(driver: &mut AppDriver, steps: u64) {
    driver.arcade.games[driver.arcade.current.unwrap()].play_as("defender", steps);
}

/// Has the computer clear the stage, and waits for what follows. `twin` is a copy of the run on show.
fn win_stage(driver: &mut AppDriver, twin: &mut Run<Battle>) {
    let before = twin.steps();
    play_on_as("defender", twin, |run| run.game().status != Status::Playing).unwrap();
    bot_plays(driver, twin.steps() - before);
    driver.wait(3.0);
}

fn open(driver: &mut AppDriver, opening: Opening) {
    driver.arcade.open(Launch { game: Some("tank".into()), opening, ..Launch::default() });
    driver.wait(0.1);
}

/// A run on an open field, once its opening has passed.
fn fighting(mut driver: AppDriver, players: u8) -> AppDriver {
    let setup = Setup::seeded(1).with("players", players).with(CUSTOM_LEVEL_OPTION, Level::blank());
    open(&mut driver, Opening::Run(setup));
    driver.wait(4.4);
    driver
}

fn taps(driver: &mut AppDriver, ids: &[&str]) {
    ids.iter().for_each(|id| driver.tap(id).unwrap());
}

fn down(driver: &mut AppDriver, key: Key) {
    driver.arcade.ui.push_event(InputEvent::KeyDown(key));
}

fn up(driver: &mut AppDriver, key: Key) {
    driver.arcade.ui.push_event(InputEvent::KeyUp(key));
}

fn press(driver: &mut AppDriver, key: Key) {
    down(driver, key);
    up(driver, key);
    driver.wait(0.2);
}

fn finger(driver: &mut AppDriver, id: u64, phase: Phase, at: Vec2) {
    driver.arcade.ui.push_event(InputEvent::Pointer { id, phase, at });
}

fn centre(driver: &AppDriver, id: &str) -> Vec2 {
    driver.find(id).unwrap_or_else(|| panic!("no {id}")).rect.centre()
}

fn shows(driver: &AppDriver, text: &str) -> bool {
    driver.arcade.ui.top_widgets().any(|widget| widget.label.contains(text))
}

fn state(driver: &AppDriver) -> Value {
    driver.arcade.state().expect("a run is open")
}

fn place(driver: &AppDriver, seat: usize) -> (f64, f64) {
    let player = &state(driver)["players"][seat];
    (player["x"].as_f64().unwrap(), player["y"].as_f64().unwrap())
}

fn shells_of(driver: &AppDriver, owner: &str) -> usize {
    let shells = state(driver)["shells"].take();
    shells.as_array().unwrap().iter().filter(|shell| shell["owner"] == owner).count()
}

/// Shoots through the player's own base, and waits for the results.
fn lose(driver: &mut AppDriver) {
    [Key::D, Key::Space].into_iter().for_each(|key| down(driver, key));
    driver.wait(5.0);
    [Key::D, Key::Space].into_iter().for_each(|key| up(driver, key));
    driver.wait(1.0);
    assert_eq!(state(driver)["status"], "lost");
}
