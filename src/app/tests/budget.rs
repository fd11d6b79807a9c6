//! Every scene is within what one frame may ask of a graphics card.

use crate::app::AppDriver;
use crate::app::scene_names;
use crate::platform::Memory;
use crate::ui::{Language, vec2};

#[test]
fn no_scene_takes_more_than_60_draw_calls_or_250_000_triangles() {
    let mut costly = Vec::new();
    for scene in scene_names() {
        let mut driver = AppDriver::new(vec2(1280.0, 720.0), Language::English, Memory::default());
        driver.stage(&scene).unwrap_or_else(|error| panic!("{scene}: {error}"));
        let (calls, triangles) = driver.arcade.ui.cost();
        println!("{scene}: {calls} draw calls, {triangles} triangles");
        costly.extend((calls > 60 || triangles > 250_000).then_some(scene));
    }
    assert!(costly.is_empty(), "{costly:?}");
}
