//! Each upgrade does something that the same tank cannot do without it.

use super::Range;
use crate::games::tank::sim::{Direction, Perk, Pickup, Point, Supply, Tile, UpgradeId};

const FIRE: &str = "p1 fire; wait 200";

/// What a trial comes to without the upgrade, and with it. The player stands at (10, 10), facing up.
fn tried<T>(upgrade: &str, trial: impl Fn(&mut Range) -> T) -> [T; 2] {
    ["", upgrade].map(|upgrades| trial(&mut Range::armed(upgrades, 1000, 1000, "")))
}

fn kills(range: &mut Range, targets: &[(&str, i32, i32)], script: &str) -> u32 {
    targets.iter().for_each(|&(id, x, y)| _ = range.target(id, x, y));
    range.play(script).battle.kills()
}

fn wall(range: &mut Range, row: i32, tile: Tile) {
    (0..26).for_each(|x| range.battle.terrain.set(x, row, tile));
}

#[test]
fn there_are_thirty_and_few_are_plain_numbers() {
    let is_plain = |id: &UpgradeId| {
        id.def().perks.keys().all(|perk| matches!(perk, Perk::Shells | Perk::Health))
    };
    assert_eq!((UpgradeId::all().count(), UpgradeId::all().filter(is_plain).count()), (30, 2));
}

#[test]
fn guns_reach_tanks_that_a_plain_shell_does_not() {
    let ahead = ("basic", 1000, 600);
    let cases: [(_, &[_], _); 10] = [
        ("ricochet", &[("basic", 1600, 100)], [0, 1]),
        ("spread", &[("basic", 1130, 500)], [0, 1]),
        ("tail_gun", &[("basic", 1000, 1500)], [0, 1]),
        ("broadside", &[("basic", 500, 1000), ("basic", 1500, 1000)], [0, 2]),
        ("lance", &[ahead, ("basic", 1000, 300)], [1, 2]),
        ("blast", &[ahead, ("basic", 1200, 600)], [1, 2]),
        ("seeker", &[("basic", 1500, 500)], [0, 1]),
        ("shrapnel", &[ahead, ("basic", 1800, 600)], [1, 2]),
        ("battery", &[("basic", 300, 300)], [0, 1]),
        ("sentry", &[("basic", 1300, 1900)], [0, 1]),
    ];
    for (upgrade, targets, expected) in cases {
        assert_eq!(
            tried(upgrade, |range| kills(range, targets, "p1 fire; wait 1200")),
            expected,
            "{upgrade}"
        );
    }
}

#[test]
fn a_drill_goes_through_bricks_and_a_heavy_round_comes_after_a_pause() {
    let behind_bricks = |range: &mut Range| {
        wall(range, 7, Tile::Brick);
        kills(range, &[("basic", 1000, 400)], FIRE)
    };
    assert_eq!(tried("drill", behind_bricks), [0, 1]);
    let hp = |script| {
        tried("heavy_round", |range| {
            range.target("heavy", 1000, 500);
            range.play(script).play(FIRE).battle.enemies[0].hp
        })
    };
    assert_eq!([hp("wait 1"), hp("wait 200")], [[3, 3], [3, 1]]);
}

#[test]
fn kills_freeze_spark_and_mend() {
    let pair = [("basic", 1000, 700), ("basic", 1300, 700)];
    let chill = |range: &mut Range| {
        kills(range, &pair, "p1 fire; wait 30");
        range.battle.enemies[0].chill_ticks > 0
    };
    assert_eq!(tried("frost", chill), [false, true]);
    let after_five_kills = |range: &mut Range| {
        range.battle.expedition.as_mut().unwrap().kills = 5;
        range.battle.players[0].hp = 1;
        (kills(range, &pair, FIRE), range.battle.players[0].hp)
    };
    assert_eq!(
        [tried("arc", after_five_kills), tried("salvage", after_five_kills)],
        [[(1, 1), (2, 1)], [(1, 1), (1, 2)]]
    );
}

