//! The bot that follows one design, such as `sky` and `sky-all-stops`.

use super::blueprint::Blueprint;
use super::design::Design;
use super::drafting::{draw, zones_wanted};
use crate::engine::Bot;
use crate::games::lift::sim::{Command, GROUND, HZ, Item, Lift, MAX_FLOORS, Place};

/// A floor whose timer is this full gets a spare sky lobby, a shuttle stop and spare pieces.
const RELIEF_PERMILLE: u32 = 400;
/// It picks sky lobbies for the height that a tower will soon have.
const FLOORS_AHEAD: u8 = 9;
const CROWDED_FLOORS_KEPT: usize = 8;

/// What each item is worth in a weekly offer. Only their order counts.
mod worth {
    pub const FIRST_BRIDGE: u8 = 9;
    pub const NEEDED_SKY_LOBBY: u8 = 8;
    pub const PLANNED_BRIDGE: u8 = 7;
    pub const DOUBLE_DECKER: u8 = 5;
    pub const EXPRESS: u8 = 4;
    pub const SPARE_SKY_LOBBY: u8 = 3;
    pub const SPARE_BRIDGE: u8 = 2;
    pub const ESCALATOR: u8 = 1;
}

#[derive(Clone)]
pub struct Planner {
    pub(super) design: Design,
    /// The towers' heights and the week when it last drew a blueprint.
    drawn_for: (u8, u8, u32),
    /// Until the layout matches it.
    pub(super) blueprint: Option<Blueprint>,
    /// Floors that have overflowed, the latest first.
    crowded: Vec<Place>,
}

impl Planner {
    pub fn new(design: Design) -> Self {
        Self { design, drawn_for: (0, 0, 0), blueprint: None, crowded: Vec::new() }
    }

    pub fn sky() -> Self {
        Self::new(Design::SKY)
    }

    pub fn sky_all_stops() -> Self {
        Self::new(Design { toggles: false, ..Design::SKY })
    }

    pub(super) fn redraw(&mut self, lift: &Lift) {
        self.drawn_for = circumstances(lift);
        self.blueprint = Some(draw(lift, &self.design, &self.crowded));
    }

    fn pick(&self, lift: &Lift) -> Command {
        let heights = lift.building.towers.iter().map(|tower| tower.height() + FLOORS_AHEAD);
        let joints = heights.map(|top| zones_wanted(lift, &self.design, top.min(MAX_FLOORS)) - 1);
        let joints = usize::from(joints.sum::<u8>());
        let worth = |item: Item| match (item, lift.owned(item)) {
            (Item::Bridge, 0) => worth::FIRST_BRIDGE,
            (Item::SkyLobby, owned) if owned < joints => worth::NEEDED_SKY_LOBBY,
            (Item::Bridge, owned) if owned < self.design.bridges => worth::PLANNED_BRIDGE,
            (Item::DoubleDecker, _) => worth::DOUBLE_DECKER,
            (Item::Express, _) => worth::EXPRESS,
            (Item::SkyLobby, _) => worth::SPARE_SKY_LOBBY,
            (Item::Bridge, _) => worth::SPARE_BRIDGE,
            (Item::Escalator, _) => worth::ESCALATOR,
        };
        let best = lift.offer.iter().zip(0..).max_by_key(|&(&item, _)| worth(item));
        Command::Pick(best.map_or(0, |(_, index)| index))
    }

    /// Notes a floor in danger that is not the latest one known.
    fn notices_a_crowd(&mut self, lift: &Lift) -> bool {
        let upstairs = lift.alarms.iter().filter(|alarm| alarm.place.floor > GROUND);
        let Some(worst) = upstairs.max_by_key(|alarm| alarm.filled_ticks).map(|alarm| alarm.place)
        else {
            return false;
        };
        if self.crowded.first() == Some(&worst)
            || lift.timer_permille(worst) < RELIEF_PERMILLE
            || lift.queue_limit(worst) > lift.site.queue_limit.into()
        {
            return false;
        }
        self.crowded.retain(|&place| place != worst);
        self.crowded.insert(0, worst);
        self.crowded.truncate(CROWDED_FLOORS_KEPT);
        true
    }
}

fn circumstances(lift: &Lift) -> (u8, u8, u32) {
    (lift.building.height(0), lift.building.height(1), lift.week())
}

impl Bot<Lift> for Planner {
    fn choose(&mut self, lift: &Lift) -> Command {
        if !lift.offer.is_empty() {
            return self.pick(lift);
        }
        let looks = lift.tick().is_multiple_of(HZ);
        if self.drawn_for != circumstances(lift) || (looks && self.notices_a_crowd(lift)) {
            self.redraw(lift);
        }
        let edit = self.blueprint.as_ref().and_then(|blueprint| blueprint.next_edit(lift));
        edit.unwrap_or_else(|| {
            self.blueprint = None;
            Command::Tick
        })
    }
}
