//! Answers what content asks about a fight: counts and conditions, in the circumstances of an effect.

use super::{Creature, Fight};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{
    Condition, Count, Effects, Hook, Kind, Least, MISSING_HP_STEP, StatusId, StatusKind, Step,
    Tier, Who,
};

const MAX_COUNT: i32 = 999;

/// The circumstances in which effects happen.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// Whose card, potion, passive or status it is.
    pub owner: Who,
    /// The enemy that the hero's effects are aimed at. Without one they reach all.
    pub target: Option<u8>,
    /// That of the card being played. Anything else has none, and its damage is fixed.
    pub kind: Option<Kind>,
    pub energy_spent: i32,
    pub is_closer: bool,
    pub is_flank: bool,
    pub is_chanted: bool,
    pub is_assist: bool,
    /// The card is still in the hand, and its energy unspent.
    pub is_unpaid: bool,
    pub is_piercing: bool,
    pub is_ailing: bool,
    pub is_dying: bool,
    /// The status that has just been gained or applied.
    pub subject: Option<StatusId>,
    /// The status that is acting.
    pub source: Option<StatusId>,
    /// Of `source`, which multiplies the effects. 1 for anything else.
    pub amount: i32,
}

/// What modifiers can ask about the way that a hit is dealt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub is_piercing: bool,
    pub is_chanted: bool,
}

impl Context {
    #[inline]
    pub fn of(owner: Who) -> Self {
        Self {
            owner,
            target: None,
            kind: None,
            energy_spent: 0,
            is_closer: false,
            is_flank: false,
            is_chanted: false,
            is_assist: false,
            is_unpaid: false,
            is_piercing: false,
            is_ailing: false,
            is_dying: false,
            subject: None,
            source: None,
            amount: 1,
        }
    }

    #[inline]
    pub fn facing(owner: Who, foe: Option<Who>) -> Self {
        Self { target: foe.and_then(Who::place), ..Self::of(owner) }
    }

    #[inline]
    pub fn manner(&self) -> Manner {
        Manner { is_piercing: self.is_piercing, is_chanted: self.is_chanted }
    }

    #[inline]
    pub fn in_manner(self, manner: Manner) -> Self {
        Self { is_piercing: manner.is_piercing, is_chanted: manner.is_chanted, ..self }
    }

    fn foe(&self) -> Option<Who> {
        match self.owner {
            Who::Hero => self.target.map(Who::Enemy),
            Who::Enemy(_) => Some(Who::Hero),
        }
    }
}

impl Fight {
    /// How many times a step's bonus counts now.
    #[inline]
    pub fn bonus_count(&self, step: &Step, context: &Context) -> i32 {
        step.per.map_or(0, |per| {
            let holder = if per == Count::Stacks { Some(context.owner) } else { context.foe() };
            let count = match step.of {
                Some(status) => holder.map_or(0, |who| self.creature(who).amount(status)),
                None => self.count(per, context),
            };
            if step.every > 1 { count / step.every } else { count }
        })
    }

    #[inline]
    pub(super) fn first_count(&self, effects: &Effects, context: &Context) -> i32 {
        effects.steps.first().map_or(0, |step| self.bonus_count(step, context))
    }

    pub(super) fn holds(&self, condition: &Condition, context: &Context) -> bool {
        match *condition {
            Condition::AtLeast(count, Least::Fixed(least)) => self.count(count, context) >= least,
            Condition::AtLeast(count, Least::Amount) => {
                self.count(count, context) >= context.amount
            }
            Condition::Every(count, step) => {
                let counted = self.count(count, context);
                counted > 0 && counted % step == 0
            }
            Condition::Has(status, least) => self.creature(context.owner).amount(status) >= least,
            Condition::Is(status) => context.subject == Some(status),
            Condition::Not(ref opposite) => !self.holds(opposite, context),
            Condition::Any(ref parts) => parts.iter().any(|part| self.holds(part, context)),
            Condition::All(ref parts) => parts.iter().all(|part| self.holds(part, context)),
        }
    }

