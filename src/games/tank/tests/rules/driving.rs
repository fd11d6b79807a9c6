//! Hulls: speed, lanes, walls, each other and ice.

use super::Range;
use crate::engine::{Game, Rng, Setup};
use crate::games::tank::sim::{Battle, Command, Direction, Event, STAGES, Supply};

const LANE: &str = "####..####
                    ####..####
                    ####..####
                    ####..####";

#[test]
fn a_player_drives_4_2_tiles_a_second_and_stops_at_once() {
    assert_eq!(
        Range::at(900, 2000, "").play("p1 up; wait 120; p1 stop; wait 50").place(0),
        (900, 1580)
    );
}

#[test]
fn the_rim_steel_water_and_the_eagle_stop_a_hull_and_a_bush_does_not() {
    for (picture, stop) in [("....", 72), ("..@@", 172), ("..~~", 172), ("..##", 172), ("..%%", 72)]
    {
        assert_eq!(Range::at(300, 500, picture).play("p1 up; wait 200").place(0), (300, stop));
    }
    let mut range = Range::at(1300, 2000, "");
    range.battle.terrain = Default::default();
    assert_eq!(range.play("p1 down; wait 200").place(0), (1300, 2328));
}

#[test]
fn a_tank_off_centre_enters_a_two_wide_lane_without_being_flung() {
    for x in 430..=570 {
        let mut range = Range::at(x, 472, LANE);
        range.play("p1 up");
        for _ in 0..130 {
            let before = range.place(0);
            let after = range.play("wait 1").place(0);
            assert!((before.0 - after.0).abs() <= 6 && (0..=4).contains(&(before.1 - after.1)));
        }
        assert_eq!(range.place(0), (500, 72), "from x = {x}");
    }
}

#[test]
fn a_quarter_turn_eases_at_most_half_a_tile_in_the_open() {
    for x in 1000..1100 {
        let (lane, _) = Range::at(x, 1000, "").play("p1 down; wait 20").place(0);
        assert!(lane % 100 == 0 && (lane - x).abs() <= 50, "{x} eased to {lane}");
    }
}

#[test]
fn two_touching_tanks_do_not_fuse_when_one_turns() {
    for x in (1000..1100).step_by(7) {
        for way in ["up", "down", "left"] {
            let mut range = Range::new(2, "");
            range.put(0, x, 1000);
            range.put(1, x + 144, 1000);
            range.play(&format!("p1 right; wait 9; p1 {way}; wait 90"));
            let (now_x, now_y) = range.place(0);
            assert!((now_x - x).abs() + (now_y - 1000).abs() > 300);
            assert_eq!(range.place(1), (x + 144, 1000));
        }
    }
}

#[test]
fn an_enemy_is_as_solid_as_a_wall() {
    let mut range = Range::at(500, 1000, "");
    range.target("basic", 600, 500);
    assert_eq!(range.play("p1 up; wait 200").place(0), (500, 644));
}

#[test]
fn on_ice_a_tank_gathers_speed_and_slides() {
    let mut range = Range::at(100, 100, &"-------------------- ".repeat(2));
    assert!(range.play("p1 right; wait 20").place(0).0 < 125);
    let released = range.play("wait 60").place(0).0;
    let slide = range.play("p1 stop; wait 120").place(0).0 - released;
    assert!((50..100).contains(&slide), "{slide}");
    assert_eq!(range.count(|event| matches!(event, Event::Skidded { .. })), 1);
}

#[test]
fn under_random_input_no_hull_ever_overlaps_a_wall_or_another() {
    for stage in 1..=STAGES {
        let setup = Setup::seeded(stage.into()).with("stage", stage).with("players", 2);
        let mut battle = Battle::start(&setup).unwrap();
        let mut rng = Rng::stream(stage.into(), "random input", 0);
        battle.lives = 99;
        for _ in 0..6_000 {
            let seat = rng.below(2) as u8;
            let command = match rng.below(600) {
                0 => Command::Give(
                    seat,
                    *rng.pick(&[Supply::Shovel, Supply::Boost, Supply::Star]).unwrap(),
                ),
                1..25 => {
                    Command::Steer(seat, Direction::CLOCKWISE.get(rng.below(5) as usize).copied())
                }
                25..32 => Command::Fire(seat),
                _ => Command::Tick,
            };
            if battle.step(&command, &mut Vec::new()).is_ok() {
                assert_eq!(battle.invariants(), Ok(()), "stage {stage}, tick {}", battle.tick);
            }
        }
    }
}
