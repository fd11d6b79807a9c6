//! The same game by keyboard or gamepad alone.

use super::Player;
use crate::engine::Setup;
use crate::platform::InputEvent;
use crate::ui::Key::{self, *};

#[test]
fn keys_and_a_gamepad_build_toggle_resize_demolish_and_undo() {
    let keyboard: [Key; 7] = [Enter, Up, Down, Escape, E, Delete, Z];
    let gamepad = [PadA, PadUp, PadDown, PadB, PadY, PadX, PadL];
    for [act, up, down, back, cycle, demolish, undo] in [keyboard, gamepad] {
        let mut player = Player::starting(Setup::seeded(1));
        player.press(&[act, up, up, back]);
        assert!(player.spans().is_empty() && !player.has("pause.resume"));
        player.press(&[down, down, act, up, up, up, up, act]);
        assert_eq!(player.spans(), [(1, 5)]);
        player.press(&[act, act, up, act, down, down, act]);
        assert_eq!(player.stops(), [1, 2, 3, 5, 6]);
        player.press(&[cycle]);
        assert_eq!(player.stops(), [1, 2, 3, 4, 5, 6]);
        player.press(&[demolish]);
        assert_eq!(player.spans(), []);
        player.press(&[undo, back]);
        assert!(player.spans() == [(1, 6)] && player.has("pause.resume"));
    }
}

#[test]
fn a_held_key_paints_stops_as_one_edit() {
    let mut player = Player::starting(Setup::seeded(1));
    player.press(&[Enter, PageUp, Enter, Down, Down, Enter]);
    player.0.arcade.ui.push_event(InputEvent::KeyDown(Enter));
    player.0.wait(0.1);
    player.press(&[Down, Down, Down]);
    player.0.arcade.ui.push_event(InputEvent::KeyUp(Enter));
    player.0.wait(0.1);
    assert_eq!(player.stops(), [1, 2, 3, 4, 9, 10]);
    player.press(&[Z]);
    assert_eq!(player.stops(), Vec::from_iter(1..=10));
}

#[test]
fn keys_pick_an_item_place_it_and_take_it_back() {
    let mut player = Player::starting(Setup::seeded(1));
    player.press(&[Enter, PageUp, Enter, Down, Down, Key3]);
    player.play_until("", |player| player.has("lift.pick.0"));
    player.0.wait(1.5);
    player.press(&[Right, Enter, Space, E, E, Enter]);
    assert_eq!((player.list("placed").len(), player.list("items").len()), (1, 0));
    player.press(&[R]);
    assert_eq!((player.list("placed").len(), player.list("items").len()), (0, 1));
}

#[test]
fn tab_reaches_every_button_of_the_menus() {
    for scene in [
        "title",
        "sites",
        "map",
        "puzzles",
        "own-sites",
        "board",
        "pick",
        "solved",
        "taught",
        "results",
        "poster",
    ] {
        let mut player = Player::in_scene(scene);
        let buttons = player.0.arcade.ui.top_widgets().filter(|widget| widget.takes_focus());
        let mut unreached: Vec<_> = buttons.map(|button| button.id.clone()).collect();
        for _ in 0..unreached.len() {
            player.press(&[Tab]);
            unreached.retain(|id| Some(id.as_str()) != player.0.arcade.ui.focus());
        }
        assert_eq!(unreached, [""; 0], "{scene}");
    }
}

#[test]
fn with_the_clock_stopped_enter_on_a_car_finds_its_rider() {
    let mut player = Player::starting(Setup::seeded(1));
    player.press(&[Enter, PageUp, Enter, Space]);
    player.play_until("", |player| player.number("travelling") > 0);
    player.press(&[Space, PageDown]);
    player.0.wait(1.0);
    let floor = player.list("shafts")[0]["car"]["floor"].as_f64().unwrap().round() as usize;
    player.press(&vec![Up; floor - 1]);
    player.press(&[Enter]);
    player.reads("On its way");
}

#[test]
fn undo_during_an_edit_cancels_that_edit_alone() {
    let mut player = Player::starting(Setup::seeded(1));
    player.press(&[Enter, Up, Up, Enter, Right, Enter, Up, Up, Z]);
    assert_eq!(player.spans(), [(1, 3)]);
    player.press(&[Z]);
    assert_eq!(player.spans(), []);
}

#[test]
fn a_key_meant_for_the_building_takes_no_item() {
    for key in [Enter, Space] {
        let mut player = Player::starting(Setup::seeded(1));
        player.press(&[Enter, PageUp, Enter, Key3]);
        player.play_until("", |player| player.has("lift.pick.0"));
        player.0.wait(0.9);
        player.press(&[key]);
        assert_eq!((player.list("offer").len(), player.list("items").len()), (2, 0));
    }
}

#[test]
fn repeats_of_a_held_key_do_not_queue_ahead_of_the_next_key() {
    let mut player = Player::starting(Setup::seeded(1));
    for _ in 0..100 {
        // Each repeat comes with its letter.
        player.0.arcade.ui.push_event(InputEvent::Typed('\r'));
        player.0.arcade.ui.push_event(InputEvent::KeyDown(Enter));
    }
    player.0.arcade.ui.push_event(InputEvent::KeyUp(Enter));
    player.press(&[Up, Up, Enter]);
    assert_eq!(player.spans(), [(1, 3)]);
}
