//! Rules of thumb on what effects are worth, and how often things happen in a usual fight.
//!
//! Worth in a fight is in tenths of a point of damage dealt, and between fights in tenths of an HP.

use super::status_notes::StatusNotes;
use crate::games::deck::sim::{
    Boon, CardDef, Condition, Count, Hero, Least, Moment, Op, Passive, Perk, Trigger,
};

pub const DAMAGE: i32 = 10;
/// A point that stops a point of damage.
pub const BLOCK: i32 = 14;
pub const ENERGY: i32 = 60;
pub const DRAW: i32 = 20;
/// Of a point of Block that comes whether it is needed or not.
const UNTIMED_BLOCK: i32 = 12;
/// Of breaking Block or spreading debuffs, which takes the right enemy.
const TRICK: i32 = 30;
/// Of giving something up: Block, a hand, an enemy's Scorch, or its weakness.
const SACRIFICE: i32 = -100;
/// An effect on all enemies is worth this much of one on a single enemy.
pub const SWEEP_PERCENT: i32 = 150;
/// No sum of rules of thumb goes past this, whatever the content.
pub const MOST: i32 = 100_000;

/// Out of reach if the card is unplayable.
pub fn cost(card: &CardDef) -> i32 {
    if card.unplayable { i32::MAX } else { card.cost }
}

/// Puts cards of different costs on one scale.
#[inline]
pub fn per_energy(worth: i32, cost: i32) -> i32 {
    let sixteenths = match cost {
        ..=0 => 48,
        1 => 16,
        2 => 9,
        3 => 6,
        4.. => 5,
    };
    worth * sixteenths / 16
}

/// One point of an effect of the hero's, whatever the board, with so many turns to come.
pub fn of_point(op: Op, turns: i32, statuses: &[StatusNotes]) -> i32 {
    match op {
        Op::Damage => DAMAGE,
        Op::Block => UNTIMED_BLOCK,
        Op::Heal => BLOCK,
        Op::LoseHp => -BLOCK,
        Op::Inflict(status) => statuses[status.index()].on_enemy(turns),
        Op::Gain(status) => statuses[status.index()].on_hero(turns, 1),
        Op::Spread | Op::Shatter | Op::Filch => TRICK,
        Op::Energy => ENERGY,
        Op::Draw | Op::Recall | Op::Hasten => DRAW,
        Op::Gold => GOLD,
        Op::Provoke | Op::Strip(_) | Op::DropBlock | Op::ExhaustHand => SACRIFICE,
        Op::Spend(_) | Op::ExhaustJunk | Op::Cleanse | Op::Rout => 0,
    }
}

/// How often it comes in a hundred turns.
pub fn frequency(trigger: Trigger) -> i32 {
    use Trigger::*;
    match trigger {
        Card => 350,
        Hit | Assist | Flank => 250,
        Attack | Attacked | Chant | Cast => 180,
        Skill | Switch | Struck | Wounded | Inflict => 130,
        GuardDown | TurnStart | Upkeep | Move | TurnEnd | RoundEnd => 100,
        Closer | Free => 80,
        Hurt | Blocked | Gain => 60,
        FourthCard | Thwarted | Heavy => 40,
        Shuffle | Exhaust | Kill | Power | Finisher => 30,
        Potion | Dodged => 10,
        // Over before anything can be gained, or after anything can be done.
        FightStart | Died => 0,
    }
}

/// What a count usually comes to when something reacts, in hundredths.
pub fn usual_count(count: Count) -> i32 {
    use Count::*;
    match count {
        Block => 800,
        TargetThreat => 1_000,
        Gold => 4_000,
        HalfBlock | HpLost | Stacks | TargetStacks => 400,
        Turn | Cards | Hits | TargetBlock | Assists => 250,
        Hand | Gone | Enemies | MissingHp | TargetScorch => 150,
        EnergySpent | TargetDebuffs | Chants | Casts => 100,
        EnergyLeft | Junk => 25,
        ThirdTurn | FirstTurn => 30,
        _ => 50,
    }
}

