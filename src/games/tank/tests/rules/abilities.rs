//! The mortar, the bulwark, the sapper and the mender, and the answer to each.

use super::Range;
use crate::games::tank::sim::{Direction, Event, Status, StrikeKind};

fn wake(range: &mut Range) -> &mut Range {
    range.battle.freeze_ticks = 0;
    range
}

#[test]
fn a_mortar_marks_where_it_will_land_and_misses_a_player_who_drives_off() {
    let lives = ["p1 stop", "p1 left"].map(|answer| {
        let mut range = Range::at(1300, 1500, "");
        range.target("mortar", 1300, 300);
        wake(&mut range).play("wait 1");
        let strike = range.battle.strikes[0];
        assert_eq!(
            (strike.kind, strike.area.at),
            (StrikeKind::Lob, range.battle.players[0].hull.at)
        );
        range.play("wait 60").play(answer).play("wait 135").battle.lives
    });
    assert_eq!(lives, [2, 3]);
}

#[test]
fn a_bulwark_turns_shells_from_the_front_only_and_not_just_after_it_fires() {
    let hp = [(Direction::Down, 0), (Direction::Left, 0), (Direction::Down, 90)].map(
        |(facing, exposed)| {
            let mut range = Range::at(500, 1000, "");
            let bulwark = range.target("bulwark", 500, 500);
            bulwark.hull.facing = facing;
            bulwark.exposed_ticks = exposed;
            range.play("p1 fire; wait 60").battle.enemies[0].hp
        },
    );
    assert_eq!(hp, [2, 1, 1]);
}

fn primed_sapper() -> Range {
    let mut range = Range::at(300, 300, "");
    range.target("sapper", 1300, 1500);
    while range.battle.strikes.is_empty() {
        wake(&mut range).play("wait 1");
    }
    range
}

#[test]
fn a_sapper_blows_up_the_eagle_unless_it_is_shot_while_its_fuse_burns() {
    assert_eq!(primed_sapper().play("wait 241").battle.status, Status::Lost);
    let mut range = primed_sapper();
    let at = range.battle.enemies[0].hull.at;
    range.put(0, at.x / 12, at.y / 12 - 500);
    range.play("p1 down; p1 fire; wait 1; p1 stop; wait 300");
    assert!(range.battle.eagle_alive && range.battle.enemies.is_empty());
}

#[test]
fn a_mender_repairs_and_then_wards_the_tanks_near_it() {
    let mut range = Range::at(500, 1000, "");
    let heavy = range.target("heavy", 500, 500);
    heavy.hp = 3;
    heavy.chill_ticks = u32::MAX;
    let states = [(); 2].map(|()| {
        range.battle.enemies.truncate(1);
        range.target("mender", 900, 500);
        let heavy = &wake(&mut range).play("wait 1").battle.enemies[0];
        (heavy.hp, heavy.is_warded)
    });
    assert_eq!(states, [(4, false), (4, true)]);
    range.play("p1 fire; wait 45");
    assert_eq!(
        (range.battle.enemies[0].hp, range.count(|it| matches!(it, Event::Deflected { .. }))),
        (4, 1)
    );
}
