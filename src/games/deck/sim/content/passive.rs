//! The one shape of all that acts by itself: relics, statuses, powers, traits, heroes and jobs.

use std::ops::BitOrAssign;

use enum_map::Enum;
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

use super::effect::MAX_AMOUNT;
use super::fields::{Fields, Read, Word, require};
use super::{Boon, Catalog, Condition, Effects, Set, StatusId, spelled};

const MAX_PERCENT: i32 = 400;
const MAX_PARTS: usize = 16;
const MAX_PERK: i32 = 100;

/// A point in a fight at which reactions act and statuses fade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Trigger {
    FightStart,
    /// Its owner's Block has just run out.
    GuardDown,
    TurnStart,
    /// Just before an enemy moves, and just after the hero's hand is put away.
    Upkeep,
    /// An enemy has announced its move, or that it has lost it.
    Move,
    TurnEnd,
    RoundEnd,
    /// Its owner has dealt one hit.
    Hit,
    /// Its owner has dealt all the hits of a card or move.
    Attacked,
    /// An enemy's attack has taken no HP.
    Thwarted,
    /// Its owner has taken a hit.
    Struck,
    Dodged,
    /// A hit has taken its owner's HP.
    Hurt,
    /// Block has stopped all of a hit.
    Blocked,
    /// Its owner has lived through damage of any cause.
    Wounded,
    /// An enemy's own death.
    Died,
    /// The hero has played a card. Enemies hear this and all those below it, as the hero does.
    Card,
    Attack,
    Skill,
    Power,
    /// A Skill after an Attack, or the other way round.
    Switch,
    Closer,
    FourthCard,
    /// It was at either end of the hand.
    Flank,
    /// It cost nothing.
    Free,
    /// It cost 2 or more.
    Heavy,
    /// It cost 2 or more, and is of the hero's job.
    Finisher,
    /// A Chant has begun.
    Chant,
    /// A Chant has gone off.
    Cast,
    /// A card in the hand has assisted.
    Assist,
    Potion,
    Shuffle,
    Exhaust,
    /// The hero has put a status on an enemy.
    Inflict,
    /// The hero has gained a status by an effect of their own.
    Gain,
    Kill,
}

/// A number in the rules that modifiers change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Hook {
    /// Each hit that its owner deals.
    Dealt,
    Taken,
    /// Damage in answer to each hit.
    Thorns,
    /// Above 0, hits miss.
    Dodge,
    /// Block that outlasts the round.
    KeptBlock,
    TurnEnergy,
    TurnDraw,
    /// How many more times an Opener's bonus counts.
    Opener,
    Closer,
    Flank,
    /// The Block of each card that is played.
    Blocking,
    /// Energy that outlasts the turn.
    KeptEnergy,
    /// Cards at the left of the hand that outlast the turn.
    KeptCards,
    /// Above 0, a card's effects happen twice.
    Repeat,
    PotionRepeat,
    /// How much shorter a Chant starts.
    Haste,
    /// The damage and the Block of each Assist.
    Assist,
    /// How much further along the hand Assists reach.
    Reach,
    /// Above 0, an enemy loses its move.
    SkipMove,
    /// Above 0, an enemy's allies cannot be aimed at.
    Guard,
    /// What a status on enemies grows by instead of fading.
    Linger,
}

/// A point between fights at which gifts and prices fall due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Moment {
    /// A relic is found, a job is taken or a hero sets out.
    Pickup,
    QuietRoom,
    Shop,
    Event,
    Rest,
    /// A card is upgraded at a rest.
    Train,
    /// A fight is won.
    Victory,
    /// An elite is beaten.
    Trophy,
    /// A reward's card is taken.
    Take,
    Skip,
    /// The second or third act begins.
    Act,
}

/// A number in the rules between fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Perk {
    DiscountPercent,
    RemovalDiscountPercent,
    /// Of what fights pay.
    GoldPercent,
    PotionSlots,
    PotionOddsPercent,
    /// That a reward's card is upgraded.
    UpgradeOddsPercent,
    /// Of max HP.
    RestHealPercent,
    /// What enemies start a fight without.
    EnemyHpPercent,
    RareOddsPercent,
    /// Survives one killing blow a run.
    CheatDeath,
}

spelled!(Trigger, Hook, Moment, Perk);
impl Word for Trigger {}
impl Word for Hook {}
impl Word for Moment {}
impl Word for Perk {}

#[derive(Debug)]
pub struct Reaction {
    pub trigger: Trigger,
    pub condition: Option<Condition>,
    pub effects: Effects,
    /// A status's amount does not multiply the effects.
    pub is_fixed: bool,
    /// No emblem announces it.
    pub is_quiet: bool,
}

