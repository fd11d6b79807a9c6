//! Read-only answers about a run, for screens, scripts and bots.

use strum::IntoStaticStr;

use super::progress::time::millis;
use super::traffic::rider::Walker;
use super::{
    Car, Fixture, Floor, FloorSet, HZ, Heading, Item, Lesson, Lift, Mode, Place, Rider, Shaft,
    ShaftId, WEEK_TICKS, Way,
};

/// A rider's gauge is fully red after this long in queues.
const PATIENCE_TICKS: u32 = 40 * HZ;
/// Surviving week n adds n times this to the bonus.
const BONUS_A_WEEK: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// Without a shaft and a heading, it has no route.
    Waiting {
        place: Place,
        shaft: Option<ShaftId>,
        heading: Option<Heading>,
    },
    Riding {
        shaft: ShaftId,
        to: u8,
    },
    Walking {
        from: Place,
        to: Place,
        way: Way,
        began_tick: u32,
        due_tick: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    All,
    Ends,
    /// The ends, facilities, doors, and floors with a sky lobby or a bridge.
    Facilities,
}

impl Preset {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Lift {
    pub fn tick(&self) -> u32 {
        self.traffic.tick
    }

    /// Counts from 1.
    pub fn week(&self) -> u32 {
        self.tick() / WEEK_TICKS + 1
    }

    pub fn is_over(&self) -> bool {
        self.loss.is_some() || self.finished || self.lesson == Some(Lesson::Done)
    }

    pub fn spawned(&self) -> u32 {
        self.traffic.spawned
    }

    pub fn delivered(&self) -> u32 {
        self.traffic.delivered
    }

    pub fn waiting(&self) -> u32 {
        self.traffic().waiting.len() as u32
    }

    /// In cars or on foot.
    pub fn travelling(&self) -> u32 {
        self.traffic().travelling() as u32
    }

    /// For the weeks survived, or for each tenth of a second by which a puzzle's time was beaten.
    pub fn bonus(&self) -> u64 {
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| self.is_solved()) {
            return (puzzle.wait_to_beat_tenths - self.mean_wait_tenths()).into();
        }
        let has_weeks = matches!(self.mode, Mode::Classic | Mode::Endless);
        let weeks = if has_weeks { u64::from(self.week() - 1) } else { 0 };
        BONUS_A_WEEK * weeks * (weeks + 1) / 2
    }

    /// In hand.
    pub fn pieces(&self) -> u32 {
        self.pieces_earned - self.layout.pieces()
    }

    /// In hand or placed.
    pub fn owned(&self, item: Item) -> usize {
        item.count_in(&self.items_earned)
    }

    /// In hand, like with like.
    pub fn items(&self) -> Vec<Item> {
        let spare = |item| std::iter::repeat_n(item, self.owned(item) - self.layout.placed(item));
        Item::all().into_iter().flat_map(spare).collect()
    }

    /// How long until a moved item works; 0 if it does.
    pub fn fixture_wait_ticks(&self, fixture: Fixture) -> u32 {
        let delay = self.traffic().delays.iter().find(|delay| delay.fixture == fixture);
        delay.map_or(0, |delay| delay.ready_tick.saturating_sub(self.tick()))
    }

    pub fn is_daily(&self) -> bool {
        self.daily
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn cars(&self) -> impl Iterator<Item = (&Shaft, &Car)> {
        self.layout.shafts.iter().zip(&self.traffic().cars)
    }

    pub fn capacity(&self, shaft: ShaftId) -> u32 {
        self.layout.position(shaft).map_or(0, |line| self.traffic().network.lines[line].capacity)
    }

    /// End to end and back, with the stops that a full car can expect to make.
    pub fn round_trip_ms(&self, shaft: ShaftId) -> u32 {
        let line = self.layout.position(shaft).map(|line| &self.traffic().network.lines[line]);
        line.map_or(0, |line| millis(line.round_trip_subticks))
    }

    pub fn preset(&self, shaft: ShaftId, preset: Preset) -> FloorSet {
        let Some(shaft) = self.layout.shaft(shaft) else { return FloorSet::EMPTY };
        let tower = &self.building.towers[usize::from(shaft.tower)];
        let facilities = tower.floors_where(|floor| matches!(floor, Floor::Facility(_)));
        let keeps = |&floor: &u8| match preset {
            Preset::All => true,
            Preset::Ends => false,
            Preset::Facilities => {
                facilities.contains(floor)
                    || self.site.is_ground(floor)
                    || self.layout.has(Fixture::SkyLobby(Place::new(shaft.tower, floor)))
                    || self.layout.has(Fixture::Bridge(floor))
            }
        };
        shaft.span().iter().filter(keeps).collect::<FloorSet>() | shaft.ends()
    }

    pub fn waiting_at(&self, place: Place) -> u32 {
        self.traffic().calls.crowd(place)
    }

    /// On any floor.
    pub fn waiting_for(&self, shaft: ShaftId) -> u32 {
        let Some(line) = self.layout.position(shaft) else { return 0 };
        let callers = Heading::BOTH.map(|heading| &self.traffic().calls.of(line, heading).from);
        callers.iter().map(|from| from.within(from.floors)).sum()
    }

    pub fn timer_permille(&self, place: Place) -> u32 {
        let alarm = self.alarms.iter().find(|alarm| alarm.place == place);
        alarm.map_or(0, |alarm| alarm.filled_ticks * 1_000 / self.timer_ticks())
    }

    /// How red a waiting rider's gauge is.
    pub fn impatience_permille(&self, rider: &Rider) -> u32 {
        rider.age_ticks(self.tick()).min(PATIENCE_TICKS) * 1_000 / PATIENCE_TICKS
    }

    /// Those who wait, oldest first; then those in cars; then those on foot.
    pub fn riders(&self) -> impl Iterator<Item = (&Rider, Whereabouts)> {
        let waiting = self.traffic().waiting.iter().map(|rider| {
            let (line, heading) = rider.call().unzip();
            let shaft = line.map(|line| self.layout.shafts[line].id);
            (rider, Whereabouts::Waiting { place: rider.place, shaft, heading })
        });
        let riding = self.cars().flat_map(|(shaft, car)| {
            car.riders.iter().filter_map(|rider| {
                Some((rider, Whereabouts::Riding { shaft: shaft.id, to: rider.leg?.to }))
            })
        });
        let walking = self.traffic().walkers.iter().map(|walker| {
            let Walker { to, way, due_tick, .. } = *walker;
            let from = walker.rider.place;
            let began_tick = due_tick.saturating_sub(way.walk_ticks());
            (&walker.rider, Whereabouts::Walking { from, to, way, began_tick, due_tick })
        });
        waiting.chain(riding).chain(walking)
    }
}
