//! What a won fight pays, and the choice after a boss.

use super::rolls::roll_potion;
use super::{
    Bearer, Change, Command, Deck, Event, JobId, Log, Mode, Moment, Perk, Refusal, RelicTier,
    Reward, Role, Screen, Spoils, Tier, Verdict,
};

const FIGHT_GOLD: i32 = 15;
const ELITE_GOLD: i32 = 30;
const BOSS_GOLD: i32 = 60;
const POTION_PERCENT: u32 = 40;

impl Deck {
    pub(super) fn win_fight(&mut self, tier: Tier, log: &mut Log) {
        let ledger = &mut self.ledger;
        ledger.elites_beaten = ledger.elites_beaten.saturating_add((tier == Tier::Elite).into());
        ledger.bosses_beaten = ledger.bosses_beaten.saturating_add((tier == Tier::Boss).into());
        if self.is_last_floor() {
            if self.rules.mode == Mode::Quick {
                self.receive(Change::Gold(FIGHT_GOLD), log);
            }
            return self.move_on(log);
        }
        let purse = self.hero.gold;
        self.mark(Moment::Victory, log);
        if tier == Tier::Elite {
            self.mark(Moment::Trophy, log);
        }
        if tier == Tier::Boss
            && let Some(relic) = self.roll_relic(RelicTier::Boss, "boss relic")
        {
            self.screen = Screen::Spoils(Spoils { relic });
        } else {
            self.pay_reward(tier, self.hero.gold - purse, log);
        }
    }

    pub(super) fn claim(
        &mut self,
        spoils: Spoils,
        command: Command,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        match command {
            Command::Relic => _ = self.receive(Change::Relic(spoils.relic), log),
            // Some cost more than they give a deck, so none is forced on the hero.
            Command::Skip if self.hero.open_jobs().is_empty() => {}
            Command::Job(_) if self.hero.job.is_some() => return Err(Refusal::HasJob),
            Command::Job(job) if !self.hero.open_jobs().contains(&job) => {
                return Err(Refusal::NoSuchOption);
            }
            Command::Job(job) => self.advance(job, log),
            Command::Mastery(mastery) if self.hero.open_masteries().contains(&mastery) => {
                self.advance(mastery, log);
                return Ok(());
            }
            Command::Mastery(_) => return Err(Refusal::NoSuchOption),
            _ => return Err(Refusal::WrongScreen),
        }
        self.pay_reward(Tier::Boss, 0, log);
        Ok(())
    }

    pub(super) fn advance(&mut self, job: JobId, log: &mut Log) {
        self.hero.job = Some(job);
        log.add(Event::Advanced(job));
        self.receive(Change::Card(job.def().signature.plain()), log);
        self.wake(Bearer::Role(Role::Job(job)), Moment::Pickup, log);
    }

    /// `bounty` is the gold that relics and passives have just paid for the win.
    fn pay_reward(&mut self, tier: Tier, bounty: i32, log: &mut Log) {
        log.add(Event::RewardPaid);
        let gold = match tier {
            Tier::Boss => BOSS_GOLD,
            Tier::Elite => ELITE_GOLD,
            _ => FIGHT_GOLD,
        };
        let gold = gold * (100 + self.hero.perk(Perk::GoldPercent)) / 100;
        self.receive(Change::Gold(gold), log);
        let relic = (tier == Tier::Elite)
            .then(|| self.roll_relic(RelicTier::Found, "elite relic"))
            .flatten();
        if let Some(relic) = relic {
            self.receive(Change::Relic(relic), log);
        }
        let mut rng = self.rules.stream("potion", self.floor);
        let percent = POTION_PERCENT + self.hero.perk(Perk::PotionOddsPercent) as u32;
        let drops = self.rules.mode == Mode::Full && rng.chance(percent, 100);
        let potion = drops.then(|| roll_potion(&mut rng));
        if let Some(potion) = potion {
            self.receive(self.found(potion), log);
        }
        let cards = self.roll_offer(tier);
        self.screen = Screen::Reward(Reward { gold: gold + bounty.max(0), relic, potion, cards });
    }

    pub(super) fn collect(
        &mut self,
        reward: Reward,
        command: Command,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let picked = match command {
            Command::Pick(index) => {
                let card = *reward.cards.get(usize::from(index)).ok_or(Refusal::NoSuchCard)?;
                self.receive(Change::Card(card), log).ok_or(Refusal::DeckFull)?;
                self.ledger.taken.push(card.id);
                Some(index)
            }
            Command::Skip => None,
            _ => return Err(Refusal::WrongScreen),
        };
        self.ledger.verdicts.push(Verdict { cards: reward.cards.len() as u8, picked });
        self.mark(if picked.is_some() { Moment::Take } else { Moment::Skip }, log);
        self.move_on(log);
        Ok(())
    }
}
