//! Both model sets, and the fitting of a stranger's model.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3, vec3};
use strum::IntoEnumIterator;

use super::super::mesh::{Paint, Shapes};
use super::super::models::{self, Model};
use super::{ModelSet, Slot};
use crate::games::tank::sim::Chassis;

fn bounds(model: &Model) -> (Vec3, Vec3) {
    let points = model.parts.iter().flat_map(|part| &part.vertices).map(|vertex| vertex.position);
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

#[test]
fn every_slot_has_two_models_that_stand_centred_on_the_ground() {
    assert!(models::models_ready());
    for slot in Slot::all() {
        let pair = [ModelSet::Detailed, ModelSet::Primitive].map(|set| models::get(set, slot));
        assert!(!Rc::ptr_eq(&pair[0], &pair[1]), "{slot:?} has no file");
        for model in pair {
            let (low, high) = bounds(&model);
            assert!(
                low.y.abs() < 1e-4 && (low.x + high.x).abs() < 0.1,
                "{slot:?}: {low} to {high}"
            );
            assert_eq!(model.parts.len(), 1, "{slot:?} takes more than one draw call");
        }
    }
}

#[test]
fn tanks_fill_their_hulls_and_fire_from_their_barrels() {
    for set in [ModelSet::Detailed, ModelSet::Primitive] {
        for slot in Chassis::iter().map(Slot::Enemy).chain([Slot::Player]) {
            let model = models::get(set, slot);
            let (low, high) = bounds(&model);
            assert!((1.25..1.6).contains(&(high.x - low.x)), "{set:?} {slot:?}: {low} to {high}");
            assert!(
                model.muzzle.z > 0.72 && (0.5..1.0).contains(&model.muzzle.y),
                "{set:?} {slot:?}: {}",
                model.muzzle
            );
        }
    }
}

#[test]
fn a_packs_tank_is_turned_to_face_forward_at_any_size_and_place() {
    for quarter in 0..4 {
        let turn = Quat::from_rotation_y(quarter as f32 * FRAC_PI_2);
        let place = Affine3A::from_scale_rotation_translation(
            Vec3::splat(40.0),
            turn,
            vec3(7.0, -90.0, 3.0),
        );
        let mesh = Shapes::build(|shapes| {
            shapes.place = place;
            shapes.block(Vec3::ZERO, vec3(1.44, 0.3, 1.5), Paint::matte(0));
            shapes.block(Vec3::Y * 0.5, vec3(0.6, 0.5, 0.6), Paint::matte(0));
            shapes.rod(vec3(0.0, 0.8, 0.0), vec3(0.0, 0.8, 1.2), 0.05, 4, Paint::matte(0));
        });
        let muzzle = Model::new(Slot::Player, vec![mesh], true).muzzle;
        assert!(muzzle.distance(vec3(0.0, 0.8, 1.2)) < 0.01, "{quarter}: {muzzle}");
    }
}

#[test]
fn a_packs_model_comes_and_goes_with_it() {
    use crate::platform::pack::{self, Pack};
    let star = include_bytes!("../../../../../../assets/models/pickup-star.glb");
    let eagle = || models::get(ModelSet::Detailed, Slot::Eagle);
    let ours = eagle();
    assert!(std::rc::Rc::ptr_eq(&ours, &eagle()));
    pack::use_named(vec![Pack::of_files("star", &[("eagle.glb", star)])]);
    assert_ne!(eagle().height, ours.height);
    pack::use_named(Vec::new());
    assert_eq!(eagle().height, ours.height);
}
