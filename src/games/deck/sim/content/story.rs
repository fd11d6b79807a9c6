//! The events on the map, here called stories, and the changes that they and passives make to a hero.

use serde_json::Value;
use strum::IntoStaticStr;

use super::effect::MAX_AMOUNT;
use super::fields::{Fields, Read, place_among, require, whole_number};
use super::file::check_id;
use super::table::Table;
use super::{ACT_IDS, CardId, Catalog, Entry, Id, Name, Prose, Role, Sort, spelled};

const MAX_CHOICES: usize = 6;

pub type StoryId = Id<StoryDef>;

/// A gift or a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Boon {
    Gold(i32),
    Pay(i32),
    Heal(i32),
    Hurt(i32),
    /// Negative for a loss.
    MaxHp(i32),
    Relic,
    Potion,
    GiveUpPotion,
    Card(CardId),
    RareCard,
    /// One of the job's own, upgraded.
    JobCard,
    UpgradeRandom,
    Upgrade,
    Remove,
    Copy,
    Transform,
    /// A fight against one of the act's elites, with its rewards.
    Elite,
}
spelled!(Boon);

impl Boon {
    /// Whether it acts on a card that the player chooses.
    pub fn needs_card(self) -> bool {
        matches!(self, Self::Upgrade | Self::Remove | Self::Copy | Self::Transform)
    }
}

/// A word, or an object with one field.
impl Read for Boon {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        use Boon::*;
        if value.is_string() {
            let words = [
                Relic,
                Potion,
                GiveUpPotion,
                RareCard,
                JobCard,
                UpgradeRandom,
                Upgrade,
                Remove,
                Copy,
                Transform,
                Elite,
            ];
            return Ok(words[place_among(&value, &words.map(Self::id))?]);
        }
        let mut fields = Fields::of(value, catalog)?;
        let mut boons = Vec::from_iter(fields.take("card")?.map(Card));
        boons.extend(fields.number("maxHp", -MAX_AMOUNT..=MAX_AMOUNT)?.map(MaxHp));
        for boon in [Gold, Pay, Heal, Hurt] {
            boons.extend(fields.number(boon(0).id(), 1..=MAX_AMOUNT)?.map(boon));
        }
        fields.finish()?;
        require(boons.len() == 1, "each gift or price has an object of its own")?;
        Ok(boons[0])
    }
}

/// One way through a story. Walking away is always another.
#[derive(Debug)]
pub struct Choice {
    pub id: String,
    pub sure: Vec<Boon>,
    /// The chance of `lucky` rather than `unlucky`, in percent.
    pub odds: u32,
    pub lucky: Vec<Boon>,
    pub unlucky: Vec<Boon>,
    /// Its words, for the languages whose tables have none.
    pub name: Option<Name>,
    pub ending: Option<Prose>,
    pub unlucky_ending: Option<Prose>,
}

impl Choice {
    /// What it does to a card of the player's choosing, if it needs one.
    pub fn card_boon(&self) -> Option<Boon> {
        self.sure.iter().copied().find(|boon| boon.needs_card())
    }

    fn check(&self) -> Result<(), String> {
        check_id(&self.id)?;
        let gambles = || self.lucky.iter().chain(&self.unlucky);
        require(
            (self.odds > 0) == gambles().next().is_some(),
            "`odds` goes with lucky or unlucky",
        )?;
        require(self.odds > 0 || !self.sure.is_empty(), "a choice has no effect")?;
        let asks = self.sure.iter().filter(|boon| boon.needs_card()).count();
        let is_clear = asks <= 1 && !gambles().any(|boon| boon.needs_card());
        require(is_clear, "a choice may ask for one card, and only under `sure`")?;
        let mut before_last = self.sure.iter().chain(gambles()).rev().skip(1);
        let fights_early = before_last.any(|&boon| boon == Boon::Elite);
        let fights_by_chance = gambles().any(|&boon| boon == Boon::Elite);
        require(!fights_early && !fights_by_chance, "`elite` must end a choice that is no gamble")
    }
}

impl Read for Choice {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let mut fields = Fields::of(value, catalog)?;
        let choice = Self {
            id: fields.need("id")?,
            sure: fields.list("sure")?,
            odds: fields.number("odds", 1..=99)?.unwrap_or(0) as u32,
            lucky: fields.list("lucky")?,
            unlucky: fields.list("unlucky")?,
            name: fields.take("name")?,
            ending: fields.take("ending")?,
            unlucky_ending: fields.take("unluckyEnding")?,
        };
        fields.finish()?;
        choice.check()?;
        Ok(choice)
    }
}

#[derive(Debug)]
pub struct StoryDef {
    pub choices: Vec<Choice>,
    /// Empty for any.
    pub acts: Vec<u8>,
    /// The heroes and jobs who meet it. Empty for all.
    pub roles: Vec<Role>,
    /// It is never on the map: one of its choices is among the gifts that a run opens with.
    pub is_opening: bool,
}

impl Entry for StoryDef {
    const SORT: Sort = Sort::Events;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.stories
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let choices: Vec<Choice> = fields.need("choices")?;
        if !(1..=MAX_CHOICES).contains(&choices.len()) {
            return Err(format!("`choices` must hold from 1 to {MAX_CHOICES}"));
        }
        let act = |act: Value| Ok(whole_number("acts", &act, 1..=ACT_IDS.len() as i32)? as u8);
        let story = Self {
            acts: fields.list("acts")?.into_iter().map(act).collect::<Result<_, String>>()?,
            roles: fields.list("for")?,
            is_opening: fields.flag("opening")?,
            choices,
        };
        let is_plain = |choice: &Choice| choice.odds == 0 && !choice.sure.contains(&Boon::Elite);
        let is_sound = !story.is_opening || story.choices.iter().all(is_plain);
        require(is_sound, "an `opening` gift is neither a gamble nor a fight")?;
        Ok(story)
    }
}
