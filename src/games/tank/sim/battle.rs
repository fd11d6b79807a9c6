//! The whole state of a run, and the order of things in a step.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{
    Biome, Campaign, Command, Direction, EAGLE, Enemy, Event, HZ, Pickup, Player, Refusal, Seat,
    Shell, Supply, Terrain, WAVE_SIZE, Wave,
};
use crate::engine::{Game, Outcome, Rng, Setup, Ticking};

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
}

impl Battle {
    /// A stage as it opens, with nothing carried over.
    fn opening(campaign: Campaign, stage: u32, seats: Seat) -> Self {
        let (level, biome) = campaign.level(stage);
        let players: Vec<_> = (0..seats).map(Player::arriving).collect();
        let mut terrain = level.terrain;
        terrain.clear_under(EAGLE);
        players.iter().for_each(|player| terrain.clear_under(player.hull.at));
        let stream = |purpose| Rng::stream(campaign.seed, purpose, stage.into());
        Self {
            status: Status::Playing,
            tick: 0,
            score: 0,
            lives: STARTING_LIVES,
            assisted: false,
            players,
            deck: Vec::new(),
            deck_rng: stream("tank deck"),
            stage,
            stage_name: level.name,
            biome,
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
            campaign,
        }
    }

    fn next_stage(&mut self) {
        let seats = self.players.len() as Seat;
        let mut next = Self::opening(self.campaign.clone(), self.stage + 1, seats);
        for (new, old) in next.players.iter_mut().zip(&self.players) {
            (new.hp, new.stars, new.held) = (old.hp.max(1), old.stars, old.held);
        }
        let Self { tick, score, lives, assisted, deck_rng, .. } = *self;
        let deck = std::mem::take(&mut self.deck);
        *self = Self { tick, score, lives, assisted, deck, deck_rng, ..next };
    }

    pub fn stages_cleared(&self) -> u32 {
        let this_one = matches!(self.status, Status::Cleared | Status::Won);
        self.stage - self.campaign.first_stage + u32::from(this_one)
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.tick = self.tick.saturating_add(1);
        if self.status == Status::Playing {
            self.stage_ticks = self.stage_ticks.saturating_add(1);
            self.tick_players(events);
            self.tick_enemies(events);
            self.fly_shells(events);
            self.tick_supplies(events);
            self.send_enemy(events);
            self.judge(events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let fights_on = |player: &Player| player.is_alive() || player.return_ticks.is_some();
        if !self.eagle_alive || (self.lives == 0 && !self.players.iter().any(fights_on)) {
            self.status = Status::Lost;
            events.push(Event::Lost);
        } else if self.kills() == WAVE_SIZE {
            let is_last = self.stage == self.campaign.last_stage;
            self.status = if is_last { Status::Won } else { Status::Cleared };
            events.push(Event::StageCleared);
        } else {
            return;
        }
        self.shells.clear();
        let players = self.players.iter_mut().map(|player| &mut player.hull);
        for hull in players.chain(self.enemies.iter_mut().map(|enemy| &mut enemy.hull)) {
            (hull.before, hull.speed) = (hull.at, 0);
        }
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

    fn check(&self, command: Command) -> Result<(), Refusal> {
        let seated = |seat| self.player(seat).ok_or(Refusal::NoSuchPlayer);
        match (self.status, command) {
            (Status::Won | Status::Lost, _) => Err(Refusal::GameOver),
            (Status::Playing, Command::Next) => Err(Refusal::StageNotCleared),
            (Status::Cleared, Command::Give(..)) => Err(Refusal::StageCleared),
            (_, Command::Give(seat, _)) if !seated(seat)?.is_alive() => Err(Refusal::PlayerDown),
            (_, Command::Steer(seat, _) | Command::Fire(seat)) => seated(seat).map(drop),
            _ => Ok(()),
        }
    }
}

impl Game for Battle {
    const ID: &'static str = "tank";
    const RULES_VERSION: u32 = 1;
    const TICKING: Option<Ticking<Command>> = Some(Ticking { hz: HZ, command: Command::Tick });

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, String> {
        let campaign = Campaign::from_setup(setup)?;
        let people = setup.number("players", 1..=2)?.unwrap_or(1);
        let (stage, seats) = (campaign.first_stage, if campaign.partner { 2 } else { people });
        Ok(Self::opening(campaign, stage, seats))
    }

    fn step(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check(*command)?;
        match *command {
            Command::Tick => self.advance(events),
            Command::Steer(seat, way) => self.player_mut(seat).held = way,
            Command::Fire(seat) => self.player_mut(seat).fire_pressed = true,
            Command::Give(seat, supply) => {
                self.assisted = true;
                let at = self.player_mut(seat).hull.at;
                self.take_supply(seat, supply, at, events);
                self.judge(events);
            }
            Command::Next => {
                self.next_stage();
                events.push(Event::StageStarted);
            }
        }
        Ok(())
    }

    fn options(&self) -> Vec<Command> {
        let moves = |seat| {
            let ways = Direction::ALL.map(Some).into_iter().chain([None]);
            ways.map(move |way| Command::Steer(seat, way)).chain([Command::Fire(seat)])
        };
        match self.status {
            Status::Playing => {
                (0..self.players.len() as Seat).flat_map(moves).chain([Command::Tick]).collect()
            }
            Status::Cleared => vec![Command::Next],
            Status::Won | Status::Lost => Vec::new(),
        }
    }

    fn clock_runs(&self) -> bool {
        self.status == Status::Playing
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Playing | Status::Cleared => None,
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Option<String> {
        let campaign = match &self.campaign {
            Campaign { endless: Some(_), .. } => "endless",
            Campaign { replaced, .. } if replaced.is_empty() => "classic",
            _ => "pack",
        };
        let crew = match (self.players.len(), self.campaign.partner) {
            (1, _) => "",
            (_, true) => "-partner",
            _ => "-pair",
        };
        (!self.assisted && !self.campaign.custom).then(|| format!("{campaign}{crew}"))
    }

    fn invariants(&self) -> Result<(), String> {
        super::invariants::check(self).map_err(str::to_owned)
    }
}
