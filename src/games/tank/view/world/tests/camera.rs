//! What the camera shows, and what nothing may hide.

use std::f32::consts::TAU;

use glam::Vec3;
use strum::IntoEnumIterator;

use super::super::gpu::{Batch, Material, Pass};
use super::super::lens::on_ground;
use super::super::{Battlefield, CameraMode, Moment, subjects};
use super::{Studio, UPRIGHT, WIDE};
use crate::games::tank::sim::{Battle, Biome, Direction, Hull, Point, TILE};
use crate::ui::Rect;

const CORNERS: [Point; 4] =
    [Point::node(1, 1), Point::node(25, 1), Point::node(25, 25), Point::node(1, 25)];

fn yaws(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |step| step as f32 * TAU / count as f32)
}

impl Battlefield {
    /// Moves the camera as a frame would, and composes nothing.
    pub fn film_only(&mut self, battle: &Battle, rect: Rect, clear: Rect, dt: f32) {
        let subjects = subjects(battle, &Moment { dt, blend: 1.0, sway: 0.0 });
        self.camera.boss = battle.boss.map(|boss| on_ground(boss.hull.at));
        self.last_view = Some(self.camera.film(&subjects, rect, clear, 0.0, dt).onto(rect));
    }
}

impl Studio {
    fn put(&mut self, seat: usize, at: Point, facing: Direction) {
        self.battle.players[seat].hull = Hull::new(at, facing);
    }

    fn shows(&self, at: Point) -> bool {
        self.field.project(at, 0.0).is_some_and(|spot| self.clear().inset(-0.5).contains(spot))
    }
}

#[test]
fn the_camera_follows_from_thirteen_units_and_does_not_turn_with_the_tank() {
    let mut studio = Studio::new(1, 1);
    for facing in Direction::CLOCKWISE {
        studio.put(0, Point::node(13, 13), facing);
        let lens = studio.settled().lens;
        let back = lens.eye - lens.target;
        assert!((back.length() - 13.0).abs() < 0.01 && back.x.abs() < 0.01);
        assert!((back.y.atan2(back.z) - 0.43).abs() < 0.001);
        assert!((lens.spread.atan().to_degrees() - 30.0).abs() < 0.01);
        let ahead = Point::node(13, 13).moved(facing, TILE * 3 / 2);
        assert!(lens.target.distance(on_ground(ahead)) < 0.5);
    }
}

#[test]
fn on_an_upright_screen_the_field_fills_the_free_part_from_the_start() {
    let mut studio = Studio::new(1, 1);
    studio.rect = UPRIGHT;
    studio.settled();
    let [far, near] = [0, 26].map(|y| studio.field.project(Point::node(9, y), 0.0).unwrap().y);
    assert!(near - far > studio.clear().h * 0.85, "{far} to {near}");
}

#[test]
fn a_key_means_the_axis_that_is_nearest_on_the_screen() {
    let mut studio = Studio::new(1, 1);
    let centre = Point::node(13, 13);
    studio.put(0, centre, Direction::Up);
    for yaw in yaws(37) {
        studio.turn_to(yaw);
        let (right, _) = studio.settled().lens.axes();
        for key in Direction::CLOCKWISE {
            let (x, y) = key.delta();
            let wanted = right * x as f32 + right.cross(Vec3::Y) * y as f32;
            let chosen = super::super::lens::heading(studio.field.camera.on_map(key));
            assert!(chosen.dot(wanted) > 0.7, "{key:?} at {yaw}");
        }
    }
}

#[test]
fn players_stay_in_frame_wherever_they_are() {
    let cases = [(2, WIDE, 1.0), (2, UPRIGHT, 9.0), (1, UPRIGHT, 9.0), (1, UPRIGHT, 1.0)];
    let modes = [CameraMode::Follow, CameraMode::Wide];
    for (mode, (players, rect, zoom)) in
        modes.into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let mut studio = Studio::new(1, players);
        studio.field.camera.mode = mode;
        studio.rect = rect;
        for (yaw, corner) in yaws(12).zip((0..4).cycle()) {
            studio.turn_to(yaw);
            studio.field.camera.zoom(zoom);
            for seat in 0..players as usize {
                studio.put(seat, CORNERS[(corner + seat * 2) % 4], Direction::CLOCKWISE[corner]);
            }
            // A pair is kept in frame even while the camera is still on its way.
            drop(if players == 2 { studio.frame() } else { studio.settled() });
            assert!(
                studio.battle.players.iter().all(|player| studio.shows(player.hull.at)),
                "{rect:?} at {yaw}"
            );
        }
    }
}

