//! What a step reports, for sound and animation.

use strum::IntoStaticStr;

use super::{Area, Attack, Direction, EnemyId, Owner, Point, Seat, StrikeKind, Supply, UpgradeId};

/// Scripts know each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    /// A blow glanced off a shield, a ward, a boss's armour or the players' own eagle.
    Deflected {
        at: Point,
    },
    StrikeMarked {
        kind: StrikeKind,
        from: Point,
        area: Area,
    },
    StrikeLanded {
        kind: StrikeKind,
        area: Area,
    },
    /// A mender has repaired or warded the tank at `to`.
    Mended {
        from: Point,
        to: Point,
    },
    /// One of the players' own: a mine, a bursting shell, reactive armour.
    Blast {
        area: Area,
    },
    Arced {
        from: Point,
        to: Point,
    },
    Chilled {
        area: Area,
    },
    MineLaid {
        at: Point,
    },
    Rammed {
        at: Point,
    },
    /// A player's tank, or the base, has been mended by an upgrade.
    Repaired {
        at: Point,
    },
    GateHit {
        at: Point,
        destroyed: bool,
    },
    TruckHit {
        at: Point,
        destroyed: bool,
    },
    /// The attack comes once its signal has run.
    BossSignalled {
        attack: Attack,
    },
    BossCharged,
    BossVented,
    BossHit {
        at: Point,
    },
    /// It has entered its next phase.
    BossEnraged {
        at: Point,
    },
    BossDestroyed {
        at: Point,
        points: u32,
    },
    UpgradeTaken {
        upgrade: UpgradeId,
    },
    LessonLearned,
    LifeGained,
    /// It was hit, and lives on.
    EagleHit,
    EagleDestroyed,
    StageCleared,
    Lost,
}
