//! The whole state of a run, and what of it lasts from stage to stage.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{
    Biome, Boss, Campaign, EAGLE, Enemy, Event, Expedition, Lesson, Mine, Objective, Pickup,
    Player, Roster, STARTS, SUPPLY_POINTS, Seat, Shell, Stage, Strike, Supply, Terrain, Truck,
    Wave,
};
use crate::engine::Rng;

const STARTING_LIVES: u32 = 3;
pub const EXTRA_LIFE_SCORE: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Status {
    Playing,
    /// Waiting for `next`.
    Cleared,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Battle {
    pub campaign: Campaign,
    pub status: Status,
    /// Since the run began.
    pub tick: u64,
    pub score: u64,
    /// Shared. A destroyed player costs one, and comes back if any is left.
    pub lives: u32,
    /// Whether `give` was used.
    pub assisted: bool,
    pub players: Vec<Player>,
    /// Supplies yet to be drawn, last first.
    pub deck: Vec<Supply>,
    pub(super) deck_rng: Rng,

    pub stage: u32,
    pub stage_name: String,
    pub biome: Biome,
    pub objective: Objective,
    pub wave: Wave,
    pub terrain: Terrain,
    pub eagle_alive: bool,
    /// Whether it was a player's shell that destroyed the eagle.
    #[nserde(default)]
    pub own_goal: bool,
    pub stage_ticks: u32,
    pub enemies: Vec<Enemy>,
    pub shells: Vec<Shell>,
    pub pickups: Vec<Pickup>,
    pub supplies_taken: u32,
    pub freeze_ticks: u32,
    pub shovel_ticks: u32,
    pub spawned: u32,
    pub spawn_ticks: u32,
    pub(super) next_gate: u8,
    /// Tiles of the U that the shovel has yet to lay, as bits.
    pub(super) unbuilt_wall: u8,
    pub(super) tactics_rng: Rng,
    pub(super) spot_rng: Rng,
    /// On this stage. `None` in a save that did not count them.
    pub tanks_lost: Option<u8>,
    /// Hits that the eagle takes before the one that destroys it.
    #[nserde(default)]
    pub eagle_armour: u8,
    #[nserde(default)]
    pub strikes: Vec<Strike>,
    #[nserde(default)]
    pub mines: Vec<Mine>,
    /// The hits that each of [`GATES`] can still take. Empty where they cannot be destroyed.
    #[nserde(default)]
    pub gates: Vec<u8>,
    pub truck: Option<Truck>,
    pub boss: Option<Boss>,
    pub lesson: Option<Lesson>,
    pub expedition: Option<Expedition>,
}

impl Battle {
    /// A stage as it opens, with nothing carried over but an expedition's upgrades.
    pub(super) fn opening(
        campaign: Campaign,
        stage: u32,
        seats: Seat,
        expedition: Option<Expedition>,
    ) -> Self {
        let Stage { level, biome, objective } = match &expedition {
            Some(expedition) => expedition.route.stage(stage, &campaign.roster),
            None => campaign.stage(stage),
        };
        let mut terrain = level.terrain;
        terrain.clear_under(EAGLE);
        STARTS.iter().take(seats.into()).for_each(|&start| terrain.clear_under(start));
        let stream = |purpose| Rng::stream(campaign.seed, purpose, stage.into());
        let mut battle = Self {
            status: Status::Playing,
            tick: 0,
            score: 0,
            lives: STARTING_LIVES,
            assisted: false,
            players: Vec::new(),
            deck: Vec::new(),
            deck_rng: stream("tank deck"),
            stage,
            stage_name: level.name,
            biome,
            objective,
            wave: level.wave,
            terrain,
            eagle_alive: true,
            own_goal: false,
            stage_ticks: 0,
            enemies: Vec::new(),
            shells: Vec::new(),
            pickups: Vec::new(),
            supplies_taken: 0,
            freeze_ticks: 0,
            shovel_ticks: 0,
            spawned: 0,
            spawn_ticks: 0,
            next_gate: 0,
            unbuilt_wall: 0,
            tactics_rng: stream("tank tactics"),
            spot_rng: stream("tank spots"),
            tanks_lost: Some(0),
            eagle_armour: campaign.spare_hits(),
            strikes: Vec::new(),
            mines: Vec::new(),
            gates: Vec::new(),
            truck: None,
            boss: None,
            lesson: (objective == Objective::Training).then_some(Lesson::Drive),
            expedition,
            campaign,
        };
        battle.players = (0..seats).map(|seat| battle.fresh_player(seat)).collect();
        battle.set_up_objective();
        battle
    }

    pub(super) fn next_stage(&mut self) {
        let Some(stage) = self.campaign.stage_after(self.stage) else { return };
        let seats = self.players.len() as Seat;
        let mut next = Self::opening(self.campaign.clone(), stage, seats, self.expedition.take());
        for (new, old) in next.players.iter_mut().zip(&self.players) {
            new.hp = old.hp.max(new.hp);
            new.stars = old.stars;
            new.held = old.held;
            new.has_safety_on = old.has_safety_on;
        }
        let Self { tick, score, lives, assisted, deck_rng, .. } = *self;
        let deck = std::mem::take(&mut self.deck);
        *self = Self { tick, score, lives, assisted, deck, deck_rng, ..next };
    }

    pub fn roster(&self) -> &Roster {
        &self.campaign.roster
    }

    /// The points of this stage's kills and supplies.
    pub fn stage_score(&self) -> u32 {
        let tallies = self.players.iter().flat_map(|player| &player.tally);
        let kills = tallies.map(|(&kind, &count)| self.roster()[kind].points * u32::from(count));
        kills.sum::<u32>().saturating_add(self.supplies_taken.saturating_mul(SUPPLY_POINTS))
    }

    pub fn stages_cleared(&self) -> u32 {
        let this_one = matches!(self.status, Status::Cleared | Status::Won);
        self.stage - self.campaign.first_stage + u32::from(this_one)
    }

    pub(super) fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
        let before = self.score;
        self.score = before.saturating_add(points.into());
        if before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.add_life(events);
        }
    }

    pub(super) fn add_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_add(1);
        events.push(Event::LifeGained);
    }
}
