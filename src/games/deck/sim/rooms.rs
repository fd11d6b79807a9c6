//! The quiet rooms: rests, treasures and stories.

use super::screen::Changes;
use super::{
    Boon, Change, Choice, Deck, Ending, Hardship, Log, Moment, Perk, Refusal, Screen, Story,
    Treasure,
};

const REST_PERCENT: i32 = 30;

impl Deck {
    pub(super) fn sleep(&mut self, log: &mut Log) -> Result<(), Refusal> {
        let percent = self.rules.hardship(Hardship::PoorRests).unwrap_or(REST_PERCENT)
            + self.hero.perk(Perk::RestHealPercent).min(100);
        self.receive(Change::Hp(self.hero.max_hp * percent / 100), log);
        self.mark(Moment::Rest, log);
        self.move_on(log);
        Ok(())
    }

    pub(super) fn train(&mut self, card: u8, log: &mut Log) -> Result<(), Refusal> {
        self.can_use_on(Boon::Upgrade, card)?;
        self.upgrade_card(card.into(), log);
        self.mark(Moment::Train, log);
        self.move_on(log);
        Ok(())
    }

    pub(super) fn loot(
        &mut self,
        treasure: Treasure,
        index: u8,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let relic = *treasure.relics.get(usize::from(index)).ok_or(Refusal::NoSuchOption)?;
        self.receive(Change::Relic(relic), log);
        self.move_on(log);
        Ok(())
    }

    pub(super) fn drop_potion(&mut self, slot: u8, log: &mut Log) -> Result<(), Refusal> {
        self.lose_potion(slot.into(), log).ok_or(Refusal::NoSuchPotion)?;
        if !self.spare_potions.is_empty() {
            let potion = self.spare_potions.remove(0);
            self.receive(Change::Potion(potion), log);
        }
        Ok(())
    }

    /// A choice is open only if its price can be paid and all that it promises can be given.
    pub fn can_afford(&self, choice: &Choice) -> Result<(), Refusal> {
        let mut boons = choice.sure.iter().chain(&choice.lucky).chain(&choice.unlucky);
        boons.try_for_each(|&boon| self.can_take(boon))?;
        // Two prices that can each be paid may be too much together.
        let price = |of: fn(Boon) -> i32| {
            let sum = |boons: &[Boon]| boons.iter().copied().map(of).sum::<i32>();
            sum(&choice.sure) + sum(&choice.lucky).max(sum(&choice.unlucky))
        };
        self.can_take(Boon::Hurt(price(|boon| if let Boon::Hurt(hp) = boon { hp } else { 0 })))?;
        self.can_take(Boon::Pay(price(|boon| if let Boon::Pay(gold) = boon { gold } else { 0 })))
    }

    pub(super) fn choose(
        &mut self,
        story: Story,
        index: u8,
        card: Option<u8>,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let choice =
            story.id.def().choices.get(usize::from(index)).filter(|_| story.ending.is_none());
        let choice = choice.ok_or(Refusal::NoSuchOption)?;
        let lucky = (choice.odds > 0)
            .then(|| self.rules.stream("luck", self.floor).chance(choice.odds, 100));
        let changes = self.settle(choice, card, lucky, log)?;
        // The choice may have started a fight instead.
        if let Screen::Story(story) = &mut self.screen {
            story.ending = Some(Ending { choice: index, lucky, changes });
        }
        Ok(())
    }

    /// Pays a choice's price and gives its gifts.
    pub(super) fn settle(
        &mut self,
        choice: &Choice,
        card: Option<u8>,
        lucky: Option<bool>,
        log: &mut Log,
    ) -> Result<Changes, Refusal> {
        self.can_afford(choice)?;
        if let Some(boon) = choice.card_boon() {
            self.can_use_on(boon, card.ok_or(Refusal::NeedsCard)?)?;
        }
        let gamble = if lucky == Some(true) { &choice.lucky } else { &choice.unlucky };
        let mut rng = self.rules.stream("boons", self.floor);
        let mut changes = Changes::default();
        for boons in [&choice.sure, gamble] {
            self.grant(boons, card.unwrap_or(0).into(), &mut rng, &mut changes, log);
        }
        Ok(changes)
    }
}
