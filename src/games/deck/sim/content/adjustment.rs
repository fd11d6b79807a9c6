//! What some modifiers come to together.

use super::{Hook, Modifier, Set};

/// Fine enough for three percentages to multiply exactly, so that a hit is rounded only once.
const WHOLE: i64 = 1_000_000;
const LARGEST_SCALE: i64 = 1_000 * WHOLE;
/// Of a sum, and of a hit.
const MOST: i32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjustment {
    sum: i32,
    scale: i32,
}

impl Default for Adjustment {
    fn default() -> Self {
        Self { sum: 0, scale: WHOLE as i32 }
    }
}

impl Adjustment {
    /// That of one point of a status, or of anything else that has the modifier.
    pub fn of_modifier(modifier: &Modifier) -> Self {
        Self { sum: modifier.add, scale: modifier.percent * (WHOLE / 100) as i32 }
    }

    /// That of so many points: they multiply what is added, and not the percentage.
    #[inline]
    pub fn times(self, amount: i32) -> Self {
        Self { sum: self.sum * amount, ..self }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        let scale = i64::from(self.scale) * i64::from(other.scale) / WHOLE;
        Self { sum: self.sum.saturating_add(other.sum), scale: scale.min(LARGEST_SCALE) as i32 }
    }

    #[inline]
    pub fn sum(self) -> i32 {
        self.sum.clamp(-MOST, MOST)
    }

    /// The damage of a hit with this base.
    #[inline]
    pub fn damage(self, base: i32) -> i32 {
        let damage = (i64::from(base) + i64::from(self.sum)) * i64::from(self.scale) / WHOLE;
        damage.clamp(0, MOST.into()) as i32
    }
}

/// What modifiers do to hits whatever the circumstances, which a fight need not work out each time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OnHits {
    pub dealt: Adjustment,
    pub taken: Adjustment,
    /// The hooks on which some modifier has a condition, and is left out.
    pub conditional: Set<Hook>,
}

impl OnHits {
    pub(super) fn of(modifiers: &[Modifier]) -> Self {
        let mut all = Self::default();
        for modifier in modifiers {
            let adjustment = Adjustment::of_modifier(modifier);
            match modifier.hook {
                hook if modifier.condition.is_some() => all.conditional.insert(hook),
                Hook::Dealt => all.dealt = all.dealt.and(adjustment),
                Hook::Taken => all.taken = all.taken.and(adjustment),
                _ => {}
            }
        }
        all
    }

    pub fn multiplies(&self) -> bool {
        [self.dealt.scale, self.taken.scale] != [WHOLE as i32; 2]
    }

    #[inline]
    pub fn include(&mut self, other: &Self, amount: i32) {
        self.dealt = self.dealt.and(other.dealt.times(amount));
        self.taken = self.taken.and(other.taken.times(amount));
        self.conditional |= other.conditional;
    }

    /// The amount of a status that is already included has changed.
    #[inline]
    pub fn grow(&mut self, other: &Self, by: i32) {
        self.dealt.sum = self.dealt.sum.saturating_add(other.dealt.sum * by);
        self.taken.sum = self.taken.sum.saturating_add(other.taken.sum * by);
    }
}
