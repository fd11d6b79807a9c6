//! Sites: the numbers that make one building play unlike another, and their text format.

use std::ops::RangeInclusive;

use nanoserde::{DeJson, SerBin, SerJson};

use super::building::Colour;
use super::layout::Item;
use super::place::MAX_FLOORS;
use super::site_error::{SiteError, SiteFault, Takes};
use crate::engine::text;

pub const MAX_SITE_BYTES: usize = 16 << 10;
pub const MAX_COLUMNS: u8 = 8;
const MAX_NAME_CHARS: usize = 40;
const WEEKS: RangeInclusive<u8> = 2..=99;

/// The built-in sites by id. The first is the default.
pub const SITES: [(&str, &str); 5] = [
    ("downtown", include_str!("../../../../levels/lift/downtown.txt")),
    ("needle", include_str!("../../../../levels/lift/needle.txt")),
    ("twins", include_str!("../../../../levels/lift/twins.txt")),
    ("hotel", include_str!("../../../../levels/lift/hotel.txt")),
    ("old-town", include_str!("../../../../levels/lift/old-town.txt")),
];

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
            facilities: Colour::ALL.to_vec(),
            items: Item::ALL.to_vec(),
        }
    }
}

/// A setting of a site, with the values that it takes.
enum Setting<'a> {
    Name(&'a mut String),
    Number(&'a mut u8, RangeInclusive<u8>),
    Roll(&'a mut Roll, RangeInclusive<u8>),
    Week(&'a mut Option<u8>),
    Facilities(&'a mut Vec<Colour>),
    Items(&'a mut Vec<Item>),
}

impl Site {
    fn settings(&mut self) -> [(&'static str, Setting<'_>); 23] {
        use Setting::{Facilities, Items, Name, Number, Roll, Week};
        [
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

    pub(super) fn keys() -> Vec<&'static str> {
        Self::default().settings().map(|(key, _)| key).into()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SiteError> {
        within_limit(bytes)?;
        let not_text = |line| SiteError { line: Some(line), fault: SiteFault::NotUtf8 };
        Self::parse(text::from_utf8(bytes).map_err(not_text)?)
    }

    /// Reads `key = value` lines.
    pub fn parse(text: &str) -> Result<Self, SiteError> {
        within_limit(text.as_bytes())?;
        let mut site = Self::default();
        let mut seen: Vec<(&str, usize)> = Vec::new();
        for (line, number) in text::lines(text).zip(1..) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let on_this_line = |fault| SiteError { line: Some(number), fault };
            let key = site.read_line(line).map_err(on_this_line)?;
            if let Some(&(_, first_line)) = seen.iter().find(|(known, _)| *known == key) {
                return Err(on_this_line(SiteFault::Repeated { key, first_line }));
            }
            seen.push((key, number));
        }
        site.validate().map_err(|fault| {
            let top_floor = seen.iter().find(|(key, _)| *key == "top-floor");
            let blamed = top_floor.filter(|_| matches!(fault, SiteFault::TopBelowStart { .. }));
            SiteError { line: Some(blamed.map_or(1, |&(_, line)| line)), fault }
        })?;
        Ok(site)
    }

    /// Whether any line starts with a site's key, as no other kind of level does.
    pub fn has_a_key(text: &str) -> bool {
        let keys = Self::keys();
        // Without its zero bytes UTF-16 is recognised too, and can be refused as such.
        let text = text.replace(['\0', char::REPLACEMENT_CHARACTER], "");
        let mut firsts = text::lines(&text).filter_map(|line| line.split_once('='));
        firsts.any(|(first, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(first.trim())))
    }

    /// Applies one line and returns its key.
    fn read_line(&mut self, line: &str) -> Result<&'static str, SiteFault> {
        let (key, value) =
            line.split_once('=').ok_or_else(|| SiteFault::NotASetting(line.into()))?;
        let key = key.trim().to_ascii_lowercase();
        let known = self.settings().into_iter().find(|(known, _)| *known == key);
        let (key, mut setting) = known.ok_or(SiteFault::UnknownKey(key))?;
        // A name keeps its `#`, as in "Tower #1". After any other value, one starts a comment.
        let uncommented = value.split('#').next().unwrap_or_default();
        let value = if matches!(setting, Setting::Name(_)) { value } else { uncommented }.trim();
        match setting.read(value) {
            Some(()) if setting.is_valid() => Ok(key),
            _ => Err(SiteFault::WrongValue { key, value: value.into(), takes: setting.takes() }),
        }
    }

    pub(super) fn validate(&self) -> Result<(), SiteFault> {
        let mut copy = self.clone();
        if let Some((key, setting)) = copy.settings().into_iter().find(|(_, s)| !s.is_valid()) {
            return Err(SiteFault::Missing { key, takes: setting.takes() });
        }
        let second = self.second_tower_week.map_or(0, |_| self.second_tower_floors);
        let tallest = self.floors.max(second);
        if self.top_floor < tallest {
            return Err(SiteFault::TopBelowStart { floors: tallest });
        }
        Ok(())
    }
}

fn within_limit(bytes: &[u8]) -> Result<(), SiteError> {
    if bytes.len() > MAX_SITE_BYTES {
        return Err(SiteError { line: None, fault: SiteFault::TooLarge });
    }
    Ok(())
}

impl Setting<'_> {
    fn read(&mut self, value: &str) -> Option<()> {
        match self {
            Self::Name(name) => **name = value.to_owned(),
            Self::Number(number, _) => **number = value.parse().ok()?,
            Self::Roll(roll, _) => {
                let (least, most) = value.split_once(['-', '\u{2013}']).unwrap_or((value, value));
                **roll =
                    Roll { least: least.trim().parse().ok()?, most: most.trim().parse().ok()? };
            }
            Self::Week(week) if value.eq_ignore_ascii_case("never") => **week = None,
            Self::Week(week) => **week = Some(value.parse().ok()?),
            Self::Facilities(colours) => **colours = words(value, &Colour::ALL, Colour::name)?,
            Self::Items(items) => **items = words(value, &Item::ALL, Item::name)?,
        }
        Some(())
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Name(name) => {
                (1..=MAX_NAME_CHARS).contains(&name.chars().count())
                    && !name.chars().any(char::is_control)
            }
            Self::Number(number, range) => range.contains(number),
            Self::Roll(roll, range) => roll.least <= roll.most && range.contains(&roll.most),
            Self::Week(week) => week.is_none_or(|week| WEEKS.contains(&week)),
            Self::Facilities(colours) => distinct(colours),
            Self::Items(items) => distinct(items),
        }
    }

    fn takes(&self) -> Takes {
        match self {
            Self::Name(_) => Takes::Name { most: MAX_NAME_CHARS },
            Self::Number(_, range) => Takes::Number(range.clone()),
            Self::Roll(_, range) => Takes::Roll { most: *range.end() },
            Self::Week(_) => Takes::Week(WEEKS),
            Self::Facilities(_) => Takes::Words(Colour::ALL.map(Colour::name).into()),
            Self::Items(_) => Takes::Words(Item::ALL.map(Item::name).into()),
        }
    }
}

fn words<T: Copy>(value: &str, all: &[T], name: fn(T) -> &'static str) -> Option<Vec<T>> {
    let words = value.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
    words
        .map(|word| all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(word)))
        .collect()
}

fn distinct<T: PartialEq>(list: &[T]) -> bool {
    !list.is_empty() && list.iter().enumerate().all(|(at, one)| !list[..at].contains(one))
}
