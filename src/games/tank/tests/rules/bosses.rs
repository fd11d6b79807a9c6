//! The three bosses: their weak sides, their phases and their signals.

use std::collections::BTreeSet;

use super::{Range, expedition};
use crate::games::tank::sim::{Act, Battle, BossId, Event, HULL_HALF, HZ, Owner, Status};

fn facing(stage: u32) -> Range {
    Range::of(&expedition(1).with("stage", stage))
}

fn unarmed(stage: u32) -> Range {
    let mut range = facing(stage);
    range.battle.expedition.as_mut().unwrap().upgrades.clear();
    range.battle.players[0].hp = 2;
    range
}

fn health(battle: &Battle) -> u32 {
    battle.boss.unwrap().health()
}

#[test]
fn each_biome_ends_in_a_boss_of_its_own_that_is_larger_than_a_hull_and_has_phases() {
    let bosses = [4, 8, 12].map(|stage| facing(stage).battle.boss.unwrap());
    assert!(BossId::all().eq(bosses.map(|boss| boss.id)));
    assert!(
        bosses.iter().all(|boss| boss.hull.half > 2 * HULL_HALF && boss.id.def().phases.len() > 1)
    );
}

#[test]
fn only_an_open_weak_side_is_hurt() {
    let hurts = |stage, (x, y), way: &str, act| {
        let mut range = unarmed(stage);
        range.battle.boss.as_mut().unwrap().act = act;
        range.put(0, x, y);
        let before = health(&range.battle);
        range.play(&format!("p1 {way}; p1 fire; wait 1; p1 stop; wait 40"));
        health(&range.battle) < before
    };
    let (front, side) = ((1300, 1000), (900, 600));
    assert!(hurts(4, side, "right", Act::Prowling) && !hurts(4, front, "up", Act::Venting));
    assert!(hurts(8, front, "up", Act::Venting) && !hurts(8, front, "up", Act::Prowling));
}

#[test]
fn a_boss_harms_no_one_until_a_second_after_its_signal() {
    for stage in [4, 8, 12] {
        for phase in 0..facing(stage).battle.boss.unwrap().id.def().phases.len() {
            let mut range = unarmed(stage);
            range.put(0, 1300, 1300);
            range.battle.boss.as_mut().unwrap().phase = phase as u8;
            range.battle.players[0].shield_ticks = u32::MAX;
            range.battle.eagle_armour = u8::MAX;
            let mut signalled = None;
            let mut attacks = BTreeSet::new();
            for tick in 0..40 * HZ {
                for event in std::mem::take(&mut range.play("wait 1").events) {
                    match event {
                        Event::BossSignalled { attack } => {
                            signalled = Some(tick);
                            attacks.insert(<&str>::from(attack));
                        }
                        Event::Fired { owner: Owner::Boss, .. }
                        | Event::StrikeLanded { .. }
                        | Event::BossCharged => {
                            assert!(tick >= signalled.unwrap() + HZ, "{event:?}");
                        }
                        _ => {}
                    }
                }
            }
            assert_eq!(attacks.len(), range.battle.boss.unwrap().phase().attacks.len());
        }
    }
}

#[test]
fn each_phase_must_be_broken_and_the_last_clears_the_battle() {
    let mut range = unarmed(4);
    let phases = [(); 2].map(|()| {
        let boss = range.battle.boss.as_mut().unwrap();
        boss.hp = 1;
        boss.act = Act::Venting;
        range.put(0, 900, 600);
        range.play("p1 right; p1 fire; wait 1; p1 stop; wait 30").battle.boss.map(|boss| boss.phase)
    });
    assert_eq!((phases, range.battle.status), ([Some(1), None], Status::Cleared));
}