/// How likely it is to hold, in percent.
pub fn odds(condition: Option<&Condition>) -> i32 {
    const EVEN: i32 = 50;
    match condition {
        None => 100,
        Some(&Condition::Every(_, step)) => 100 / step,
        Some(&Condition::AtLeast(count, Least::Fixed(least))) => {
            (usual_count(count) / least).min(EVEN)
        }
        Some(_) => EVEN,
    }
}

pub const GOLD: i32 = 2;
const HP_WHEN_FRAIL: i32 = 16;
const HP_WHEN_HALE: i32 = 7;
const MAX_HP: i32 = 16;
const RELIC: i32 = 200;
/// Of a better deck by a card of one's choosing, or by a rare one.
const IMPROVEMENT: i32 = 100;
const RESHAPING: i32 = 90;
const RANDOM_UPGRADE: i32 = 65;
const POTION: i32 = 40;
const CURSE: i32 = -150;
const ELITE_WHEN_FRESH: i32 = 60;
const ELITE_WHEN_WORN: i32 = -300;
const FRESH_PERCENT: i32 = 75;

/// A gift or price between fights.
pub fn of_boon(boon: Boon, hero: &Hero) -> i32 {
    let hp = if hero.hp * 2 < hero.max_hp { HP_WHEN_FRAIL } else { HP_WHEN_HALE };
    match boon {
        Boon::Gold(gold) => gold * GOLD,
        Boon::Pay(gold) => -gold * GOLD,
        Boon::Heal(amount) => amount.min(hero.max_hp - hero.hp) * hp,
        Boon::Hurt(amount) => -amount * hp,
        Boon::MaxHp(amount) => amount * MAX_HP,
        Boon::Relic => RELIC,
        Boon::RareCard | Boon::JobCard | Boon::Remove | Boon::Upgrade => IMPROVEMENT,
        Boon::Transform | Boon::Copy => RESHAPING,
        Boon::UpgradeRandom => RANDOM_UPGRADE,
        Boon::Potion => POTION,
        Boon::GiveUpPotion => -POTION,
        Boon::Card(card) if card.plain().def().kind.is_burden() => CURSE,
        Boon::Card(_) => RESHAPING,
        Boon::Elite if hero.hp * 100 > hero.max_hp * FRESH_PERCENT => ELITE_WHEN_FRESH,
        Boon::Elite => ELITE_WHEN_WORN,
    }
}

/// All that a passive will give between fights, over the rest of a usual run.
pub fn on_the_road(passive: &Passive, hero: &Hero) -> i32 {
    let times = |moment| match moment {
        Moment::Pickup | Moment::Act => 1,
        Moment::Rest | Moment::Train | Moment::Skip | Moment::Shop | Moment::Trophy => 2,
        Moment::Event => 3,
        Moment::QuietRoom | Moment::Victory | Moment::Take => 8,
    };
    let of_perk = |perk| match perk {
        Perk::DiscountPercent | Perk::RareOddsPercent => 4,
        Perk::RemovalDiscountPercent => 1,
        Perk::GoldPercent | Perk::PotionOddsPercent => 3,
        Perk::UpgradeOddsPercent | Perk::RestHealPercent => 5,
        // Imagined fights show it.
        Perk::EnemyHpPercent => 0,
        Perk::PotionSlots => POTION,
        Perk::CheatDeath => RELIC,
    };
    let gifts = passive.road.iter().flat_map(|(moment, boons)| {
        boons.iter().map(move |&boon| of_boon(boon, hero) * times(*moment))
    });
    let perks = passive.perks.iter().map(|&(perk, amount)| of_perk(perk) * amount);
    gifts.chain(perks).sum::<i32>().clamp(-MOST, MOST)
}