#[test]
fn the_tactical_view_shows_the_whole_field() {
    let mut studio = Studio::new(1, 1);
    studio.field.camera.mode = CameraMode::Tactical;
    for (yaw, rect) in yaws(9).flat_map(|yaw| [(yaw, WIDE), (yaw, UPRIGHT)]) {
        studio.rect = rect;
        studio.turn_to(yaw);
        studio.settled();
        assert!(
            [(0, 0), (26, 0), (26, 26), (0, 26)]
                .iter()
                .all(|&(x, y)| studio.shows(Point::node(x, y)))
        );
    }
}

/// Whether any triangle of a batch crosses the line between two points.
fn blocks(batch: &Batch, from: Vec3, to: Vec3) -> bool {
    batch
        .instances
        .iter()
        .filter(|instance| batch.instances.len() == 1 || instance.position().distance(from) < 36.0)
        .any(|instance| {
            let inverse = instance.place().inverse();
            let origin = inverse.transform_point3(from);
            let way = inverse.transform_vector3(to - from);
            batch.mesh.indices.chunks(3).any(|corners| {
                let [a, b, c] = [0, 1, 2]
                    .map(|corner| batch.mesh.vertices[usize::from(corners[corner])].position);
                let solved = glam::Mat3::from_cols(b - a, c - a, -way).inverse() * (origin - a);
                solved.min_element() >= 0.0 && solved.x + solved.y <= 1.0 && solved.z <= 1.0
            })
        })
}

#[test]
fn no_scenery_hides_a_player_at_the_edge_from_any_side() {
    for biome in Biome::iter() {
        let mut studio = Studio::new(1, 1);
        studio.battle.biome = biome;
        let places = CORNERS.into_iter().chain([
            Point::node(13, 1),
            Point::node(1, 13),
            Point::node(25, 13),
        ]);
        for (step, (yaw, at)) in yaws(64).zip(places.cycle()).enumerate() {
            studio.put(0, at, Direction::Up);
            studio.turn_to(yaw);
            studio.field.camera.zoom([1.0, 0.1, 9.0][step % 3]);
            let frame = studio.settled();
            let mut scenery = frame.calls(Pass::Picture);
            scenery
                .retain(|batch| matches!(batch.material, Material::Weathered | Material::Ground));
            let turret = on_ground(at).with_y(0.7);
            assert!(
                !scenery.iter().any(|batch| blocks(batch, turret, frame.lens.eye)),
                "{biome:?} {at:?} at {yaw}"
            );
        }
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_swipe_pans_but_keeps_the_tank_in_sight() {
    let mut studio = Studio::new(1, 1);
    let tank = Point::node(13, 13);
    let beside = Point::node(17, 12);
    studio.put(0, tank, Direction::Up);
    let mut place_after = |change: &dyn Fn(&mut super::super::Camera)| {
        change(&mut studio.field.camera);
        studio.settled();
        assert!(studio.shows(tank));
        studio.field.project(beside, 0.0).unwrap()
    };
    let pointer = place_after(&|_| {});
    let zoomed = place_after(&|camera| camera.zoom_about(1.3, pointer));
    assert!(zoomed.distance(pointer) < 4.0, "{pointer} went to {zoomed}");
    let swipe = glam::vec2(8.0, -6.0);
    assert!(place_after(&|camera| camera.pan(swipe)).distance(zoomed + swipe) < 0.5);
    place_after(&|camera| camera.pan(swipe * 1e4));
    assert!(place_after(&|camera| camera.recentre()).distance(pointer) < 0.5);
}
