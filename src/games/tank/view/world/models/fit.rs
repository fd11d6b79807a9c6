//! Stands any model on the ground, centred, facing forward and at the size of its slot.

use std::f32::consts::{FRAC_PI_2, PI};
use std::rc::Rc;

use glam::{Quat, Vec3, vec3};

use super::super::mesh::Mesh;
use super::{Finish, Model, Slot};
use crate::games::tank::sim::Chassis;

/// The box that a model is scaled to touch.
fn room(slot: Slot) -> Vec3 {
    match slot {
        Slot::Enemy(Chassis::Heavy) => vec3(1.56, 1.55, 2.2),
        Slot::Player | Slot::Enemy(_) => vec3(1.44, 1.45, 2.05),
        Slot::Boss(_) => vec3(4.0, 3.4, 4.6),
        Slot::Truck => vec3(1.44, 1.3, 2.05),
        Slot::Gate => vec3(2.2, 2.0, 2.2),
        Slot::Sentry => vec3(0.9, 0.8, 1.2),
        Slot::Eagle => vec3(1.95, 2.1, 1.9),
        Slot::Pickup(_) => Vec3::splat(1.25),
        Slot::Building => vec3(7.0, 7.5, 7.0),
        Slot::Tree => vec3(3.4, 5.0, 3.4),
        Slot::Bush => vec3(2.5, 1.3, 2.5),
    }
}

fn points(meshes: &[Mesh]) -> impl Iterator<Item = Vec3> + Clone {
    meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position)
}

fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

/// The bounds of a vehicle without its turret and barrel.
fn hull_bounds(meshes: &[Mesh]) -> (Vec3, Vec3) {
    let (low, high) = bounds(points(meshes));
    bounds(points(meshes).filter(|point| point.y <= low.y + (high.y - low.y) * 0.42))
}

/// glTF's front is +z, but generated models face any way: a barrel that juts out says which, or else the long side.
fn turn_to_front(meshes: &[Mesh]) -> f32 {
    let (low, high) = bounds(points(meshes));
    let (hull_low, hull_high) = hull_bounds(meshes);
    let size = high - low;
    let ahead = high - hull_high;
    let behind = hull_low - low;
    let (length, turns, overhang) = if size.x > size.z * 1.1 {
        (size.x, [-FRAC_PI_2, FRAC_PI_2], behind.x - ahead.x)
    } else {
        (size.z, [0.0, PI], behind.z - ahead.z)
    };
    turns[usize::from(overhang > length * 0.09)]
}

pub fn fit(slot: Slot, mut meshes: Vec<Mesh>, from_pack: bool) -> Model {
    let is_tank = matches!(slot, Slot::Player | Slot::Enemy(_));
    if from_pack && (is_tank || matches!(slot, Slot::Truck | Slot::Sentry)) {
        let turn = Quat::from_rotation_y(turn_to_front(&meshes));
        for vertex in meshes.iter_mut().flat_map(|mesh| &mut mesh.vertices) {
            vertex.position = turn * vertex.position;
            vertex.set_normal(turn * vertex.normal());
        }
    }
    let (low, high) = bounds(points(&meshes));
    let (base_low, base_high) = if is_tank { hull_bounds(&meshes) } else { (low, high) };
    let mut foot = ((base_low + base_high) / 2.0).with_y(low.y);
    let mut scale = (room(slot) / (high - low).max(Vec3::splat(1e-6))).min_element();
    // Ours are made to size, about the places that the game lights and turns.
    if !from_pack && matches!(slot, Slot::Boss(_) | Slot::Sentry) {
        foot = Vec3::Y * low.y;
        scale = 1.0;
    }
    for vertex in meshes.iter_mut().flat_map(|mesh| &mut mesh.vertices) {
        vertex.position = (vertex.position - foot) * scale;
    }
    let top = (high - foot) * scale;
    let (mouth_low, mouth_high) = bounds(points(&meshes).filter(|point| point.z >= top.z - 0.03));
    Model {
        height: top.y,
        radius: points(&meshes)
            .map(|point| point.distance(Vec3::Y * top.y / 2.0))
            .fold(0.01, f32::max),
        muzzle: vec3(0.0, (mouth_low.y + mouth_high.y) / 2.0, top.z),
        parts: meshes.into_iter().map(Rc::new).collect(),
        finish: Finish::OwnColours,
    }
}
