//! What a step reports, for sound and animation.

use super::{Direction, EnemyId, Owner, Point, Seat, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// After `next`. The first stage of a run has none.
    StageStarted,
    /// `at` is the hull's centre.
    Fired {
        owner: Owner,
        at: Point,
        facing: Direction,
    },
    BrickHit {
        owner: Owner,
        at: Point,
        facing: Direction,
    },
    SteelHit {
        owner: Owner,
        at: Point,
        facing: Direction,
        broken: bool,
    },
    /// A shell reached the edge of the field.
    RimHit {
        owner: Owner,
        at: Point,
        facing: Direction,
    },
    ShellsMet {
        at: Point,
    },
    /// A tank lost health and lives on.
    ArmourHit {
        target: Owner,
        at: Point,
    },
    ShieldHit {
        seat: Seat,
        at: Point,
    },
    Stunned {
        seat: Seat,
        at: Point,
    },
    Skidded {
        seat: Seat,
    },
    EnemyAppearing {
        at: Point,
    },
    EnemyDestroyed {
        kind: EnemyId,
        at: Point,
        points: u32,
    },
    PlayerDestroyed {
        seat: Seat,
        at: Point,
    },
    PlayerReturned {
        seat: Seat,
        at: Point,
    },
    SupplyAppeared {
        supply: Supply,
        at: Point,
    },
    /// `at` is where it lay, which with a magnet is some way off.
    SupplyTaken {
        supply: Supply,
        seat: Seat,
        at: Point,
    },
    LifeGained,
    EagleDestroyed,
    StageCleared,
    Lost,
}
