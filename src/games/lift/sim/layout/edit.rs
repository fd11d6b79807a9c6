//! Edits to the layout: what each would do and cost, and undo.

use super::reversal::Reversal;
use super::{Layout, Shaft, ShaftId};
use crate::games::lift::sim::progress::time::millis;
use crate::games::lift::sim::routing::line::Line;
use crate::games::lift::sim::state::{Pending, Settled};
use crate::games::lift::sim::traffic::Traffic;
use crate::games::lift::sim::{Command, Event, FloorSet, Lift, Mode, Place, Refusal};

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
            Command::Finish if self.mode != Mode::Endless => Err(Refusal::NotEndless),
            Command::Rewind if self.puzzle.is_none() => Err(Refusal::NotAPuzzle),
            Command::Tick | Command::Pick(_) | Command::Undo => Ok(()),
            Command::Finish | Command::Rewind => Ok(()),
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

    pub(in crate::games::lift::sim) fn edit(
        &mut self,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (layout, event) = self.edited(command)?;
        if layout != self.layout {
            if self.undo.len() >= PAUSED_UNDO_STEPS {
                self.undo.remove(0);
            }
            self.undo.push(Reversal::of(&self.layout, &layout));
            events.extend(event);
            self.adopt(layout, events);
        }
        Ok(())
    }

    pub(in crate::games::lift::sim) fn undo(
        &mut self,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut layout = self
            .undo
            .pop()
            .and_then(|edit| edit.applied_to(&self.layout))
            .ok_or(Refusal::NothingToUndo)?;
        // An id that has been in service is never given to another shaft.
        layout.last_id = layout.last_id.max(self.in_service().last_id);
        events.push(Event::Undone);
        self.adopt(layout, events);
        Ok(())
    }

    /// The layout that the clock last moved on.
    pub(in crate::games::lift::sim) fn in_service(&self) -> &Layout {
        self.pending.as_ref().map_or(&self.layout, |pending| &pending.before)
    }

    /// The cars and riders on the present layout.
    pub(in crate::games::lift::sim) fn traffic(&self) -> &Traffic {
        let Some(Pending { before, settled }) = &self.pending else { return &self.traffic };
        let world = (&self.site, &self.building);
        settled.0.get_or_init(|| self.traffic.clone().settled(world, (before, &self.layout)))
    }

    /// The clock is about to move, which makes the edits since it last did final.
    pub(in crate::games::lift::sim) fn make_edits_final(&mut self) {
        if let Some(Pending { before, settled }) = self.pending.take() {
            let traffic = std::mem::take(&mut self.traffic);
            let world = (&self.site, &self.building);
            let settle = || traffic.settled(world, (&before, &self.layout));
            self.traffic = settled.0.into_inner().unwrap_or_else(settle);
        }
        if self.undo.len() > KEPT_UNDO_STEPS {
            self.undo.drain(..self.undo.len() - KEPT_UNDO_STEPS);
        }
    }

    fn adopt(&mut self, layout: Layout, events: &mut Vec<Event>) {
        let replaced = std::mem::replace(&mut self.layout, layout);
        if self.puzzle.is_some() {
            return self.rewind(events);
        }
        let before = self.pending.take().map_or(replaced, |pending| pending.before);
        if before != self.layout {
            let riders = self.traffic.stepping_out(&self.building, (&before, &self.layout));
            events.extend(
                riders.map(|rider| Event::SteppedOut { rider: rider.id, place: rider.place }),
            );
            self.pending = Some(Pending { before, settled: Settled::default() });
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
            Command::Tick
            | Command::Undo
            | Command::Pick(_)
            | Command::Finish
            | Command::Rewind => {
                return Ok((layout, None));
            }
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
                let id = self.layout.last_id + 1;
                let stops = FloorSet::span(lo, hi);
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
}
