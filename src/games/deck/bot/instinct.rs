//! Plays the fights that `search` imagines: it weighs each card against the board, but does not look ahead.

use std::sync::LazyLock;

use super::priority::{LONGEST_TURN, focus};
use super::worth::{self, BLOCK, DAMAGE};
use crate::games::deck::sim::{
    Card, CardDef, CardId, Count, Creature, Effect, Fight, Kind, Op, Status, Uid,
};

const KILL: i32 = 150;
/// What puts a card that strengthens the next ones ahead of them.
const SET_UP: i32 = 25;
const DAMAGE_PER_TURN: i32 = 18;

/// A card laid out so that its common effects are ranked without branching.
struct Profile {
    card: &'static CardDef,
    /// Out of reach if it is unplayable.
    cost: i32,
    damage: Effect,
    block: Effect,
    others: Vec<Effect>,
    /// It grows as the turn goes on, so it waits while there is energy for something else.
    later: bool,
}

/// By card, plain and upgraded.
static PROFILES: LazyLock<Vec<[Profile; 2]>> = LazyLock::new(|| {
    let forms = |id| [false, true].map(|upgraded| Profile::of(Card { id, upgraded }.def()));
    CardId::all().map(forms).collect()
});

impl Profile {
    fn of(card: &'static CardDef) -> Self {
        use Count::*;
        let effects = || card.effects.list.iter().copied();
        let find = |op| effects().find(|e| e.op == op).unwrap_or(Effect { op, base: 0, bonus: 0 });
        Self {
            card,
            cost: if card.unplayable { i32::MAX } else { card.cost },
            damage: find(Op::Damage),
            block: find(Op::Block),
            others: effects().filter(|e| !matches!(e.op, Op::Damage | Op::Block)).collect(),
            later: matches!(card.effects.per, Some(Closer | Hits | Block | HalfBlock)),
        }
    }
}

/// What a glance at the board tells.
struct Glance<'a> {
    fight: &'a Fight,
    target: u8,
    victim: &'a Creature,
    enemies: i32,
    /// Blockable damage on its way that Block does not yet cover.
    unblocked: i32,
    /// The hits and damage that the target intends.
    target_hits: i32,
    target_threat: i32,
    turns_left: i32,
}

/// The card to play and its target, or `None` to end the turn.
pub fn next_play(fight: &Fight) -> Option<(u8, u8)> {
    let (piles, profiles) = (&fight.piles, &*PROFILES);
    let profile = |uid: Uid| {
        let card = piles.card(uid);
        &profiles[card.id.index()][usize::from(card.upgraded)]
    };
    let affordable = |&uid: &Uid| u16::from(profile(uid).cost <= fight.energy);
    let mut playable = piles.hand.iter().rev().fold(0, |bits, uid| bits << 1 | affordable(uid));
    if playable == 0 || fight.this_turn.cards >= LONGEST_TURN {
        return None;
    }
    let glance = Glance::at(fight);
    // With Thrift, energy left over is worth something too.
    let thrift = fight.hero.amount(Status::Thrift);
    let unspent = glance.of_block(thrift) + thrift * DAMAGE;
    let (mut best, mut best_rank) = (0, 0);
    while playable != 0 {
        let index = playable.trailing_zeros() as u8;
        playable &= playable - 1;
        let card = profile(piles.hand[usize::from(index)]);
        let rank = glance.rank(card);
        let better = (rank > best_rank) & ((rank > unspent) | (card.cost == 0));
        (best, best_rank) = if better { (index, rank) } else { (best, best_rank) };
    }
    (best_rank > 0).then_some((best, glance.target))
}

impl<'a> Glance<'a> {
    fn at(fight: &'a Fight) -> Self {
        let target = focus(fight);
        let mut glance = Self {
            fight,
            target,
            victim: &fight.enemy(target).body,
            enemies: 0,
            unblocked: -fight.hero.block,
            target_hits: 0,
            target_threat: 0,
            turns_left: 0,
        };
        let mut hp = 0;
        for place in fight.living() {
            let intent = fight.intent(place);
            if !intent.plan.is_some_and(|plan| plan.pierce) {
                glance.unblocked += intent.total();
            }
            if place == target {
                (glance.target_hits, glance.target_threat) = (intent.hits, intent.total());
            }
            hp += fight.enemy(place).body.hp;
            glance.enemies += 1;
        }
        glance.unblocked = glance.unblocked.max(0);
        glance.turns_left = (hp / DAMAGE_PER_TURN).min(7);
        glance
    }

