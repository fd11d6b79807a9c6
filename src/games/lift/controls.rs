//! What a tap, a drag or a long press on the building means. Fingers, the mouse and the key cursor
//! all come here as [`Spot`]s, and leave as commands.

use super::sim::{
    Command, Fixture, FloorSet, GROUND, Item, Lift, Mounting, Place, Refusal, Shaft, ShaftId,
};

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

    /// Allowed an item that is here back into the hand.
    pub fn removal(self, lift: &Lift) -> Option<Command> {
        let mut items = Item::all();
        items.retain(|item| self.lane != Lane::Gap || matches!(item.mounting(), Mounting::Gap(_)));
        items.sort_by_key(|item| !item.goes_on_a_car());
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

/// What the player has chosen, which decides what the next tap does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    Shaft(ShaftId),
    Rider(u32),
    /// It waits to be put down.
    Item(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Build,
    Resize,
    Paint { on: bool },
}

/// A drag under way. Nothing changes until it is let go, so that one drag is one step of undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub stroke: Stroke,
    /// As it was when the drag began.
    original: Shaft,
    /// The end that stays.
    anchor: u8,
    pub tip: u8,
    /// Why the tip has not followed the finger all the way.
    pub held_back: Option<Refusal>,
}

impl Draft {
    /// As it would be.
    pub fn shaft(&self) -> Shaft {
        let old = self.original;
        let swept = FloorSet::span(self.anchor, self.tip);
        let lo = self.anchor.min(self.tip);
        let hi = self.anchor.max(self.tip);
        let shaft = match self.stroke {
            Stroke::Paint { on: true } => Shaft { stops: old.stops | swept, ..old },
            Stroke::Paint { on: false } => Shaft { stops: old.stops.minus(swept), ..old },
            _ => Shaft { lo, hi, stops: swept.minus(old.span().minus(old.stops)), ..old },
        };
        Shaft { stops: shaft.stops | shaft.ends(), ..shaft }
    }

    pub fn paints(&self) -> bool {
        matches!(self.stroke, Stroke::Paint { .. })
    }

    pub fn command(&self) -> Command {
        let Shaft { id, tower, column, lo, hi, stops } = self.shaft();
        match self.stroke {
            Stroke::Build => Command::Build { lo, hi, tower, column: Some(column) },
            Stroke::Resize => Command::Resize { shaft: id, lo, hi },
            Stroke::Paint { .. } => Command::Stops { shaft: id, stops },
        }
    }

    /// Moves the tip toward a floor, as far as the building and the pieces in hand allow.
    pub fn stretch(&mut self, lift: &Lift, floor: u8) {
        let old = self.original;
        let (lowest, highest, owned) = match self.stroke {
            Stroke::Paint { .. } => {
                self.tip = floor.clamp(old.lo, old.hi);
                return;
            }
            Stroke::Build => (GROUND, lift.building.height(old.tower), 0),
            Stroke::Resize if self.anchor == old.hi => (GROUND, old.hi - 1, old.pieces()),
            Stroke::Resize => (old.lo + 1, lift.building.height(old.tower), old.pieces()),
        };
        let wanted = floor.clamp(lowest, highest);
        let most = lift.site.longest_shaft;
        let length = u32::from(wanted.abs_diff(self.anchor)) + 1;
        let paid = lift.pieces() + owned;
        let reach = paid.min(most.into()).max(2) as u8 - 1;
        self.tip = wanted.clamp(self.anchor.saturating_sub(reach), self.anchor + reach);
        self.held_back = (self.tip != wanted).then(|| match paid < most.into() {
            true => Refusal::NotEnoughPieces { short: length - paid },
            false => Refusal::TooLong { most },
        });
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub focus: Focus,
    pub draft: Option<Draft>,
}

impl Controls {
    pub fn selected<'a>(&self, lift: &'a Lift) -> Option<&'a Shaft> {
        let Focus::Shaft(id) = self.focus else { return None };
        lift.layout.shaft(id)
    }

    /// Starts a drag. Where there is nothing to drag it leaves no draft, and the drag may scroll.
    pub fn grab(&mut self, lift: &Lift, spot: Spot) -> Result<(), Refusal> {
        let Lane::Column(column) = spot.lane else { return Ok(()) };
        let Place { tower, floor } = spot.place;
        // A thumb that lands one floor past an end means that end.
        let near = |shaft: &&Shaft| (shaft.lo - 1..=shaft.hi + 1).contains(&floor);
        let (stroke, original, anchor, tip) = match spot.tenant(lift).filter(near) {
            Some(&shaft) if floor >= shaft.hi => (Stroke::Resize, shaft, shaft.lo, shaft.hi),
            Some(&shaft) if floor <= shaft.lo => (Stroke::Resize, shaft, shaft.hi, shaft.lo),
            Some(&shaft) if self.focus == Focus::Shaft(shaft.id) => {
                (Stroke::Paint { on: !shaft.stops.contains(floor) }, shaft, floor, floor)
            }
            Some(_) => return Ok(()),
            None => {
                let is_free =
                    |&other: &u8| Spot { lane: Lane::Column(other), ..spot }.tenant(lift).is_none();
                let free = (0..lift.site.columns).filter(is_free);
                let nearest = free.min_by_key(|other| other.abs_diff(column));
                let column = nearest.ok_or(Refusal::NoFreeColumn)?;
                let stops = FloorSet::span(floor, floor);
                let stub = Shaft { id: 0, tower, column, lo: floor, hi: floor, stops };
                (Stroke::Build, stub, floor, floor)
            }
        };
        if self.focus != Focus::Shaft(original.id) {
            self.focus = Focus::Nothing;
        }
        self.draft = Some(Draft { stroke, original, anchor, tip, held_back: None });
        Ok(())
    }

    /// Ends a drag. One that has come back to where it began does nothing.
    pub fn release(&mut self) -> Option<Command> {
        self.draft.take().filter(|draft| draft.shaft() != draft.original).map(|d| d.command())
    }

    /// `spot` is `None` off the building, and `rider` is whoever stands nearest.
    pub fn tap(&mut self, lift: &Lift, spot: Option<Spot>, rider: Option<u32>) -> Option<Command> {
        if let (Focus::Item(item), Some(spot)) = (self.focus, spot) {
            return spot.fixture(lift, item).map(Command::Place);
        }
        let touched = spot.and_then(|spot| spot.shaft(lift));
        if let (Some(shaft), Some(Spot { place, lane })) = (self.selected(lift), spot)
            && shaft.passes(place)
            && lane != Lane::Gap
            && touched.map_or(rider.is_none(), |touched| touched == shaft)
        {
            let on = !shaft.stops.contains(place.floor);
            return Some(Command::Stop { shaft: shaft.id, floor: place.floor, on });
        }
        let shaft = touched.map(|shaft| Focus::Shaft(shaft.id));
        self.focus = shaft.or(rider.map(Focus::Rider)).unwrap_or_default();
        None
    }

    /// Lets go of whatever is no longer there.
    pub fn tidy(&mut self, lift: &Lift) {
        let exists = match self.focus {
            Focus::Nothing => true,
            Focus::Shaft(id) => lift.layout.shaft(id).is_some(),
            Focus::Rider(id) => lift.riders().any(|(rider, _)| rider.id == id),
            Focus::Item(item) => lift.items().contains(&item),
        };
        if !exists || lift.is_over() {
            self.focus = Focus::Nothing;
        }
        self.draft.take_if(|draft| {
            let stale = lift.layout.shaft(draft.original.id) != Some(&draft.original);
            lift.is_over() || stale && draft.stroke != Stroke::Build
        });
    }
}
