//! A whole run as a plain value: what a save holds.

use nanoserde::{DeJson, SerBin, SerJson};

use super::fight::UndoableFight;
use super::hero::Potions;
use super::{CardId, EncounterId, Fight, Hero, Killer, List, Map, Mode, Rules, Screen, StoryId};
use crate::games::deck::installed::Edition;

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
    /// Found with every slot full. They wait for one until the hero enters the next room.
    #[nserde(default)]
    pub spare_potions: Potions,
    /// Outlasts its end until the hero moves on, so that the last blow can be shown.
    pub(super) fight: Option<UndoableFight>,
    #[nserde(skip)]
    pub edition: Edition,
}

type Offered = List<CardId, 150>;
type Taken = List<CardId, 50>;
type Verdicts = List<Verdict, 50>;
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
    #[nserde(default)]
    pub verdicts: Verdicts,
    #[nserde(default)]
    pub took_gift: bool,
    pub elites_beaten: u8,
    pub bosses_beaten: u8,
    pub removals: u8,
    pub cards_since_rare: u8,
}

/// How one reward's offer ended. Its cards are the next so many of those offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Verdict {
    pub cards: u8,
    pub picked: Option<u8>,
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
        self.fight.as_ref().map(|fight| &fight.now)
    }

    /// The encounter that has ended the run.
    pub fn slain_by(&self) -> Option<EncounterId> {
        self.ledger.encounters.last().copied().filter(|_| self.screen == Screen::Lost)
    }

    /// What dealt the blow that has ended the run.
    pub fn killer(&self) -> Option<Killer> {
        self.last_fight()?.killer
    }

    pub(super) fn screen_invariants(&self) -> Result<(), String> {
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
