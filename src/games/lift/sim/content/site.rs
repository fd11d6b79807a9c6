//! Sites: the numbers that make one building play unlike another.

use nanoserde::{DeJson, SerBin, SerJson};

use super::setting::Setting;
use super::site_error::SiteFault;
use crate::games::lift::sim::{Colour, GROUND, Item, MAX_FLOORS};

const MAX_COLUMNS: u8 = 8;

/// The least and the most of a weekly roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Roll {
    pub least: u8,
    pub most: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Site {
    pub name: String,
    pub floors: u8,
    pub top_floor: u8,
    pub growth: Roll,
    pub pieces: u8,
    pub weekly_pieces: Roll,
    pub columns: u8,
    pub slots: u8,
    pub ground_slots: u8,
    pub longest_shaft: u8,
    pub car_riders: u8,
    pub queue_limit: u8,
    pub ground_queue_limit: u8,
    pub timer_seconds: u8,
    pub demand_percent: u8,
    pub commuter_percent: u8,
    pub second_tower_week: Option<u8>,
    pub second_tower_floors: u8,
    pub first_rush_week: Option<u8>,
    pub rush_every_weeks: u8,
    /// Riders that a rush adds, against the usual number.
    pub rush_percent: u8,
    /// In the order of their opening.
    pub facilities: Vec<Colour>,
    pub items: Vec<Item>,
}

impl Default for Site {
    fn default() -> Self {
        Self {
            name: String::new(),
            floors: 10,
            top_floor: MAX_FLOORS,
            growth: Roll { least: 2, most: 4 },
            pieces: 12,
            weekly_pieces: Roll { least: 10, most: 14 },
            columns: 6,
            slots: 3,
            ground_slots: 4,
            longest_shaft: MAX_FLOORS,
            car_riders: 6,
            queue_limit: 8,
            ground_queue_limit: 12,
            timer_seconds: 45,
            demand_percent: 100,
            commuter_percent: 25,
            second_tower_week: Some(8),
            second_tower_floors: 10,
            first_rush_week: Some(4),
            rush_every_weeks: 2,
            rush_percent: 40,
            facilities: vec![
                Colour::Office,
                Colour::Restaurant,
                Colour::Gym,
                Colour::Shop,
                Colour::Cinema,
                Colour::Garden,
            ],
            items: Item::all(),
        }
    }
}

impl Site {
    /// Before any item.
    pub fn slots_on(&self, floor: u8) -> u8 {
        if floor == GROUND { self.ground_slots } else { self.slots }
    }

    /// Each key of a site file that is a rule, with its field.
    pub(super) fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        use Setting::{Facilities, Items, Name, Number, Roll, Week};
        vec![
            ("name", Name(&mut self.name)),
            ("floors", Number(&mut self.floors, 6..=MAX_FLOORS)),
            ("top-floor", Number(&mut self.top_floor, 6..=MAX_FLOORS)),
            ("growth", Roll(&mut self.growth, 0..=10)),
            ("pieces", Number(&mut self.pieces, 2..=250)),
            ("weekly-pieces", Roll(&mut self.weekly_pieces, 0..=50)),
            ("columns", Number(&mut self.columns, 1..=MAX_COLUMNS)),
            ("slots", Number(&mut self.slots, 1..=MAX_COLUMNS)),
            ("ground-slots", Number(&mut self.ground_slots, 1..=MAX_COLUMNS)),
            ("longest-shaft", Number(&mut self.longest_shaft, 2..=MAX_FLOORS)),
            ("car-riders", Number(&mut self.car_riders, 2..=12)),
            ("queue-limit", Number(&mut self.queue_limit, 2..=20)),
            ("ground-queue-limit", Number(&mut self.ground_queue_limit, 2..=40)),
            ("timer-seconds", Number(&mut self.timer_seconds, 5..=240)),
            ("demand-percent", Number(&mut self.demand_percent, 10..=250)),
            ("commuter-percent", Number(&mut self.commuter_percent, 0..=100)),
            ("second-tower-week", Week(&mut self.second_tower_week)),
            ("second-tower-floors", Number(&mut self.second_tower_floors, 6..=MAX_FLOORS)),
            ("first-rush-week", Week(&mut self.first_rush_week)),
            ("rush-every-weeks", Number(&mut self.rush_every_weeks, 1..=20)),
            ("rush-percent", Number(&mut self.rush_percent, 10..=250)),
            ("facilities", Facilities(&mut self.facilities)),
            ("items", Items(&mut self.items)),
        ]
    }

    /// Each rule's value, under its key.
    pub fn values(&self) -> Vec<(&'static str, serde_json::Value)> {
        self.clone().settings().iter().map(|(key, setting)| (*key, setting.value())).collect()
    }

    pub(in crate::games::lift::sim) fn validate(&self) -> Result<(), SiteFault> {
        let mut copy = self.clone();
        if let Some((key, setting)) = copy.settings().into_iter().find(|(_, s)| !s.is_valid()) {
            return Err(SiteFault::Missing { key, allowed: setting.allowed() });
        }
        let second = self.second_tower_week.map_or(0, |_| self.second_tower_floors);
        let tallest = self.floors.max(second);
        if self.top_floor < tallest {
            return Err(SiteFault::TopBelowStart { floors: tallest });
        }
        Ok(())
    }
}
