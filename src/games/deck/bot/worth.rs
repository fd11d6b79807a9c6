//! Rules of thumb on what things are worth, in tenths of a point of damage dealt.

use crate::games::deck::sim::{Boon, Hero, Status};

pub const DAMAGE: i32 = 10;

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
        Thrift => 3,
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
