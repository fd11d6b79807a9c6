//! What a far camera is spared, which maps a frame draws again, and the night.

use std::rc::Rc;

use super::super::CameraMode;
use super::super::gpu::{Drawn, Frame, Material, Pass};
use super::super::lens::on_ground;
use super::super::night::DAWN_TICKS;
use super::{Studio, UPRIGHT, instances};
use crate::games::tank::sim::{Direction, Hull, NIGHT_TICKS, Objective, Point, Terrain, Tile};
use crate::ui::{Quality, Rect};

const MIDDLE: Point = Point::node(13, 13);

fn upright(stage: u32) -> Studio {
    let mut studio = Studio::new(stage, 1);
    studio.rect = UPRIGHT;
    studio.field.camera.mode = CameraMode::Wide;
    studio
}

fn night() -> Studio {
    let mut studio = upright(1);
    studio.battle.terrain = Terrain::default();
    studio.battle.objective = Objective::Night;
    studio.battle.players[0].hull = Hull::new(MIDDLE, Direction::Up);
    studio
}

fn triangles(frame: &Frame, pass: Pass) -> usize {
    frame.calls(pass).iter().map(|batch| batch.triangles()).sum()
}

#[test]
fn the_fixed_maps_outlast_driving_and_only_the_shadows_follow_a_broken_wall() {
    let mut studio = upright(2);
    let mut maps = [Pass::Painting, Pass::FixedShadow, Pass::MovingShadow]
        .map(|pass| (pass, Drawn::default()));
    let mut redrawn = |studio: &mut Studio| {
        let frame = studio.settled();
        maps.each_mut().map(|(pass, drawn)| drawn.update(&frame, *pass, 1.0).is_some())
    };
    assert_eq!(redrawn(&mut studio), [true; 3]);
    for x in [1, 25] {
        studio.battle.players[0].hull = Hull::new(Point::node(x, 3), Direction::Up);
        assert_eq!(redrawn(&mut studio), [false, false, true]);
    }
    studio.battle.terrain.chip(22, 46);
    assert_eq!(redrawn(&mut studio)[..2], [false, true]);
    studio.ui.quality = Quality::Low;
    assert_eq!(redrawn(&mut studio), [false; 3]);
    studio.battle.stage += 1;
    assert!(redrawn(&mut studio)[0]);
}

#[test]
fn the_upright_view_draws_neither_the_sky_nor_the_backdrop_and_the_sideways_one_does() {
    let reaches_far = |frame: &Frame| {
        let fixed = frame.calls(Pass::Picture);
        let mut corners = fixed.iter().flat_map(|batch| &batch.mesh.vertices);
        corners.any(|corner| corner.position.distance(on_ground(MIDDLE)) > 55.0)
    };
    let [tall, wide] = [upright(1), Studio::new(1, 1)].map(|mut studio| studio.settled());
    assert!(tall.detail.is_far && !wide.detail.is_far);
    assert!(!reaches_far(&tall) && instances(&tall, Material::Sky).is_empty());
    assert!(reaches_far(&wide) && !instances(&wide, Material::Sky).is_empty());
    assert!(triangles(&tall, Pass::Picture) * 3 < triangles(&wide, Pass::Picture));
}

#[test]
fn a_large_screen_keeps_its_fine_models_from_the_same_camera() {
    let mut studio = upright(1);
    let model = super::super::models::get(studio.models, super::Slot::Player);
    let mut is_fine = |rect: Rect| {
        studio.rect = rect;
        studio.settled().batches.iter().any(|batch| Rc::ptr_eq(&batch.mesh, &model.parts[0]))
    };
    assert_eq!([UPRIGHT, Rect::new(0.0, 0.0, 800.0, 1280.0)].map(&mut is_fine), [false, true]);
}

#[test]
fn a_night_has_lamps_at_every_quality_and_a_day_has_none() {
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let lamps = [night(), upright(1)].map(|mut studio| {
            studio.ui.quality = quality;
            studio.frame().calls(Pass::Lamps).len()
        });
        assert_eq!(lamps, [1, 0]);
    }
}

#[test]
fn dawn_brightens_steadily_over_the_last_seconds_into_the_usual_day() {
    let mut studio = night();
    let light = [0, DAWN_TICKS, DAWN_TICKS * 2 / 3, DAWN_TICKS / 3].map(|left| {
        studio.battle.stage_ticks = NIGHT_TICKS - left;
        studio.frame().climate.sunlight.x
    });
    let [risen, dark, early, late] = light;
    assert!(dark * 8.0 < risen && dark < early && early < late && late < risen, "{light:?}");
    assert_eq!(risen, upright(1).frame().climate.sunlight.x);
}

#[test]
fn a_wall_stops_the_headlights() {
    let mut studio = night();
    let farthest_ray = |studio: &mut Studio| {
        let lamps = instances(&studio.frame(), Material::Lamp);
        let middles = lamps.iter().map(|lamp| 13.0 - lamp.position().z);
        middles.filter(|ahead| *ahead < 10.0).fold(0.0, f32::max) * 2.0
    };
    assert!(farthest_ray(&mut studio) > 11.0);
    (0..26).for_each(|x| studio.battle.terrain.set(x, 9, Tile::Steel));
    assert!((3.0..5.0).contains(&farthest_ray(&mut studio)));
}

#[test]
fn an_enemys_lamps_give_it_away_unless_bushes_hide_it() {
    let mut studio = night();
    let lamps = |studio: &mut Studio| instances(&studio.frame(), Material::Lamp).len();
    let alone = lamps(&mut studio);
    studio.add_enemy("basic", Point::node(4, 4));
    assert!(lamps(&mut studio) > alone);
    Terrain::places().for_each(|(x, y)| studio.battle.terrain.set(x, y, Tile::Bush));
    studio.ui.dt = 0.25;
    assert_eq!(lamps(&mut studio), alone);
}
