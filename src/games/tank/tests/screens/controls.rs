//! Keys, gamepads and fingers in a fight.

use super::*;

const KEYS: [(Key, &str); 4] =
    [(Key::W, "up"), (Key::A, "left"), (Key::S, "down"), (Key::D, "right")];

fn facing(driver: &mut AppDriver) -> Value {
    driver.wait(0.06);
    state(driver)["players"][0]["facing"].take()
}

#[test]
fn the_newest_held_key_wins_and_releasing_it_returns_to_the_other() {
    let mut driver = fighting(desktop(), 1);
    for (first, first_way) in KEYS {
        for (second, second_way) in KEYS.into_iter().filter(|&(key, _)| key != first) {
            down(&mut driver, first);
            assert_eq!(facing(&mut driver), first_way);
            down(&mut driver, second);
            // The keyboard's repeat of the older key must not make it the newer.
            down(&mut driver, first);
            assert_eq!(facing(&mut driver), second_way);
            up(&mut driver, second);
            assert_eq!(facing(&mut driver), first_way);
            up(&mut driver, first);
        }
    }
}

#[test]
fn alone_every_set_of_keys_drives_and_a_tap_shorter_than_a_frame_counts() {
    let mut driver = fighting(desktop(), 1);
    for (key, way) in [(Key::Left, "left"), (Key::W, "up"), (Key::PadLeft, "left"), (Key::Up, "up")]
    {
        press(&mut driver, key);
        assert_eq!(facing(&mut driver), way);
    }
    assert!(place(&driver, 0).1 > 24.8);
    press(&mut driver, Key::J);
    assert_eq!(shells_of(&driver, "p1"), 1);
}

#[test]
fn two_players_drive_and_fire_at_the_same_time() {
    for [one, two] in [[Key::Space, Key::Enter], [Key::J, Key::Kp0], [Key::PadA, Key::Pad2A]] {
        let mut driver = fighting(desktop(), 2);
        [one, Key::A, Key::Up, two].into_iter().for_each(|key| down(&mut driver, key));
        driver.wait(0.3);
        assert_eq!([shells_of(&driver, "p1"), shells_of(&driver, "p2")], [1, 1]);
        assert!(place(&driver, 0).0 < 8.0 && place(&driver, 1).1 < 24.0);
    }
}

#[test]
fn holding_fire_repeats() {
    let mut driver = fighting(desktop(), 1);
    [Key::S, Key::Space].into_iter().for_each(|key| down(&mut driver, key));
    driver.wait(1.0);
    up(&mut driver, Key::S);
    press(&mut driver, Key::W);
    assert_eq!(shells_of(&driver, "p1"), 1);
}

#[test]
fn the_same_timed_input_gives_the_same_state_at_any_frame_rate() {
    let checksums = [30_u32, 60, 144, 240].map(|rate| {
        let mut driver = fighting(desktop(), 1);
        for key in [Key::W, Key::Space, Key::A, Key::D, Key::S] {
            down(&mut driver, key);
            let micros = |frame: u32| frame * 1_000_000 / rate;
            for frame in 0..rate / 2 {
                driver.frame.dt = (micros(frame + 1) - micros(frame)) as f32 / 1e6;
                driver.arcade.frame(driver.frame);
            }
        }
        assert_ne!(place(&driver, 0), (9.0, 25.0));
        state(&driver)["checksum"].take()
    });
    assert!(checksums.iter().all(|checksum| *checksum == checksums[0]), "{checksums:?}");
}

#[test]
fn the_slower_setting_plays_at_three_quarters_of_the_speed() {
    let mut driver = fighting(desktop(), 1);
    let tick = |driver: &AppDriver| state(driver)["tick"].as_i64().unwrap();
    let before = tick(&driver);
    driver.arcade.ui.prefs.slow_action = true;
    driver.wait(2.0);
    assert!((tick(&driver) - before - 180).abs() <= 3);
}

#[test]
fn after_an_orbit_up_is_the_way_that_the_camera_looks() {
    let mut driver = fighting(desktop(), 1);
    for way in ["right", "down", "left", "up"] {
        for (phase, x) in [(Phase::Down, 500.0), (Phase::Move, 724.0), (Phase::Up, 724.0)] {
            finger(&mut driver, crate::platform::MOUSE_POINTER, phase, vec2(x, 300.0));
        }
        driver.wait(0.1);
        press(&mut driver, Key::W);
        assert_eq!(facing(&mut driver), way);
    }
}

#[test]
fn a_stray_orbit_is_undone_by_its_button_or_by_changing_the_view() {
    for way_back in ["tank.reset_view", "tank.radar"] {
        let mut driver = fighting(phone(), 1);
        assert!(driver.find("tank.reset_view").is_none());
        for (phase, x) in [(Phase::Down, 40.0), (Phase::Move, 264.0), (Phase::Up, 264.0)] {
            finger(&mut driver, 1, phase, vec2(x, 300.0));
        }
        taps(&mut driver, &[way_back]);
        press(&mut driver, Key::A);
        assert!(facing(&mut driver) == "left" && driver.find("tank.reset_view").is_none());
    }
}

