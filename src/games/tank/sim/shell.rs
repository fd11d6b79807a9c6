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
}

impl Shell {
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
