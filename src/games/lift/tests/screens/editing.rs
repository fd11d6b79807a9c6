//! Building, resizing, stops, items, demolition and undo, by one thumb.

use super::Player;
use crate::engine::Setup;
use crate::games::lift::sim::SITE_TEXT;
use crate::platform::InputEvent;
use crate::ui::{Phase, vec2};

const FULL_HOLD: f32 = 1.4;

#[test]
fn a_drag_builds_and_a_drag_on_either_end_resizes() {
    let mut player = Player::in_a_tall_tower();
    let pieces = player.number("pieces");
    player.drag(2, 4, 11);
    assert_eq!((player.spans(), player.number("pieces")), (vec![(4, 11)], pieces - 8));
    player.drag(2, 11, 9);
    player.drag(2, 4, 2);
    assert_eq!(player.spans(), [(2, 9)]);
    player.drag(2, 9, 1);
    assert_eq!(player.spans(), [(2, 3)], "an end stops short of the other");
}

#[test]
fn a_thumb_that_hesitates_in_the_core_still_builds() {
    let mut player = Player::in_a_tall_tower();
    player.touch(Phase::Down, player.at(2, 1));
    player.0.wait(2.0);
    player.touch(Phase::Move, player.at(2, 7));
    player.touch(Phase::Up, player.at(2, 7));
    assert_eq!(player.spans(), [(1, 7)]);
}

#[test]
fn a_drag_stops_where_the_pieces_run_out() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 8);
    let left = player.number("pieces");
    let end = player.pull(1, 1, 10);
    player.reads("Out of pieces");
    player.touch(Phase::Up, end);
    assert_eq!(player.spans(), [(1, 8), (1, left)]);
    player.reads("built · Out of pieces");
}

#[test]
fn a_drag_through_full_floors_names_them_and_builds_nothing() {
    let mut player = Player::in_a_tall_tower();
    (0..3).for_each(|column| player.drag(column, 4, 6));
    let end = player.pull(4, 2, 9);
    player.reads("No core slot left on 4–6");
    player.touch(Phase::Up, end);
    assert_eq!(player.spans().len(), 3);
}

#[test]
fn a_cancelled_drag_or_one_met_by_a_second_finger_builds_nothing() {
    let mut player = Player::in_a_tall_tower();
    let end = player.pull(1, 2, 8);
    player.touch(Phase::Cancel, end);
    let end = player.pull(1, 2, 8);
    for phase in [Phase::Down, Phase::Up] {
        player.0.arcade.ui.push_event(InputEvent::Pointer {
            id: 1,
            phase,
            at: end + vec2(60.0, 0.0),
        });
    }
    player.touch(Phase::Up, end);
    player.0.wait(0.2);
    assert_eq!(player.spans(), []);
}

#[test]
fn a_drag_held_at_the_edge_of_a_close_view_scrolls_on_to_the_roof() {
    let mut player = Player::in_a_tall_tower();
    player.zoom_in(player.at(1, 1), 3.0);
    let start = player.at(1, 1);
    let edge = player.rect("lift.menu").bottom();
    assert!(player.at(1, 24).y < 0.0);
    player.touch(Phase::Down, start);
    player.touch(Phase::Move, start.with_y(edge));
    player.0.wait(4.0);
    player.touch(Phase::Up, start.with_y(edge));
    assert_eq!(player.spans(), [(1, 24)]);
}

#[test]
fn stops_are_tapped_painted_and_preset_and_the_round_trip_follows() {
    let mut player = Player::in_a_tall_tower();
    player.drag(1, 1, 10);
    player.open_stops(1, 5);
    let trip =
        |player: &Player| player.reads("round trip").split_once("round trip").unwrap().1.to_owned();
    let all_stops = trip(&player);
    player.tap_at(1, 2);
    assert_eq!(player.stops(), [1, 3, 4, 5, 6, 7, 8, 9, 10]);

    let end = player.pull(1, 4, 8);
    let while_painting = trip(&player);
    player.touch(Phase::Up, end);
    assert_eq!(player.stops(), [1, 3, 9, 10]);
    assert!(while_painting != all_stops && while_painting == trip(&player));

    player.tap("lift.undo");
    assert_eq!(player.stops().len(), 9, "one stroke is one step of undo");
    player.tap("lift.preset.ends");
    player.tap_at(1, 10);
    player.reads("always stops at its ends");
    assert_eq!(player.stops(), [1, 10]);
    player.tap("lift.preset.all");
    player.0.wait(4.0);
    assert_eq!(trip(&player), all_stops);
}

