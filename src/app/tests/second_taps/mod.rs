//! A second tap never costs anything: across every change of screen, a burst does what one press does.

#[cfg(all(feature = "deck", feature = "lift", feature = "tank"))]
mod cases;

use serde_json::Value;

use super::phone;
use crate::app::AppDriver;
use crate::app::scene_names;
use crate::engine::Rng;
use crate::platform::{InputEvent, MOUSE_POINTER};
use crate::ui::{Key, Phase, Vec2, Widget, vec2};

#[derive(Clone, Copy, Debug)]
enum Press {
    Pointer(u64, Vec2),
    Key(Key),
}

impl Press {
    fn make(self, driver: &mut AppDriver) {
        let events = match self {
            Self::Pointer(id, at) => {
                [Phase::Down, Phase::Up].map(|phase| InputEvent::Pointer { id, phase, at })
            }
            Self::Key(key) => [InputEvent::KeyDown(key), InputEvent::KeyUp(key)],
        };
        events.into_iter().for_each(|event| driver.arcade.ui.push_event(event));
    }

    /// The id of the control that it would meet.
    fn meets(self, driver: &AppDriver) -> Option<String> {
        let Self::Pointer(_, at) = self else { return driver.arcade.ui.focus().map(str::to_owned) };
        let under = controls(driver).filter(|widget| widget.visible.contains(at)).last();
        under.map(|widget| widget.id.clone())
    }
}

fn staged(scene: &str) -> AppDriver {
    let mut driver = phone();
    driver.stage(scene).unwrap_or_else(|error| panic!("{scene}: {error}"));
    driver
}

fn controls(driver: &AppDriver) -> impl Iterator<Item = &Widget> {
    driver.arcade.ui.top_widgets().filter(|widget| widget.is_tappable())
}

fn outcome(driver: &AppDriver) -> (Option<Value>, Vec<String>, usize) {
    let shown = controls(driver).map(|widget| format!("{} {}", widget.id, widget.label)).collect();
    let checksum = driver.arcade.state().map(|state| state["checksum"].clone());
    (checksum, shown, driver.arcade.services.effects.len())
}

/// Here a further press is meant: a battle is steered, a hand is played, and the enemy is hurried.
fn invites_more(driver: &AppDriver, first: &str, met: &str) -> bool {
    let is_card = |id: &str| id.starts_with("hand.") || id == "raised";
    driver.arcade.ui.is_realtime() || met == "hurry" || is_card(first) && is_card(met)
}

/// One driver presses a button once, and its twin goes on pressing while something else is there.
/// Gives how many presses were too many.
fn press_both(drivers: &mut [AppDriver; 2], rng: &mut Rng) -> Result<usize, String> {
    let ui = &drivers[0].arcade.ui;
    let buttons: Vec<_> = controls(&drivers[0])
        .filter(|it| it.takes_focus() && ui.is_ready(it) && it.visible.size().min_element() > 20.0)
        .collect();
    let Some(&button) = rng.pick(&buttons) else { return Ok(0) };
    let id = button.id.clone();
    let at = button.visible.centre();
    let first = match rng.below(4) {
        0 if ui.is_menu() => Press::Key(*rng.pick(&[Key::Enter, Key::Space, Key::PadA]).unwrap()),
        1 => Press::Pointer(MOUSE_POINTER, at),
        _ => Press::Pointer(0, at),
    };
    let mut slip = || rng.between(-10, 10) as f32;
    let later = [(); 5].map(|()| match first {
        Press::Pointer(0, at) => Press::Pointer(0, at + vec2(slip(), slip())),
        same => same,
    });
    for driver in drivers.iter_mut() {
        driver.arcade.ui.set_focus(&id);
    }
    let before = later.map(|press| press.meets(&drivers[0]));
    drivers.iter_mut().for_each(|driver| first.make(driver));
    let mut extra = 0;
    for (press, before) in later.into_iter().zip(before).take(*rng.pick(&[1, 1, 2, 5]).unwrap()) {
        let gap = rng.between(120, 330) as f32 / 1_000.0;
        drivers.iter_mut().for_each(|driver| driver.wait(gap));
        let met = press.meets(&drivers[0]);
        // With keys, a new focus on the same screen is no change of screen.
        let stays = matches!(press, Press::Key(_)) && drivers[0].find(&id).is_some();
        if met == before || stays || invites_more(&drivers[0], &id, &met.unwrap_or_default()) {
            break;
        }
        press.make(&mut drivers[1]);
        extra += 1;
    }
    drivers.iter_mut().for_each(|driver| driver.wait(0.7));
    let [once, in_burst] = [0, 1].map(|index| outcome(&drivers[index]));
    match once == in_burst {
        true => Ok(extra),
        false => Err(format!("{id} by {first:?} and {extra} more: {in_burst:?}, not {once:?}")),
    }
}

/// Of the scenes it takes one in `stride`.
fn walk_scenes(stride: usize, seeds: std::ops::Range<u64>, steps: u32) {
    let mut extra = 0;
    let mut faults = Vec::new();
    let wanted = std::env::var("SCENE").unwrap_or_default();
    let scenes = scene_names().into_iter().filter(|scene| scene.starts_with(&wanted));
    let scenes: Vec<_> = scenes.skip(stride - 1).step_by(stride).collect();
    for (scene, seed) in scenes.iter().flat_map(|scene| seeds.clone().map(move |it| (scene, it))) {
        let mut rng = Rng::stream(seed, scene, 0);
        let mut drivers = [staged(scene), staged(scene)];
        match (0..steps).map(|_| press_both(&mut drivers, &mut rng)).sum::<Result<usize, _>>() {
            Ok(count) => extra += count,
            Err(fault) => faults.push(format!("{scene}, seed {seed}: {fault}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(extra > 2 * scenes.len(), "only {extra} presses met a changed screen");
}

#[test]
fn a_burst_across_any_change_of_screen_does_what_one_press_does() {
    walk_scenes(2, 0..1, 4);
}

#[test]
#[ignore = "a long sweep"]
fn many_bursts_across_every_change_of_screen_do_what_one_press_does() {
    walk_scenes(1, 1..9, 12);
}
