//! For tests: a building drawn as text, and riders and items that come on demand.

use super::content::forms::Form;
use super::content::site::Roll;
use super::progress::trips::Trip;
use super::{Colour, Event, Item, Lift, Mode, Place, Site};

impl Lift {
    /// The picture is as in a puzzle's file. It never grows, and nobody comes unasked.
    pub fn staged(picture: &str, mode: Mode) -> Self {
        let site = Site {
            name: "Stage".into(),
            pieces: 200,
            growth: Roll { least: 0, most: 0 },
            second_tower_week: None,
            first_rush_week: None,
            ..Site::default()
        };
        let mut lift = Self::empty(1, site, mode);
        lift.building.towers.read(picture).unwrap();
        lift.reconnect();
        lift
    }

    pub fn grant(&mut self, item: Item) {
        self.items_earned.push(item);
    }

    /// It comes as any rider does, once the clock has made the edits final.
    pub fn add_rider(&mut self, place: Place, colour: Colour, only: Option<Place>) -> Vec<Event> {
        let mut events = Vec::new();
        self.make_edits_final();
        self.spawn(Trip { only, ..Trip::to_any(place, colour) }, &mut events);
        events
    }

    pub fn add_bed(&mut self, place: Place, colour: Colour) {
        self.make_edits_final();
        self.spawn(Trip { is_bed: true, ..Trip::to_any(place, colour) }, &mut Vec::new());
    }

    /// New riders take their colour from a venue, so with none, none come.
    pub fn stop_spawning(&mut self) {
        self.building.venues.clear();
        self.announcements.clear();
        self.site.growth = Roll { least: 0, most: 0 };
        self.site.second_tower_week = None;
        self.site.first_rush_week = None;
        self.rush = None;
    }
}
