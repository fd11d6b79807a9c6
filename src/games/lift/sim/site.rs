//! Sites: the numbers that make one building play unlike another, and their text format.

use std::ops::RangeInclusive;

use nanoserde::{DeJson, SerBin, SerJson};

use super::building::Colour;
use super::layout::Item;
use super::place::MAX_FLOORS;

pub const MAX_SITE_BYTES: usize = 16 << 10;
pub const MAX_COLUMNS: u8 = 8;
const MAX_NAME_CHARS: usize = 40;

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

    /// Reads `key = value` lines. An error starts with its line.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MAX_SITE_BYTES {
            return Err(format!("a site is at most {} KiB", MAX_SITE_BYTES >> 10));
        }
        let mut site = Self::default();
        let mut seen: Vec<(String, u32)> = Vec::new();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (line, number) in text.split(['\n', '\r']).zip(1..) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let key = site.read_line(line).map_err(|cause| format!("line {number}: {cause}"))?;
            if let Some((_, first)) = seen.iter().find(|(known, _)| *known == key) {
                return Err(format!("line {number}: {key} is already set on line {first}"));
            }
            seen.push((key, number));
        }
        site.validate().map_err(|(key, cause)| {
            let line = seen.iter().find(|(known, _)| known == key).map_or(1, |(_, line)| *line);
            format!("line {line}: {cause}")
        })?;
        Ok(site)
    }

    /// Whether any line starts with a site's key, as no other kind of level does.
    pub fn has_a_key(text: &str) -> bool {
        let keys = Self::default().settings().map(|(key, _)| key);
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let mut firsts = lines.filter_map(|line| line.split_once('='));
        firsts.any(|(first, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(first.trim())))
    }

    /// Applies one line and returns its key.
    fn read_line(&mut self, line: &str) -> Result<String, String> {
        let (key, value) =
            line.split_once('=').ok_or_else(|| format!("expected `key = value`, not {line:?}"))?;
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let keys = self.settings().map(|(key, _)| key);
        let Some((_, mut setting)) = self.settings().into_iter().find(|(known, _)| *known == key)
        else {
            return Err(format!("unknown key {key:?}; the keys are {}", keys.join(", ")));
        };
        // A name keeps its `#`, as in "Tower #1". After any other value, one starts a comment.
        let uncommented = value.split('#').next().unwrap_or_default().trim_end();
        let value = if matches!(setting, Setting::Name(_)) { value } else { uncommented };
        match setting.read(value) {
            Some(()) if setting.is_valid() => Ok(key),
            _ => Err(format!("{key} takes {}, not {value:?}", setting.takes())),
        }
    }

    /// The key at fault and the cause.
    pub(super) fn validate(&self) -> Result<(), (&'static str, String)> {
        let mut copy = self.clone();
        if let Some((key, setting)) = copy.settings().into_iter().find(|(_, s)| !s.is_valid()) {
            return Err((key, format!("a site needs `{key} =` and {}", setting.takes())));
        }
        let second = self.second_tower_week.map_or(0, |_| self.second_tower_floors);
        let tallest = self.floors.max(second);
        if self.top_floor < tallest {
            let cause = format!("top-floor is below the {tallest} floors that a tower starts with");
            return Err(("top-floor", cause));
        }
        Ok(())
    }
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
            Self::Week(week) => week.is_none_or(|week| (2..=99).contains(&week)),
            Self::Facilities(colours) => distinct(colours),
            Self::Items(items) => distinct(items),
        }
    }

    fn takes(&self) -> String {
        let list = |names: &[&str]| format!("one or more of {}, each once", names.join(", "));
        match self {
            Self::Name(_) => format!("a name of 1 to {MAX_NAME_CHARS} characters"),
            Self::Number(_, range) => {
                format!("a whole number from {} to {}", range.start(), range.end())
            }
            Self::Roll(_, range) => {
                format!("a number or a rising range such as 2-4, up to {}", range.end())
            }
            Self::Week(_) => "a week from 2 to 99, or never".into(),
            Self::Facilities(_) => list(&Colour::ALL.map(Colour::name)),
            Self::Items(_) => list(&Item::ALL.map(Item::name)),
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
