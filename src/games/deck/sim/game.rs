//! A run's side of the contract that all games keep, and which rules each command goes to.

use super::fight::UndoableFight;
use super::head_start::HeadStart;
use super::rules::starting_hero;
use super::{
    ACT_IDS, Command, Deck, Event, Hero, Ledger, List, Log, Map, Mode, QUICK_FIGHTS, Refusal,
    Rules, Screen,
};
use crate::engine::{Game, Outcome, PackMark, Setup, Ticking};
use crate::games::deck::installed::{Edition, catalog};
use crate::games::deck::packs;

impl Deck {
    /// Why a command would be refused, without running it.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.clone().run(command, &mut Log::silent())
    }

    pub(super) fn run(&mut self, command: Command, log: &mut Log) -> Result<(), Refusal> {
        match (&self.screen, command) {
            (Screen::Won | Screen::Lost, _) => Err(Refusal::RunOver),
            (Screen::Fight, _) => self.fight_on(command, log),
            (_, Command::Drop(slot)) => self.drop_potion(slot, log),
            (Screen::Map, Command::Gift { choice, card }) => self.take_gift(choice, card, log),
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
}

impl Game for Deck {
    const ID: &'static str = "deck";
    const RULES_VERSION: u32 = 3;
    const TICKING: Option<Ticking<Command>> = None;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    /// The quick run has kept its rules, though the upgrades and jobs' cards that only `--deck` brings to it have not.
    fn unchanged_since(setup: &Setup) -> u32 {
        let has_changed_card =
            |hero: Hero| hero.deck.iter().any(|card| card.upgraded || card.def().is_of_a_job());
        let is_quick = setup.get("mode") == Some(Mode::Quick.id());
        let is_as_it_was = || !starting_hero(setup).is_ok_and(has_changed_card);
        let is_plain = !setup.is_modded() && !HeadStart::is_in(setup);
        if is_quick && is_plain && Edition::built_in().during(is_as_it_was) {
            2
        } else {
            Self::RULES_VERSION
        }
    }

    fn packs() -> Vec<PackMark> {
        packs::marks()
    }

    fn use_content_of(setup: &Setup) -> Result<(), String> {
        Edition::of(setup).map(|edition| _ = edition.put_in_use())
    }

    #[inline]
    fn use_own_content(&self) {
        self.edition.put_in_use();
    }

    fn start(setup: &Setup) -> Result<Self, String> {
        let rules = Rules::read(setup)?;
        let edition = Edition::of(setup)?.put_in_use();
        let mut game = Self {
            rules,
            hero: starting_hero(setup)?,
            act: 1,
            floor: 0,
            map: Map::generate(&rules, 1),
            screen: Screen::Map,
            ledger: Ledger::default(),
            spare_potions: List::default(),
            fight: None,
            edition,
        };
        game.set_out(&Rules::omens(setup), &HeadStart::read(setup)?);
        Ok(game)
    }

    fn step(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.use_own_content();
        self.run(*command, &mut Log(Some(events)))
    }

    fn options(&self) -> Vec<Command> {
        self.use_own_content();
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
        self.use_own_content();
        self.merits().iter().map(|&(.., points)| points).sum()
    }

    fn board(&self) -> Option<String> {
        (!self.rules.custom_deck && self.rules.dummy.is_none()).then(|| self.rules.mode.id().into())
    }

    fn migrate(snapshot: &mut serde_json::Value) {
        catalog().renamed.migrate_run(snapshot);
    }

    fn invariants(&self) -> Result<(), String> {
        self.use_own_content();
        let last_floor = if self.rules.mode == Mode::Quick { QUICK_FIGHTS.len() } else { 255 };
        if !(1..=ACT_IDS.len()).contains(&self.act.into()) || usize::from(self.floor) > last_floor {
            return Err("the act or floor is out of range".into());
        }
        self.rules.invariants()?;
        self.hero.invariants()?;
        self.map.invariants()?;
        self.fight.as_ref().map_or(Ok(()), UndoableFight::invariants)?;
        self.screen_invariants()
    }
}
