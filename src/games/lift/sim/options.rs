//! A sample of the commands that would be accepted now.

use super::{Command, FloorSet, GROUND, Lift, Place};
use crate::engine::Rng;

impl Lift {
    pub(super) fn sample_options(&self) -> Vec<Command> {
        let picks = (0..self.offer.len() as u8).map(Command::Pick);
        let mut options = Vec::new();
        for command in [Command::Tick].into_iter().chain(picks).chain(self.sample_edits()) {
            if !options.contains(&command) && self.check(&command).is_ok() {
                options.push(command);
            }
        }
        options
    }

    /// A few edits of every kind, which change from tick to tick. Some may be refused.
    fn sample_edits(&self) -> Vec<Command> {
        let mut rng = Rng::stream(self.seed, "options", self.tick().into());
        let mut floor = |lo: u8, hi: u8| rng.between(lo.into(), hi.into()) as u8;
        let mut edits = Vec::new();
        let mut fixtures = Vec::new();
        let mut in_hand = self.items();
        in_hand.dedup();
        for tower in 0..self.building.towers.len() as u8 {
            let top = self.building.height(tower);
            let lo = floor(GROUND, top - 1);
            for (lo, hi) in [(GROUND, top), (GROUND, lo + 1), (lo, floor(lo + 1, top))] {
                edits.push(Command::Build { lo, hi, tower, column: None });
            }
            let place = Place::new(tower, lo);
            fixtures.extend(in_hand.iter().filter_map(|item| item.on_floor(place)));
        }
        for shaft in &self.layout.shafts {
            let id = shaft.id;
            let top = self.building.height(shaft.tower);
            let lo = floor(GROUND, shaft.hi - 1);
            let stop = floor(shaft.lo, shaft.hi);
            edits.extend([
                Command::Resize { shaft: id, lo: shaft.lo, hi: top },
                Command::Resize { shaft: id, lo, hi: floor(lo + 1, top) },
                Command::Stop { shaft: id, floor: stop, on: !shaft.stops.contains(stop) },
                Command::Stops { shaft: id, stops: FloorSet::span(shaft.lo, stop) },
                Command::Demolish(id),
            ]);
            fixtures.extend(in_hand.iter().filter_map(|item| item.on_shaft(id)));
        }

        edits.extend(fixtures.into_iter().map(Command::Place));
        edits.extend(self.layout.fixtures.iter().copied().map(Command::Remove));
        edits.extend([Command::Undo, Command::Rewind]);
        edits
    }
}
