//! The hero or an enemy as a fight sees it: HP, Block and statuses, and an enemy's place in its moves.

use std::collections::BTreeMap;
use std::ops::Index;
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use crate::engine::Rng;
use crate::games::deck::sim::{EnemyId, Move, Status};

pub const MAX_STATUS: i32 = 999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statuses([i16; Status::ALL.len()]);

impl Statuses {
    pub fn set(&mut self, status: Status, amount: i32) {
        self.0[status as usize] = amount.clamp(0, MAX_STATUS) as i16;
    }

    /// Those that it has, with their amounts.
    pub fn iter(&self) -> impl Iterator<Item = (Status, i32)> {
        let amounts = self.0.iter().map(|&amount| i32::from(amount));
        Status::ALL.iter().copied().zip(amounts).filter(|&(_, amount)| amount > 0)
    }
}

impl Default for Statuses {
    fn default() -> Self {
        Self([0; Status::ALL.len()])
    }
}

impl Index<Status> for Statuses {
    type Output = i16;

    fn index(&self, status: Status) -> &i16 {
        &self.0[status as usize]
    }
}

impl SerBin for Statuses {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.0.ser_bin(out);
    }
}

impl SerJson for Statuses {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.iter().collect::<BTreeMap<_, _>>().ser_json(depth, state);
    }
}

impl DeJson for Statuses {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let mut statuses = Self::default();
        for (status, amount) in BTreeMap::<Status, i32>::de_json(state, input)? {
            statuses.set(status, amount);
        }
        Ok(statuses)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Creature {
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub statuses: Statuses,
}

impl Creature {
    #[inline]
    pub fn amount(&self, status: Status) -> i32 {
        self.statuses[status].into()
    }

    #[inline]
    pub fn has(&self, status: Status) -> bool {
        self.statuses[status] > 0
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    pub fn debuff_kinds(&self) -> i32 {
        Status::DEBUFFS.into_iter().filter(|&debuff| self.has(debuff)).count() as i32
    }

    /// The damage of one hit on `target`: the rule that every result, preview and intent uses.
    #[inline]
    pub fn hit_on(&self, target: &Self, base: i32) -> i32 {
        let raw = base + self.amount(Status::Strength) - self.amount(Status::Frost)
            + target.amount(Status::Bruise);
        let quarters = if self.has(Status::Weak) { 3 } else { 4 };
        let halves = if target.has(Status::Vulnerable) { 3 } else { 2 };
        raw.max(0) * quarters * halves / 8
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
    /// HP lost since the hero's turn began, which counts towards Stagger.
    pub hurt: i32,
    /// Stolen gold, which its death gives back.
    pub loot: i32,
}

impl Enemy {
    pub fn spawn(id: EnemyId, rng: &mut Rng) -> Self {
        let def = id.def();
        let hp = rng.between(def.hp.0, def.hp.1);
        let mut body = Creature { hp, max_hp: hp, block: def.block, ..Creature::default() };
        for &(status, amount) in &def.traits.0 {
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
            (self.enraged, self.step) = (true, 0);
            return;
        }
        let stride = if def.erratic && rng.chance(1, 3) { 2 } else { 1 };
        self.step = ((u32::from(self.step) + stride) % self.moves().len() as u32) as u8;
    }
}
