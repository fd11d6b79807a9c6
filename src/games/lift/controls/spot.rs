//! A place on the building that input can point at, and what stands there.

use crate::engine::Order;
use crate::games::lift::sim::{Command, Fixture, Item, Lift, Mounting, Place, Shaft};

/// A part of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Rooms,
    Column(u8),
    /// The air between the towers.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub lane: Lane,
}

impl Spot {
    /// The shaft that has this column, whether or not it reaches this floor.
    pub fn tenant(self, lift: &Lift) -> Option<&Shaft> {
        let holds = |shaft: &&Shaft| {
            (shaft.tower, Lane::Column(shaft.column)) == (self.place.tower, self.lane)
        };
        lift.layout.shafts.iter().find(holds)
    }

    pub fn shaft(self, lift: &Lift) -> Option<&Shaft> {
        self.tenant(lift).filter(|shaft| shaft.passes(self.place))
    }

    /// Where an item would go if it were put down here.
    pub fn fixture(self, lift: &Lift, item: Item) -> Option<Fixture> {
        let place = self.place;
        let below_roof = lift.building.height(place.tower).saturating_sub(1);
        match item.mounting() {
            Mounting::Car(_) => item.on_shaft(self.shaft(lift)?.id),
            Mounting::Flight(_) => item.on_floor(place.on(place.floor.min(below_roof))),
            Mounting::Floor(_) | Mounting::Gap(_) => item.on_floor(place),
        }
    }

    /// Takes an item that is here back into the hand.
    pub fn removal(self, lift: &Lift) -> Option<Command> {
        let mut items = Item::all();
        items.retain(|item| self.lane != Lane::Gap || matches!(item.mounting(), Mounting::Gap(_)));
        items.order_by_key(|item| !item.goes_on_a_car());
        let flights = items.iter().filter(|item| matches!(item.mounting(), Mounting::Flight(_)));
        let from_below =
            flights.filter_map(|item| item.on_floor(self.place.on(self.place.floor - 1)));
        let mut here = items.iter().filter_map(|&item| self.fixture(lift, item)).chain(from_below);
        here.find(|&fixture| lift.layout.has(fixture)).map(Command::Remove)
    }

    /// What a long press here does.
    pub fn demolition(self, lift: &Lift) -> Option<Command> {
        self.shaft(lift).map(|shaft| Command::Demolish(shaft.id)).or_else(|| self.removal(lift))
    }
}
