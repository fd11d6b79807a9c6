//! A drag under way: the shaft that it would leave, and how far it may go.

use crate::games::lift::sim::{Command, FloorSet, GROUND, Lift, Refusal, Shaft};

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
    pub original: Shaft,
    /// The end that stays.
    pub anchor: u8,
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
