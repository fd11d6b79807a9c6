//! How much of an upright screen the strip takes, and what the wide view shows in the rest.

use super::*;

#[test]
fn upright_the_readouts_take_at_most_twelve_hundredths_of_the_height() {
    for size in UPRIGHT {
        let screen = Screen::new(size, CameraMode::Wide);
        assert!(screen.clear.y <= size.y * 0.12, "{size}");
        for cover in hud::covers(&screen.ui, CameraMode::Wide) {
            assert!(cover.is_empty() || cover.bottom() <= screen.clear.y + 0.01, "{size}");
        }
    }
}

#[test]
fn the_wide_view_shows_twenty_columns_and_every_row_and_little_else_wherever_the_player_is() {
    let mut battle = start(Setup::seeded(1));
    for (size, least_coverage) in UPRIGHT.into_iter().zip([0.9, 0.9, 0.72, 0.8]) {
        let mut screen = Screen::new(size, CameraMode::Wide);
        let mut least = Vec2::MAX;
        for at in places() {
            battle.players[0].hull = Hull::new(at, Direction::Up);
            screen.settle(&battle);
            let x_of = |x, y| screen.field.project(Point { x: x * TILE, y }, 0.0).unwrap().x;
            let [left, right] = [0, SIZE].map(|x| x_of(x, at.y));
            let columns = (right.min(size.x) - left.max(0.0)) / (right - left) * SIZE as f32;
            least = least.min(vec2(columns, screen.coverage()));
            assert!([at, EAGLE, GATES[0]].iter().all(|&it| screen.shows(it, 0.0)), "{at:?}");
            let [far, near] = [0, SIZE * TILE].map(|y| x_of(SIZE, y) - x_of(0, y));
            assert!(near > far * 1.2, "it has no perspective in {size}");
        }
        println!("{size}: at least {} columns, and {} of the room is map", least.x, least.y);
        assert!(least.x >= 20.0 && least.y >= least_coverage);
    }
}

#[test]
fn the_wide_view_keeps_two_players_and_the_whole_of_a_boss_in_sight() {
    let mut screen = Screen::new(PHONE, CameraMode::Wide);
    let mut battle = expedition(Objective::Boss, 0);
    battle.players.push(battle.players[0].clone());
    for (one, boss) in places().zip([(5, 6), (21, 19), (5, 19), (21, 6)].into_iter().cycle()) {
        let boss = Point::node(boss.0, boss.1);
        battle.boss.as_mut().unwrap().hull.at = boss;
        for other in [one, Point::node(1, 25), Point::node(25, 25), Point::node(25, 1)] {
            battle.players[0].hull = Hull::new(one, Direction::Up);
            battle.players[1].hull = Hull::new(other, Direction::Up);
            screen.settle(&battle);
            let sides =
                Direction::CLOCKWISE.map(|way| boss.moved(way, battle.boss.unwrap().hull.half));
            assert!(sides.iter().chain(&[one, other]).all(|&at| screen.shows(at, 0.0)), "{one:?}");
        }
    }
}