impl Read for Reaction {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let mut fields = Fields::of(value, catalog)?;
        let reaction = Self {
            trigger: fields.need("on")?,
            condition: fields.take("if")?,
            is_fixed: fields.flag("fixed")?,
            is_quiet: fields.flag("quiet")?,
            effects: Effects::take(&mut fields)?,
        };
        require(!reaction.effects.steps.is_empty(), "a reaction has no effect")?;
        Ok(reaction)
    }
}

#[derive(Debug)]
pub struct Modifier {
    pub hook: Hook,
    pub condition: Option<Condition>,
    /// For each point of a status.
    pub add: i32,
    /// Multiplies the sum, once whatever the amount.
    pub percent: i32,
    /// Which one lingers.
    pub status: Option<StatusId>,
}

impl Read for Modifier {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let mut fields = Fields::of(value, catalog)?;
        let modifier = Self {
            hook: fields.need("hook")?,
            condition: fields.take("if")?,
            add: fields.number("add", -MAX_AMOUNT..=MAX_AMOUNT)?.unwrap_or(0),
            percent: fields.number("percent", 0..=MAX_PERCENT)?.unwrap_or(100),
            status: fields.take("status")?,
        };
        fields.finish()?;
        let multiplies = modifier.percent != 100;
        let is_damage = matches!(modifier.hook, Hook::Dealt | Hook::Taken);
        require(modifier.add != 0 || multiplies, "a modifier needs `add` or `percent`")?;
        require(is_damage || !multiplies, "`percent` is for the hooks dealt and taken")?;
        require(
            is_damage || modifier.add > 0 || modifier.hook.can_fall(),
            "`add` must be above 0",
        )?;
        let lingers = modifier.hook == Hook::Linger;
        require(lingers == modifier.status.is_some(), "`status` and the hook linger go together")?;
        if modifier.condition.as_ref().is_some_and(Condition::reads_hooks) {
            return Err("`if`: a modifier cannot count what modifiers change".into());
        }
        Ok(modifier)
    }
}

impl Hook {
    fn can_fall(self) -> bool {
        matches!(self, Self::TurnEnergy | Self::TurnDraw | Self::Blocking)
    }
}

/// The triggers and hooks that something answers, so that a fight passes over the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    pub triggers: Set<Trigger>,
    pub hooks: Set<Hook>,
}

impl BitOrAssign for Cues {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.triggers |= other.triggers;
        self.hooks |= other.hooks;
    }
}

#[derive(Debug, Default)]
pub struct Passive {
    pub reactions: Box<[Reaction]>,
    pub modifiers: Box<[Modifier]>,
    pub road: Vec<(Moment, Vec<Boon>)>,
    pub perks: Vec<(Perk, i32)>,
    pub cues: Cues,
}

impl Passive {
    /// One that lasts no longer than a fight.
    pub(super) fn take_for_fights(fields: &mut Fields) -> Result<Self, String> {
        let reactions: Vec<Reaction> = fields.list("reactions")?;
        let modifiers: Vec<Modifier> = fields.list("modifiers")?;
        if reactions.len().max(modifiers.len()) > MAX_PARTS {
            return Err(format!("`reactions` and `modifiers` hold {MAX_PARTS} each at most"));
        }
        let mut cues = Cues::default();
        cues.triggers.extend(reactions.iter().map(|reaction| reaction.trigger));
        cues.hooks.extend(modifiers.iter().map(|modifier| modifier.hook));
        Ok(Self {
            reactions: reactions.into(),
            modifiers: modifiers.into(),
            cues,
            ..Self::default()
        })
    }

    pub(super) fn take(fields: &mut Fields) -> Result<Self, String> {
        let road: Vec<(Moment, Vec<Boon>)> = fields.pairs("road")?;
        let mut boons = road.iter().flat_map(|(_, boons)| boons);
        let asks = boons.any(|&boon| boon.needs_card() || boon == Boon::Elite);
        require(!asks, "`road` cannot ask for a card or start a fight")?;
        let perks = fields.amounts("perks", MAX_PERK)?;
        Ok(Self { road, perks, ..Self::take_for_fights(fields)? })
    }

    pub fn acts_in_fights(&self) -> bool {
        self.cues != Cues::default()
    }

    pub fn is_empty(&self) -> bool {
        !self.acts_in_fights() && self.road.is_empty() && self.perks.is_empty()
    }

    pub fn boons(&self, moment: Moment) -> &[Boon] {
        self.road.iter().find(|(due, _)| *due == moment).map_or(&[], |(_, boons)| boons)
    }

    pub fn perk(&self, perk: Perk) -> i32 {
        self.perks.iter().find(|(held, _)| *held == perk).map_or(0, |&(_, amount)| amount)
    }
}
