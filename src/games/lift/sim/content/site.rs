//! Sites: the rules that make one building play unlike another.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::look::Look;
use super::reader::{self, Settings};
use super::setting::Setting;
use super::site_error::SiteFault;
use crate::games::lift::sim::{Colour, GROUND, Item, MAX_FLOORS};

const MAX_COLUMNS: u8 = 8;
/// A core narrows no further, so that two shafts can always meet.
const NARROWEST_SLOTS: u8 = 2;

/// Where facilities and homes go.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    SerBin,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Zoning {
    #[default]
    Mixed,
    /// The facilities fill the lowest floors, and all above are homes.
    Podium,
    /// Each colour has its facilities in one tower, and its homes in another.
    Crossed,
}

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
    /// Riders that a rush brings in at the doors, against the usual number.
    pub rush_percent: u8,
    /// In the order of their opening.
    pub facilities: Vec<Colour>,
    pub items: Vec<Item>,

    #[nserde(default)]
    pub look: Look,
    #[nserde(default)]
    pub zoning: Zoning,
    pub third_tower_week: Option<u8>,
    /// A floor that has a door too, or 0.
    #[nserde(default)]
    pub second_ground: u8,
    /// Those who come in on floor 1 come together, by a train this often. With 0 they walk.
    #[nserde(default)]
    pub train_seconds: u8,
    /// The core loses a slot after each so many floors, or with 0 never.
    #[nserde(default)]
    pub narrow_every: u8,
    /// Riders between the street and the first tower's roof.
    #[nserde(default)]
    pub deck_percent: u8,
    /// Riders who come in by morning and leave by evening.
    #[nserde(default)]
    pub tide_percent: u8,
    /// Riders from one facility to another.
    #[nserde(default)]
    pub hopping_percent: u8,
    /// Commuters who fill half a car.
    #[nserde(default)]
    pub bed_percent: u8,
    /// How long one shaft of each tower closes every week.
    #[nserde(default)]
    pub service_seconds: u8,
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
            rush_percent: 85,
            facilities: Colour::FACILITIES.into(),
            items: Item::all(),
            look: Look::default(),
            zoning: Zoning::default(),
            third_tower_week: None,
            second_ground: 0,
            train_seconds: 0,
            narrow_every: 0,
            deck_percent: 0,
            tide_percent: 0,
            hopping_percent: 0,
            bed_percent: 0,
            service_seconds: 0,
        }
    }
}

impl Site {
    pub fn is_ground(&self, floor: u8) -> bool {
        floor == GROUND || floor == self.second_ground
    }

    /// Before any item.
    pub fn slots_on(&self, floor: u8) -> u8 {
        if self.is_ground(floor) {
            return self.ground_slots;
        }
        let lost = floor.saturating_sub(GROUND).checked_div(self.narrow_every).unwrap_or(0);
        self.slots.saturating_sub(lost).max(self.slots.min(NARROWEST_SLOTS))
    }

    /// The week in which the tower after this many rises.
    pub fn next_tower_week(&self, standing: usize) -> Option<u32> {
        match standing {
            1 => self.second_tower_week.map(u32::from),
            2 => self.third_tower_week.map(u32::from),
            _ => None,
        }
    }

    /// The places in a car that a bed takes.
    pub fn bed_size(&self) -> u32 {
        if self.bed_percent > 0 { u32::from(self.car_riders / 2) } else { 1 }
    }

    /// Each key of a site file that is a rule, with its field.
    pub(super) fn settings(&mut self) -> Settings<'_> {
        use Setting::{Choice, Facilities, Items, Name, Number, Percent, Roll, Week};
        vec![
            ("name", Name(&mut self.name)),
            ("look", Choice(&mut self.look)),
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
            ("demand-percent", Percent(&mut self.demand_percent, 10..=250)),
            ("commuter-percent", Percent(&mut self.commuter_percent, 0..=100)),
            ("second-tower-week", Week(&mut self.second_tower_week)),
            ("second-tower-floors", Number(&mut self.second_tower_floors, 6..=MAX_FLOORS)),
            ("third-tower-week", Week(&mut self.third_tower_week)),
            ("first-rush-week", Week(&mut self.first_rush_week)),
            ("rush-every-weeks", Number(&mut self.rush_every_weeks, 1..=20)),
            ("rush-percent", Percent(&mut self.rush_percent, 10..=250)),
            ("zoning", Choice(&mut self.zoning)),
            ("second-ground", Number(&mut self.second_ground, 0..=40)),
            ("train-seconds", Number(&mut self.train_seconds, 0..=60)),
            ("narrow-every", Number(&mut self.narrow_every, 0..=40)),
            ("deck-percent", Percent(&mut self.deck_percent, 0..=100)),
            ("tide-percent", Percent(&mut self.tide_percent, 0..=100)),
            ("hopping-percent", Percent(&mut self.hopping_percent, 0..=100)),
            ("bed-percent", Percent(&mut self.bed_percent, 0..=100)),
            ("service-seconds", Number(&mut self.service_seconds, 0..=40)),
            ("facilities", Facilities(&mut self.facilities)),
            ("items", Items(&mut self.items)),
        ]
    }

    /// Each rule's value, under its key.
    pub fn values(&self) -> Vec<(&'static str, serde_json::Value)> {
        self.clone().settings().iter().map(|(key, setting)| (*key, setting.value())).collect()
    }

    /// Each rule as a file has it, under its key.
    pub fn written(&self) -> Vec<(&'static str, String)> {
        self.clone().settings().iter().map(|(key, setting)| (*key, setting.written())).collect()
    }

    /// The shortest file that gives this site.
    pub fn to_text(&self) -> String {
        let usual = Self::default().written();
        let changed = self.written().into_iter().filter(|line| !usual.contains(line));
        changed.map(|(key, value)| format!("{key} = {value}\n")).collect()
    }

    /// With one rule a step up or down. `None` if that would change nothing, or spoil the site.
    pub fn stepped(&self, key: &str, way: i8) -> Option<Self> {
        let mut site = self.clone();
        site.settings().into_iter().find(|(known, _)| *known == key)?.1.step(way);
        (site != *self && site.validate().is_ok()).then_some(site)
    }

    pub fn validate(&self) -> Result<(), SiteFault> {
        reader::vet(&self.clone().settings())?;
        let follows = |third| self.second_tower_week.is_some_and(|second| second < third);
        if !self.third_tower_week.is_none_or(follows) {
            return Err(SiteFault::ThirdTowerTooSoon);
        }
        let second = self.second_tower_week.map_or(0, |_| self.second_tower_floors);
        let tallest = self.floors.max(second);
        if self.top_floor < tallest {
            return Err(SiteFault::TopBelowStart { floors: tallest });
        }
        Ok(())
    }
}