    fn count(&self, count: Count, context: &Context) -> i32 {
        let body = self.creature(context.owner);
        let of_foe =
            |read: fn(&Creature) -> i32| context.foe().map_or(0, |foe| read(self.creature(foe)));
        let intent = || context.foe().and_then(Who::place).map(|place| self.intent(place));
        let hand = || self.piles.hand.iter().map(|&uid| self.piles.card(uid));
        let counted = match count {
            Count::Opener => {
                i32::from(self.this_turn.cards == 0) + self.hook(Who::Hero, Hook::Opener)
            }
            Count::Closer => i32::from(context.is_closer) + self.hook(Who::Hero, Hook::Closer),
            Count::AfterAttack => (self.this_turn.last_kind == Some(Kind::Attack)).into(),
            Count::HasBlock => (body.block > 0).into(),
            Count::Bloodied => body.is_bloodied().into(),
            Count::FirstTurn => (self.turn == 1).into(),
            Count::ThirdTurn => self.turn.is_multiple_of(3).into(),
            // Known only once the damage is dealt.
            Count::Kill => 0,
            Count::Piercing => context.is_piercing.into(),
            Count::Ailing => context.is_ailing.into(),
            Count::IsPower => {
                context.subject.is_some_and(|status| status.def().kind == StatusKind::Power).into()
            }
            Count::Flank => i32::from(context.is_flank) + self.hook(Who::Hero, Hook::Flank),
            Count::Chanted => context.is_chanted.into(),
            Count::Chanting => (!self.piles.chants.is_empty()).into(),
            Count::Alone => (self.living().count() == 1).into(),
            Count::Champion => matches!(self.encounter.def().tier, Tier::Elite | Tier::Boss).into(),
            Count::EmptyHand => (self.count(Count::Hand, context) == 0).into(),
            Count::Peaceful => (self.this_turn.hits == 0).into(),
            Count::Chants => self.piles.chants.len() as i32,
            Count::Casts => self.this_turn.casts.into(),
            Count::Assists => self.this_turn.assists.into(),
            Count::Gold => self.gold,
            Count::Stacks | Count::TargetStacks => unreachable!("a step names the status"),
            Count::TargetUnhurt => of_foe(|foe| (foe.hp == foe.max_hp).into()),
            Count::Hits => self.this_turn.hits.into(),
            Count::Cards => self.this_turn.cards.into(),
            Count::Hand => self.piles.hand.len() as i32 - i32::from(context.is_unpaid),
            Count::Junk => hand().filter(|card| card.def().kind.is_burden()).count() as i32,
            Count::Gone => self.piles.gone.len() as i32,
            Count::Turn => self.turn.into(),
            Count::Enemies => self.living().count() as i32,
            Count::EnergySpent => context.energy_spent,
            Count::EnergyLeft if context.is_unpaid => self.energy - context.energy_spent,
            Count::EnergyLeft => self.energy,
            Count::Block => body.block,
            Count::HalfBlock => body.block / 2,
            Count::MissingHp => (body.max_hp - body.hp) / MISSING_HP_STEP,
            Count::HpLost => match context.owner {
                Who::Hero => self.this_turn.hp_lost,
                Who::Enemy(place) => self.enemy(place).hurt,
            },
            Count::TargetAttacks => intent().is_some_and(|intent| intent.hits > 0).into(),
            Count::TargetBloodied => of_foe(|foe| foe.is_bloodied().into()),
            Count::TargetBlock => of_foe(|foe| foe.block),
            Count::TargetDebuffs => of_foe(|foe| foe.debuffs().count() as i32),
            Count::TargetScorch => of_foe(|foe| foe.amount(catalog().known.scorch)),
            Count::TargetThreat => intent().map_or(0, |intent| intent.total()),
        };
        counted.clamp(0, MAX_COUNT)
    }
}
