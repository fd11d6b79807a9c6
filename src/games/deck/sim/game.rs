//! A whole run, and its side of the contract that all games keep.

use nanoserde::{DeJson, SerBin, SerJson};

use super::battle::Battle;
use super::rules::starting_deck;
use super::{
    ACT_IDS, CardId, Command, EncounterId, Event, Fight, Hero, List, Log, Map, Mode, QUICK_FIGHTS,
    Refusal, Rules, Screen, StoryId,
};
use crate::engine::{Game, Outcome, Setup, Ticking};

#[derive(Clone, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Deck {
    pub rules: Rules,
    pub hero: Hero,
    /// From 1.
    pub act: u8,
    /// Rooms entered so far in the whole run.
    pub floor: u8,
    /// A quick run never walks it.
    pub map: Map,
    pub screen: Screen,
    pub ledger: Ledger,
    /// Outlasts its end until the hero moves on, so that the last blow can be shown.
    pub(super) battle: Option<Battle>,
}

type Offered = List<CardId, 150>;
type Taken = List<CardId, 50>;
type Stories = List<StoryId, 40>;
type Encounters = List<EncounterId, 40>;

/// What has happened so far: for pity, variety, prices, the score and the balance report.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Ledger {
    /// Every fight begun, in order.
    pub encounters: Encounters,
    pub stories: Stories,
    pub offered: Offered,
    pub taken: Taken,
    pub elites_beaten: u8,
    pub bosses_beaten: u8,
    pub removals: u8,
    pub cards_since_rare: u8,
}

impl Deck {
    /// The fight in progress.
    #[inline]
    pub fn fight(&self) -> Option<&Fight> {
        self.last_fight().filter(|_| matches!(self.screen, Screen::Fight))
    }

    /// The fight in progress, or the one that has just ended.
    #[inline]
    pub fn last_fight(&self) -> Option<&Fight> {
        self.battle.as_ref().map(|battle| &battle.fight)
    }

    /// The encounter that has ended the run.
    pub fn slain_by(&self) -> Option<EncounterId> {
        self.ledger.encounters.last().copied().filter(|_| self.screen == Screen::Lost)
    }

    /// Why a command would be refused, without running it.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.clone().run(command, &mut Log::silent())
    }

    fn run(&mut self, command: Command, log: &mut Log) -> Result<(), Refusal> {
        match (&self.screen, command) {
            (Screen::Won | Screen::Lost, _) => Err(Refusal::RunOver),
            (Screen::Fight, _) => self.fight_on(command, log),
            (_, Command::Drop(slot)) => self.drop_potion(slot, log),
            (Screen::Map, Command::Go(column)) => self.go(column, log),
            (&Screen::Reward(reward), _) => self.collect(reward, command, log),
            (&Screen::Spoils(spoils), _) => self.claim(spoils, command, log),
            (&Screen::Treasure(treasure), Command::Pick(index)) => self.loot(treasure, index, log),
            (&Screen::Shop(shop), Command::Buy(index)) => self.buy(shop, index, log),
            (&Screen::Shop(shop), Command::Remove(card)) => self.buy_removal(shop, card, log),
            (Screen::Rest, Command::Rest) => self.sleep(log),
            (Screen::Rest, Command::Upgrade(card)) => self.train(card, log),
            (&Screen::Story(story), Command::Choose { choice, card }) => {
                self.choose(story, choice, card, log)
            }
            (
                Screen::Treasure(_) | Screen::Shop(_) | Screen::Rest | Screen::Story(_),
                Command::Skip,
            ) => {
                self.move_on(log);
                Ok(())
            }
            _ => Err(Refusal::WrongScreen),
        }
    }

    fn screen_invariants(&self) -> Result<(), String> {
        let fighting = self.last_fight().is_some_and(|fight| fight.outcome().is_none());
        let sound = match self.screen {
            Screen::Fight => fighting,
            Screen::Map => self.rules.mode == Mode::Full && !self.map.is_at_boss(),
            Screen::Shop(shop) => shop.is_sound(),
            _ => true,
        };
        if !sound || (self.hero.hp == 0) != (self.screen == Screen::Lost) {
            return Err(format!("the run cannot be on the {} screen", self.screen.id()));
        }
        Ok(())
    }
}

impl Game for Deck {
    const ID: &'static str = "deck";
    const RULES_VERSION: u32 = 2;
    const TICKING: Option<Ticking<Command>> = None;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, String> {
        let rules = Rules::read(setup)?;
        let mut game = Self {
            rules,
            hero: Hero::new(starting_deck(setup)?),
            act: 1,
            floor: 0,
            map: Map::generate(&rules, 1),
            screen: Screen::Map,
            ledger: Ledger::default(),
            battle: None,
        };
        game.set_out();
        Ok(game)
    }

    fn step(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.run(*command, &mut Log(Some(events)))
    }

    fn options(&self) -> Vec<Command> {
        self.list_options()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.screen {
            Screen::Won => Some(Outcome::Won),
            Screen::Lost => Some(Outcome::Lost),
            _ => None,
        }
    }

    fn score(&self) -> u64 {
        self.merits().iter().map(|&(.., points)| points).sum()
    }

    fn board(&self) -> Option<String> {
        (!self.rules.custom_deck && self.rules.dummy.is_none()).then(|| self.rules.mode.id().into())
    }

    fn migrate(snapshot: &mut serde_json::Value) {
        super::RENAMED.migrate_run(snapshot);
    }

    fn invariants(&self) -> Result<(), String> {
        let last_floor = if self.rules.mode == Mode::Quick { QUICK_FIGHTS.len() } else { 255 };
        if !(1..=ACT_IDS.len()).contains(&self.act.into()) || usize::from(self.floor) > last_floor {
            return Err("the act or floor is out of range".into());
        }
        self.rules.invariants()?;
        self.hero.invariants()?;
        self.map.invariants()?;
        self.battle.as_ref().map_or(Ok(()), Battle::invariants)?;
        self.screen_invariants()
    }
}
