//! Finding one's way round a tall building, and asking riders why.

use super::Player;
use crate::engine::Setup;
use crate::platform::{InputEvent, MOUSE_POINTER};
use crate::ui::{Pace, Phase, Rect, vec2};

impl Player {
    fn sees(&self, tower: u8, floor: u8) -> bool {
        let corners =
            [vec2(0.0, self.rect("lift.menu").bottom()), self.rect("lift.dock").at(1.0, 0.0)];
        Rect::spanning(corners[0], corners[1]).contains(self.in_tower(tower, 2, floor))
    }

    fn sees_everything(&self) -> bool {
        let roofs = self.list("towers").into_iter().map(|floors| floors.as_u64().unwrap() as u8);
        (0..).zip(roofs).all(|(tower, roof)| self.sees(tower, 1) && self.sees(tower, roof))
    }

    /// Close to the first tower's foot, with the clock stopped.
    fn close_in(scene: &str) -> Self {
        let mut player = Self::in_scene(scene);
        player.tap("lift.speed.0");
        player.zoom_in(player.at(0, 1) - vec2(0.0, 2.0), 5.0);
        player
    }
}

#[test]
fn every_tower_is_in_sight_and_the_building_has_most_of_the_screen() {
    for scene in ["start", "night", "busy", "dusk", "shaft", "rider"] {
        assert!(Player::in_scene(scene).sees_everything(), "{scene}");
    }
    assert!(Player::in_scene("busy").rect("lift.core.0").h > 640.0 * 2.0 / 3.0);
}

#[test]
fn switching_stops_moves_in_by_itself_and_out_again() {
    let mut player = Player::in_scene("shaft");
    player.tap("lift.stops");
    player.0.wait(1.0);
    assert!(player.at(0, 1).y - player.at(0, 2).y > 35.9, "floors are a thumb high");
    player.tap("lift.stops.done");
    player.0.wait(1.0);
    assert!(player.sees_everything());
}

#[test]
fn a_new_tower_holds_the_clock_until_it_has_been_seen() {
    let mut player = Player::in_scene("arrival");
    player.reads("The east tower has opened");
    let tick = player.number("tick");
    player.0.wait(3.0);
    assert_eq!(player.number("tick"), tick);
    player.tap("lift.arrival");
    assert!(!player.has("lift.arrival"));
}

#[test]
fn one_tap_shows_the_strain_and_another_hides_it() {
    let mut player = Player::in_scene("busy");
    player.tap("lift.strain");
    let legend = player.reads("Long bars");
    player.tap("lift.strain");
    assert!(!player.texts().contains(&legend));
}

#[test]
fn a_drag_on_the_rooms_scrolls_a_close_view() {
    let mut player = Player::close_in("busy");
    let before = player.state();
    assert!(player.sees(0, 2) && !player.sees(0, 16));
    let end = player.pull(-1, 10, 2);
    player.0.wait(0.5);
    player.touch(Phase::Up, end);
    assert!(player.sees(0, 16));
    assert_eq!(player.state(), before);
}

#[test]
fn the_minimap_a_warning_and_a_double_tap_each_lead_anywhere() {
    let mut player = Player::close_in("danger");
    let roof = player.number("floors") as u8;
    player.hold(player.rect("lift.map").at(0.2, 0.02), 0.1);
    player.0.wait(1.0);
    assert!(roof >= 60 && player.sees(0, roof) && !player.sees(0, 30) && !player.sees(1, 1));
    player.tap("lift.warning.1.1");
    player.0.wait(1.5);
    assert!(player.sees(1, 1) && !player.has("lift.warning.1.1"));
    for phase in [Phase::Down, Phase::Up, Phase::Down, Phase::Up] {
        player.0.touch(phase, vec2(200.0, 200.0));
    }
    player.0.wait(1.5);
    assert!(player.sees_everything());
}

#[test]
fn no_panel_hides_the_overview_key() {
    let mut player = Player::in_a_tall_tower();
    player.drag(1, 1, 6);
    player.zoom_in(player.at(1, 3), 2.0);
    player.tap_at(1, 3);
    assert!(player.rect("lift.overview").intersect(player.rect("lift.shaft")).is_empty());
}

