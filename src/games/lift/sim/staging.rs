//! For tests: a building drawn as text, and riders and items that come on demand.

use super::building::Tower;
use super::content::site::Roll;
use super::{Colour, Event, Floor, Item, Lift, Mode, Place, Site};

/// `L` is the lobby, `.` is vacant, and `O`, `R` and `G` are an office, a restaurant and a gym.
fn floor_of(mark: char) -> Floor {
    match mark {
        'L' => Floor::Lobby,
        '.' => Floor::Vacant,
        'O' => Floor::Facility(Colour::Office),
        'R' => Floor::Facility(Colour::Restaurant),
        'G' => Floor::Facility(Colour::Gym),
        _ => panic!("no floor is drawn as {mark:?}"),
    }
}

impl Lift {
    /// Each word is a tower, from the ground up. It never grows, and nobody comes unasked.
    pub fn staged(picture: &str, mode: Mode) -> Self {
        let site = Site {
            name: "Stage".into(),
            pieces: 200,
            growth: Roll { least: 0, most: 0 },
            second_tower_week: None,
            first_rush_week: None,
            ..Site::default()
        };
        let tower = |word: &str| Tower { floors: word.chars().map(floor_of).collect() };
        let mut lift = Self::empty(1, site, mode);
        lift.building.towers = picture.split_whitespace().map(tower).collect();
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
        self.spawn(place, colour, only, &mut events);
        events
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
