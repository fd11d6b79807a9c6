//! A fixed priority for every card, worked out from its printed effects, and a fight played by that list.

use std::sync::LazyLock;

use super::worth::{self, BLOCK, DAMAGE};
use crate::games::deck::sim::{Card, CardDef, CardId, Class, Fight, Kind, Op, Status};

/// A turn this long is going round in circles.
pub const LONGEST_TURN: u8 = 30;
const KILL: i32 = 1_000;
const NEEDED_BLOCK: i32 = 18;
const FREE: i32 = 90;
const OF_JOB: i32 = 30;
/// Of a fight, as the list imagines it.
const TURNS: i32 = 4;

#[derive(Clone, Copy)]
struct Entry {
    /// Out of reach if the card is unplayable.
    cost: i32,
    damage: i32,
    block: i32,
    /// The worth of all but its Block.
    worth: i32,
}

/// By card, plain and upgraded.
static LIST: LazyLock<Vec<[Entry; 2]>> = LazyLock::new(|| {
    let forms = |id| [false, true].map(|upgraded| Entry::of(Card { id, upgraded }.def()));
    CardId::all().map(forms).collect()
});

impl Entry {
    fn of(card: &CardDef) -> Self {
        let effects = &card.effects;
        let cost = if card.unplayable { i32::MAX } else { card.cost };
        let junk = i32::from(card.kind == Kind::Junk) * 2 * BLOCK;
        let mut entry = Self { cost, damage: 0, block: 0, worth: card.sting * 2 * BLOCK + junk };
        // In halves: a condition is met every other time, and a count comes to one and a half.
        let halves = if effects.per.is_some_and(|per| per.is_condition()) { 1 } else { 3 };
        for effect in &effects.list {
            let amount = effect.base + effect.bonus * halves / 2;
            let reach = if effects.all && effect.op.aims_at_enemy() { 3 } else { 2 };
            entry.worth += reach * amount * worth::of_point(effect.op, TURNS) / 2
                * if effect.op == Op::Damage { effects.hits } else { 1 };
            match effect.op {
                Op::Damage => entry.damage = effect.base * effects.hits,
                Op::Block => entry.block = amount,
                _ => {}
            }
        }
        entry.worth += entry.damage * effects.bonus_hits * DAMAGE / 2;
        entry
    }
}

/// How much it is worth owning.
pub fn of_card(card: Card) -> i32 {
    let entry = LIST[card.id.index()][usize::from(card.upgraded)];
    let extras =
        FREE * i32::from(entry.cost == 0) + OF_JOB * i32::from(card.def().class != Class::Warrior);
    worth::per_energy(entry.worth + entry.block * BLOCK + extras, entry.cost.max(1))
}

/// A kill if there is one, or else the highest card, with Block counted only as far as it is needed.
pub fn next_play(fight: &Fight) -> Option<(u8, u8)> {
    let (piles, list) = (&fight.piles, &*LIST);
    let entry = |uid| {
        let card = piles.card(uid);
        &list[card.id.index()][usize::from(card.upgraded)]
    };
    let (mut affordable, mut can_block) = (0u32, false);
    for entry in piles.hand.iter().rev().map(|&uid| entry(uid)) {
        affordable = affordable << 1 | u32::from(entry.cost <= fight.energy);
        can_block |= entry.block != 0;
    }
    if affordable == 0 || fight.this_turn.cards >= LONGEST_TURN {
        return None;
    }
    let threat = || fight.living().map(|place| fight.intent(place).total()).sum::<i32>();
    let unblocked = if can_block { (threat() - fight.hero.block).max(0) } else { 0 };
    let target = focus(fight);
    let victim = &fight.enemy(target).body;
    let to_kill = (victim.hp + victim.block - fight.hero.amount(Status::Strength)).max(1);
    let mut best = 0;
    while affordable != 0 {
        let index = affordable.trailing_zeros();
        affordable &= affordable - 1;
        let entry = entry(piles.hand[index as usize]);
        let priority =
            worth::per_energy(entry.worth + entry.block.min(unblocked) * NEEDED_BLOCK, entry.cost)
                + KILL * i32::from(entry.damage >= to_kill);
        // With the place in its low byte, one maximum finds both.
        best = best.max(priority << 8 | index as i32);
    }
    (best >> 8 > 0).then_some((best as u8, target))
}

/// The enemy that is nearest to death, where a leader's death counts for its whole band.
#[inline]
pub fn focus(fight: &Fight) -> u8 {
    if fight.enemies.len() == 1 {
        return 0;
    }
    let effort = |&place: &u8| {
        let body = &fight.enemy(place).body;
        (body.hp + body.block) * if body.has(Status::Leader) { 1 } else { 6 }
    };
    fight.targets().min_by_key(effort).unwrap_or(0)
}
