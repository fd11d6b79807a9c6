//! What the picture tells a player.

use glam::{Affine3A, Vec3};

use super::super::field::appearance;
use super::super::gpu::{Frame, Material};
use super::super::lens::on_ground;
use super::super::mesh::linear;
use super::super::palette::{ARMOUR, as_light};
use super::{Instance, ModelSet, Slot, Studio, instances};
use crate::games::tank::sim::{
    BASE_WALL, Chassis, Direction, Event, HZ, Owner, Point, Roster, SHOVEL_BLINK_TICKS, Terrain,
    Tile,
};
use crate::games::tank::tests::rules::enemies::STALKER;
use crate::ui::Color;

const MIDDLE: Point = Point::node(13, 13);

fn open_ground() -> Studio {
    let mut studio = Studio::new(1, 1);
    studio.battle.terrain = Terrain::default();
    studio
}

#[test]
fn a_heavy_shows_one_armour_segment_for_each_hit_it_can_take() {
    let mut studio = open_ground();
    studio.add_enemy("heavy", MIDDLE);
    for health in 1..=4 {
        studio.battle.enemies[0].hp = health;
        let lit = instances(&studio.frame(), Material::Plain)
            .into_iter()
            .filter(|&solid| solid == solid.tinted(linear(ARMOUR)));
        assert_eq!(lit.count(), usize::from(health));
    }
}

#[test]
fn an_added_enemy_is_drawn_at_its_size_in_its_colour_in_both_model_sets() {
    for set in [ModelSet::Detailed, ModelSet::Primitive] {
        let mut studio = open_ground();
        studio.models = set;
        studio.battle.campaign.roster = Roster::of([STALKER]).unwrap();
        studio.add_enemy("stalker", MIDDLE);
        let place =
            Affine3A::from_translation(on_ground(MIDDLE)) * Affine3A::from_scale(Vec3::splat(1.25));
        let body = Instance::new(place).tinted(as_light(Color::hex(0xe8913a))).glowing(0.16);
        assert!(instances(&studio.frame(), Material::Plain).contains(&body), "{set:?}");
        assert_eq!(studio.copies_of(Slot::Enemy(Chassis::Power)), 1);
    }
}

#[test]
fn bushes_hide_an_enemy_but_not_a_player() {
    let mut studio = open_ground();
    studio.add_enemy("basic", MIDDLE);
    assert_eq!(studio.copies_of(Slot::Enemy(Chassis::Basic)), 1);
    for (x, y) in (6..16).flat_map(|x| (10..26).map(move |y| (x, y))) {
        studio.battle.terrain.set(x, y, Tile::Bush);
    }
    studio.ui.dt = 0.25;
    assert_eq!(
        (studio.copies_of(Slot::Enemy(Chassis::Basic)), studio.copies_of(Slot::Player)),
        (0, 1)
    );
}

#[test]
fn debris_falls_bounces_lower_each_time_and_goes() {
    let mut studio = open_ground();
    let still = instances(&studio.frame(), Material::Plain).len();
    let hit = Event::BrickHit { owner: Owner::Player(0), at: MIDDLE, facing: Direction::Up };
    studio.field.notice(&studio.battle, &[hit]);
    let heights: Vec<f32> =
        (0..60).map(|_| instances(&studio.frame(), Material::Plain)[still].position().y).collect();
    let peaks: Vec<f32> =
        heights.windows(3).filter(|y| y[1] > y[0] && y[1] >= y[2]).map(|y| y[1]).collect();
    assert!(
        peaks.len() >= 2 && peaks[1] < peaks[0] / 2.0 && heights.iter().all(|&y| y > 0.0),
        "{heights:?}"
    );
    studio.ui.dt = 2.0;
    assert_eq!(instances(&studio.frame(), Material::Plain).len(), still);
}

#[test]
fn reduced_motion_has_no_flash_and_no_shake() {
    for calm in [false, true] {
        let mut studio = open_ground();
        studio.ui.prefs.reduced_motion = calm;
        let before = studio.frame();
        studio.field.notice(&studio.battle, &[Event::PlayerDestroyed { seat: 0, at: MIDDLE }]);
        let Frame { lens, flashes, seconds, .. } = studio.frame();
        assert_eq!([lens.eye == before.lens.eye, flashes[0].w == 0.0, seconds == 0.0], [calm; 3]);
    }
}

#[test]
fn a_shovels_steel_blinks_only_near_its_end() {
    let mut battle = open_ground().battle;
    let (x, y) = BASE_WALL[0];
    battle.terrain.set(x, y, Tile::Steel);
    let mut looks = |ticks: std::ops::Range<u32>| {
        let mut tiles: Vec<_> = ticks
            .map(|ticks| {
                battle.shovel_ticks = ticks;
                appearance(&battle, false).tile(x, y)
            })
            .collect();
        tiles.dedup();
        tiles
    };
    assert_eq!(looks(SHOVEL_BLINK_TICKS + 1..16 * HZ), [Tile::Steel]);
    assert_eq!(looks(1..HZ), [Tile::Brick, Tile::Steel, Tile::Brick, Tile::Steel]);
}
