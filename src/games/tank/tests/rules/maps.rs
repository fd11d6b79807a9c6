//! The generator: its families, what every map has, and that none comes twice.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::levels::likeness;
use crate::games::tank::sim::{
    BASE_WALL, Biome, Direction, EAGLE, Family, GATES, HULL_HALF, Level, Nodes, Point, Roster,
    SHELL_HALF, SIZE, STARTS, Stops, TILE, Terrain, Tile, generate,
};

/// The first maps of a family in a biome.
fn maps_of(family: Family, biome: Biome, count: usize) -> Vec<Level> {
    let roster = Roster::default();
    let seeds = (0..).filter(|&seed| Family::of(seed, 1) == family);
    seeds.take(count).map(|seed| generate(seed, 1, biome, &roster)).collect()
}

fn assert_fit(level: &Level) {
    let terrain = &level.terrain;
    let open = Nodes::free_of(terrain, Stops::HULL);
    assert_eq!(open.reached_from(STARTS[0]), open, "a place is cut off\n{level}");
    // A truck sets out from either bottom corner.
    let corners = [Point::node(1, SIZE - 1), Point::node(SIZE - 1, SIZE - 1)];
    let places = GATES.iter().chain(&STARTS).chain(&corners);
    assert!(places.into_iter().all(|&at| terrain.fits_hull(at)), "a place is built on\n{level}");
    assert!(BASE_WALL.iter().all(|&(x, y)| terrain.tile(x, y) == Tile::Brick), "{level}");
    for gate in GATES {
        let is_open = |way| terrain.sweep(gate, HULL_HALF, way, 2 * TILE, Stops::HULL).is_none();
        let lines = Direction::CLOCKWISE.into_iter().filter(|&way| is_open(way));
        assert!(lines.count() >= 2, "a gate cannot be shot at\n{level}");
    }
    let steel_under = |aside| {
        let from = GATES[0].moved(Direction::Right, aside * TILE / 2);
        let range = EAGLE.y - from.y - 3 * TILE;
        terrain.sweep(from, SHELL_HALF, Direction::Down, range, Stops::STEEL)
    };
    assert!((-4..=4).all(|aside| steel_under(aside).is_some()), "the eagle is exposed\n{level}");
    let has_steel = |y: &i32| (10..16).any(|x| terrain.tile(x, *y) == Tile::Steel);
    let rows = Vec::from_iter((0..SIZE).filter(has_steel));
    assert!(rows[rows.len() - 1] - rows[0] >= 4, "the steel is not staggered\n{level}");
    for (start, outward) in STARTS.into_iter().zip([Direction::Left, Direction::Right]) {
        for way in [Direction::Up, outward] {
            let cover = terrain.sweep(start, SHELL_HALF, way, SIZE * TILE, Stops::SHELL);
            assert!(cover.is_some_and(|wall| !wall.is_rim), "a start is exposed\n{level}");
        }
    }
    let walls: usize =
        [Tile::Brick, Tile::Steel, Tile::Water].map(|it| terrain.count(it)).iter().sum();
    assert!(walls >= 70, "the map is bare\n{level}");
}

/// `place` gives the seed, stage and first biome of each map.
fn assert_fit_and_unrepeated(count: u32, place: impl Fn(u32) -> (u64, u32, Biome)) {
    let roster = Roster::default();
    let mut seen = HashSet::new();
    for (seed, stage, biome) in (0..count).map(place) {
        let level = generate(seed, stage, biome, &roster);
        assert_fit(&level);
        assert!(seen.insert(level.terrain.rows()), "seed {seed} repeats a map\n{level}");
    }
}

fn across_stages(index: u32) -> (u64, u32, Biome) {
    let seed = u64::from(index / 40);
    (seed, 1 + index % 40, Biome::by_seed(seed))
}

#[test]
fn every_family_in_every_biome_is_connected_safe_and_covered() {
    for (family, biome) in
        Family::ALL.into_iter().flat_map(|it| Biome::iter().map(move |b| (it, b)))
    {
        for level in maps_of(family, biome, 42) {
            assert_fit(&level);
            assert_eq!(Level::parse(&level.to_string(), 1, &Roster::default()), Ok(level));
        }
    }
}

#[test]
fn no_map_comes_twice_in_a_thousand() {
    assert_fit_and_unrepeated(1_000, |seed| (seed.into(), 1, Biome::Grass));
    assert_fit_and_unrepeated(1_000, across_stages);
}

#[test]
#[ignore = "a long sweep"]
fn no_map_comes_twice_in_ten_thousand() {
    for biome in Biome::iter() {
        assert_fit_and_unrepeated(10_000, |seed| (seed.into(), 1, biome));
    }
    assert_fit_and_unrepeated(10_000, across_stages);
    assert_fit_and_unrepeated(10_000, |back| (u64::MAX - u64::from(back), 9_999, Biome::Snow));
}

#[test]
fn a_run_meets_every_family_before_it_meets_one_again() {
    for seed in [0, 7, u64::MAX] {
        let met = Vec::from_iter((1..=8).map(|stage| Family::of(seed, stage)));
        assert!(Family::ALL.iter().all(|family| met.contains(family)));
    }
}

#[test]
fn maps_of_a_family_differ_widely_and_some_families_are_lopsided() {
    let is_mirrored =
        |map: &Terrain| Terrain::places().all(|(x, y)| map.tile(x, y) == map.tile(SIZE - 1 - x, y));
    for family in Family::ALL {
        let maps = maps_of(family, Biome::Grass, 40);
        let pairs = maps.windows(2).map(|pair| likeness(&pair[0].terrain, &pair[1].terrain));
        assert!(pairs.sum::<usize>() / (maps.len() - 1) < 45, "{family:?}");
        let mirrored = maps.iter().filter(|map| is_mirrored(&map.terrain)).count();
        let expected = match family {
            Family::Lake | Family::River | Family::Town => 0..=0,
            Family::Maze | Family::Ridges => 1..=maps.len() - 1,
            Family::Diamond | Family::Districts | Family::Fortress => maps.len()..=maps.len(),
        };
        assert!(expected.contains(&mirrored), "{family:?}");
    }
}
