//! What the arcade does alike for every game: resuming, links, keys alone and resting.

use serde_json::{Value, json};

use super::phone;
use crate::app::launch::Launch;
use crate::app::robot::Robot;
use crate::app::scene_names;
use crate::app::screens::Dialog;
use crate::platform::{InputEvent, Memory};
use crate::ui::{Key, Language, Pace, vec2};

fn on_disk(disk: &Memory) -> Robot {
    Robot::new(vec2(360.0, 640.0), Language::English, disk.clone())
}

fn games() -> Vec<(usize, &'static str)> {
    phone().arcade.cabinets.iter().map(|cabinet| cabinet.id()).enumerate().collect()
}

fn visit(robot: &mut Robot, address: Value) {
    robot.arcade.open(Launch::of_address(&address, 0));
    robot.wait(0.1);
}

#[test]
fn the_pause_menu_shows_the_seed_and_restarts_only_once_that_is_confirmed() {
    let enter = |robot: &mut Robot| {
        robot.arcade.ui.push_event(InputEvent::KeyDown(Key::Enter));
        robot.arcade.ui.push_event(InputEvent::KeyUp(Key::Enter));
        robot.wait(0.3);
    };
    for (index, game) in games() {
        let mut robot = phone();
        robot.stage(&format!("{game}-pause")).unwrap();
        assert!(robot.arcade.ui.top_widgets().any(|text| text.label == "Seed 1"), "{game}");
        let paused = robot.arcade.state();
        robot.tap("pause.restart").unwrap();
        enter(&mut robot);
        assert!(robot.find("pause.resume").is_some() && robot.arcade.state() == paused, "{game}");

        robot.tap("pause.keys").unwrap();
        assert!(robot.find("keys.reset").is_some(), "{game}");
        for id in ["settings.close", "pause.restart", "restart.0"] {
            robot.tap(id).unwrap();
        }
        assert!(robot.find("pause.resume").is_none() && robot.arcade.state() != paused, "{game}");
        let records = &robot.arcade.cabinets[index].host().records;
        assert!(records.iter().all(|record| record.outcome.is_none()), "{game}");
    }
}

#[test]
fn an_address_starts_its_seed_whatever_else_it_holds() {
    for (_, game) in games() {
        let [plain, tagged, other] = [
            json!({"game": game, "seed": "7"}),
            json!({"game": game, "seed": "7", "utm_source": "mail"}),
            json!({"game": game, "seed": "8"}),
        ]
        .map(|query| {
            let mut robot = phone();
            visit(&mut robot, json!({"query": query}));
            robot.arcade.state().unwrap()["checksum"].clone()
        });
        assert!(plain == tagged && plain != other, "{game}");
    }
}

#[test]
fn a_wrong_address_is_explained_and_starts_nothing() {
    let game = games()[0].1;
    for (address, expected) in [
        (json!({"query": {"game": "<b>chess"}}), "<b>chess"),
        (json!({"query": {"game": game, "seed": "-1"}}), "“seed”: -1"),
        (json!({"query": {"game": game, "seed": "1", "mode": "easy"}}), "“mode”: easy"),
        (json!({"query": {"lang": "tlh"}}), "“lang”: tlh"),
        (json!({"fragment": {"replay": "R1-eJxr"}}), "damaged or cut short"),
    ] {
        let mut robot = phone();
        visit(&mut robot, address);
        assert!(matches!(robot.arcade.shell.dialogs[..], [Dialog::BadLink(_)]));
        assert!(
            robot.arcade.ui.top_widgets().any(|text| text.label.contains(expected)),
            "{expected}"
        );
        assert_eq!(robot.arcade.state(), None);
    }
}

#[test]
fn a_chosen_language_outlives_the_devices() {
    let disk = Memory::default();
    let mut robot = on_disk(&disk);
    robot.arcade.ui.prefs.language = Some(Language::Korean);
    robot.wait(0.1);
    assert_eq!(on_disk(&disk).arcade.language(), Language::Korean);
}

#[test]
fn tab_reaches_every_button_of_the_arcades_own_screens() {
    let is_own = |scene: &&String| games().iter().all(|(_, game)| !scene.starts_with(game));
    for scene in scene_names().iter().filter(is_own).filter(|scene| *scene != "enter-text") {
        let mut robot = phone();
        robot.stage(scene).unwrap();
        let buttons = robot.arcade.ui.top_widgets().filter(|widget| widget.takes_focus());
        let mut unreached: Vec<_> = buttons.map(|button| button.id.clone()).collect();
        for _ in 0..unreached.len() + 1 {
            robot.arcade.ui.push_event(InputEvent::KeyDown(Key::Tab));
            robot.arcade.ui.push_event(InputEvent::KeyUp(Key::Tab));
            robot.wait(0.15);
            unreached.retain(|id| Some(id.as_str()) != robot.arcade.ui.focus());
        }
        assert_eq!(unreached, [""; 0], "{scene}");
    }
}

#[test]
fn a_menu_left_alone_and_a_paused_game_draw_no_frames() {
    let resting = games()
        .into_iter()
        .flat_map(|(_, game)| [format!("{game}-title"), format!("{game}-pause")]);
    for scene in resting.chain(["launcher".into(), "settings".into()]) {
        let mut robot = phone();
        robot.stage(&scene).unwrap();
        let has_live_picture = scene == "launcher" || scene.ends_with("title");
        robot.wait(if has_live_picture { 11.0 } else { 1.0 });
        assert_eq!(robot.arcade.ui.pace(), Pace::Still, "{scene}");
    }
}

#[test]
fn a_live_picture_rests_after_ten_seconds_however_slow_its_frames() {
    let mut robot = phone();
    robot.frame.dt = 1.0;
    let paces = [8.0, 3.0].map(|seconds| {
        robot.wait(seconds);
        robot.arcade.ui.pace()
    });
    assert_eq!(paces, [Pace::Relaxed, Pace::Still]);
}
