//! What a frame costs, and what it uploads.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::super::CameraMode;
use super::super::detail::{MAX_DRAW_CALLS, MAX_TRIANGLES};
use super::super::gpu::{Frame, Material, Pass};
use super::{ModelSet, Studio, UPRIGHT, WIDE};
use crate::games::tank::sim::{
    Biome, Direction, Event, Hull, Pickup, Point, SIZE, STAGES, Supply, TILE, Tile,
};
use crate::ui::Quality;

/// Two players, six enemies, a stage's five supplies, and a grenade's worth of explosions.
fn busiest(stage: u32) -> Studio {
    let mut studio = Studio::new(stage, 2);
    for (id, index) in ["basic", "fast", "power", "heavy", "heavy", "heavy"].into_iter().zip(0..) {
        let at = Point::node(3 + index * 4, 12);
        let kind = id.parse().unwrap();
        studio.add_enemy(id, at);
        studio.field.notice(&studio.battle, &[Event::EnemyDestroyed { kind, at, points: 0 }]);
    }
    let lying = |supply| Pickup { supply, at: Point::node(9, 9), ticks_left: 900 };
    studio.battle.pickups = Supply::iter().take(5).map(lying).collect();
    studio.ui.dt = 0.1;
    studio
}

/// The most draw calls and triangles over both cameras, both shapes of screen and some angles.
pub(super) fn worst_cost(studio: &mut Studio) -> (usize, usize) {
    let mut worst = (0, 0);
    for (mode, rect, yaw, zoom) in [
        (CameraMode::Follow, WIDE, 0.0, 1.0),
        (CameraMode::Follow, WIDE, 0.7, 0.1),
        (CameraMode::Wide, UPRIGHT, 0.0, 1.0),
        (CameraMode::Tactical, WIDE, 0.0, 0.1),
        (CameraMode::Tactical, UPRIGHT, 2.0, 0.1),
    ] {
        studio.field.camera.mode = mode;
        studio.rect = rect;
        studio.turn_to(yaw);
        studio.field.camera.zoom(zoom);
        let (calls, triangles) = studio.settled().cost();
        worst = (worst.0.max(calls), worst.1.max(triangles));
    }
    worst
}

#[test]
fn the_busiest_moment_of_every_stage_is_within_budget() {
    let costs: Vec<_> = (1..=STAGES).map(|stage| worst_cost(&mut busiest(stage))).collect();
    let calls = costs.iter().map(|cost| cost.0).max().unwrap();
    let triangles = costs.iter().map(|cost| cost.1).max().unwrap();
    println!("at most {calls} draw calls and {triangles} triangles");
    assert!(calls <= MAX_DRAW_CALLS && triangles <= MAX_TRIANGLES, "{costs:?}");
}

#[test]
fn so_is_any_map_that_the_editor_can_make() {
    for (tile, biome) in Tile::iter().zip(Biome::iter().cycle()) {
        for spacing in [1, 2] {
            let mut studio = busiest(1);
            studio.battle.biome = biome;
            for (x, y) in (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (x, y))) {
                studio.battle.terrain.set(
                    x,
                    y,
                    if (x + y) % spacing == 0 { tile } else { Tile::Ice },
                );
            }
            let (calls, triangles) = worst_cost(&mut studio);
            assert!(
                calls <= MAX_DRAW_CALLS && triangles <= MAX_TRIANGLES,
                "{tile:?}: {calls}, {triangles}"
            );
        }
    }
}

#[test]
fn each_lower_quality_draws_less_and_the_lowest_has_one_pass() {
    let mut studio = Studio::new(6, 1);
    let [low, medium, high] = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        studio.ui.quality = quality;
        studio.frame()
    });
    assert!(low.cost().1 * 2 < high.cost().1 && medium.cost().1 < high.cost().1);
    assert!(low.calls(Pass::FixedShadow).is_empty() && low.calls(Pass::Reflection).is_empty());
    assert!(!high.calls(Pass::FixedShadow).is_empty() && !high.calls(Pass::Reflection).is_empty());
}

/// The materials whose mesh or picture `before` did not hold, and which the card must therefore be sent.
fn uploads(before: &Frame, after: &Frame) -> Vec<Material> {
    let is_new = |batch: &&super::Batch| {
        let picture = |batch: &super::Batch| batch.picture.as_ref().map(Rc::as_ptr);
        !before
            .batches
            .iter()
            .any(|old| Rc::ptr_eq(&old.mesh, &batch.mesh) && picture(old) == picture(batch))
    };
    after.batches.iter().filter(is_new).map(|batch| batch.material).collect()
}

#[test]
fn only_what_changed_is_uploaded_again() {
    let mut studio = busiest(2);
    let first = studio.frame();
    studio.battle.players[0].hull.at = Point::node(3, 3);
    studio.turn_to(1.0);
    assert_eq!(uploads(&first, &studio.frame()), []);

    studio.models = ModelSet::Primitive;
    studio.frame();
    studio.models = ModelSet::Detailed;
    assert_eq!(uploads(&first, &studio.frame()), []);

    studio.battle.terrain.chip(22, 46);
    assert_eq!(uploads(&first, &studio.frame()), [Material::Ground, Material::Brick]);
}

#[test]
fn scenery_is_picked_again_only_once_the_camera_has_moved_on() {
    let mut studio = Studio::new(1, 1);
    let plants_from = |x: i32| {
        studio.battle.players[0].hull = Hull::new(Point { x, y: 13 * TILE }, Direction::Up);
        studio.settled().batches.pop().unwrap().instances
    };
    let [first, nudged, far] = [9 * TILE, 9 * TILE + TILE / 2, 14 * TILE].map(plants_from);
    assert!(Rc::ptr_eq(&first, &nudged) && !Rc::ptr_eq(&first, &far));
}

#[test]
fn glows_are_drawn_from_far_to_near() {
    let frame = busiest(11).frame();
    let glows = super::instances(&frame, Material::Glow);
    let depths: Vec<_> =
        glows.iter().map(|glow| glow.position().dot(frame.lens.forward())).collect();
    let is_shown = |depth: &&f32| **depth > frame.lens.eye.dot(frame.lens.forward());
    let shown: Vec<_> = depths.iter().filter(is_shown).collect();
    assert!(shown.len() > 100 && shown.windows(2).all(|pair| *pair[1] < pair[0] + 0.003));
}
