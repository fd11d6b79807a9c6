//! Edits to the layout: what each costs, why one is refused, and undo.

use super::command::Command;
use super::event::Event;
use super::layout::{Fixture, Item, Layout, Shaft, ShaftId};
use super::line::Line;
use super::place::{FloorSet, GROUND, Place};
use super::refusal::Refusal;
use super::site::MAX_COLUMNS;
use super::state::{Frozen, Lift};
use super::time::millis;

const ESCALATOR_CHAIN: u8 = 3;
/// Undo reaches this far back within one pause, and this far past the clock's moving.
pub const PAUSED_UNDO_STEPS: usize = 256;
const KEPT_UNDO_STEPS: usize = 24;

/// What an edit would do, for the preview of a drag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    /// In pieces. A refund is negative.
    pub cost: i32,
    /// Floors on its way that have no slot left.
    pub full_floors: FloorSet,
    /// Of the shaft as it would be.
    pub round_trip_ms: Option<u32>,
    pub refusal: Option<Refusal>,
}

impl Lift {
    /// Whether an edit would be accepted, without making it.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match *command {
            _ if self.is_over() => Err(Refusal::GameOver),
            Command::Tick if !self.offer.is_empty() => Err(Refusal::PickDue),
            Command::Pick(at) if usize::from(at) >= self.offer.len() => Err(Refusal::NoSuchOffer),
            Command::Undo if !self.can_undo() => Err(Refusal::NothingToUndo),
            Command::Tick | Command::Pick(_) | Command::Undo => Ok(()),
            _ => self.edited(command).map(drop),
        }
    }

    pub fn quote(&self, command: &Command) -> Quote {
        let mut quote = Quote { refusal: self.check(command).err(), ..Quote::default() };
        if let Ok(Some(shaft)) = self.drafted(command) {
            let old = self.layout.shaft(shaft.id);
            quote.cost = shaft.pieces() as i32 - old.map_or(0, Shaft::pieces) as i32;
            let gained = shaft.span().minus(old.map_or(FloorSet::EMPTY, Shaft::span));
            let is_full = |&floor: &u8| self.free_slots(Place::new(shaft.tower, floor)) == 0;
            quote.full_floors = gained.iter().filter(is_full).collect();
            let line = Line::new(shaft, self.site.car_riders, &self.layout.fixtures);
            quote.round_trip_ms = Some(millis(line.round_trip_subticks));
        }
        quote
    }

    pub fn slots(&self, place: Place) -> u8 {
        self.slots_in(&self.layout, place)
    }

    pub fn free_slots(&self, place: Place) -> u8 {
        self.slots(place).saturating_sub(self.layout.slots_taken(place))
    }

    fn slots_in(&self, layout: &Layout, place: Place) -> u8 {
        match place.floor {
            GROUND => self.site.ground_slots,
            _ => self.site.slots + u8::from(layout.has(Fixture::SkyLobby(place))),
        }
    }

    pub(super) fn edit(
        &mut self,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (layout, event) = self.edited(command)?;
        if layout != self.layout {
            if self.undo.len() >= PAUSED_UNDO_STEPS {
                self.undo.remove(0);
            }
            self.undo.push(self.layout.clone());
            events.extend(event);
            self.adopt(layout, events);
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut layout = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
        // An id that has been in service is never given to another shaft.
        let in_service = self.frozen.as_ref().map_or(&self.layout, |frozen| &frozen.layout);
        layout.last_id = layout.last_id.max(in_service.last_id);
        events.push(Event::Undone);
        self.adopt(layout, events);
        Ok(())
    }

    /// The clock is about to move, which makes the edits since it last did final.
    pub(super) fn thaw(&mut self) {
        self.frozen = None;
        self.undo.drain(..self.undo.len().saturating_sub(KEPT_UNDO_STEPS));
    }

    fn adopt(&mut self, layout: Layout, events: &mut Vec<Event>) {
        let before = std::mem::replace(&mut self.layout, layout);
        let traffic = std::mem::take(&mut self.traffic);
        let frozen = self.frozen.take().unwrap_or(Frozen { layout: before, traffic });
        if frozen.layout == self.layout {
            self.traffic = frozen.traffic;
        } else {
            self.traffic = frozen.traffic.clone();
            let (world, change) = ((&self.site, &self.building), (&frozen.layout, &self.layout));
            self.traffic.settle(world, change, events);
            self.frozen = Some(frozen);
        }
    }

    /// The layout after an edit, and the event that tells of it.
    fn edited(&self, command: &Command) -> Result<(Layout, Option<Event>), Refusal> {
        let mut layout = self.layout.clone();
        if let Some(shaft) = self.drafted(command)? {
            match layout.position(shaft.id) {
                Some(index) => layout.shafts[index] = shaft,
                None => {
                    layout.shafts.push(shaft);
                    layout.last_id = shaft.id;
                }
            }
        }
        let event = match *command {
            Command::Build { column, tower, .. } => {
                if column.is_none() && self.free_column(tower).is_none() {
                    return Err(Refusal::NoFreeColumn);
                }
                Event::Built(layout.last_id)
            }
            Command::Resize { shaft, .. } => Event::Resized(shaft),
            Command::Stop { shaft, .. } | Command::Stops { shaft, .. } => {
                Event::StopsChanged(shaft)
            }
            Command::Demolish(id) => {
                layout.shafts.remove(layout.position(id).ok_or(Refusal::NoSuchShaft(id))?);
                layout.fixtures.retain(|fixture| fixture.shaft() != Some(id));
                Event::Demolished(id)
            }
            Command::Place(fixture) => {
                layout.fixtures.push(fixture);
                Event::Placed(fixture)
            }
            Command::Remove(fixture) => {
                let index = layout.fixtures.iter().position(|&placed| placed == fixture);
                layout.fixtures.remove(index.ok_or(Refusal::NotPlaced(fixture.item()))?);
                self.vet(&layout).map_err(|_| Refusal::LobbySlotInUse)?;
                Event::Removed(fixture)
            }
            Command::Tick | Command::Undo | Command::Pick(_) => return Ok((layout, None)),
        };
        self.vet(&layout)?;
        Ok((layout, Some(event)))
    }

    fn free_column(&self, tower: u8) -> Option<u8> {
        let taken =
            |column| self.layout.shafts.iter().any(|s| (s.tower, s.column) == (tower, column));
        (0..self.site.columns).find(|&column| !taken(column))
    }

    /// The shaft that a command would make or change, before any look at slots or pieces.
    fn drafted(&self, command: &Command) -> Result<Option<Shaft>, Refusal> {
        let existing = |id: ShaftId| self.layout.shaft(id).copied().ok_or(Refusal::NoSuchShaft(id));
        let shaft = match *command {
            Command::Build { lo, hi, tower, column } => {
                let column = column.or(self.free_column(tower)).unwrap_or(0);
                let (id, stops) = (self.layout.last_id + 1, FloorSet::span(lo, hi));
                Shaft { id, tower, column, lo, hi, stops }
            }
            Command::Resize { shaft, lo, hi } => {
                let old = existing(shaft)?;
                let stops = FloorSet::span(lo, hi).minus(old.span().minus(old.stops));
                Shaft { lo, hi, stops, ..old }
            }
            Command::Stop { shaft, floor, on } => {
                let old = existing(shaft)?;
                if !old.span().contains(floor) {
                    return Err(Refusal::OutsideShaft(floor));
                }
                if !on && old.ends().contains(floor) {
                    return Err(Refusal::EndsAlwaysStop);
                }
                let stops = if on { old.stops.with(floor) } else { old.stops.without(floor) };
                Shaft { stops, ..old }
            }
            Command::Stops { shaft, stops } => Shaft { stops, ..existing(shaft)? },
            _ => return Ok(None),
        };
        let shaft = Shaft { stops: shaft.stops | shaft.ends(), ..shaft };
        self.vet_shape(&shaft)?;
        Ok(Some(shaft))
    }

    /// Holds a layout to every rule, whether it comes from an edit or from a save.
    pub(super) fn vet(&self, layout: &Layout) -> Result<(), Refusal> {
        for (index, shaft) in layout.shafts.iter().enumerate() {
            self.vet_shape(shaft)?;
            if shaft.pieces() > self.site.longest_shaft.into() {
                return Err(Refusal::TooLong { most: self.site.longest_shaft });
            }
            if shaft.column >= self.site.columns {
                return Err(Refusal::NoSuchColumn(shaft.column));
            }
            let shares = |other: &Shaft| (other.tower, other.column) == (shaft.tower, shaft.column);
            if layout.shafts[..index].iter().any(shares) {
                return Err(Refusal::ColumnTaken(shaft.column));
            }
        }
        for (index, &fixture) in layout.fixtures.iter().enumerate() {
            let item = fixture.item();
            if layout.placed(item) > item.count_in(&self.items_earned) {
                return Err(Refusal::NotInHand(item));
            }
            if layout.fixtures[..index].contains(&fixture) {
                return Err(Refusal::AlreadyPlaced(item));
            }
            self.vet_fixture(layout, fixture)?;
        }
        (0..self.building.towers.len() as u8).try_for_each(|tower| self.vet_core(layout, tower))?;
        match layout.pieces().saturating_sub(self.pieces_earned) {
            0 => Ok(()),
            short => Err(Refusal::NotEnoughPieces { short }),
        }
    }

    fn vet_place(&self, place: Place) -> Result<(), Refusal> {
        match self.building.height(place.tower) {
            0 => Err(Refusal::NoSuchTower(place.tower)),
            _ if !self.building.has(place) => Err(Refusal::NoSuchFloor(place)),
            _ => Ok(()),
        }
    }

    fn vet_shape(&self, shaft: &Shaft) -> Result<(), Refusal> {
        self.vet_place(Place::new(shaft.tower, shaft.lo))?;
        self.vet_place(Place::new(shaft.tower, shaft.hi))?;
        if shaft.lo >= shaft.hi {
            return Err(Refusal::TooShort);
        }
        if let Some(floor) = shaft.stops.minus(shaft.span()).iter().next() {
            return Err(Refusal::OutsideShaft(floor));
        }
        if shaft.ends().minus(shaft.stops).is_empty() {
            Ok(())
        } else {
            Err(Refusal::EndsAlwaysStop)
        }
    }

    fn vet_fixture(&self, layout: &Layout, fixture: Fixture) -> Result<(), Refusal> {
        match fixture {
            Fixture::Express(id) | Fixture::DoubleDecker(id) => {
                layout.shaft(id).map(drop).ok_or(Refusal::NoSuchShaft(id))
            }
            Fixture::SkyLobby(Place { floor: GROUND, .. }) => {
                Err(Refusal::NotAtGround(Item::SkyLobby))
            }
            Fixture::SkyLobby(place) => self.vet_place(place),
            Fixture::Bridge(GROUND) => Err(Refusal::NotAtGround(Item::Bridge)),
            Fixture::Bridge(floor) => {
                [1, 0].into_iter().try_for_each(|tower| self.vet_place(Place::new(tower, floor)))
            }
            Fixture::Escalator(foot) => {
                self.vet_place(foot)?;
                self.vet_place(foot.on(foot.floor + 1))?;
                let above = |step| layout.has(Fixture::Escalator(foot.on(foot.floor + step)));
                if (1..=ESCALATOR_CHAIN).all(above) {
                    return Err(Refusal::EscalatorChain { most: ESCALATOR_CHAIN });
                }
                Ok(())
            }
        }
    }

    fn vet_core(&self, layout: &Layout, tower: u8) -> Result<(), Refusal> {
        // `crowded[n]` holds the floors that more than n shafts pass.
        let mut crowded = [FloorSet::EMPTY; MAX_COLUMNS as usize + 1];
        for shaft in layout.shafts.iter().filter(|shaft| shaft.tower == tower) {
            crowded.iter_mut().fold(shaft.span(), |rising, level| {
                let shared = *level & rising;
                *level = *level | rising;
                shared
            });
        }
        let suspects = crowded[usize::from(self.site.slots)].with(GROUND).iter();
        let overfull = |&floor: &u8| {
            let place = Place::new(tower, floor);
            layout.slots_taken(place) > self.slots_in(layout, place)
        };
        match suspects.filter(overfull).collect() {
            FloorSet::EMPTY => Ok(()),
            floors => Err(Refusal::CoreFull(floors)),
        }
    }
}
