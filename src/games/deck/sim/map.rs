//! An act's map: rooms on a grid, joined by paths that never cross.

use nanoserde::{DeJson, SerBin, SerJson};

use super::content::saved_by_id;
use super::list::Places;
use super::schema::named;
use super::{EncounterId, List, Rules, Tier};
use crate::engine::Rng;

pub const ACT_IDS: [&str; 3] = ["mosswood", "foundry", "summit"];
pub const ROWS: usize = 12;
pub const COLUMNS: usize = 5;
const BOSS_COLUMN: u8 = COLUMNS as u8 / 2;
const TREASURE_ROW: usize = 6;
/// Elites, shops and rests come no earlier.
const FIRST_SPECIAL_ROW: usize = 4;
const TRAILS: usize = 6;
const ROOM_WEIGHTS: [(Room, u32); 5] =
    [(Room::Fight, 52), (Room::Story, 22), (Room::Elite, 17), (Room::Rest, 12), (Room::Shop, 10)];

named! {
    Room {
        Fight = "fight",
        Elite = "elite",
        Story = "event",
        Treasure = "treasure",
        Shop = "shop",
        Rest = "rest",
        Boss = "boss",
    }
}
saved_by_id!(Room, |room| room as u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Node {
    /// `None` where no path passes.
    pub room: Option<Room>,
    /// One bit for each column of the next row that it leads to.
    links: u8,
}

impl Node {
    /// Columns of the next row. The last row's nodes lead to the boss, in the middle column.
    pub fn exits(self) -> impl Iterator<Item = u8> {
        Places(self.links)
    }

    fn room_bit(self) -> u8 {
        self.room.map_or(0, |room| 1 << room as u8)
    }

    fn leads_to(self, column: usize) -> bool {
        self.links >> column & 1 == 1
    }
}

type Row = [Node; COLUMNS];
type Rows = [Row; ROWS];
const STOPS: usize = ROWS + 1;
type Path = List<u8, STOPS>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Map {
    /// From the foot of the act upwards.
    pub rows: Rows,
    pub boss: EncounterId,
    /// The column taken in each row so far, the boss's last.
    pub path: Path,
}

impl Map {
    pub(super) fn generate(rules: &Rules, act: u8) -> Self {
        let bosses: List<_, 8> = EncounterId::of(act, Tier::Boss).collect();
        let boss = *rules.stream("boss", act).pick(&bosses).expect("every act has a boss");
        let mut map = Self { rows: Rows::default(), boss, path: List::default() };
        let mut rng = rules.stream("map", act);
        let mut starts: [usize; COLUMNS] = std::array::from_fn(|column| column);
        rng.shuffle(&mut starts);
        for trail in 0..TRAILS {
            // Three ways in at least, so that the first step is a choice.
            map.lay_trail(starts[if trail < 3 { trail } else { rng.below(4) as usize }], &mut rng);
        }
        map.add_forks(&mut rng);
        map.furnish(&mut rng);
        while !map.holds(Room::Shop) || !map.holds(Room::Elite) {
            map.furnish(&mut rng);
        }
        map
    }

    fn lay_trail(&mut self, mut column: usize, rng: &mut Rng) {
        for row in &mut self.rows[..ROWS - 1] {
            let next = (column + rng.below(3) as usize).wrapping_sub(1);
            let open = next < COLUMNS && !row[next].leads_to(column);
            let next = if open { next } else { column };
            row[column].links |= 1 << next;
            column = next;
        }
        self.rows[ROWS - 1][column].links = 1 << BOSS_COLUMN;
    }

    /// Gives a room with one way out a second where one fits, as trails alone seldom part.
    fn add_forks(&mut self, rng: &mut Rng) {
        for row in 0..ROWS - 1 {
            let (above, nodes) = (self.rows[row + 1], &mut self.rows[row]);
            for column in 0..COLUMNS {
                if !nodes[column].links.is_power_of_two() {
                    continue;
                }
                let (left, right) = (column.wrapping_sub(1), column + 1);
                let sides = if rng.chance(1, 2) { [left, right] } else { [right, left] };
                let fits = |&next: &usize| {
                    above.get(next).is_some_and(|node| node.links != 0)
                        && !nodes[column].leads_to(next)
                        && !nodes[next].leads_to(column)
                };
                if let Some(next) = [column, sides[0], sides[1]].into_iter().find(fits) {
                    nodes[column].links |= 1 << next;
                }
            }
        }
    }

    fn furnish(&mut self, rng: &mut Rng) {
        for row in 0..ROWS {
            // By column, as bits: the rooms that lead to it, and the columns that those lead to.
            let (mut parents, mut forks) = ([0; COLUMNS], [0; COLUMNS]);
            for below in &self.rows[row.saturating_sub(1)] {
                for column in 0..COLUMNS {
                    let leads = u8::from(below.leads_to(column));
                    parents[column] |= leads * below.room_bit();
                    forks[column] |= leads * below.links;
                }
            }
            let mut rolled = [0; COLUMNS];
            for column in Places(bits(|column| self.rows[row][column].links != 0)).map(usize::from)
            {
                let rivals = (0..COLUMNS)
                    .fold(0, |rooms, at| rooms | ((forks[column] >> at & 1) * rolled[at]));
                let node = &mut self.rows[row][column];
                node.room = Some(roll_room(row, parents[column], rivals, rng));
                rolled[column] = node.room_bit();
            }
        }
    }

    fn holds(&self, room: Room) -> bool {
        self.rows.as_flattened().iter().any(|node| node.room == Some(room))
    }

    /// The room that `column` would be in the next row, if a path leads there.
    pub fn next_room(&self, column: u8) -> Option<Room> {
        let (row, column) = (self.path.len(), usize::from(column));
        let linked = |&from: &u8| self.rows[row - 1][usize::from(from)].leads_to(column);
        if row > ROWS || column >= COLUMNS || !self.path.last().is_none_or(linked) {
            return None;
        }
        self.rows.get(row).map_or(Some(Room::Boss), |nodes| nodes[column].room)
    }

    /// The columns that can be entered next.
    pub fn choices(&self) -> impl Iterator<Item = u8> {
        (0..COLUMNS as u8).filter(|&column| self.next_room(column).is_some())
    }

    pub fn is_at_boss(&self) -> bool {
        self.path.is_full()
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        let mut walk = Self { path: List::default(), ..*self };
        for &column in self.path.iter() {
            walk.next_room(column).ok_or("the hero has left the map's paths")?;
            walk.path.push(column);
        }
        if !self.is_at_boss() && self.choices().next().is_none() {
            return Err("the map has a dead end".into());
        }
        Ok(())
    }
}

fn bits(wanted: impl Fn(usize) -> bool) -> u8 {
    (0..COLUMNS).fold(0, |bits, column| bits | u8::from(wanted(column)) << column)
}

/// `rivals` are the other rooms of its forks, as far as they are rolled: a fork should not offer one thing twice.
fn roll_room(row: usize, parents: u8, rivals: u8, rng: &mut Rng) -> Room {
    let bit = |room: Room| 1u8 << room as u8;
    let special = bit(Room::Elite) | bit(Room::Shop) | bit(Room::Rest);
    let too_soon = match row {
        0 => return Room::Fight,
        TREASURE_ROW => return Room::Treasure,
        _ if row == ROWS - 1 => return Room::Rest,
        _ if row == ROWS - 2 => bit(Room::Rest),
        1..FIRST_SPECIAL_ROW => special,
        _ => 0,
    };
    let barred = rivals | too_soon | (parents & special);
    let weights = ROOM_WEIGHTS.iter().map(|&(room, weight)| match barred & bit(room) {
        0 => weight,
        _ => u32::from(room == Room::Fight) * weight / 4,
    });
    ROOM_WEIGHTS[rng.weighted(weights).unwrap_or(0)].0
}
