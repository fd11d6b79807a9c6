//! The family of districts: each biome's own set, drawn by hand and mirrored about a spine of steel.
//!
//! They are drawn in blocks of 2x2 tiles. The marks are the level format's, `^ v < >` for the half
//! of a block that is brick, and `*` for the biome's ground cover.

use super::plan::Plan;
use crate::games::tank::sim::{Biome, Tile};

/// In tiles.
const WIDTH: i32 = 10;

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

impl Plan {
    pub fn districts(&mut self) {
        self.is_mirrored = true;
        let districts = match self.biome {
            Biome::Grass => GRASS,
            Biome::Snow => SNOW,
            Biome::Industrial => INDUSTRIAL,
        };
        let mut districts = districts.to_vec();
        self.rng.shuffle(&mut districts);
        let bands = BANDS[self.rng.below(BANDS.len() as u32) as usize];
        for ((top, height), district) in bands.into_iter().zip(districts) {
            let flip_x = self.rng.chance(1, 2);
            let flip_y = self.rng.chance(1, 2);
            for y in 0..height * 2 {
                // A band of four repeats its district's middle row.
                let row = if y / 2 == height - 1 { 2 } else { (y / 2).min(1) } * 2 + y % 2;
                for x in 0..WIDTH {
                    let from_x = if flip_x { WIDTH - 1 - x } else { x };
                    let from_y = if flip_y { 5 - row } else { row };
                    self.set(x, top * 2 + y, self.tile_of(&district, from_x, from_y));
                }
            }
        }
        let spine = SPINES[self.rng.below(SPINES.len() as u32) as usize];
        for y in 0..20 {
            (0..3).for_each(|x| self.set(WIDTH + x, y + 2, self.tile_of(&spine, x, y)));
        }
    }

    fn tile_of(&self, blocks: &[&str], x: i32, y: i32) -> Tile {
        let half = |is_brick| if is_brick { Tile::Brick } else { Tile::Ground };
        match blocks[y as usize / 2].as_bytes()[x as usize / 2] {
            b'^' => half(y % 2 == 0),
            b'v' => half(y % 2 == 1),
            b'<' => half(x % 2 == 0),
            b'>' => half(x % 2 == 1),
            b'*' => self.cover(),
            mark => Tile::from_mark(mark.into()).unwrap_or(Tile::Ground),
        }
    }
}
