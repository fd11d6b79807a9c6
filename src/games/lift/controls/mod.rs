//! What a tap, a drag or a long press on the building means. Fingers, the mouse and the key cursor
//! all come here as [`Spot`]s, and leave as commands.

mod change;
mod draft;
mod growth;
mod snaps;
mod spot;

use super::sim::{Command, FloorSet, Item, Lift, Place, Refusal, Shaft, ShaftId};

pub use change::Change;
pub use draft::{Draft, Stroke};
pub use growth::Stretch;
pub use snaps::{Landmark, Snap, snaps};
pub use spot::{Lane, Spot};

/// What the player has chosen, which decides what the next tap does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    Shaft(ShaftId),
    /// Only here does a tap switch a stop, so that none that is meant to dismiss can.
    Stops(ShaftId),
    Rider(u32),
    /// It waits to be put down.
    Item(Item),
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub focus: Focus,
    pub draft: Option<Draft>,
}

impl Controls {
    pub fn selected<'a>(&self, lift: &'a Lift) -> Option<&'a Shaft> {
        let (Focus::Shaft(id) | Focus::Stops(id)) = self.focus else { return None };
        lift.layout.shaft(id)
    }

    /// Starts a drag. Where there is nothing to drag it leaves no draft.
    pub fn grab(&mut self, lift: &Lift, spot: Spot) -> Result<(), Refusal> {
        let Lane::Column(column) = spot.lane else { return Ok(()) };
        let Place { tower, floor } = spot.place;
        let is_selected = |shaft: Shaft| self.selected(lift) == Some(&shaft);
        let paint = |shaft: Shaft| Stroke::Paint { on: !shaft.stops.contains(floor) };
        let (stroke, original, anchor, tip) = match spot.tenant(lift).copied() {
            Some(shaft) if !shaft.passes(spot.place) => return Err(Refusal::ColumnTaken(column)),
            Some(shaft) if self.focus == Focus::Stops(shaft.id) => {
                (paint(shaft), shaft, floor, floor)
            }
            Some(shaft) if floor == shaft.hi => (Stroke::Resize, shaft, shaft.lo, shaft.hi),
            Some(shaft) if floor == shaft.lo => (Stroke::Resize, shaft, shaft.hi, shaft.lo),
            Some(shaft) if is_selected(shaft) => (paint(shaft), shaft, floor, floor),
            Some(_) => return Ok(()),
            None => {
                let stops = FloorSet::span(floor, floor);
                let stub = Shaft { id: 0, tower, column, lo: floor, hi: floor, stops };
                (Stroke::Build, stub, floor, floor)
            }
        };
        if !is_selected(original) {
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
        let touched = spot.and_then(|spot| Some((spot.shaft(lift)?, spot.place.floor)));
        self.focus = match (self.focus, touched) {
            (Focus::Item(item), _) if spot.is_some() => {
                return spot?.fixture(lift, item).map(Command::Place);
            }
            (Focus::Stops(id), Some((shaft, floor))) if shaft.id == id => {
                return Some(Command::Stop { shaft: id, floor, on: !shaft.stops.contains(floor) });
            }
            (Focus::Stops(_), _) | (Focus::Shaft(_), None) => Focus::Nothing,
            (Focus::Shaft(id), Some((shaft, _))) if shaft.id == id => Focus::Stops(id),
            (_, Some((shaft, _))) => Focus::Shaft(shaft.id),
            (_, None) => rider.map(Focus::Rider).unwrap_or_default(),
        };
        None
    }

    /// Lets go of whatever is no longer there.
    pub fn tidy(&mut self, lift: &Lift) {
        let exists = match self.focus {
            Focus::Nothing => true,
            Focus::Shaft(id) | Focus::Stops(id) => lift.layout.shaft(id).is_some(),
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
