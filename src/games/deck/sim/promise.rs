//! What a choice between fights will come to. Each is found by making the choice on a copy of the run.

use super::screen::Changes;
use super::{Boon, Change, Choice, Command, Deck, Event, Log, Refusal};
use crate::engine::Rng;

/// The hero's figures afterwards, and what else they will be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Promise {
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    /// In order. Amounts are the real ones, and what chance decides is named only by its kind.
    pub boons: Vec<Boon>,
}

/// A story's choice with its real amounts. A gamble's two ends leave out what is `sure`.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub sure: Promise,
    pub lucky: Promise,
    pub unlucky: Promise,
}

impl Deck {
    /// For a command whose results are no secret: any but a story's choice and a step on the map.
    pub fn promise(&self, command: Command) -> Result<Promise, Refusal> {
        let mut after = self.clone();
        let mut events = Vec::new();
        after.run(command, &mut Log(Some(&mut events)))?;
        // What follows a boss's spoils, or the end of an act, belongs to the next screen.
        let is_onward = |event: &Event| matches!(event, Event::RewardPaid | Event::ActStarted(_));
        let own = events.iter().take_while(|event| !is_onward(event));
        let mut promise = self.standing(Vec::new());
        for event in own {
            if let Event::Changed(change) = *event {
                promise.note(change);
            }
        }
        Ok(promise)
    }

    pub fn terms(&self, choice: &Choice) -> Terms {
        let mut after = self.clone();
        let sure = after.suppose(&choice.sure);
        let lucky = after.clone().suppose(&choice.lucky);
        Terms { sure, lucky, unlucky: after.suppose(&choice.unlucky) }
    }

    fn suppose(&mut self, boons: &[Boon]) -> Promise {
        let real = boons.iter().filter_map(|&boon| self.suppose_one(boon)).collect();
        self.standing(real)
    }

    /// Only amounts are tried out, since any other boon would give a roll away.
    fn suppose_one(&mut self, boon: Boon) -> Option<Boon> {
        use Boon::*;
        if !matches!(boon, Gold(_) | Pay(_) | Heal(_) | Hurt(_) | MaxHp(_))
            || self.can_take(boon).is_err()
        {
            return Some(boon);
        }
        let mut changes = Changes::default();
        self.grant(&[boon], 0, &mut Rng::default(), &mut changes, &mut Log::silent());
        changes.first().copied().and_then(as_boon)
    }

    fn standing(&self, boons: Vec<Boon>) -> Promise {
        Promise { hp: self.hero.hp, max_hp: self.hero.max_hp, gold: self.hero.gold, boons }
    }
}

impl Promise {
    fn note(&mut self, change: Change) {
        match change {
            Change::Gold(by) => self.gold += by,
            Change::Hp(by) => self.hp += by,
            Change::MaxHp(by) => {
                self.max_hp += by;
                self.hp = (self.hp + by.max(0)).min(self.max_hp);
            }
            _ => {}
        }
        self.boons.extend(as_boon(change));
    }
}

fn as_boon(change: Change) -> Option<Boon> {
    Some(match change {
        Change::Gold(by @ ..0) => Boon::Pay(-by),
        Change::Gold(by) => Boon::Gold(by),
        Change::Hp(by @ ..0) => Boon::Hurt(-by),
        Change::Hp(by) => Boon::Heal(by),
        Change::MaxHp(by) => Boon::MaxHp(by),
        Change::Upgraded(_) => Boon::UpgradeRandom,
        Change::Relic(_) => Boon::Relic,
        Change::Potion(_) | Change::SparePotion(_) => Boon::Potion,
        Change::LostPotion(_) => Boon::GiveUpPotion,
        Change::Card(_) | Change::Removed(_) => return None,
    })
}
