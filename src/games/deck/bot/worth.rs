//! Rules of thumb on what things are worth, in tenths of a point of damage dealt.

use crate::games::deck::sim::{Boon, Hero, Op, Status};

pub const DAMAGE: i32 = 10;
/// A point that stops a point of damage.
pub const BLOCK: i32 = 14;

/// Puts cards of different costs on one scale.
#[inline]
pub fn per_energy(worth: i32, cost: i32) -> i32 {
    const SIXTEENTHS: [i32; 5] = [48, 16, 9, 6, 5];
    worth * SIXTEENTHS[cost.clamp(0, 4) as usize] / 16
}

/// One point of an effect other than Block, whatever the board.
pub fn of_point(op: Op, turns: i32) -> i32 {
    match op {
        Op::Damage => DAMAGE,
        Op::Heal => BLOCK,
        Op::LoseHp => -BLOCK,
        Op::Inflict(Status::Stunned) => 200,
        Op::Inflict(Status::Scorch) => 16,
        Op::Inflict(Status::Weak | Status::Vulnerable) => 50,
        Op::Inflict(_) | Op::Spread | Op::Shatter => 30,
        Op::Gain(status) => of_boost(status, turns, 1),
        Op::Energy => 60,
        Op::Draw => 20,
        Op::Provoke | Op::Douse | Op::DropBlock | Op::ExhaustHand => -100,
        Op::Block | Op::ExhaustJunk | Op::Cleanse => 0,
    }
}

/// One point of a status on the hero, with `time` of the fight still to come and `turn` of it to a turn.
#[inline]
pub fn of_boost(status: Status, time: i32, turn: i32) -> i32 {
    use Status::*;
    let each_turn = match status {
        Weak => return -30,
        Vulnerable => return -25,
        Scorch => return -30,
        Frost | Bruise => return -15,
        Drained => return -60,
        Rested => return 60,
        Edge => return 11,
        Cover => return 11,
        Riposte => return 8,
        EnergyPerTurn => 55,
        Flourish => 45,
        Everflame => 40,
        Phalanx => 40,
        Crescendo => 30,
        Strength => 25,
        Cadence | LongMarch => 16,
        Conduction => 15,
        BlockPerTurn | Vanguard | Thorns | Daredevil | KeenPoint => 12,
        Retribution => 10,
        Pyre => 7,
        Thrift => 6,
        Footing => 2,
        _ => 0,
    };
    each_turn * time / turn
}

/// A gift or price between fights, in tenths of an HP.
pub fn of_boon(boon: Boon, hero: &Hero) -> i32 {
    let frail = hero.hp * 2 < hero.max_hp;
    let hp = if frail { 16 } else { 7 };
    match boon {
        Boon::Gold(gold) => gold * 2,
        Boon::Pay(gold) => -gold * 2,
        Boon::Heal(amount) => amount.min(hero.max_hp - hero.hp) * hp,
        Boon::Hurt(amount) => -amount * hp,
        Boon::MaxHp(amount) => amount * 16,
        Boon::Relic => 200,
        Boon::RareCard | Boon::Remove | Boon::Upgrade => 100,
        Boon::Transform | Boon::Copy => 90,
        Boon::UpgradeRandom => 65,
        Boon::Potion => 40,
        Boon::GiveUpPotion => -40,
        Boon::Card(_) => -150,
        Boon::Elite if hero.hp * 4 > hero.max_hp * 3 => 60,
        Boon::Elite => -300,
    }
}
