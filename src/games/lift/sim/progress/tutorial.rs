//! The tutorial's small building, and what passes each of its lessons.

use super::trips::Trip;
use crate::games::lift::sim::Colour::{Office, Restaurant};
use crate::games::lift::sim::Floor::{Facility, Home, Lobby, Vacant};
use crate::games::lift::sim::building::{Tower, Venue};
use crate::games::lift::sim::{Event, Fixture, Floor, Item, Lesson, Lift, Place, Site};

const LOWER_FLOORS: [Floor; 6] =
    [Lobby, Home(Office), Vacant, Vacant, Home(Office), Facility(Office)];
const UPPER_FLOORS: [Floor; 5] =
    [Vacant, Home(Office), Vacant, Home(Restaurant), Facility(Restaurant)];
/// No shaft may be longer, so the upper floors can only be reached by changing.
const SHAFT_FLOORS: u8 = LOWER_FLOORS.len() as u8;
const RIDERS_A_LESSON: u32 = 3;
/// Where the two shafts meet.
const JOINT: Place = Place::new(0, SHAFT_FLOORS);
/// Too many for a plain floor, and few enough for a sky lobby.
const CROWD: u32 = 11;

impl Lift {
    pub(in crate::games::lift::sim) fn begin_tutorial(&mut self) {
        self.site = Site {
            name: "Tutorial".into(),
            longest_shaft: SHAFT_FLOORS,
            commuter_percent: 60,
            ..Site::default()
        };
        self.pieces_earned = SHAFT_FLOORS.into();
        self.building.towers = vec![Tower { floors: LOWER_FLOORS.to_vec() }];
        self.building.venues = vec![Venue { colour: Office, popularity: 1 }];
        self.lesson = Some(Lesson::Build);
    }

    pub(in crate::games::lift::sim) fn advance_lesson(&mut self, events: &mut Vec<Event>) {
        let skips_a_floor = || self.layout.shafts.iter().any(|shaft| shaft.stops != shaft.span());
        self.lesson = Some(match self.lesson {
            Some(Lesson::Build) if self.traffic.delivered >= RIDERS_A_LESSON => Lesson::Toggle,
            Some(Lesson::Toggle) if skips_a_floor() => {
                self.add_upper_floors(events);
                Lesson::Transfer
            }
            Some(Lesson::Transfer) if self.traffic.transferred >= RIDERS_A_LESSON => {
                self.items_earned.push(Item::SkyLobby);
                Lesson::Lobby
            }
            Some(Lesson::Lobby) if !self.layout.has(Fixture::SkyLobby(JOINT)) => {
                return self.crowd_the_joint(events);
            }
            Some(Lesson::Lobby) if self.timer_permille(JOINT) == 0 => Lesson::Done,
            _ => return,
        });
        events.push(Event::LessonPassed);
    }

    fn crowd_the_joint(&mut self, events: &mut Vec<Event>) {
        if self.waiting_at(JOINT) < CROWD {
            self.spawn(Trip::to_any(JOINT, Restaurant), events);
        }
    }

    fn add_upper_floors(&mut self, events: &mut Vec<Event>) {
        self.building.towers[0].floors = [&LOWER_FLOORS[..], &UPPER_FLOORS].concat();
        self.building.venues.push(Venue { colour: Restaurant, popularity: 3 });
        self.pieces_earned += u32::from(SHAFT_FLOORS);
        self.traffic.transferred = 0;
        events.push(Event::Grew { tower: 0, lo: SHAFT_FLOORS + 1, hi: self.building.height(0) });
        self.reconnect();
    }
}
