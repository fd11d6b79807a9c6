//! What `--verbose` says of each event. None says which enemy acted, since the bushes may hide it.

use serde_json::Value;

use super::tanks::side;
use super::{placed, spread};
use crate::games::tank::sim::{Event, Owner, Seat};
use crate::kit::fields;

pub fn describe(event: Event) -> Value {
    fields!(details(event); "type": <&str>::from(event))
}

fn player(seat: Seat) -> &'static str {
    side(Owner::Player(seat))
}

fn details(event: Event) -> Value {
    use Event::*;
    match event {
        StageStarted | BossCharged | BossVented | LessonLearned | LifeGained | EagleHit
        | EagleDestroyed | StageCleared | Lost => Value::Null,
        ShellsMet { at }
        | EnemyAppearing { at }
        | Deflected { at }
        | MineLaid { at }
        | Rammed { at }
        | Repaired { at }
        | BossHit { at }
        | BossEnraged { at } => placed(at),
        Fired { owner, at, facing }
        | BrickHit { owner, at, facing }
        | RimHit { owner, at, facing } => {
            fields!(placed(at); "owner": side(owner), "facing": facing.name())
        }
        SteelHit { owner, at, facing, broken } => {
            fields!(placed(at); "owner": side(owner), "facing": facing.name(), "broken": broken)
        }
        ArmourHit { target, at } => fields!(placed(at); "who": side(target)),
        ShieldHit { seat, at }
        | Stunned { seat, at }
        | PlayerDestroyed { seat, at }
        | PlayerReturned { seat, at } => fields!(placed(at); "who": player(seat)),
        Skidded { seat } => fields!("who": player(seat)),
        EnemyDestroyed { kind, at, points } => {
            fields!(placed(at); "kind": kind.as_str(), "points": points)
        }
        SupplyAppeared { supply, at } => fields!(placed(at); "kind": supply.name()),
        SupplyTaken { supply, seat, at } => {
            fields!(placed(at); "kind": supply.name(), "who": player(seat))
        }
        StrikeMarked { kind, area, .. } | StrikeLanded { kind, area } => {
            fields!(spread(area); "kind": <&str>::from(kind))
        }
        Mended { from, to } | Arced { from, to } => fields!(placed(to); "from": placed(from)),
        Blast { area } | Chilled { area } => spread(area),
        GateHit { at, destroyed } | TruckHit { at, destroyed } => {
            fields!(placed(at); "destroyed": destroyed)
        }
        BossSignalled { attack } => fields!("attack": <&str>::from(attack)),
        BossDestroyed { at, points } => fields!(placed(at); "points": points),
        UpgradeTaken { upgrade } => fields!("upgrade": upgrade.id()),
    }
}
