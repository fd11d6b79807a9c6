//! An expedition: twelve short battles, with an upgrade and a choice of route after each.

mod boss;
mod gates;
mod gear;
mod guns;
mod route;
mod support;
mod truck;

use nanoserde::{DeJson, SerBin, SerJson};

pub use self::boss::{Act, Boss};
pub use self::gates::GATE_HEALTH;
pub use self::gear::{Gear, Mine};
pub(super) use self::route::LONGEST_WAVE;
pub use self::route::{BATTLES, BATTLES_A_BIOME, NIGHT_TICKS, Route};
pub use self::truck::Truck;
use super::{Battle, Campaign, Event, GATES, Objective, Perk, Seat, Status, UpgradeId};
use crate::engine::Rng;

const UPGRADES_ON_OFFER: usize = 3;
const BATTLE_POINTS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Expedition {
    /// Those of every player, in the order that they were taken.
    pub upgrades: Vec<UpgradeId>,
    /// That of this battle.
    pub route: Route,
    /// The objectives of the battles before it.
    pub path: Vec<Objective>,
    /// Both are empty during a battle. The upgrade is chosen first.
    pub offer: Vec<UpgradeId>,
    pub routes: Vec<Route>,
    /// Over the whole run.
    pub kills: u32,
}

impl Expedition {
    /// One that starts further on has an upgrade for each battle that it leaves out.
    pub(super) fn setting_out(campaign: &Campaign) -> Self {
        let route = Route::on_offer(campaign.seed, campaign.first_stage, &campaign.roster)[0];
        let mut expedition = Self {
            upgrades: Vec::new(),
            route,
            path: Vec::new(),
            offer: Vec::new(),
            routes: Vec::new(),
            kills: 0,
        };
        for stage in 1..campaign.first_stage {
            expedition.upgrades.extend(expedition.upgrades_after(campaign.seed, stage).first());
            expedition
                .path
                .push(Route::on_offer(campaign.seed, stage, &campaign.roster)[0].objective);
        }
        expedition
    }

    fn upgrades_after(&self, seed: u64, stage: u32) -> Vec<UpgradeId> {
        let mut upgrades: Vec<_> = UpgradeId::all().collect();
        Rng::stream(seed, "tank upgrades", stage.into()).shuffle(&mut upgrades);
        upgrades.retain(|upgrade| !self.upgrades.contains(upgrade));
        upgrades.truncate(UPGRADES_ON_OFFER);
        upgrades
    }
}

impl Battle {
    /// Those that the players carry. Empty outside an expedition.
    pub fn upgrades(&self) -> &[UpgradeId] {
        self.expedition.as_ref().map_or(&[], |expedition| &expedition.upgrades)
    }

    pub fn offer(&self) -> &[UpgradeId] {
        self.expedition.as_ref().map_or(&[], |expedition| &expedition.offer)
    }

    pub fn routes(&self) -> &[Route] {
        self.expedition.as_ref().map_or(&[], |expedition| &expedition.routes)
    }

    #[inline]
    pub fn perk(&self, perk: Perk) -> u8 {
        let amounts = self.upgrades().iter().filter_map(|upgrade| upgrade.def().perks.get(&perk));
        amounts.fold(0, |sum, &amount| sum.saturating_add(amount))
    }

    pub(super) fn set_up_objective(&mut self) {
        match self.objective {
            Objective::DestroyGates => self.gates = vec![GATE_HEALTH; GATES.len()],
            Objective::Escort => self.truck = Some(Truck::setting_out(self)),
            Objective::Boss => self.boss = Boss::of(self.biome),
            Objective::HoldTheEagle | Objective::Night | Objective::Training => {}
        }
        if !self.objective.stakes_eagle() {
            self.unbuilt_wall = u8::MAX;
            self.build_base_wall();
        }
    }

    pub(super) fn tick_expedition(&mut self, events: &mut Vec<Event>) {
        if self.expedition.is_some() {
            self.drive_truck();
            self.tick_boss(events);
            self.set_off_mines(events);
            self.give_support(events);
        }
    }

    /// Pays for a battle that is won, and lays out the choices that follow it.
    pub(super) fn reward_battle(&mut self, events: &mut Vec<Event>) {
        let Some(route) = self.expedition.as_ref().map(|expedition| expedition.route) else {
            return;
        };
        self.destroy_all_enemies(events);
        self.mines.clear();
        self.add_points(BATTLE_POINTS * (1 + u32::from(route.is_fierce)), events);
        let takers = if route.is_shared() { 1 } else { self.players.len() as Seat };
        if let Some(prize) = route.prize {
            (0..takers).for_each(|seat| self.apply_supply(seat, prize, events));
        }
        let Campaign { seed, ref roster, .. } = self.campaign;
        if let Some(expedition) =
            self.expedition.as_mut().filter(|_| self.status == Status::Cleared)
        {
            expedition.offer = expedition.upgrades_after(seed, self.stage);
            expedition.routes = Route::on_offer(seed, self.stage + 1, roster);
        }
    }

    pub(super) fn take_upgrade(&mut self, index: u8, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        let upgrade = std::mem::take(&mut expedition.offer)[usize::from(index)];
        expedition.upgrades.push(upgrade);
        events.push(Event::UpgradeTaken { upgrade });
    }

    pub(super) fn take_route(&mut self, index: u8) {
        let Some(expedition) = &mut self.expedition else { return };
        expedition.path.push(expedition.route.objective);
        expedition.route = std::mem::take(&mut expedition.routes)[usize::from(index)];
    }
}
