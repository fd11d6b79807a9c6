//! Battle City 3D, played through its screens.

mod controls;
mod editor;
mod flow;

use serde_json::Value;

use super::phone;
use crate::app::launch::{Launch, Opening};
use crate::app::robot::Robot;
use crate::engine::Setup;
use crate::games::tank::draft::blank;
use crate::games::tank::sim::CUSTOM_LEVEL_OPTION;
use crate::platform::{InputEvent, Key, Memory};
use crate::ui::{Language, Phase, Vec2, vec2};

fn desktop() -> Robot {
    Robot::new(vec2(1280.0, 720.0), Language::English, Memory::default())
}

fn open(robot: &mut Robot, opening: Opening) {
    robot.arcade.open(Launch { game: Some("tank".into()), opening, ..Launch::default() });
    robot.wait(0.1);
}

/// A run on an open field, once its opening has passed.
fn fighting(mut robot: Robot, players: u8) -> Robot {
    let setup = Setup::seeded(1).with("players", players).with(CUSTOM_LEVEL_OPTION, blank());
    open(&mut robot, Opening::Run(setup));
    robot.wait(4.4);
    robot
}

fn taps(robot: &mut Robot, ids: &[&str]) {
    ids.iter().for_each(|id| robot.tap(id).unwrap());
}

fn down(robot: &mut Robot, key: Key) {
    robot.arcade.ui.push_event(InputEvent::KeyDown(key));
}

fn up(robot: &mut Robot, key: Key) {
    robot.arcade.ui.push_event(InputEvent::KeyUp(key));
}

fn press(robot: &mut Robot, key: Key) {
    down(robot, key);
    up(robot, key);
    robot.wait(0.2);
}

fn finger(robot: &mut Robot, id: u64, phase: Phase, at: Vec2) {
    robot.arcade.ui.push_event(InputEvent::Pointer { id, phase, at });
}

fn centre(robot: &Robot, id: &str) -> Vec2 {
    robot.find(id).unwrap_or_else(|| panic!("no {id}")).rect.centre()
}

fn shows(robot: &Robot, text: &str) -> bool {
    robot.arcade.ui.top_widgets().any(|widget| widget.label.contains(text))
}

fn state(robot: &Robot) -> Value {
    robot.arcade.state().expect("a run is open")
}

fn place(robot: &Robot, seat: usize) -> (f64, f64) {
    let player = &state(robot)["players"][seat];
    (player["x"].as_f64().unwrap(), player["y"].as_f64().unwrap())
}

fn shells_of(robot: &Robot, owner: &str) -> usize {
    let shells = state(robot)["shells"].take();
    shells.as_array().unwrap().iter().filter(|shell| shell["owner"] == owner).count()
}

/// Shoots through the player's own base, and waits for the results.
fn lose(robot: &mut Robot) {
    [Key::D, Key::Space].into_iter().for_each(|key| down(robot, key));
    robot.wait(5.0);
    [Key::D, Key::Space].into_iter().for_each(|key| up(robot, key));
    robot.wait(1.0);
    assert_eq!(state(robot)["status"], "lost");
}
