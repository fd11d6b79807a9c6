//! The hero or an enemy as a fight sees it: HP, Block and statuses, and an enemy's place in its moves.

use nanoserde::{DeJson, SerBin, SerJson};

use super::Statuses;
use crate::engine::Rng;
use crate::games::deck::sim::{EnemyId, Move, StatusId, StatusKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Creature {
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub statuses: Statuses,
}

impl Creature {
    #[inline]
    pub fn amount(&self, status: StatusId) -> i32 {
        self.statuses.amount(status)
    }

    #[inline]
    pub fn has(&self, status: StatusId) -> bool {
        self.amount(status) > 0
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    pub fn debuffs(&self) -> impl Iterator<Item = (StatusId, i32)> {
        self.statuses.iter().filter(|(status, _)| status.def().kind == StatusKind::Debuff)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Enemy {
    pub id: EnemyId,
    pub body: Creature,
    /// How far it has come through its loop of moves.
    pub step: u8,
    /// Whether it has changed to its second loop.
    pub enraged: bool,
    pub fled: bool,
    /// Summoned during this round, in which it does not act.
    pub fresh: bool,
    /// HP lost since the hero's turn began.
    pub hurt: i32,
    /// Stolen gold, which its death gives back.
    pub loot: i32,
}

impl Enemy {
    pub fn spawn(id: EnemyId, rng: &mut Rng) -> Self {
        let def = id.def();
        let hp = rng.between(def.hp.0, def.hp.1);
        let mut body = Creature { hp, max_hp: hp, block: def.block, ..Creature::default() };
        for &(status, amount) in &def.traits {
            body.statuses.set(status, amount);
        }
        let step = if def.erratic { rng.below(def.moves.len() as u32) as u8 } else { 0 };
        Self { id, body, step, ..Self::default() }
    }

    /// Whether it is still in the fight: neither dead nor fled.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.body.hp > 0
    }

    fn moves(&self) -> &'static [Move] {
        let def = self.id.def();
        if self.enraged && !def.bloodied.is_empty() { &def.bloodied } else { &def.moves }
    }

    #[inline]
    pub fn next_move(&self) -> &'static Move {
        let moves = self.moves();
        // A save from before a rebalance may point past the end.
        moves.get(usize::from(self.step)).unwrap_or(&moves[0])
    }

    pub(super) fn plan_next_move(&mut self, rng: &mut Rng) {
        let def = self.id.def();
        if !self.enraged && self.body.is_bloodied() && !def.bloodied.is_empty() {
            self.enraged = true;
            self.step = 0;
            return;
        }
        let stride = if def.erratic && rng.chance(1, 3) { 2 } else { 1 };
        self.step = ((u32::from(self.step) + stride) % self.moves().len() as u32) as u8;
    }
}
