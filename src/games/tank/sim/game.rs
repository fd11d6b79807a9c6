//! The contract: which commands are taken, and the order of things in a tick.

use super::{
    Battle, CUSTOM_LEVEL_OPTION, Campaign, Command, Difficulty, Direction, Event, Expedition, HZ,
    Mode, Refusal, Seat, Status, Verdict,
};
use crate::engine::{Game, Outcome, Setup, Ticking};

impl Game for Battle {
    const ID: &'static str = "tank";
    const RULES_VERSION: u32 = 2;
    const TICKING: Option<Ticking<Command>> = Some(Ticking { hz: HZ, command: Command::Tick });

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn unchanged_since(setup: &Setup) -> u32 {
        // Endless has new maps, unless it is over before it comes to one.
        let is_one_own_stage =
            setup.get(CUSTOM_LEVEL_OPTION).is_some() && setup.get("stages") == Some("1");
        let is_classic = Mode::from_setup(setup) == Ok(Mode::Classic);
        if is_classic || is_one_own_stage { 1 } else { Self::RULES_VERSION }
    }

    fn start(setup: &Setup) -> Result<Self, String> {
        let campaign = Campaign::from_setup(setup)?;
        let people = setup.number("players", 1..=2)?.unwrap_or(1);
        let stage = campaign.first_stage;
        let seats = if campaign.partner { 2 } else { people };
        let expedition =
            (campaign.mode == Mode::Expedition).then(|| Expedition::setting_out(&campaign));
        Ok(Self::opening(campaign, stage, seats, expedition))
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
            Command::Safety(seat, is_on) => self.player_mut(seat).has_safety_on = is_on,
            Command::Pick(index) => self.take_upgrade(index, events),
            Command::Route(index) => self.move_on(index, events),
            Command::Next => self.move_on(0, events),
        }
        Ok(())
    }

    fn options(&self) -> Vec<Command> {
        let moves = |seat| {
            let ways = Direction::CLOCKWISE.map(Some).into_iter().chain([None]);
            ways.map(move |way| Command::Steer(seat, way)).chain([Command::Fire(seat)])
        };
        match self.status {
            Status::Playing => {
                (0..self.players.len() as Seat).flat_map(moves).chain([Command::Tick]).collect()
            }
            Status::Cleared => match (self.offer().len() as u8, self.routes().len() as u8) {
                (0, 0) => vec![Command::Next],
                (0, routes) => (0..routes).map(Command::Route).collect(),
                (upgrades, _) => (0..upgrades).map(Command::Pick).collect(),
            },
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
        let campaign = self.campaign.board().filter(|_| !self.assisted)?;
        let crew = match (self.players.len(), self.campaign.partner) {
            (1, _) => "",
            (_, true) => "-partner",
            _ => "-pair",
        };
        Some(match self.campaign.difficulty {
            Difficulty::Regular => format!("{campaign}{crew}"),
            other => format!("{campaign}{crew}-{}", other.name()),
        })
    }

    fn invariants(&self) -> Result<(), String> {
        super::invariants::check(self).map_err(str::to_owned)
    }

    fn migrate(snapshot: &mut serde_json::Value) {
        super::migration::migrate(snapshot);
    }
}

impl Battle {
    fn check(&self, command: Command) -> Result<(), Refusal> {
        let seated = |seat| self.player(seat).ok_or(Refusal::NoSuchPlayer);
        match (self.status, command) {
            (Status::Won | Status::Lost, _) => Err(Refusal::GameOver),
            (Status::Playing, Command::Next | Command::Pick(_) | Command::Route(_)) => {
                Err(Refusal::StageNotCleared)
            }
            (_, Command::Next | Command::Route(_)) if !self.offer().is_empty() => {
                Err(Refusal::UpgradeDue)
            }
            (_, Command::Pick(index)) if usize::from(index) >= self.offer().len() => {
                Err(Refusal::NoSuchChoice)
            }
            (_, Command::Route(index)) if usize::from(index) >= self.routes().len() => {
                Err(Refusal::NoSuchChoice)
            }
            (Status::Cleared, Command::Give(..)) => Err(Refusal::StageCleared),
            (_, Command::Give(seat, _)) if !seated(seat)?.is_alive() => Err(Refusal::PlayerDown),
            (_, Command::Steer(seat, _) | Command::Fire(seat) | Command::Safety(seat, _)) => {
                seated(seat).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn move_on(&mut self, route: u8, events: &mut Vec<Event>) {
        self.take_route(route);
        self.next_stage();
        events.push(Event::StageStarted);
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.tick = self.tick.saturating_add(1);
        if self.status == Status::Playing {
            self.stage_ticks = self.stage_ticks.saturating_add(1);
            self.tick_players(events);
            self.tick_enemies(events);
            self.tick_expedition(events);
            self.fly_shells(events);
            self.land_strikes(events);
            self.tick_supplies(events);
            self.teach(events);
            self.send_enemy(events);
            self.judge(events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let Some(verdict) = self.verdict() else { return };
        self.status = match (verdict, self.campaign.stage_after(self.stage)) {
            (Verdict::Lost(_), _) => Status::Lost,
            (Verdict::Cleared, Some(_)) => Status::Cleared,
            (Verdict::Cleared, None) => Status::Won,
        };
        if verdict == Verdict::Cleared {
            self.reward_battle(events);
        }
        events.push(if verdict == Verdict::Cleared { Event::StageCleared } else { Event::Lost });
        self.shells.clear();
        self.strikes.clear();
        let players = self.players.iter_mut().map(|player| &mut player.hull);
        let enemies = self.enemies.iter_mut().map(|enemy| &mut enemy.hull);
        let boss = self.boss.iter_mut().map(|boss| &mut boss.hull);
        let truck = self.truck.iter_mut().map(|truck| &mut truck.hull);
        for hull in players.chain(enemies).chain(boss).chain(truck) {
            hull.before = hull.at;
            hull.speed = 0;
        }
    }
}
