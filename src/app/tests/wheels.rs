//! Wheels and touchpads move things in proportion, and zoom about the pointer.

use super::phone;
use crate::app::AppDriver;
use crate::platform::{InputEvent, MOUSE_POINTER, Memory};
use crate::ui::{Language, Phase, Rect, Vec2, WidgetKind, vec2};

fn staged(mut driver: AppDriver, scene: &str) -> AppDriver {
    driver.stage(scene).unwrap();
    driver
}

fn desktop() -> AppDriver {
    AppDriver::new(vec2(1280.0, 720.0), Language::English, Memory::default())
}

fn roll(driver: &mut AppDriver, at: Vec2, events: &[InputEvent]) {
    driver.arcade.ui.push_event(InputEvent::Pointer { id: MOUSE_POINTER, phase: Phase::Move, at });
    for &event in events {
        driver.arcade.ui.push_event(event);
        driver.wait(0.03);
    }
    driver.wait(1.5);
}

fn rect(driver: &AppDriver, id: &str) -> Rect {
    driver.find(id).unwrap_or_else(|| panic!("no {id}")).rect
}

#[track_caller]
fn assert_near(one: Vec2, other: Vec2) {
    assert!(one.distance(other) < 1.5, "{one} is not {other}");
}

#[cfg(feature = "deck")]
#[test]
fn a_list_moves_64_dp_a_notch_and_exactly_with_a_swipe() {
    // On a tablet this game draws everything larger.
    let tablet = AppDriver::new(vec2(600.0, 1050.0), Language::English, Memory::default());
    for (driver, slack) in [(phone(), 0.01), (tablet, 0.51)] {
        let mut driver = staged(driver, "deck-library");
        let list = driver.arcade.ui.top_widgets().find(|it| it.kind == WidgetKind::Scroll).unwrap();
        let at = list.rect.centre();
        let top = rect(&driver, "card.1").y;
        for (events, moved) in [
            (&[InputEvent::Swipe(vec2(3.0, -2.0)); 4][..], 8.0),
            (&[InputEvent::Wheel(-1.0)], 72.0),
            (&[InputEvent::Wheel(0.25), InputEvent::Wheel(f32::NAN)], 56.0),
        ] {
            roll(&mut driver, at, events);
            let found = top - rect(&driver, "card.1").y;
            assert!((found - moved).abs() < slack, "{found} after {events:?}");
        }
    }
}

#[cfg(feature = "deck")]
#[test]
fn the_map_zooms_about_the_pointer_and_pans() {
    for driver in [phone(), desktop()] {
        let mut driver = staged(driver, "deck-map");
        let node = driver.arcade.ui.top_widgets().find(|it| it.id.starts_with("node.")).unwrap();
        let id = node.id.clone();
        let before = node.rect;
        roll(&mut driver, before.centre(), &[InputEvent::Pinch(1.2), InputEvent::Pinch(1.25)]);
        assert_near(rect(&driver, &id).centre(), before.centre());
        assert_near(rect(&driver, &id).size(), before.size() * 1.5);
        roll(&mut driver, before.centre(), &[InputEvent::Swipe(vec2(-2.0, 3.0)); 4]);
        assert_near(rect(&driver, &id).centre(), before.centre() + vec2(-8.0, 12.0));
    }
}

#[cfg(feature = "lift")]
#[test]
fn the_building_zooms_about_the_pointer_and_pans() {
    let mut driver = staged(desktop(), "lift-start");
    // Until the tower fills the view, it stays on the ground.
    roll(&mut driver, vec2(600.0, 400.0), &[InputEvent::Pinch(1.4)]);
    let before = rect(&driver, "lift.core.0");
    roll(&mut driver, before.centre(), &[InputEvent::Pinch(1.2)]);
    let zoomed = rect(&driver, "lift.core.0");
    assert_near(vec2(zoomed.centre().y, zoomed.h), vec2(before.centre().y, before.h * 1.2));
    roll(&mut driver, before.centre(), &[InputEvent::Swipe(vec2(0.0, 2.0)); 4]);
    assert_near(rect(&driver, "lift.core.0").centre(), zoomed.centre() + vec2(0.0, 8.0));
}

#[cfg(feature = "tank")]
#[test]
fn the_editor_paints_the_cell_that_zooming_and_panning_put_under_the_pointer() {
    let painted_at = |moves: &[InputEvent], cells: Vec2| {
        let mut driver = staged(desktop(), "tank-editor");
        let board = rect(&driver, "tank.editor.map");
        let pivot = board.at(8.5 / 26.0, 8.5 / 26.0);
        driver.tap("tank.tile.ice").unwrap();
        roll(&mut driver, pivot, moves);
        for phase in [Phase::Down, Phase::Up] {
            driver.touch(phase, pivot + cells * board.w / 26.0);
        }
        driver.tap("tank.editor.test").unwrap();
        driver.arcade.state().unwrap()["map"].take()
    };
    let plain = painted_at(&[], vec2(4.0, 2.0));
    assert_eq!(painted_at(&[InputEvent::Pinch(2.0)], vec2(8.0, 4.0)), plain);
    assert_ne!(painted_at(&[InputEvent::Pinch(2.0)], vec2(4.0, 2.0)), plain);
    let panned = [InputEvent::Pinch(2.0), InputEvent::Swipe(vec2(-108.0, 0.0))];
    assert_eq!(painted_at(&panned, vec2(4.0, 4.0)), plain);
}
