//! What a run scores, and for what.

use super::{Deck, Screen};

const POINTS_PER_FLOOR: u64 = 10;
const POINTS_PER_ELITE: u64 = 30;
const POINTS_PER_BOSS: u64 = 100;
const POINTS_PER_HP_LEFT: u64 = 2;
const PERCENT_PER_ASCENSION: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Floors,
    Elites,
    Bosses,
    HpLeft,
    Ascension,
}

impl Deck {
    /// Each part of the score, with how many of it the run has and the points that they make.
    pub fn merits(&self) -> [(Merit, u64, u64); 5] {
        let hp_left = if self.screen == Screen::Won { self.hero.hp as u64 } else { 0 };
        let part = |merit, count: u64, each| (merit, count, count * each);
        let floors = part(Merit::Floors, self.floor.into(), POINTS_PER_FLOOR);
        let elites = part(Merit::Elites, self.ledger.elites_beaten.into(), POINTS_PER_ELITE);
        let bosses = part(Merit::Bosses, self.ledger.bosses_beaten.into(), POINTS_PER_BOSS);
        let hp = part(Merit::HpLeft, hp_left, POINTS_PER_HP_LEFT);
        let level = u64::from(self.rules.ascension);
        let extra = (floors.2 + elites.2 + bosses.2 + hp.2) * level * PERCENT_PER_ASCENSION / 100;
        [floors, elites, bosses, hp, (Merit::Ascension, level, extra)]
    }
}
