//! The shipped drawings: that all content has one, and that each makes a sound mesh within its budget.

use glam::Vec2;

use super::format::Motion;
use super::gallery::PACK;
use super::mesh::Mesh;
use super::{Picture, card, exists, outline, painter};
use crate::games::deck::sim::{
    CardId, EnemyId, HeroId, PotionId, RelicId, Role, Room, StatusId, StoryId,
};
use strum::VariantArray;

/// A phone's level of detail.
const TOLERANCE: f32 = 0.14;

fn drawings_in(folder: &str, fringe: f32) -> impl Iterator<Item = (&'static str, Mesh)> {
    let named = PACK.names().enumerate().filter(move |(_, name)| name.starts_with(folder));
    named.map(move |(index, name)| (name, painter::paint(&PACK, index, TOLERANCE, fringe, None)))
}

#[test]
fn all_shipped_content_has_a_picture_of_its_own() {
    let scenes: Vec<_> = HeroId::all().map(|hero| format!("victory_{}", hero.id())).collect();
    let pictures = (CardId::all().map(|id| Picture::Card(id.picture())))
        .chain(EnemyId::all().map(|id| Picture::Figure(id.picture())))
        .chain(Role::all().into_iter().map(|role| Picture::Figure(role.id())))
        .chain(RelicId::all().map(|id| Picture::Relic(id.picture())))
        .chain(PotionId::all().map(|id| Picture::Potion(id.picture())))
        .chain(StatusId::all().map(|id| Picture::Status(id.picture())))
        .chain(Room::VARIANTS.iter().map(|room| Picture::Room(room.id())))
        .chain(StoryId::all().map(|id| Picture::Scene(id.picture())))
        .chain(scenes.iter().map(|id| Picture::Scene(id)));
    assert_eq!(pictures.filter(|&picture| !exists(picture)).collect::<Vec<_>>(), []);
}

#[test]
fn every_drawing_is_found_by_its_name() {
    for (index, name) in PACK.names().enumerate() {
        let (folder, id) = name.split_once('/').unwrap();
        assert_eq!(PACK.find(folder, id), Some(index), "{name}");
    }
}

#[test]
fn a_card_without_a_picture_gets_the_one_for_its_kind() {
    for kind in ["attack", "skill", "power", "status", "curse"] {
        assert_eq!(card("NoSuchCard", kind), Picture::Kind(kind));
        assert!(exists(Picture::Kind(kind)), "{kind}");
    }
    assert_eq!(card("Slash", "attack"), Picture::Card("Slash"));
}

#[test]
fn an_unknown_id_draws_a_stand_in_of_its_own_sort() {
    assert_eq!(Picture::Figure("nobody").drawing().view, Picture::Figure("dummy").drawing().view);
    assert_eq!(Picture::Scene("nowhere").drawing().view, Picture::Scene("shop").drawing().view);
}

#[test]
fn every_drawing_makes_a_sound_mesh() {
    for (name, mesh) in drawings_in("", 1.0) {
        assert!((3..=usize::from(u16::MAX)).contains(&mesh.points.len()), "{name}");
        assert!(mesh.indices.iter().all(|&index| usize::from(index) < mesh.points.len()), "{name}");
        assert!(
            mesh.points.iter().all(|point| point.at.is_finite() && point.colour.is_finite()),
            "{name}"
        );
    }
}

#[test]
fn a_cropped_card_fills_its_window_and_no_more() {
    let window = [Vec2::new(10.0, 0.0), Vec2::new(90.0, 70.0)];
    for (name, mesh) in drawings_in("cards/", 1.0) {
        let points: Vec<Vec2> = mesh.cropped(window).points.iter().map(|point| point.at).collect();
        assert_eq!(outline::bounds(&points).map(Vec2::round), window, "{name}");
    }
}

#[test]
fn every_figure_has_a_moving_part_besides_its_eyes() {
    for (name, mesh) in drawings_in("figures/", 0.0) {
        assert!(mesh.parts.iter().any(|part| part.motion != Motion::Blink), "{name}");
    }
}

#[test]
fn every_picture_of_a_fight_keeps_to_its_share_of_vertices() {
    for (folder, budget) in
        [("cards/", 2600), ("figures/", 3200), ("backdrops/act", 5000), ("statuses/", 700)]
    {
        for (name, mesh) in drawings_in(folder, 0.0) {
            assert!(mesh.points.len() <= budget, "{name} has {} vertices", mesh.points.len());
        }
    }
}

#[test]
fn a_scene_shows_the_hero_that_it_is_given() {
    let figure = |id| PACK.find("figures", id).unwrap();
    for scene in ["rest", "gifts", "sparring_ghost", "victory_mage"] {
        let paint = |recast| {
            painter::paint(&PACK, PACK.find("scenes", scene).unwrap(), TOLERANCE, 1.0, recast)
        };
        let recast = paint(Some((figure("warrior"), figure("witch"))));
        assert_ne!(recast.points.len(), paint(None).points.len(), "{scene}");
    }
}
