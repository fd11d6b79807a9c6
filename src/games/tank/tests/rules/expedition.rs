//! The course of an expedition, and its objectives.

use std::collections::BTreeSet;

use super::{Range, expedition};
use crate::engine::{Bot, Game, Run, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{
    Battle, Biome, Command, Defeat, Direction, GATES, HZ, Hull, NIGHT_TICKS, Objective, Point,
    Refusal, Status, TILE, Tile, Verdict,
};
use crate::kit::played_by;

fn battle_of(objective: Objective) -> Range {
    let ranges = (0..).map(|seed| Range::of(&expedition(seed).with("stage", 2)));
    let mut range = ranges.into_iter().find(|range| range.battle.objective == objective).unwrap();
    range.battle.expedition.as_mut().unwrap().upgrades.clear();
    range.battle.players[0].hp = 2;
    range
}

#[test]
fn a_won_battle_offers_three_upgrades_and_then_two_routes() {
    let run = played_by("defender", expedition(1).with("difficulty", "cadet"), |it: &Battle| {
        it.status == Status::Cleared
    });
    let mut battle = run.unwrap().game().clone();
    assert_eq!(battle.options(), [0, 1, 2].map(Command::Pick));
    assert_eq!(battle.step(&Command::Next, &mut Vec::new()), Err(Refusal::UpgradeDue));
    assert_eq!(battle.step(&Command::Pick(3), &mut Vec::new()), Err(Refusal::NoSuchChoice));
    let (upgrade, route) = (battle.offer()[2], battle.routes()[1]);
    assert_ne!(battle.routes()[0].objective, route.objective);
    battle.step(&Command::Pick(2), &mut Vec::new()).unwrap();
    assert_eq!(battle.options(), [0, 1].map(Command::Route));
    battle.step(&Command::Route(1), &mut Vec::new()).unwrap();
    assert_eq!(
        (battle.stage, battle.objective, battle.upgrades()),
        (2, route.objective, &[upgrade][..])
    );
}

#[test]
fn only_standing_gates_send_tanks_and_the_last_to_fall_clears_the_battle() {
    let mut range = battle_of(Objective::DestroyGates);
    range.battle.gates = vec![0, 1, 0];
    range.put(0, 2200, 100);
    let mut sending = Range { battle: range.battle.clone(), events: Vec::new() };
    sending.battle.spawn_ticks = 0;
    assert_eq!(sending.play("wait 1").battle.enemies[0].hull.at, GATES[1]);
    assert_eq!(range.play("p1 right; p1 fire; wait 30").battle.status, Status::Cleared);
}

#[test]
fn an_unharmed_truck_arrives_on_every_map_even_with_a_player_in_its_corner() {
    let escorts = (0..).map(|seed| Range::of(&expedition(seed).with("stage", 2 + seed % 3 * 4)));
    for (index, mut range) in escorts.filter(|it| it.battle.truck.is_some()).take(30).enumerate() {
        let goal = range.battle.truck.unwrap().goal;
        // Off the field, the player is in no one's way.
        range.battle.players[0].hp = u8::from(index % 2 == 0);
        range.battle.players[0].return_ticks = Some(u32::MAX).filter(|_| index % 2 == 1);
        range.put(0, goal.x / 12, goal.y / 12);
        while range.battle.status == Status::Playing {
            assert!(range.battle.stage_ticks < 20_000, "{:?}", range.battle.truck);
            range.battle.step(&Command::Tick, &mut Vec::new()).unwrap();
        }
        assert_eq!(range.battle.status, Status::Cleared);
    }
}

#[test]
fn the_truck_backs_off_from_a_player_whom_it_shuts_in_and_waits_for_any_other() {
    // Its way turns up at the mouth of a nook, from which the player's tank sticks out.
    let place_later = |has_back_wall: bool| {
        let mut range = battle_of(Objective::Escort);
        let cells = (0..26).flat_map(|x| (0..22).map(move |y| (x, y)));
        for (x, y) in cells {
            let is_wall = x < 18 && (12..14).contains(&y) || x < 15 && (8..10).contains(&y);
            let is_back_wall = has_back_wall && x < 14 && (10..12).contains(&y);
            let is_roof = x >= 17 && y < 10;
            let tile = if is_wall || is_back_wall || is_roof { Tile::Steel } else { Tile::Ground };
            range.battle.terrain.set(x, y, tile);
        }
        range.put(0, 1542, 1100);
        let truck = range.battle.truck.as_mut().unwrap();
        truck.goal = GATES[2];
        truck.hull = Hull::new(Point::node(18, 11), Direction::Left);
        range.play("wait 480").battle.truck.unwrap().hull.at
    };
    let mouth = Point::node(17, 11);
    assert!(place_later(true).x > mouth.x + 2 * TILE);
    assert!(place_later(false).within(mouth, TILE));
}

#[test]
fn a_lost_truck_ends_the_run_and_the_eagle_is_safe_meanwhile() {
    let mut range = battle_of(Objective::Escort);
    for _ in 0..4 {
        range.enemy_shot(1300, 2380, Direction::Down, false);
        assert!(range.play("wait 3").battle.eagle_alive);
    }
    let truck = range.battle.truck.as_mut().unwrap();
    truck.hp = 1;
    let at = truck.hull.at;
    range.enemy_shot(at.x / 12, at.y / 12 - 100, Direction::Down, false);
    assert_eq!(range.play("wait 3").battle.verdict(), Some(Verdict::Lost(Defeat::TruckLost)));
}

#[test]
fn a_night_ends_at_dawn_whatever_is_left() {
    let mut range = battle_of(Objective::Night);
    range.target("heavy", 100, 100);
    range.battle.stage_ticks = NIGHT_TICKS - 2;
    assert_eq!(
        [(); 2].map(|()| range.play("wait 1").battle.status),
        [Status::Playing, Status::Cleared]
    );
}

/// Plays to the end, reloading in each battle and at each choice. Gives the run, and each battle's biome and objective.
fn play_reloading(setup: Setup) -> (Run<Battle>, Vec<(Biome, Objective)>) {
    let mut crew = Crew::new(setup.seed);
    let mut run = Run::<Battle>::start(setup).unwrap();
    let mut battles = Vec::new();
    while run.game().outcome().is_none() {
        let battle = run.game();
        assert!(battle.stage_ticks < 600 * HZ, "battle {} never ends", battle.stage);
        if battles.len() < battle.stage as usize {
            battles.push((battle.biome, battle.objective));
        }
        if battle.stage_ticks == 2_000 || battle.status == Status::Cleared {
            let reloaded = Run::from_payload(&run.to_payload()).unwrap();
            assert_eq!(battle, reloaded.game());
            run = reloaded;
        }
        run.step(&crew.choose(run.game()), &mut Vec::new()).unwrap();
        assert!(
            !run.game().tick.is_multiple_of(16) || run.game().invariants().is_ok(),
            "{:?}",
            run.game().invariants()
        );
    }
    (run, battles)
}

#[test]
fn a_pair_plays_twelve_battles_through_reloads_and_the_replay_agrees() {
    let setup = |seed| expedition(seed).with("players", 2).with("difficulty", "cadet");
    let mut runs = (1..6).map(|seed| play_reloading(setup(seed)));
    let (run, battles) = runs.find(|(run, _)| run.game().status == Status::Won).unwrap();
    let biomes = [Biome::Grass, Biome::Snow, Biome::Industrial];
    for (part, biome) in battles.chunks(4).zip(biomes) {
        assert!(part.iter().all(|battle| battle.0 == biome) && part[3].1 == Objective::Boss);
    }
    assert_eq!((battles.len(), BTreeSet::from_iter(run.game().upgrades()).len()), (12, 11));
    assert_eq!(run.replay().verify::<Battle>().unwrap().game(), run.game());
}

#[test]
fn only_an_expedition_from_its_first_battle_sets_a_record() {
    let board = |stage| Battle::start(&expedition(1).with("stage", stage)).unwrap().board();
    assert_eq!([board(1), board(5)], [Some("expedition".into()), None]);
}
