//! Random taps, drags, keys, resizes and focus losses, from every scene: nothing may panic.

use strum::VariantArray;

use crate::app::AppDriver;
use crate::app::scene_names;
use crate::engine::Rng;
use crate::platform::{InputEvent, MOUSE_POINTER, Memory};
use crate::ui::{Key, Language, Phase, Vec2, vec2};

fn point(rng: &mut Rng, size: Vec2) -> Vec2 {
    vec2(rng.below(1_100) as f32 - 50.0, rng.below(1_100) as f32 - 50.0) / 1_000.0 * size
}

fn mash(driver: &mut AppDriver, rng: &mut Rng) {
    let ui = &mut driver.arcade.ui;
    let size = driver.frame.size;
    let targets: Vec<_> = ui
        .top_widgets()
        .filter(|widget| widget.is_tappable())
        .map(|widget| widget.visible)
        .collect();
    let aimed = rng
        .pick(&targets)
        .map_or(Vec2::ZERO, |target| target.at(0.0, 0.0) + point(rng, target.size()));
    let id = *rng.pick(&[0, 1, MOUSE_POINTER]).unwrap();
    let key = *rng.pick(Key::VARIANTS).unwrap();
    let pointer = |phase, at| InputEvent::Pointer { id, phase, at };
    let events = match rng.below(20) {
        0..8 => vec![pointer(Phase::Down, aimed), pointer(Phase::Up, aimed)],
        8..11 => {
            let to = point(rng, size);
            vec![pointer(Phase::Down, aimed), pointer(Phase::Move, to), pointer(Phase::Up, to)]
        }
        11..14 => {
            let phase = rng.pick(&[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]).unwrap();
            vec![pointer(*phase, point(rng, size))]
        }
        14..16 => vec![InputEvent::KeyDown(key), InputEvent::Typed('é'), InputEvent::KeyUp(key)],
        16 => vec![InputEvent::KeyDown(key)],
        17 => vec![InputEvent::Wheel(rng.between(-1, 1) as f32)],
        18 if rng.chance(1, 4) => vec![InputEvent::FocusLost],
        _ => {
            let short = rng.between(320, 800) as f32;
            let long = rng.between(568, 2_400) as f32;
            driver.frame.size =
                if rng.chance(1, 2) { vec2(short, long) } else { vec2(long, short) };
            vec![]
        }
    };
    events.into_iter().for_each(|event| ui.push_event(event));
    driver.wait(0.06);
}

/// Of the scenes it takes one in `stride`.
fn mash_scenes(stride: usize, seeds: std::ops::Range<u64>, actions: u32) {
    let wanted = std::env::var("SCENE").unwrap_or_default();
    for scene in scene_names().iter().filter(|scene| scene.starts_with(&wanted)).step_by(stride) {
        for seed in seeds.clone() {
            println!("{scene}, seed {seed}");
            let mut rng = Rng::stream(seed, scene, 0);
            let disk = Memory::default();
            let mut driver = AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone());
            driver.stage(scene).unwrap_or_else(|error| panic!("{scene}: {error}"));
            (0..actions).for_each(|_| mash(&mut driver, &mut rng));
            drop(driver);
            let mut reopened = AppDriver::new(vec2(360.0, 640.0), Language::English, disk);
            assert_eq!(reopened.arcade.services.store.take_problems(), [], "{scene}, seed {seed}");
        }
    }
}

#[test]
fn mashing_breaks_no_screen_and_no_save() {
    mash_scenes(2, 0..1, 60);
}

#[test]
#[ignore = "a long sweep"]
fn long_mashing_breaks_no_screen_and_no_save() {
    mash_scenes(1, 1..4, 500);
}
