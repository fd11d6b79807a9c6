//! The difficulties, the safety and the training.

use super::{Range, level};
use crate::engine::{Game, Setup};
use crate::games::tank::sim::{
    BASE_WALL, Battle, CUSTOM_LEVEL_OPTION, Direction, HZ, Lesson, Status, Tile,
};
use crate::kit::played_by;

fn at(difficulty: &str) -> Range {
    Range::of(&Setup::seeded(1).with("difficulty", difficulty).with(CUSTOM_LEVEL_OPTION, level("")))
}

fn hold_right_and_fire(range: &mut Range) {
    range.play("p1 right");
    (0..30).for_each(|_| _ = range.play("p1 fire; wait 20"));
}

#[test]
fn holding_right_and_fire_ends_a_regular_run_but_not_a_cadets_or_one_with_the_safety_on() {
    let mut ranges = ["regular", "cadet", "regular"].map(at);
    ranges[2].play("p1 safety on");
    ranges.iter_mut().for_each(hold_right_and_fire);
    assert_eq!(
        ranges.each_ref().map(|it| it.battle.status),
        [Status::Lost, Status::Playing, Status::Playing]
    );
    for range in &ranges[1..] {
        assert!(BASE_WALL.iter().all(|&(x, y)| range.battle.terrain.quarters(x, y) == 0b1111));
    }
}

#[test]
fn the_safety_spares_a_bare_eagle_and_outlasts_a_tank() {
    let mut range = at("regular");
    BASE_WALL.iter().for_each(|&(x, y)| range.battle.terrain.set(x, y, Tile::Ground));
    range.play("p1 safety on").shoot_player(0);
    range.play("wait 130");
    hold_right_and_fire(&mut range);
    assert!(range.battle.eagle_alive && range.battle.tanks_lost == Some(1));
}

#[test]
fn a_cadets_tank_and_eagle_each_take_three_hits() {
    let mut range = at("cadet");
    let lives = [(); 3].map(|()| {
        range.shoot_player(0);
        range.battle.lives
    });
    let eagle = [(); 3].map(|()| {
        range.enemy_shot(1300, 2380, Direction::Down, false);
        range.play("wait 3").battle.eagle_alive
    });
    assert_eq!((lives, eagle), ([3, 3, 2], [true, true, false]));
}

#[test]
fn each_difficulty_presses_harder_than_the_last_and_has_its_own_board() {
    let start = |name| Battle::start(&Setup::seeded(1).with("difficulty", name)).unwrap();
    let battles = ["cadet", "regular", "veteran"].map(start);
    assert!(battles.is_sorted_by(|a, b| a.pace().reload_ticks > b.pace().reload_ticks));
    assert_eq!(
        battles.each_ref().map(|it| it.board().unwrap()),
        ["classic-cadet", "classic", "classic-veteran"]
    );
    assert_eq!(battles[1], Battle::start(&Setup::seeded(1)).unwrap());
}

#[test]
fn training_takes_under_a_minute_and_sets_no_record() {
    let run =
        played_by::<Battle>("defender", Setup::seeded(1).with("campaign", "training"), |_| false);
    let battle = run.unwrap().game().clone();
    assert_eq!((battle.status, battle.kills(), battle.board()), (Status::Won, 4, None));
    assert!(battle.stage_ticks < 60 * HZ && battle.players[0].stars > 0);
}

#[test]
fn training_waits_for_the_player_and_cannot_be_lost() {
    let start = Battle::start(&Setup::seeded(1).with("campaign", "training")).unwrap();
    for lesson in [Lesson::Drive, Lesson::Defend] {
        let mut range = Range { battle: start.clone(), events: Vec::new() };
        range.battle.lesson = Some(lesson);
        range.play("wait 12000");
        assert_eq!(
            (range.battle.lesson, range.battle.lives, range.battle.status),
            (Some(lesson), 3, Status::Playing)
        );
    }
}