#[test]
fn a_thumb_beside_a_shaft_still_taps_drags_and_holds_it() {
    for aside in [vec2(-12.0, 0.0), vec2(12.0, 0.0)] {
        let mut player = Player::in_a_tall_tower();
        player.drag(2, 1, 6);
        player.touch(Phase::Down, player.at(2, 6) + aside);
        player.touch(Phase::Move, player.at(2, 9));
        player.touch(Phase::Up, player.at(2, 9));
        assert_eq!(player.spans(), [(1, 9)]);
        player.hold(player.at(2, 4) + aside, 0.05);
        player.reads("1–9 · 9 stops");
        player.0.wait(1.0);
        assert!(
            player.rect("lift.core.0").bottom() < player.rect("lift.shaft").y,
            "the ground stays in sight"
        );
        player.hold(player.at(2, 5) + aside, FULL_HOLD);
        assert_eq!(player.spans(), []);
    }
}

#[test]
fn among_sixty_floors_a_drag_finds_a_shafts_end_and_still_builds_beside_it() {
    let mut player =
        Player::starting(Setup::seeded(1).with(SITE_TEXT, "name = A\nfloors = 60\npieces = 99"));
    player.drag(0, 1, 20);
    player.drag(0, 22, 40);
    player.drag(1, 1, 30);
    assert_eq!(player.spans(), [(1, 40), (1, 30)]);
}

#[test]
fn only_a_full_long_press_demolishes_and_it_refunds_all() {
    let mut player = Player::in_a_tall_tower();
    let pieces = player.number("pieces");
    player.drag(1, 1, 10);
    player.hold(player.at(1, 5), 1.0);
    assert_eq!(player.spans().len(), 1);
    player.hold(player.at(1, 5), FULL_HOLD);
    assert_eq!((player.spans(), player.number("pieces")), (vec![], pieces));
}

#[test]
fn pause_build_demolish_and_undo_lose_no_car_or_rider() {
    let mut player = Player::in_a_tall_tower();
    player.drag(1, 1, 12);
    player.tap("lift.speed.4");
    player.play_until("", |player| player.number("travelling") > 0);
    player.tap("lift.speed.0");
    let before = player.state();
    player.drag(3, 1, 6);
    player.hold(player.at(1, 5), FULL_HOLD);
    let counted = ["delivered", "waiting", "travelling"].map(|name| player.number(name));
    assert_eq!((player.spans(), counted.iter().sum()), (vec![(1, 6)], player.number("spawned")));
    player.tap("lift.undo");
    player.tap("lift.undo");
    assert_eq!(player.state(), before);
}

#[test]
fn a_selection_shows_in_words_and_demolish_is_far_from_undo() {
    for size in [vec2(320.0, 568.0), vec2(640.0, 360.0), vec2(1280.0, 720.0)] {
        for left_handed in [false, true] {
            let mut player = Player::in_a_tall_tower();
            player.0.frame.size = size;
            player.0.arcade.ui.prefs.left_handed = left_handed;
            player.0.wait(1.0);
            player.drag(1, 1, 6);
            assert!(!player.has("lift.demolish"));
            player.tap_at(1, 3);
            player.reads("1–6 · 6 stops");
            let [bin, undo] = ["lift.demolish", "lift.undo"].map(|id| player.rect(id));
            assert!(bin.inset(-96.0).intersect(undo).is_empty(), "{size} {left_handed}");
        }
    }
}

