//! Each supply, and how supplies are dropped.

use strum::IntoEnumIterator;

use super::{Range, hundredths};
use crate::games::tank::sim::{BASE_WALL, Event, HZ, Nodes, Pickup, Stops, Supply, Tile};

fn wall(range: &Range) -> String {
    BASE_WALL.iter().map(|&(x, y)| range.battle.terrain.tile(x, y).mark()).collect()
}

fn lay(range: &mut Range, x: i32, y: i32) {
    range.battle.pickups.push(Pickup {
        supply: Supply::Life,
        at: hundredths(x, y),
        ticks_left: 999,
    });
}

#[test]
fn every_supply_gives_500_points() {
    for supply in Supply::iter() {
        assert_eq!(Range::new(1, "").play(&format!("give p1 {}", supply.name())).battle.score, 500);
    }
}

#[test]
fn stars_give_quick_shells_then_two_and_are_lost_on_death() {
    let mut range = Range::new(1, "");
    let volley = "p1 fire; wait 21; p1 fire; wait 21; p1 fire; wait 21";
    assert!(
        matches!(range.play("give p1 star").play(volley).battle.shells[..], [shell] if shell.quick)
    );
    assert_eq!(range.play("wait 200; give p1 star").play(volley).battle.shells.len(), 2);
    assert_eq!(range.play("give p1 star; give p1 star").battle.players[0].stars, 3);
    range.shoot_player(0);
    assert_eq!(range.play("wait 200").battle.players[0].stars, 0);
}

#[test]
fn a_helmet_shields_for_twelve_seconds() {
    let mut range = Range::new(1, "");
    range.play("give p1 helmet; wait 1430").shoot_player(0);
    assert_eq!(range.battle.lives, 3);
    range.play("wait 10").shoot_player(0);
    assert_eq!(range.battle.lives, 2);
}

#[test]
fn a_clock_freezes_enemies_for_nine_seconds() {
    let mut range = Range::new(1, "");
    let before = range.target("fast", 500, 500).clone();
    assert_eq!(
        range.play("give p1 clock; wait 1080").battle.enemies,
        std::slice::from_ref(&before)
    );
    assert_ne!(range.play("wait 5").battle.enemies[0].hull.at, before.hull.at);
}

#[test]
fn a_shovel_gives_steel_for_sixteen_seconds_and_then_whole_brick() {
    let mut range = Range::new(1, "");
    range.battle.terrain.set(12, 23, Tile::Ground);
    range.battle.terrain.chip(22, 46);
    assert_eq!(wall(range.play("give p1 shovel; wait 1919")), "@@@@@@@@");
    assert_eq!(wall(range.play("wait 1")), "########");
    assert_eq!(range.battle.terrain.quarters(11, 23), 15);
}

#[test]
fn a_shovel_waits_for_a_tank_to_leave_the_wall() {
    let mut range = Range::at(1300, 2300, "");
    range.battle.terrain = Default::default();
    assert_eq!(wall(range.play("give p1 shovel; wait 10")), "@@@..@@@");
    assert_eq!(wall(range.play("p1 up; wait 60")), "@@@@@@@@");
}

#[test]
fn a_life_adds_one_and_so_does_passing_20_000_points_once() {
    let mut range = Range::new(1, "");
    assert_eq!(range.play("give p1 life").battle.lives, 4);
    (0..90).for_each(|_| _ = range.play("give p1 boost"));
    assert_eq!(range.battle.lives, 5);
}

#[test]
fn a_grenade_destroys_every_enemy_on_the_field() {
    let mut range = Range::new(1, "");
    range.target("heavy", 500, 500);
    range.target("fast", 900, 500);
    assert_eq!(range.play("give p1 grenade").battle.kills(), 2);
}

#[test]
fn ammo_allows_four_shells_for_fourteen_seconds() {
    let mut range = Range::new(1, "");
    let burst = ["p1 fire; wait 10"; 6].join(";");
    assert_eq!(range.play("give p1 ammo").play(&burst).battle.shells.len(), 4);
    assert_eq!(range.play("wait 1620").play(&burst).battle.shells.len(), 1);
}

#[test]
fn repair_adds_two_health_up_to_three() {
    let mut range = Range::new(1, "");
    range.play("give p1 repair").shoot_player(0);
    assert_eq!((range.battle.players[0].hp, range.battle.lives), (2, 3));
    assert_eq!(range.play("give p1 repair").battle.players[0].hp, 3);
}

#[test]
fn a_magnet_reaches_five_tiles_and_never_through_a_wall() {
    for (between, x, taken) in [
        ('.', 600, true),
        ('.', 610, false),
        ('#', 600, false),
        ('@', 600, false),
        ('~', 600, true),
    ] {
        let mut range = Range::at(100, 100, &format!("...{between} ").repeat(2));
        lay(&mut range, x, 100);
        assert_eq!(range.play("wait 1").battle.pickups.len(), 1);
        assert_eq!(range.play("give p1 magnet; wait 1").battle.pickups.is_empty(), taken);
    }
    let mut range = Range::at(100, 100, "");
    lay(range.play("give p1 magnet; wait 2400"), 400, 100);
    assert_eq!(range.play("wait 1").battle.pickups.len(), 1);
}

#[test]
fn a_boost_gives_6_3_tiles_a_second_for_twelve_seconds() {
    let mut range = Range::at(500, 2000, "");
    assert_eq!(range.play("give p1 boost; p1 up; wait 120").place(0), (500, 1370));
    assert_eq!(range.play("p1 stop; wait 1320; p1 up; wait 120").place(0), (500, 950));
}

#[test]
fn ten_carriers_drop_all_ten_supplies_within_reach_for_25_seconds() {
    let mut range = Range::at(500, 2000, &format!("{} {}", ". ".repeat(12), "~".repeat(26)));
    let reach =
        Nodes::free_of(&range.battle.terrain, Stops::HULL).reached_from(hundredths(500, 2000));
    for _ in 0..10 {
        range.target("basic", 500, 1850).carrier = true;
        let at = range.play("p1 fire; wait 30").battle.pickups[0].at;
        assert!(reach.has(at.nearest_node()));
        assert_eq!(range.play(&format!("wait {}", 25 * HZ - 35)).battle.pickups.len(), 1);
        assert!(range.play("wait 10").battle.pickups.is_empty());
    }
    for wanted in Supply::iter() {
        let is_wanted = |event: &Event| matches!(*event, Event::SupplyAppeared { supply, .. } if supply == wanted);
        assert_eq!(range.count(is_wanted), 1);
    }
}
