//! Shells: walls, tanks, the eagle and each other.

use super::{Range, kind};
use crate::games::tank::sim::{Direction, Event, Status, Tile};

#[test]
fn a_hit_takes_a_strip_two_wide_and_half_a_tile_deep() {
    let mut range = Range::at(300, 600, "###### ######");
    let quarters = |range: &Range| [1, 2, 3, 4].map(|x| range.battle.terrain.quarters(x, 1));
    assert_eq!(quarters(range.play("p1 fire; wait 60")), [15, 3, 3, 15]);
    assert!(range.battle.terrain.rows()[1].starts_with("######"));
    assert_eq!(quarters(range.play("p1 fire; wait 60")), [15, 0, 0, 15]);
}

#[test]
fn a_scrap_of_brick_that_stops_a_tank_can_be_shot_away() {
    let mut range = Range::at(300, 600, ".... .... ..#.");
    [(5, 4), (5, 5), (4, 4)].into_iter().for_each(|(x, y)| range.battle.terrain.chip(x, y));
    assert_eq!(range.play("p1 up; wait 120").place(0), (300, 372));
    assert_eq!(range.play("p1 fire; wait 120").place(0), (300, 72));
}

#[test]
fn only_three_stars_break_steel_and_then_whole_tiles() {
    for (stars, left) in [(0, 8), (2, 8), (3, 6)] {
        let mut range = Range::at(200, 600, "@@@@ @@@@");
        range.battle.players[0].stars = stars;
        assert_eq!(range.play("p1 fire; wait 60").battle.terrain.count(Tile::Steel), left);
    }
}

#[test]
fn shells_fly_over_water_and_through_bushes() {
    let mut range = Range::at(100, 700, ".. .. .. ~~ %%");
    range.target("basic", 100, 100);
    assert_eq!(range.play("p1 fire; wait 60").battle.kills(), 1);
}

#[test]
fn no_shell_tunnels_through_a_wall_even_from_flush_against_it() {
    for (wall, stars) in [("@@", 0), ("@@", 1), ("##", 0), ("##", 1)] {
        for y in 472..520 {
            let mut range = Range::at(100, y, &format!(".. .. .. {wall}"));
            range.battle.players[0].stars = stars;
            range.target("basic", 100, 228);
            range.play("p1 fire; wait 30");
            assert!(range.battle.kills() == 0 && range.battle.shells.is_empty(), "{wall} from {y}");
        }
    }
}

#[test]
fn a_tank_directly_ahead_is_hit_at_any_distance() {
    for (gap, stars) in (144..200).flat_map(|gap| [(gap, 0), (gap, 1)]) {
        let mut range = Range::at(500, 500 + gap, "");
        range.battle.players[0].stars = stars;
        range.target("basic", 500, 500);
        assert_eq!(range.play("p1 fire; wait 15").battle.kills(), 1, "at {gap}");
    }
}

#[test]
fn head_on_shells_cancel_at_every_speed_and_distance() {
    for gap in 144..400 {
        for (stars, quick) in [(0, false), (0, true), (1, false), (1, true)] {
            let mut range = Range::at(500, 500 + gap, "");
            range.battle.players[0].stars = stars;
            range.enemy_shot(500, 500, Direction::Down, quick);
            range.play("p1 fire; wait 30");
            assert_eq!(
                range.count(|event| matches!(event, Event::ShellsMet { .. })),
                1,
                "at {gap}"
            );
            assert!(range.battle.shells.is_empty() && range.battle.lives == 3);
        }
    }
}

#[test]
fn shells_on_neighbouring_lanes_pass() {
    let mut range = Range::at(500, 1500, "");
    range.enemy_shot(600, 1000, Direction::Down, true);
    assert_eq!(range.play("p1 fire; wait 50").battle.shells.len(), 2);
}

#[test]
fn a_shell_fired_in_a_turn_flies_along_one_axis() {
    let mut range = Range::at(500, 1540, "");
    let first = range.play("p1 up; p1 right; p1 fire; wait 1").battle.shells[0];
    let later = range.play("p1 down; wait 30").battle.shells[0];
    assert_eq!((later.at.x - first.at.x, later.at.y), (30 * 112, first.at.y));
}

#[test]
fn a_player_has_one_shell_in_the_air_and_a_press_is_not_kept_for_later() {
    let mut range = Range::at(500, 2000, "");
    range.play("p1 fire; wait 40; p1 fire; wait 400");
    assert_eq!(range.count(|event| matches!(event, Event::Fired { .. })), 1);
}

#[test]
fn a_heavy_takes_four_hits() {
    let mut range = Range::at(500, 900, "");
    range.target("heavy", 500, 500);
    for hp in [3, 2, 1] {
        assert_eq!(range.play("p1 fire; wait 40").battle.enemies[0].hp, hp);
    }
    let battle = &range.play("p1 fire; wait 40").battle;
    assert_eq!((battle.kills(), battle.score), (1, 400));
    assert_eq!(battle.players[0].tally, [(kind("heavy"), 1)].into());
}

#[test]
fn a_partners_shell_stuns_for_two_seconds_and_does_no_damage() {
    let mut range = Range::new(2, "");
    range.put(0, 500, 644);
    range.put(1, 500, 500);
    assert_eq!(range.play("p1 fire; wait 1; p2 up; wait 239").place(1), (500, 500));
    assert!(range.play("wait 10").place(1).1 < 500 && range.battle.players[1].hp == 1);
}

#[test]
fn the_players_own_shell_destroys_the_eagle() {
    let mut range = Range::new(1, "");
    range.play("p1 right; wait 1; p1 stop; p1 fire; wait 40; p1 fire; wait 40");
    assert_eq!(range.battle.status, Status::Playing);
    assert_eq!(range.play("p1 fire; wait 40").battle.status, Status::Lost);
}