#[test]
fn each_item_is_picked_placed_and_taken_back() {
    for (item, column, placed) in [
        ("express", 1, "express 1"),
        ("double-decker", 1, "double-decker 1"),
        ("sky-lobby", -2, "sky-lobby 4 0"),
        ("escalator", -2, "escalator 4 0"),
        ("bridge", -2, "bridge 4"),
    ] {
        let site = format!("name = Test\nitems = {item}\nsecond-tower-week = 2");
        let mut player = Player::starting(Setup::seeded(1).with(SITE_TEXT, site));
        player.drag(1, 1, 10);
        player.tap("lift.speed.4");
        player.play_until(item, |player| !player.list("items").is_empty());
        player.tap("lift.speed.0");
        player.reads(": choose ");
        for _off_and_on in 0..2 {
            player.tap(&format!("lift.item.{item}"));
        }
        player.0.wait(1.0);
        player.tap_at(column, 4);
        assert_eq!(player.list("placed"), [placed]);
        if column < 0 {
            player.tap_at(1, 10);
            player.hold(player.at(column, 4), FULL_HOLD);
            assert!(player.has(&format!("lift.item.{item}")), "no panel hides the tray");
        } else {
            // A tap on the car would find its rider.
            let car = player.list("shafts")[0]["car"]["floor"].as_f64().unwrap();
            player.tap_at(column, if car < 5.5 { 8 } else { 3 });
            player.tap(&format!("lift.fit.{item}"));
        }
        assert_eq!((player.list("items"), player.spans()), (vec![item.into()], vec![(1, 10)]));

        if column >= 0 {
            player.tap("lift.deselect");
            player.0.wait(1.0);
        }
        let target = player.at(column, 4);
        player.touch(Phase::Down, player.rect(&format!("lift.item.{item}")).centre());
        player.touch(Phase::Move, target);
        player.touch(Phase::Up, target);
        assert_eq!(player.list("placed"), [placed], "dragged from the tray");
    }
}

#[test]
fn the_weekly_pick_waits_for_a_drag_and_can_be_set_aside() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 8);
    player.tap("lift.speed.4");
    let end = player.pull(2, 1, 3);
    player.play_until("", |player| !player.list("offer").is_empty());
    player.0.wait(0.5);
    assert!(!player.has("lift.pick.0"));
    player.touch(Phase::Up, end);
    assert_eq!(player.spans(), [(1, 8), (1, 3)]);
    player.0.wait(0.5);
    player.tap("lift.pick.close");
    player.tap("lift.pick.reopen");
    player.tap("lift.pick.0");
    assert_eq!(player.list("items").len(), 1);
}

#[test]
fn the_stop_button_never_starts_the_clock() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 8);
    let stopped = player.state();
    player.tap("lift.speed.0");
    player.0.wait(1.0);
    assert_eq!(player.state(), stopped);
}

#[test]
fn a_pause_before_a_drag_demolishes_nothing_however_long_it_is() {
    for seconds in [0.9, 3.0] {
        let mut player = Player::in_a_tall_tower();
        player.drag(1, 1, 10);
        for (from, to) in [(10, 14), (6, 9)] {
            player.touch(Phase::Down, player.at(1, from));
            player.0.wait(seconds);
            player.touch(Phase::Move, player.at(1, to));
            player.touch(Phase::Up, player.at(1, to));
            assert_eq!(player.spans(), [(1, 14)], "{seconds} s on floor {from}");
        }
    }
}

#[test]
fn a_tap_beside_a_selected_shaft_lets_go_of_it_and_switches_no_stop() {
    for opens_stops in [false, true] {
        let mut player = Player::in_a_tall_tower();
        player.drag(1, 1, 10);
        if opens_stops {
            player.open_stops(1, 5)
        } else {
            player.tap_at(1, 5)
        }
        player.tap_at(-1, 6);
        assert!(!player.has("lift.stops") && !player.has("lift.stops.done"));
        assert_eq!(player.stops().len(), 10);
    }
}

#[test]
fn one_tap_on_the_key_or_above_the_top_shaft_serves_new_floors() {
    for uses_key in [true, false] {
        let mut player = Player::in_a_tall_tower();
        player.drag(0, 1, 12);
        player.drag(2, 12, 20);
        if uses_key {
            player.tap("lift.serve.0")
        } else {
            player.tap_at(2, 23)
        }
        assert_eq!(player.spans(), [(1, 12), (12, 24)]);
        assert!(!player.has("lift.serve.0"));
    }
}

#[test]
fn undo_says_what_it_undid() {
    let mut player = Player::in_a_tall_tower();
    player.drag(1, 1, 10);
    player.drag(1, 10, 14);
    player.open_stops(1, 5);
    player.tap_at(1, 4);
    player.tap("lift.stops.done");
    player.0.wait(1.0);
    player.hold(player.at(1, 7), FULL_HOLD);
    for edit in
        ["Shaft 1–14 demolished", "Stop 4 switched off", "Shaft 1–10 made 1–14", "Shaft 1–10 built"]
    {
        player.tap("lift.undo");
        player.reads(&format!("Undone: {edit}"));
    }
}