#[test]
fn upright_there_is_one_pause_button_and_it_is_at_the_foot_of_the_screen() {
    for (players, grip) in [(1, None), (1, Some("tank.upright-grip.1")), (2, None)] {
        let mut driver = fighting(phone(), players);
        if let Some(grip) = grip {
            taps(&mut driver, &["tank.pause", grip, "pause.resume"]);
        }
        let pauses = driver.arcade.ui.top_widgets().filter(|widget| widget.label == "Pause");
        assert_eq!(pauses.count(), 1);
        assert!(centre(&driver, "tank.pause").y > 560.0 && driver.find("tank.models").is_some());
        taps(&mut driver, &["tank.pause"]);
        assert!(driver.find("pause.resume").is_some());
    }
}

#[test]
fn two_fingers_drive_and_fire_on_a_narrow_screen_and_a_cancel_releases_them() {
    for left_handed in [false, true] {
        let narrow = AppDriver::new(vec2(320.0, 568.0), Language::English, Memory::default());
        let mut driver = fighting(narrow, 1);
        driver.arcade.ui.prefs.left_handed = left_handed;
        taps(&mut driver, &["tank.pause", "tank.upright-grip.1", "pause.resume"]);
        let pad = centre(&driver, "tank.pad") - vec2(0.0, 50.0);
        let fire = centre(&driver, "tank.fire");
        assert_eq!(fire.x < pad.x, left_handed);
        finger(&mut driver, 1, Phase::Down, pad);
        finger(&mut driver, 2, Phase::Down, fire);
        driver.wait(0.5);
        assert!(place(&driver, 0).1 < 23.2 && shells_of(&driver, "p1") == 1);
        finger(&mut driver, 1, Phase::Cancel, pad);
        finger(&mut driver, 2, Phase::Cancel, fire);
        let stopped = place(&driver, 0);
        driver.wait(2.2);
        assert_eq!((place(&driver, 0), shells_of(&driver, "p1")), (stopped, 0));
    }
}

#[test]
fn one_thumb_drives_from_wherever_it_lands() {
    let mut driver = fighting(phone(), 1);
    finger(&mut driver, 1, Phase::Down, vec2(230.0, 420.0));
    driver.wait(0.3);
    assert_eq!(place(&driver, 0), (9.0, 25.0));
    finger(&mut driver, 1, Phase::Move, vec2(200.0, 425.0));
    driver.wait(0.5);
    assert!(place(&driver, 0).0 < 7.2);
}

#[test]
fn two_people_share_one_touch_screen() {
    let mut driver = fighting(phone(), 2);
    for (id, pad) in [(1, "tank.pad"), (2, "tank.pad2")] {
        let at = centre(&driver, pad);
        finger(&mut driver, id, Phase::Down, at);
        finger(&mut driver, id, Phase::Move, at - vec2(0.0, 30.0));
    }
    driver.wait(0.5);
    assert!(place(&driver, 0).1 < 23.2 && place(&driver, 1).1 < 23.2);
}

#[test]
fn p_escape_and_losing_focus_pause_and_no_key_stays_down() {
    for pause in
        [InputEvent::KeyDown(Key::P), InputEvent::KeyDown(Key::Escape), InputEvent::FocusLost]
    {
        let mut driver = fighting(desktop(), 1);
        down(&mut driver, Key::W);
        driver.wait(0.2);
        driver.arcade.ui.push_event(pause);
        driver.wait(0.1);
        let paused = state(&driver);
        let stopped = place(&driver, 0);
        up(&mut driver, Key::W);
        taps(&mut driver, &["tank.guide", "tank.back"]);
        assert_eq!(state(&driver), paused);
        taps(&mut driver, &["pause.resume"]);
        driver.wait(0.5);
        assert!(state(&driver)["tick"] != paused["tick"] && place(&driver, 0) == stopped);
    }
}

#[test]
fn switching_models_and_cameras_leaves_the_game_untouched() {
    let [mut plain, mut switched] = [desktop(), desktop()].map(|driver| fighting(driver, 1));
    for (key, shown) in [
        (Key::Key2, "Primitive"),
        (Key::C, "Primitive"),
        (Key::Key1, "Detailed"),
        (Key::PadSelect, "Primitive"),
        (Key::PadSelect, "Detailed"),
    ] {
        press(&mut switched, key);
        plain.wait(0.2);
        assert_eq!(switched.find("tank.models").unwrap().label, shown);
    }
    taps(&mut switched, &["tank.models"]);
    plain.wait(0.3);
    plain.wait(0.1);
    assert_eq!(switched.find("tank.models").unwrap().label, "Primitive");
    assert_eq!(state(&switched), state(&plain));
}
