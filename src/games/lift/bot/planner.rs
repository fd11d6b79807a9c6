//! The bot that follows one design, such as `sky`, `sky-all-stops` and `tailored`.

use super::blueprint::Blueprint;
use super::design::Design;
use super::drafting::{draw, zones_wanted};
use super::tailored;
use crate::engine::{Bot, Game, Setup};
use crate::games::lift::sim::{Command, GROUND, HZ, Item, Lift, MAX_FLOORS, Place};

/// A floor whose timer is this full gets a spare sky lobby, a shuttle stop and spare pieces.
const RELIEF_PERMILLE: u32 = 400;
/// It picks sky lobbies for the height that a tower will soon have.
const FLOORS_AHEAD: u8 = 9;
const CROWDED_FLOORS_KEPT: usize = 8;

/// What the items that a design needs are worth in an offer, above any of its tastes.
const FIRST_BRIDGE_WORTH: u8 = 9;
const NEEDED_SKY_LOBBY_WORTH: u8 = 8;
const PLANNED_BRIDGE_WORTH: u8 = 7;

#[derive(Clone)]
pub struct Planner {
    pub(super) design: Design,
    /// The number of floors and the week when it last drew a blueprint.
    drawn_for: (usize, u32),
    /// Until the layout matches it.
    pub(super) blueprint: Option<Blueprint>,
    /// Floors that have overflowed, the latest first.
    crowded: Vec<Place>,
}

impl Planner {
    pub fn new(design: Design) -> Self {
        Self { design, drawn_for: (0, 0), blueprint: None, crowded: Vec::new() }
    }

    pub fn sky() -> Self {
        Self::new(Design::SKY)
    }

    pub fn sky_all_stops() -> Self {
        Self::new(Design { toggles: false, ..Design::SKY })
    }

    pub fn tailored(setup: &Setup) -> Self {
        let site_id = Lift::start(setup).ok().and_then(|lift| lift.site_id);
        Self::for_site(site_id.as_deref())
    }

    pub fn for_site(site_id: Option<&str>) -> Self {
        Self::new(tailored::design(site_id))
    }

    pub(super) fn redraw(&mut self, lift: &Lift) {
        self.drawn_for = circumstances(lift);
        self.blueprint = Some(draw(lift, &self.design, &self.crowded));
    }

    fn pick(&self, lift: &Lift) -> Command {
        let heights = lift.building.towers.iter().map(|tower| tower.height() + FLOORS_AHEAD);
        let joints = heights.map(|top| zones_wanted(lift, &self.design, top.min(MAX_FLOORS)) - 1);
        let joints = joints.map(usize::from).sum::<usize>();
        let tastes = self.design.tastes;
        let worth = |item: Item| match (item, lift.owned(item)) {
            (Item::Bridge, 0) => FIRST_BRIDGE_WORTH,
            (Item::SkyLobby, owned) if owned < joints => NEEDED_SKY_LOBBY_WORTH,
            (Item::Bridge, owned) if owned < self.design.bridges => PLANNED_BRIDGE_WORTH,
            (Item::DoubleDecker, _) => tastes.double_decker,
            (Item::Express, _) => tastes.express,
            (Item::SkyLobby, _) => tastes.sky_lobby,
            (Item::Bridge, _) => tastes.bridge,
            (Item::Escalator, _) => tastes.escalator,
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

fn circumstances(lift: &Lift) -> (usize, u32) {
    (lift.building.towers.iter().map(|tower| tower.floors.len()).sum(), lift.week())
}

impl Bot<Lift> for Planner {
    fn choose(&mut self, lift: &Lift) -> Command {
        if lift.puzzle.is_some() && lift.tick() > 0 {
            // An edit would start the crowd again.
            return Command::Tick;
        }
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
