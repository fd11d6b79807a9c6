//! Endless stages: districts from each biome's own set, mirrored about a spine of staggered steel.
//!
//! The plan is 13x13 blocks of 2x2 tiles. Its marks are the level format's, and `^ v < >` for the
//! half of a block that is brick.

use super::{Biome, Level};
use crate::engine::Rng;
use crate::games::tank::sim::content::endless_wave;
use crate::games::tank::sim::{
    Direction, GATES, Nodes, Roster, STARTS, Stops, TILE, Terrain, Tile,
};

const BLOCKS: i32 = 13;
const DISTRICT_WIDTH: i32 = 5;

/// Three rows of five blocks.
type District = [&'static str; 3];

const GRASS: &[District] = &[
    ["%%.#.", "%~.#.", "~~.##"],
    [".###.", ".#%#.", ".#%#."],
    ["%%%..", "%#%%.", ".%%#."],
    ["~~.~~", "%...%", "##.##"],
    [".#.#%", ".#.#%", "%#.@."],
    ["..%%#", "#%~~%", "#.%%."],
    ["##v..", "%%#.#", "%%^.#"],
    [".v#v.", "%###%", ".^#^."],
    ["%.##.", "~%.#.", "~~%.."],
    ["#%#%#", ".%.%.", "#%#%#"],
];
const SNOW: &[District] = &[
    [".---.", "--#--", ".---."],
    ["##-##", "-----", "#@-##"],
    ["--.#.", "~--#.", "~~-##"],
    ["-#-#-", "-#-#-", "-@-#-"],
    ["%.---", "##-~-", ".#---"],
    [".###.", "-----", "v-@-v"],
    ["#---#", "##-##", "%#-#%"],
    ["---##", "-@--#", "---.%"],
    ["<--->", "#-#-#", "<--->"],
];
const INDUSTRIAL: &[District] = &[
    [".@#@.", ".###.", ".@#@."],
    ["@@.##", "#...#", "##.@@"],
    [".#.#.", ".@.@.", ".#.#."],
    ["###@.", "~~.#.", "~~.##"],
    ["@.v.@", ".>#<.", "@.^.@"],
    [".@@#.", "...#.", "##.@."],
    ["#@#.#", "....#", "#.##@"],
    ["v.@.v", "#.#.#", "@.#.@"],
    [".~~~.", ".#@#.", ".^.^."],
];

/// The middle three columns, rows 1 to 10. Steel alternates between the centre and its sides.
const SPINES: [[&str; 10]; 5] = [
    ["...", "*#*", ".@.", "...", "*.*", "@.@", "...", ".@.", "...", "^#^"],
    ["v.v", "#.#", "...", ".@.", "...", "@*@", "*.*", "...", "#@#", "..."],
    ["...", "#@#", "...", "***", "@.@", "...", ".@.", ".#.", "...", "v#v"],
    [".#.", "...", "@.@", "...", "*@*", "*#*", "...", "@.@", "...", ".#."],
    ["***", ".@.", ".#.", "...", "@#@", "...", "*@*", "...", "#.#", "..."],
];

/// The top row and the height of each band of districts. Rows between bands are crossroads.
const BANDS: [[(i32, i32); 3]; 4] = [
    [(1, 3), (5, 3), (9, 3)],
    [(1, 4), (6, 3), (9, 3)],
    [(1, 3), (4, 4), (9, 3)],
    [(1, 3), (5, 4), (9, 3)],
];

/// An endless stage, in a run whose first stage has the biome `first`.
pub fn generate(seed: u64, stage: u32, first: Biome, roster: &Roster) -> Level {
    let biome = first.at_stage(stage);
    let mut rng = Rng::stream(seed, "tank map", stage.into());
    let terrain = loop {
        let terrain = lay_out(biome, &mut rng);
        if is_one_piece(&terrain) && shelters_starts(&terrain) {
            break terrain;
        }
    };
    let place = match biome {
        Biome::Grass => "Meadow",
        Biome::Snow => "Tundra",
        Biome::Industrial => "Foundry",
    };
    let wave = endless_wave(roster, stage, &mut Rng::stream(seed, "tank wave", stage.into()));
    Level { name: format!("{place} {stage}"), wave, terrain }
}

fn lay_out(biome: Biome, rng: &mut Rng) -> Terrain {
    let (districts, filler) = match biome {
        Biome::Grass => (GRASS, '%'),
        Biome::Snow => (SNOW, '-'),
        Biome::Industrial => (INDUSTRIAL, '.'),
    };
    let mut districts = districts.to_vec();
    rng.shuffle(&mut districts);
    let mut terrain = Terrain::with_base();
    let bands = BANDS[rng.below(BANDS.len() as u32) as usize];
    for ((top, height), district) in bands.into_iter().zip(districts) {
        let flip_x = rng.chance(1, 2);
        let flip_y = rng.chance(1, 2);
        for (x, y) in (0..height).flat_map(|y| (0..DISTRICT_WIDTH * 2).map(move |x| (x, y))) {
            // A band of four repeats its district's middle row.
            let row = if y == height - 1 { 2 } else { y.min(1) };
            for half in 0..2 {
                let from_x = if flip_x { DISTRICT_WIDTH * 2 - 1 - x } else { x };
                let from_y = if flip_y { 5 - (row * 2 + half) } else { row * 2 + half };
                let tile = tile_of(&district, from_x, from_y, filler);
                set_mirrored(&mut terrain, x, (top + y) * 2 + half, tile);
            }
        }
    }
    let spine = SPINES[rng.below(SPINES.len() as u32) as usize];
    for (x, y) in (0..20).flat_map(|y| (0..3).map(move |x| (x, y))) {
        set_mirrored(&mut terrain, DISTRICT_WIDTH * 2 + x, y + 2, tile_of(&spine, x, y, filler));
    }
    // Each start has a way out, and cover against a shot along the bottom row.
    for (x, y) in [(8, 22), (9, 22), (8, 23), (9, 23)] {
        set_mirrored(&mut terrain, x, y, Tile::Ground);
    }
    for (x, y) in [(4, 24), (5, 24), (4, 25), (5, 25)] {
        set_mirrored(&mut terrain, x, y, Tile::Brick);
    }
    terrain
}

/// The tile at (x, y) of a plan drawn in blocks, where `*` is the biome's own ground cover.
fn tile_of(plan: &[&str], x: i32, y: i32, filler: char) -> Tile {
    let half = |is_brick| if is_brick { '#' } else { '.' };
    let mark = match plan[y as usize / 2].as_bytes()[x as usize / 2] {
        b'^' => half(y % 2 == 0),
        b'v' => half(y % 2 == 1),
        b'<' => half(x % 2 == 0),
        b'>' => half(x % 2 == 1),
        b'*' => filler,
        mark => mark.into(),
    };
    Tile::from_mark(mark).unwrap_or(Tile::Ground)
}

fn set_mirrored(terrain: &mut Terrain, x: i32, y: i32, tile: Tile) {
    terrain.set(x, y, tile);
    terrain.set(BLOCKS * 2 - 1 - x, y, tile);
}

/// Whether a hull can drive to every gate, start and open spot without breaking a brick.
fn is_one_piece(terrain: &Terrain) -> bool {
    let open = Nodes::free_of(terrain, Stops::HULL);
    open.reached_from(STARTS[0]) == open
        && GATES.iter().chain(&STARTS).all(|at| open.has(at.nearest_node()))
}

/// Whether a wall keeps a shot from the top row off each start.
fn shelters_starts(terrain: &Terrain) -> bool {
    let range = STARTS[0].y - 2 * TILE;
    STARTS
        .iter()
        .all(|&start| terrain.sweep(start, 1, Direction::Up, range, Stops::SHELL).is_some())
}
