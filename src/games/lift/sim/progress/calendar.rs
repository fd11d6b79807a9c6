//! The weeks: pieces, offers, and the growth and rushes that are announced ahead.

use super::history::Pick;
use super::service::SERVICE_TICK;
use super::time::{HZ, WEEK_TICKS};
use crate::engine::{Order, Rng};
use crate::games::lift::sim::content::site::Roll;
use crate::games::lift::sim::{Announcement, Event, GROUND, Item, Lift, Plan, Refusal, Rush};

const GROWTH_TICK: u32 = 20 * HZ;
const RUSH_START_TICK: u32 = 30 * HZ;
const RUSH_END_TICK: u32 = 45 * HZ;
/// The chance that a tower rests for a week. It never rests for two.
const REST_PERCENT: u32 = 10;
const OFFER_SIZE: usize = 2;

/// More than any run finds a use for.
pub const MAX_PIECES: u32 = 999;
/// More of one item than this would find no use.
pub const MAX_OF_AN_ITEM: usize = 16;

impl Lift {
    pub(in crate::games::lift::sim) fn advance_calendar(&mut self, events: &mut Vec<Event>) {
        let now = self.tick();
        while let Some(index) = self.announcements.iter().position(|next| next.due_tick <= now) {
            let plan = self.announcements.remove(index).plan;
            self.carry_out(plan, events);
        }
        self.rush.take_if(|rush| rush.end_tick <= now);
        if now.is_multiple_of(WEEK_TICKS) {
            self.offer = self.draw_offer();
            let Roll { least, most } = self.site.weekly_pieces;
            let pieces =
                u32::from(if self.offer.is_empty() { least.midpoint(most) } else { least });
            self.earn_pieces(pieces);
            events.push(Event::WeekBegan { week: self.week(), pieces });
            self.announce_week();
        }
    }

    fn earn_pieces(&mut self, pieces: u32) {
        self.pieces_earned = (self.pieces_earned + pieces).min(MAX_PIECES);
    }

    /// What taking an item adds to the pieces that the week began with.
    pub fn pieces_with(&self, item: Item) -> u32 {
        let Roll { least, most } = self.site.weekly_pieces;
        u32::from(most - least) * item.rules().pieces_percent() / 100
    }

    pub(in crate::games::lift::sim) fn pick(
        &mut self,
        index: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let picked = *self.offer.get(usize::from(index)).ok_or(Refusal::NoSuchOffer)?;
        self.history.picks.push(Pick { items: std::mem::take(&mut self.offer), picked });
        self.items_earned.push(picked);
        self.earn_pieces(self.pieces_with(picked));
        events.push(Event::Picked(picked));
        Ok(())
    }

    fn weekly(&self, purpose: &str, week: u32) -> Rng {
        Rng::stream(self.seed, purpose, week.into())
    }

    pub(in crate::games::lift::sim) fn announce_week(&mut self) {
        let now = self.tick();
        let week = self.week();
        let towers = 0..self.building.towers.len() as u8;
        let closures = towers.clone().filter_map(|tower| self.draw_closure(tower));
        let service = closures.map(|closure| (SERVICE_TICK, Plan::Service(closure)));
        let growth = towers.filter_map(|tower| Some((GROWTH_TICK, self.draw_growth(tower)?)));
        let rush = self.draw_rush().map(|rush| (RUSH_START_TICK, Plan::Rush(rush)));
        let rises = self.site.next_tower_week(self.building.towers.len()) == Some(week + 1);
        let tower = (WEEK_TICKS, Plan::NewTower { floors: self.site.second_tower_floors });
        let plans: Vec<_> =
            service.chain(growth).chain(rush).chain(rises.then_some(tower)).collect();
        for (delay, plan) in plans {
            self.announcements.push(Announcement { due_tick: now + delay, plan });
        }
    }

    fn draw_growth(&self, tower: u8) -> Option<Plan> {
        let purpose = ["growth", "second growth", "third growth"][usize::from(tower)];
        let stream = |week| self.weekly(purpose, week);
        // The first week's pieces only just reach the roof, so nothing rises before more have come.
        let wants_rest = |week| week == 1 || stream(week).chance(REST_PERCENT, 100);
        let week = self.week();
        if wants_rest(week) && (week == 1 || !wants_rest(week - 1)) {
            return None;
        }
        let Roll { least, most } = self.site.growth;
        let mut rng = stream(week);
        // The first draw was the one that decided on rest.
        rng.next_u32();
        // The better of two rolls, so that a good run passes sixty floors.
        let mut roll = || rng.between(least.into(), most.into()) as u8;
        let room = self.site.top_floor.saturating_sub(self.building.height(tower));
        let floors = roll().max(roll()).min(room);
        (floors > 0).then_some(Plan::Growth { tower, floors })
    }

    fn draw_rush(&self) -> Option<Rush> {
        let since = self.week().checked_sub(self.site.first_rush_week?.into())?;
        if !since.is_multiple_of(self.site.rush_every_weeks.into()) {
            return None;
        }
        let facilities: Vec<_> = self.building.facilities().collect();
        let &(place, colour) = self.weekly("rush", self.week()).pick(&facilities)?;
        Some(Rush { place, colour, end_tick: self.tick() + RUSH_END_TICK })
    }

    fn carry_out(&mut self, plan: Plan, events: &mut Vec<Event>) {
        let (tower, floors) = match plan {
            Plan::Growth { tower, floors } => (tower, floors),
            Plan::NewTower { floors } => (self.building.towers.len() as u8, floors),
            Plan::Service(closure) => return self.closures.push(closure),
            Plan::Rush(rush) => {
                self.rush = Some(rush);
                return events.push(Event::RushBegan(rush.place));
            }
        };
        let lo = self.building.height(tower) + GROUND;
        let floors = floors.min(self.site.top_floor.saturating_sub(lo - GROUND));
        self.building.grow(tower, floors, &self.site, self.seed);
        events.push(Event::Grew { tower, lo, hi: self.building.height(tower) });
        self.reconnect();
    }

    /// Rebuilds the network after a change that is no edit, and has everyone plan on it.
    pub(in crate::games::lift::sim) fn reconnect(&mut self) {
        self.traffic.connect(&self.site, &self.building, &self.layout);
        self.traffic.replan();
    }

    fn draw_offer(&self) -> Vec<Item> {
        let mut items = Item::all();
        self.weekly("offer", self.week()).shuffle(&mut items);
        items.order_by_key(|item| !item.rules().is_due(self));
        items.into_iter().filter(|&item| self.could_use(item)).take(OFFER_SIZE).collect()
    }

    fn could_use(&self, item: Item) -> bool {
        let room = item.rules().room(self).min(MAX_OF_AN_ITEM);
        self.site.items.contains(&item) && self.owned(item) < room
    }
}