#[test]
fn loaders_keep_more_shells_in_the_air() {
    let shells = |script: &'static str| {
        move |range: &mut Range| {
            range.put(0, 1000, 2200);
            range.play(script);
            (0..4).for_each(|_| _ = range.play("p1 fire; wait 21"));
            range.battle.shells.len()
        }
    };
    assert_eq!(tried("twin_loader", shells("wait 1")), [1, 2]);
    assert_eq!(
        [tried("entrench", shells("wait 80")), tried("entrench", shells("p1 up"))],
        [[1, 3], [1, 1]]
    );
}

#[test]
fn an_interceptors_shell_flies_on_through_an_enemys() {
    let duel = |range: &mut Range| {
        range.target("basic", 1000, 300);
        range.enemy_shot(1000, 500, Direction::Down, false);
        range.play(FIRE).battle.kills()
    };
    assert_eq!(tried("interceptor", duel), [0, 1]);
}

#[test]
fn hulls_ram_hover_and_gather_speed() {
    assert_eq!(
        tried("ram", |range| kills(range, &[("basic", 1000, 700)], "p1 up; wait 90")),
        [0, 1]
    );
    let past = |tile| {
        move |range: &mut Range| {
            wall(range, 7, tile);
            range.play("p1 up; wait 150").place(0).1 < 700
        }
    };
    assert_eq!(
        [tried("ram", past(Tile::Brick)), tried("hover", past(Tile::Water))],
        [[false, true]; 2]
    );
    let [plain, turbo] = tried("turbo", |range| range.play("p1 right; wait 240").place(0).0);
    assert!(turbo > plain + 200);
}

#[test]
fn mines_flames_and_the_drone_hurt_tanks_that_come_near() {
    for upgrade in ["mines", "flame_trail"] {
        let follow = |range: &mut Range| {
            range.play("p1 right; wait 150; p1 stop");
            kills(range, &[("basic", 1000, 1000)], "wait 2")
        };
        assert_eq!(tried(upgrade, follow), [0, 1], "{upgrade}");
    }
    assert_eq!(tried("drone", |range| kills(range, &[("basic", 1200, 1000)], "wait 200")), [0, 1]);
}

#[test]
fn armour_turns_or_answers_a_hit() {
    assert_eq!(tried("plating", |range| range.battle.starting_health()), [2, 3]);
    let hit = |range: &mut Range| {
        range.target("basic", 1300, 1000);
        range.battle.freeze_ticks = 5;
        range.shoot_player(0);
        (range.battle.players[0].hp, range.battle.kills(), range.battle.freeze_ticks > 5)
    };
    let answers = ["deflector", "reactive", "jolt"].map(|upgrade| tried(upgrade, hit));
    assert_eq!(answers.map(|[plain, _]| plain), [(1, 0, false); 3]);
    assert_eq!(answers.map(|[_, armed]| armed), [(2, 0, false), (1, 1, false), (1, 0, true)]);
}

#[test]
fn masons_rebuild_the_base_and_a_scavenger_draws_supplies() {
    let wall = |range: &mut Range| {
        range.battle.terrain.set(12, 23, Tile::Ground);
        range.play("wait 1500").battle.terrain.tile(12, 23)
    };
    assert_eq!(tried("masons", wall), [Tile::Ground, Tile::Brick]);
    let stars = |range: &mut Range| {
        range.battle.pickups.push(Pickup {
            supply: Supply::Star,
            at: Point::node(14, 10),
            ticks_left: 99,
        });
        range.play("wait 2").battle.players[0].stars
    };
    assert_eq!(tried("scavenger", stars), [0, 1]);
}

#[test]
fn no_upgrade_turns_a_shell_on_the_base() {
    let mut range = Range::armed(
        "ricochet spread tail_gun broadside drill blast seeker ram heavy_round",
        1300,
        2100,
        "",
    );
    let before = range.battle.terrain.clone();
    for way in ["down", "left", "down", "right", "up"] {
        range.play(&format!("p1 {way}"));
        (0..8).for_each(|_| _ = range.play("p1 fire; wait 20"));
    }
    assert!(range.battle.terrain == before && range.battle.eagle_armour == 1);
}
