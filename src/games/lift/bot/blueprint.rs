//! The layout that a bot wants, and the edits that lead there from the one that it has.

use crate::games::lift::sim::{Command, Fixture, FloorSet, Lift, Place, Shaft};

/// Moving an end by a floor is as large a change as switching this many stops.
const MOVED_FLOOR_WEIGHT: i32 = 2;

/// A shaft that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WantedShaft {
    pub tower: u8,
    pub lo: u8,
    pub hi: u8,
    pub stops: FloorSet,
    pub express: bool,
    pub double_decker: bool,
}

impl WantedShaft {
    pub fn all_stops(tower: u8, lo: u8, hi: u8) -> Self {
        Self { tower, lo, hi, stops: FloorSet::span(lo, hi), express: false, double_decker: false }
    }

    pub fn pieces(&self) -> u32 {
        u32::from(self.hi - self.lo) + 1
    }

    /// Ending at `top` if it went higher.
    pub fn cut_to(self, top: u8) -> Self {
        let hi = self.hi.min(top);
        let stops = (self.stops & FloorSet::span(self.lo, hi)).with(self.lo).with(hi);
        Self { hi, stops, ..self }
    }

    /// How well a standing shaft would do for it; `None` if it would be no help.
    fn likeness(&self, shaft: &Shaft) -> Option<i32> {
        let overlaps = shaft.tower == self.tower && shaft.lo <= self.hi && self.lo <= shaft.hi;
        overlaps.then(|| {
            let moved = i32::from(self.lo.abs_diff(shaft.lo) + self.hi.abs_diff(shaft.hi));
            let toggled = self.stops.minus(shaft.stops) | shaft.stops.minus(self.stops);
            -MOVED_FLOOR_WEIGHT * moved - toggled.len() as i32
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blueprint {
    pub shafts: Vec<WantedShaft>,
    /// Sky lobbies, escalators and bridges.
    pub fixtures: Vec<Fixture>,
}

impl Blueprint {
    pub fn pieces(&self) -> u32 {
        self.shafts.iter().map(WantedShaft::pieces).sum()
    }

    /// Whether all of a shaft would fit, with pieces to spare.
    pub fn has_room_for(&self, lift: &Lift, draft: WantedShaft, spare_pieces: u32) -> bool {
        let mut plan = self.clone();
        plan.add(lift, draft, 100, FloorSet::EMPTY);
        let is_paid = plan.pieces() + spare_pieces <= lift.pieces() + lift.layout.pieces();
        is_paid && plan.shafts.len() > self.shafts.len()
    }

    /// Adds as much of a shaft, from the bottom up, as pieces, slots and columns allow, unless that is
    /// under `least_percent` of it. If it falls short, its top is one of `ends`.
    pub fn add(&mut self, lift: &Lift, draft: WantedShaft, least_percent: u32, ends: FloorSet) {
        let neighbours = || self.shafts.iter().filter(|other| other.tower == draft.tower);
        let has_slot = |&floor: &u8| {
            let lobby =
                || self.fixtures.contains(&Fixture::SkyLobby(Place::new(draft.tower, floor)));
            let slots = lift.site.slots_on(floor);
            let taken = neighbours().filter(|other| (other.lo..=other.hi).contains(&floor)).count();
            taken < usize::from(slots) || taken == usize::from(slots) && lobby()
        };
        let spare = lift.pieces() + lift.layout.pieces() - self.pieces();
        let longest = spare.min(lift.site.longest_shaft.into()) as usize;
        let reach = (draft.lo..=draft.hi).take(longest).take_while(has_slot);
        let tops = (draft.stops & ends).with(draft.hi);
        let Some(hi) = reach.filter(|&floor| tops.contains(floor)).last() else { return };
        let part = draft.cut_to(hi);
        let worthwhile = hi > draft.lo && part.pieces() * 100 >= draft.pieces() * least_percent;
        if worthwhile && neighbours().count() < lift.site.columns.into() {
            self.shafts.push(part);
        }
    }

    /// For each draft, the standing shaft that becomes it.
    fn pair_up(&self, lift: &Lift) -> Vec<Option<Shaft>> {
        let mut pairs = Vec::with_capacity(self.shafts.len() * lift.layout.shafts.len());
        for (index, draft) in self.shafts.iter().enumerate() {
            let shafts = lift.layout.shafts.iter();
            pairs.extend(shafts.filter_map(|shaft| Some((-draft.likeness(shaft)?, index, shaft))));
        }
        pairs.sort_by_key(|&(unlikeness, ..)| unlikeness);
        let mut paired = vec![None; self.shafts.len()];
        for (_, index, &shaft) in pairs {
            if paired[index].is_none() && !paired.contains(&Some(shaft)) {
                paired[index] = Some(shaft);
            }
        }
        paired
    }

    /// The first edit still to make that the rules accept. Edits that free something come first.
    pub fn next_edit(&self, lift: &Lift) -> Option<Command> {
        let paired = self.pair_up(lift);
        let kept = || self.shafts.iter().zip(&paired).filter_map(|(d, s)| Some((d, (*s)?)));
        let mut wanted = self.fixtures.clone();
        for (draft, shaft) in kept() {
            wanted.extend(draft.express.then_some(Fixture::Express(shaft.id)));
            wanted.extend(draft.double_decker.then_some(Fixture::DoubleDecker(shaft.id)));
        }
        let resize = |shaft: Shaft, lo, hi| {
            ((lo, hi) != (shaft.lo, shaft.hi)).then_some(Command::Resize {
                shaft: shaft.id,
                lo,
                hi,
            })
        };
        let spare = lift.layout.shafts.iter().filter(|&&shaft| !paired.contains(&Some(shaft)));
        let demolish = spare.map(|shaft| Command::Demolish(shaft.id));
        let reshape = kept().filter_map(|(draft, shaft)| resize(shaft, draft.lo, draft.hi));
        let trim = kept().filter_map(|(d, s)| resize(s, d.lo.max(s.lo), d.hi.min(s.hi)));
        let remove = lift.layout.fixtures.iter().filter(|fixture| !wanted.contains(fixture));
        let place = wanted.iter().filter(|&&fixture| !lift.layout.has(fixture));
        let new = self.shafts.iter().zip(&paired).filter(|(_, shaft)| shaft.is_none());
        let build =
            new.map(|(d, _)| Command::Build { lo: d.lo, hi: d.hi, tower: d.tower, column: None });
        let toggle = kept().filter(|(d, s)| (d.lo, d.hi) == (s.lo, s.hi) && d.stops != s.stops);
        demolish
            .chain(reshape)
            .chain(trim)
            .chain(remove.copied().map(Command::Remove))
            .chain(build)
            .chain(place.copied().map(Command::Place))
            .chain(
                toggle.map(|(draft, shaft)| Command::Stops { shaft: shaft.id, stops: draft.stops }),
            )
            .find(|command| lift.check(command).is_ok())
    }
}
