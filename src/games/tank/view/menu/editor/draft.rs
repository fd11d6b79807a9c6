//! A stage being edited: brushes, the wave, and undo.

use crate::games::tank::sim::{EAGLE, EnemyId, GATES, Level, Roster, SIZE, STARTS, Tile, Wave};

const UNDO_DEPTH: usize = 200;

pub type Cell = (i32, i32);

#[derive(Clone, Copy)]
pub struct Brush {
    pub tile: Tile,
    /// In tiles: 1, or 2 for a block as wide as a lane.
    pub size: i32,
    /// Paints the other half of the field to match.
    pub mirrored: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tile: Tile::Brick, size: 2, mirrored: false }
    }
}

impl Brush {
    /// The top left tile that it covers at a cell.
    pub fn corner(self, (x, y): Cell) -> Cell {
        (x - x.rem_euclid(self.size), y - y.rem_euclid(self.size))
    }
}

pub struct Draft {
    level: Level,
    undone: Vec<Level>,
    earlier: Vec<Level>,
    /// The stage before the stroke in progress, and the last cell that the stroke reached.
    stroke: Option<(Level, Cell)>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Level::blank())
    }
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self { level, undone: Vec::new(), earlier: Vec::new(), stroke: None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// One step that can be undone. A blank name leaves the old one.
    pub fn replace(&mut self, mut level: Level) {
        self.finish_stroke();
        level.name = Level::tidy_name(&level.name);
        if level.name.is_empty() {
            level.name = self.level.name.clone();
        }
        let before = std::mem::replace(&mut self.level, level);
        self.remember(before);
    }

    /// Starts a stroke, or carries it on to this cell without leaving gaps.
    pub fn paint(&mut self, brush: Brush, to: Cell) {
        let (_, reached) = self.stroke.get_or_insert_with(|| (self.level.clone(), to));
        let from = std::mem::replace(reached, to);
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let between = |from: i32, to: i32| from + (to - from) * step / steps;
            let (left, top) = brush.corner((between(from.0, to.0), between(from.1, to.1)));
            for index in 0..brush.size * brush.size {
                let x = left + index % brush.size;
                let y = top + index / brush.size;
                let twin = if brush.mirrored { SIZE - 1 - x } else { x };
                for x in [x, twin].into_iter().filter(|&x| !is_reserved((x, y))) {
                    self.level.terrain.set(x, y, brush.tile);
                }
            }
        }
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn finish_stroke(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.remember(before);
        }
    }

    pub fn cancel_stroke(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.level = before;
        }
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn history(&self) -> (bool, bool) {
        (!self.earlier.is_empty(), !self.undone.is_empty())
    }

    pub fn undo(&mut self) {
        self.finish_stroke();
        if let Some(level) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.level, level));
        }
    }

    pub fn redo(&mut self) {
        self.finish_stroke();
        if let Some(level) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.level, level));
        }
    }

    /// One tank more or fewer of a kind. The cheapest other kind that can makes up the twenty.
    pub fn adjust_wave(&mut self, roster: &Roster, kind: EnemyId, more: bool) {
        let count = |id| self.level.wave.count(id);
        let others = roster.iter().filter(|def| def.id != kind && (!more || count(def.id) > 0));
        let Some(other) = others.min_by_key(|def| def.points) else { return };
        let gains = if more { kind } else { other.id };
        let loses = if more { other.id } else { kind };
        if count(loses) == 0 {
            return;
        }
        let group = |id| (count(id) + u32::from(id == gains) - u32::from(id == loses), id);
        let groups = roster.iter().map(|def| group(def.id)).filter(|&(count, _)| count > 0);
        if let Ok(wave) = Wave::new(groups.collect()) {
            self.replace(Level { wave, ..self.level.clone() });
        }
    }

    fn remember(&mut self, before: Level) {
        if before != self.level {
            self.undone.clear();
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH));
        }
    }
}

/// Whether a gate, a start or the eagle stands on this tile, which play would clear anyway.
fn is_reserved((x, y): Cell) -> bool {
    let nodes = GATES.iter().chain(&STARTS).chain([&EAGLE]).map(|at| at.nearest_node());
    nodes.into_iter().any(|node| (0..2).contains(&(node.0 - x)) && (0..2).contains(&(node.1 - y)))
}
