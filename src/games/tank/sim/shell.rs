//! A shell in the air, and the moment at which two of them meet.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Direction, Owner, Point, TILE};

pub const SHELL_HALF: i32 = TILE * 15 / 100;
pub const SLOW_SPEED: i32 = 112;
pub const QUICK_SPEED: i32 = 224;
/// Moments in a tick, for ordering contacts. Both speeds divide it.
pub const MOMENTS: i32 = QUICK_SPEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Shell {
    pub at: Point,
    /// Where it was a tick ago.
    pub before: Point,
    pub facing: Direction,
    pub owner: Owner,
    pub quick: bool,
    pub breaks_steel: bool,
    /// Its half-width against bricks. At point-blank range that is its hull's, so that a brick
    /// which stops a tank can always be shot.
    pub brick_half: i32,
    #[nserde(default)]
    pub load: Load,
}

/// What sets a player's shell apart from a plain one. The counts are those that it has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Load {
    pub spares_base: bool,
    /// It does not count against the shells that its owner may have in the air.
    pub is_extra: bool,
    pub more_damage: u8,
    pub bounces: u8,
    /// Rows of brick that it goes on through.
    pub drills: u8,
    /// Wrecks that it goes on through.
    pub pierces: u8,
    /// It may yet turn toward an enemy beside its path.
    pub seeks: bool,
}

impl Shell {
    pub fn plain(owner: Owner, at: Point, facing: Direction) -> Self {
        let load = Load::default();
        Self {
            at,
            before: at,
            facing,
            owner,
            quick: false,
            breaks_steel: false,
            brick_half: SHELL_HALF,
            load,
        }
    }

    pub fn damage(&self) -> u8 {
        self.load.more_damage.saturating_add(1)
    }

    pub fn speed(&self) -> i32 {
        if self.quick { QUICK_SPEED } else { SLOW_SPEED }
    }

    pub fn is_point_blank(&self) -> bool {
        self.brick_half > SHELL_HALF
    }

    /// The first moment of this tick at which the two touch, by their relative motion.
    pub(super) fn meeting(&self, other: &Self) -> Option<i32> {
        let velocity = |shell: &Self| Point::default().moved(shell.facing, shell.speed());
        let mine = velocity(self);
        let theirs = velocity(other);
        let axes = [
            (other.at.x - self.at.x, mine.x - theirs.x),
            (other.at.y - self.at.y, mine.y - theirs.y),
        ];
        let mut first = 0;
        let mut last = MOMENTS;
        for (gap, closing) in axes {
            if closing != 0 {
                let ends = [-2, 2].map(|side| (gap + side * SHELL_HALF) * MOMENTS / closing);
                first = first.max(ends[0].min(ends[1]));
                last = last.min(ends[0].max(ends[1]));
            } else if gap.abs() >= 2 * SHELL_HALF {
                return None;
            }
        }
        (first <= last).then_some(first)
    }
}