#[test]
fn the_news_names_a_floor_with_no_stop_and_leads_to_it() {
    let mut player = Player::in_a_tall_tower();
    player.drag(0, 1, 12);
    player.tap("lift.speed.4");
    let names_a_floor =
        |text: &String| text.strip_prefix("No lift stops at floor ")?.parse::<u8>().ok();
    player.play_until("", |player| player.texts().iter().any(|text| names_a_floor(text).is_some()));
    player.tap("lift.speed.0");
    let floor = player.texts().iter().find_map(names_a_floor).unwrap();
    player.zoom_in(player.at(1, 1), 4.0);
    player.tap("lift.news");
    player.0.wait(1.0);
    assert!(floor > 12 && player.sees(0, floor));
}

#[test]
fn two_fingers_zoom_and_the_wheel_scrolls() {
    let mut player = Player::in_a_tall_tower();
    let before = player.rect("lift.core.0");
    for (id, phase, y) in [
        (0, Phase::Down, 250.0),
        (1, Phase::Down, 350.0),
        (1, Phase::Move, 400.0),
        (0, Phase::Up, 250.0),
        (1, Phase::Up, 400.0),
    ] {
        player.0.arcade.ui.push_event(InputEvent::Pointer { id, phase, at: vec2(200.0, y) });
    }
    player.0.wait(1.5);
    let zoomed = player.rect("lift.core.0");
    assert!((zoomed.h / before.h - 1.5).abs() < 0.01 && player.spans().is_empty());
    let ui = &mut player.0.arcade.ui;
    ui.push_event(InputEvent::Pointer {
        id: MOUSE_POINTER,
        phase: Phase::Move,
        at: vec2(99.0, 200.0),
    });
    ui.push_event(InputEvent::Wheel(1.0));
    player.0.wait(1.0);
    assert!(player.rect("lift.core.0").y > zoomed.y + 50.0);
}

#[test]
fn a_tapped_rider_holds_the_clock_and_tells_its_routes() {
    let mut player = Player::starting(Setup::seeded(1));
    player.tap("lift.speed.1");
    player.play_until("", |player| player.number("waiting") > 0);
    player.0.wait(1.5);
    let floor = player.list("queues")[0]["floor"].as_u64().unwrap() as u8;
    player.tap_at(-1, floor);
    player.reads(&format!("No lift stops at floor {floor}"));
    let tick = player.number("tick");
    player.0.wait(1.0);
    assert_eq!(player.number("tick"), tick);
    player.tap("lift.deselect");
    assert!(player.number("tick") > tick);

    let player = Player::in_scene("rider");
    player.reads("Going to");
    let routes = player
        .texts()
        .into_iter()
        .filter(|text| text.contains(" to west ") || text.contains(" to east "));
    assert!(routes.count() > 1, "routes are in words, and name the tower");
}

#[test]
fn with_the_clock_stopped_a_tap_on_a_car_finds_its_rider_and_a_second_its_shaft() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 10);
    player.tap("lift.speed.1");
    player.play_until("", |player| player.number("travelling") > 0);
    player.tap("lift.speed.0");
    player.0.wait(1.0);
    let floor = player.list("shafts")[0]["car"]["floor"].as_f64().unwrap().round() as u8;
    player.tap_at(0, floor);
    player.reads("On its way");
    player.0.wait(1.0);
    player.tap_at(0, floor);
    assert!(!player.has("lift.rider") && player.has("lift.deselect"));
}

#[test]
fn each_speed_runs_the_clock_at_its_rate_and_a_stopped_game_draws_nothing() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 10);
    for speed in [1, 2, 4, 0] {
        player.tap(&format!("lift.speed.{speed}"));
        let before = player.number("tick");
        player.0.wait(2.99);
        assert!((player.number("tick") - before).abs_diff(60 * speed) <= 1, "{speed}");
    }
    assert_eq!(player.0.arcade.ui.pace(), Pace::Still);
}

#[test]
fn selecting_a_shaft_moves_no_floor() {
    let mut player = Player::starting(Setup::seeded(1));
    player.drag(0, 1, 10);
    player.tap("lift.speed.4");
    player.play_until("", |player| player.has("lift.pick.0"));
    player.0.wait(0.5);
    player.tap("lift.pick.0");
    let before = player.number("tick");
    player.0.wait(1.0);
    assert!((player.number("tick") - before).abs_diff(20) <= 1, "1x while it is in hand");

    player.tap("lift.speed.0");
    player.press(&[crate::ui::Key::Escape]);
    player.0.wait(1.0);
    let core = player.rect("lift.core.0");
    player.tap_at(0, 10);
    player.0.wait(1.0);
    assert!(player.has("lift.shaft"));
    assert_eq!(player.rect("lift.core.0"), core);
}