    #[inline]
    fn rank(&self, profile: &Profile) -> i32 {
        let Profile { card, damage, block, later, .. } = *profile;
        let (fight, effects) = (self.fight, &card.effects);
        let context = fight.context(card, Some(self.target));
        let count = fight.bonus_count(effects, context);
        let amount = |effect: Effect| effect.base + effect.bonus * count;
        let spare_energy = fight.energy > context.energy_spent;
        let reach = if effects.all { self.enemies } else { 1 };
        let attacks = i32::from(damage.base + damage.bonus > 0);
        let mut worth = card.sting * 2 * BLOCK
            + self.of_attack(card, amount(damage), count, reach) * attacks
            + self.of_block(amount(block));
        for &effect in &profile.others {
            worth += match (effect.op, amount(effect)) {
                (_, 0) => 0,
                (Op::Inflict(status), n) => self.of_debuff(status, n, spare_energy) * reach,
                (op, n) => self.of_other(op, n, spare_energy),
            };
        }
        if worth <= 0 {
            return i32::from(card.kind == Kind::Junk && card.cost > 0);
        }
        let spent = if later && context.energy_spent == 0 { 1 } else { context.energy_spent };
        let now = worth::per_energy(worth, spent);
        if later & spare_energy { now * 2 / 3 + 1 } else { now.max(1) }
    }

    #[inline]
    fn of_attack(&self, card: &CardDef, base: i32, count: i32, reach: i32) -> i32 {
        let (effects, victim) = (&card.effects, self.victim);
        let hits = effects.hits + effects.bonus_hits * count;
        let total = self.fight.card_hit(base, effects.pierce, victim) * hits;
        let shield = if effects.pierce { 0 } else { victim.block };
        let thorns = victim.amount(Status::Thorns) + victim.amount(Status::Riposte);
        let kill = if total >= victim.hp + shield { KILL + self.target_threat * BLOCK } else { 0 };
        (total * DAMAGE - total.min(shield) * DAMAGE / 3) * reach + kill
            - thorns * hits * DAMAGE / 2
    }

    #[inline]
    fn of_block(&self, amount: i32) -> i32 {
        let hero = &self.fight.hero;
        let lasting = hero.has(Status::Footing) || hero.has(Status::Phalanx);
        let needed = amount.min(self.unblocked);
        needed * BLOCK + (amount - needed) * if lasting { 6 } else { 0 }
    }

    fn of_debuff(&self, status: Status, amount: i32, spare_energy: bool) -> i32 {
        let set_up = if spare_energy { SET_UP } else { 0 };
        let fresh = i32::from(!self.victim.has(status));
        match status {
            Status::Weak => self.target_threat * 3 * fresh + (amount - fresh) * 22,
            Status::Vulnerable | Status::Bruise => set_up * fresh + (amount - 1) * 25 + 5,
            Status::Scorch => amount * 16,
            Status::Frost => amount * (self.target_hits * BLOCK + 5),
            _ => self.target_threat * BLOCK * fresh,
        }
    }

    fn of_other(&self, op: Op, amount: i32, spare_energy: bool) -> i32 {
        let hero = &self.fight.hero;
        let others = self.fight.piles.hand.len() as i32 - 1;
        match op {
            Op::Gain(Status::Vulnerable) => -self.unblocked * BLOCK / 2,
            Op::Gain(Status::Riposte) => amount * self.target_hits * DAMAGE,
            Op::Gain(status) => amount * worth::of_boost(status, self.turns_left, 1),
            Op::LoseHp => -amount * if hero.hp <= amount { 1_000 } else { BLOCK },
            Op::Shatter => self.victim.block * DAMAGE / 2,
            Op::Provoke => -amount * 10 * self.turns_left,
            Op::Spread => self.victim.debuff_kinds() * (self.enemies - 1) * 50,
            Op::Douse => -self.victim.amount(Status::Scorch) * 16,
            Op::DropBlock if self.unblocked > 0 || self.target_threat > 0 => -hero.block * BLOCK,
            Op::ExhaustHand if spare_energy => -others * 40,
            Op::Cleanse => hero.debuff_kinds() * 30,
            Op::Heal => amount.min(hero.max_hp - hero.hp) * BLOCK,
            Op::Energy if others > self.fight.energy => amount * 60,
            Op::Draw if spare_energy => amount * 30,
            _ => 0,
        }
    }
}
