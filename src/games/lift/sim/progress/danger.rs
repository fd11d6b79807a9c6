//! Overflowing floors: their timers, the loss, and its cause.

use super::time::HZ;
use crate::games::lift::sim::state::Alarm;
use crate::games::lift::sim::{Cause, Colour, Event, Lift, Loss, Mode, Place, Rider};

const DRAIN_SPEED: u32 = 2;
const SCARE_TICKS: u32 = 5 * HZ;

impl Lift {
    /// More than this many waiting fills the floor's timer.
    pub fn queue_limit(&self, place: Place) -> u32 {
        let site = &self.site;
        let limit =
            if site.is_ground(place.floor) { site.ground_queue_limit } else { site.queue_limit };
        u32::from(limit) * (100 + self.traffic().network.extra_queue_percent(place)) / 100
    }

    pub fn timer_ticks(&self) -> u32 {
        u32::from(self.site.timer_seconds) * HZ
    }

    /// The floors whose queue is at three quarters of its limit, or more.
    pub fn crowded_places(&self) -> impl Iterator<Item = Place> {
        let crowds = self.traffic().calls.crowds.iter().zip(0..);
        let places = crowds.flat_map(|(crowd, tower)| {
            crowd.floors.iter().map(move |floor| Place::new(tower, floor))
        });
        places.filter(|&place| self.waiting_at(place) * 4 >= self.queue_limit(place) * 3)
    }

    /// Those who count towards a floor's limit.
    pub fn crowd_at(&self, place: Place) -> u32 {
        self.waiting_at(place) + self.diverted_at(place)
    }

    /// Those whom edits have sent off from a floor. While its timer runs, those on their way to it count
    /// too, or it would drain each time that a bounced crowd turned back.
    fn diverted_at(&self, place: Place) -> u32 {
        let is_timed = || self.alarms.iter().any(|alarm| alarm.place == place);
        let diverted = self.traffic().diverted();
        diverted.filter(|it| it.rider.place == place || it.to == place && is_timed()).count() as u32
    }

    fn overflows(&self, place: Place) -> bool {
        self.crowd_at(place) > self.queue_limit(place)
    }

    pub(in crate::games::lift::sim) fn advance_timers(&mut self, events: &mut Vec<Event>) {
        self.start_timers(events);
        let full = self.timer_ticks();
        for index in (0..self.alarms.len()).rev() {
            let Alarm { place, filled_ticks } = self.alarms[index];
            let filled_ticks = if self.overflows(place) {
                (filled_ticks + 1).min(full)
            } else {
                filled_ticks.saturating_sub(DRAIN_SPEED)
            };
            self.alarms[index].filled_ticks = filled_ticks;
            if filled_ticks >= SCARE_TICKS {
                self.history.first_scare_tick.get_or_insert(self.traffic.tick);
            }
            if filled_ticks == 0 {
                self.alarms.remove(index);
                events.push(Event::TimerCleared(place));
            } else if filled_ticks == full && self.mode == Mode::Classic && self.loss.is_none() {
                let waiting = self.crowd_at(place);
                self.loss = self.cause_at(place).map(|cause| Loss { place, waiting, cause });
                events.push(Event::Lost(place));
            }
        }
    }

    fn start_timers(&mut self, events: &mut Vec<Event>) {
        for (joined, tower) in std::mem::take(&mut self.traffic.calls.joined).iter().zip(0..) {
            for floor in joined.iter() {
                let place = Place::new(tower, floor);
                if self.overflows(place) && self.alarms.iter().all(|alarm| alarm.place != place) {
                    self.alarms.push(Alarm { place, filled_ticks: 0 });
                    events.push(Event::TimerStarted(place));
                }
            }
        }
    }

    /// The commonest trouble among those who wait on a floor.
    fn cause_at(&self, place: Place) -> Option<Cause> {
        let crowd = self.traffic.waiting.iter().filter(|rider| rider.place == place);
        let full_lines: Vec<_> = crowd.clone().filter(|r| r.left_behind).map(Rider::call).collect();
        let trouble = |rider: &Rider| {
            let Some(leg) = rider.leg else { return Cause::NoRoute(rider.colour) };
            let shaft = self.layout.shafts[usize::from(leg.line)].id;
            match rider {
                Rider { only: Some(_), colour, .. } if Colour::FACILITIES.contains(colour) => {
                    Cause::Rush(*colour)
                }
                Rider { rides: 1.., .. } => Cause::Changing(shaft),
                _ if full_lines.contains(&rider.call()) => Cause::FullCars(shaft),
                _ => Cause::LongWait(shaft),
            }
        };
        let diverted = (0..self.diverted_at(place)).map(|_| Cause::Diverted);
        let causes: Vec<_> = crowd.map(trouble).chain(diverted).collect();
        causes.iter().copied().max_by_key(|cause| {
            let same_kind = causes.iter().filter(|other| other.name() == cause.name());
            (same_kind.clone().count(), same_kind.filter(|&other| other == cause).count())
        })
    }
}
