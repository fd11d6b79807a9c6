//! An act's map: rooms on a grid, joined by paths that never cross.

use enum_map::Enum;
use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::content::spelled;
use super::list::Places;
use super::{EncounterId, List, Rules, Set, Tier};
use crate::engine::Rng;

pub const ROWS: usize = 12;
pub const COLUMNS: usize = 5;
const BOSS_COLUMN: u8 = COLUMNS as u8 / 2;
const TREASURE_ROW: usize = 6;
/// Elites, shops and rests come no earlier.
const FIRST_SPECIAL_ROW: usize = 4;
const TRAILS: usize = 6;
const ROOM_WEIGHTS: [(Room, u32); 5] =
    [(Room::Fight, 52), (Room::Story, 22), (Room::Elite, 17), (Room::Rest, 12), (Room::Shop, 10)];

/// A fight that a fork already offers is this many times less likely; no other room is repeated.
const REPEATED_FIGHT_RARITY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Room {
    Fight,
    Elite,
    #[strum(serialize = "event")]
    Story,
    Treasure,
    Shop,
    Rest,
    Boss,
}
spelled!(Room);

impl Room {
    /// It never comes early, nor twice running.
    fn is_special(self) -> bool {
        matches!(self, Self::Elite | Self::Shop | Self::Rest)
    }
}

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
        let bosses = EncounterId::of(act, Tier::Boss);
        let boss = *rules.stream("boss", act).pick(bosses).expect("every act has a boss");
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
            let above = self.rows[row + 1];
            let nodes = &mut self.rows[row];
            for column in 0..COLUMNS {
                if !nodes[column].links.is_power_of_two() {
                    continue;
                }
                let left = column.wrapping_sub(1);
                let right = column + 1;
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
            for column in 0..COLUMNS {
                if self.rows[row][column].links != 0 {
                    let room = fixed_room(row)
                        .unwrap_or_else(|| roll_room(row, self.repeats(row, column), rng));
                    self.rows[row][column].room = Some(room);
                }
            }
        }
    }

    /// The rooms that this one would repeat: a special one before it, or another that its forks offer.
    fn repeats(&self, row: usize, column: usize) -> Set<Room> {
        let mut rooms = Set::default();
        for parent in self.rows[row - 1].iter().filter(|parent| parent.leads_to(column)) {
            rooms.extend(parent.room.filter(|room| room.is_special()));
            let rolled = parent.exits().map(usize::from).filter(|&rival| rival < column);
            rooms.extend(rolled.filter_map(|rival| self.rows[row][rival].room));
        }
        rooms
    }

    fn holds(&self, room: Room) -> bool {
        self.rows.as_flattened().iter().any(|node| node.room == Some(room))
    }

    /// The room that `column` would be in the next row, if a path leads there.
    pub fn next_room(&self, column: u8) -> Option<Room> {
        let row = self.path.len();
        let column = usize::from(column);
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

fn fixed_room(row: usize) -> Option<Room> {
    match row {
        0 => Some(Room::Fight),
        TREASURE_ROW => Some(Room::Treasure),
        _ if row == ROWS - 1 => Some(Room::Rest),
        _ => None,
    }
}

fn roll_room(row: usize, repeats: Set<Room>, rng: &mut Rng) -> Room {
    let weights = ROOM_WEIGHTS.map(|(room, weight)| match room {
        Room::Fight if repeats.contains(room) => weight / REPEATED_FIGHT_RARITY,
        _ if repeats.contains(room) => 0,
        _ if room.is_special() && row < FIRST_SPECIAL_ROW => 0,
        // The row above is all rests.
        Room::Rest if row == ROWS - 2 => 0,
        _ => weight,
    });
    ROOM_WEIGHTS[rng.weighted(weights.into_iter()).unwrap_or(0)].0
}
