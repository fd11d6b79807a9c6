//! Waves, lives, stages, and how the defender fares.

use super::{Range, fixture, kind};
use crate::engine::{Bot, Game, Outcome, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{
    BASE_WALL, Battle, Biome, Command, Contact, Event, GATES, HZ, Owner, Point, Refusal, STAGES,
    Shell, Status, TILE, Tile, classic_level,
};
use crate::games::tank::view::pack::PackLevels;

/// A range with only `left` enemies of the wave still to come.
fn near_the_end(players: u8, left: u32) -> Range {
    let mut range = Range::new(players, "");
    range.battle.spawned = 20 - left;
    range
}

pub fn defend(setup: &Setup, mut watch: impl FnMut(&Battle, &[Event])) -> Battle {
    let mut battle = Battle::start(setup).unwrap();
    let mut crew = Crew::new(setup.seed);
    let mut events = Vec::new();
    while battle.outcome().is_none() {
        battle.step(&crew.choose(&battle), &mut events).unwrap();
        watch(&battle, &events);
        events.clear();
        assert!(
            battle.stage_ticks < 900 * HZ,
            "seed {} stalls on stage {}",
            setup.seed,
            battle.stage
        );
    }
    battle
}

fn wins(pack: &PackLevels, stage: u32, seeds: u64) -> usize {
    let setup = |seed| pack.fill(Setup::seeded(seed).with("stage", stage).with("stages", 1));
    (0..seeds)
        .filter(|&seed| defend(&setup(seed), |_, _| {}).outcome() == Some(Outcome::Won))
        .count()
}

#[test]
fn enemies_come_by_the_centre_right_and_left_gates_every_four_seconds_up_to_the_limit() {
    for (players, limit) in [(1, 4), (2, 6)] {
        let mut range = Range::new(players, ". . . @@@@@@@@@@@@@@@@@@@@@@@@@@");
        range.battle.spawn_ticks = 0;
        let gates: Vec<_> = (range.play("wait 961").events.iter())
            .filter_map(
                |event| if let Event::EnemyAppearing { at } = event { Some(*at) } else { None },
            )
            .collect();
        assert_eq!(gates, GATES);
        assert_eq!(range.play("wait 3000").battle.enemies.len(), limit);
    }
}

#[test]
fn a_player_parked_on_a_gate_does_not_stall_the_wave() {
    let mut range = Range::at(1300, 100, "");
    range.battle.spawn_ticks = 0;
    assert_eq!(range.play("wait 1").battle.enemies[0].hull.at, GATES[1]);
}

#[test]
fn the_twentieth_kill_clears_the_stage_and_no_earlier_one() {
    let mut range = near_the_end(1, 2);
    range.target("basic", 500, 500);
    assert_eq!(range.play("give p1 grenade; wait 5").battle.status, Status::Playing);
    range.battle.spawn_ticks = 0;
    assert!(!range.play("wait 5").battle.enemies[0].is_active());
    assert_eq!(range.battle.status, Status::Playing);
    assert_eq!(range.play("give p1 grenade").battle.status, Status::Cleared);
}

#[test]
fn a_double_kill_clears_the_stage_once_and_two_shells_kill_one_tank_once() {
    let mut range = near_the_end(2, 2);
    range.target("basic", 900, 2000);
    range.target("basic", 1700, 2000);
    range.play("p1 fire; p2 fire; wait 90");
    assert_eq!(range.count(|event| *event == Event::StageCleared), 1);

    let mut range = near_the_end(2, 2);
    range.put(0, 425, 900);
    range.put(1, 575, 900);
    range.target("basic", 500, 500);
    let battle = &range.play("p1 fire; p2 fire; wait 90").battle;
    assert_eq!((battle.kills(), battle.score, battle.status), (19, 100, Status::Playing));
}

#[test]
fn score_lives_and_upgrades_carry_over_and_timed_effects_do_not() {
    let mut range = near_the_end(1, 1);
    range.target("basic", 500, 500);
    for supply in [
        "star", "repair", "life", "shovel", "clock", "ammo", "magnet", "boost", "helmet", "grenade",
    ] {
        range.play(&format!("give p1 {supply}"));
    }
    let battle = &range.play("next").battle;
    let player = &battle.players[0];
    assert_eq!(
        (battle.stage, battle.score, battle.lives, player.stars, player.hp),
        (2, 5_000, 4, 1, 3)
    );
    let timers = [
        battle.freeze_ticks,
        battle.shovel_ticks,
        player.ammo_ticks,
        player.magnet_ticks,
        player.boost_ticks,
    ];
    assert_eq!((timers, player.shield_ticks), ([0; 5], 3 * HZ));
    assert!(BASE_WALL.iter().all(|&(x, y)| battle.terrain.tile(x, y) == Tile::Brick));
    assert_eq!(battle.board(), None);
}

#[test]
fn keys_pressed_during_a_stage_change_leave_a_whole_field() {
    let mut range = near_the_end(1, 1);
    range.target("basic", 500, 500);
    range.play("give p1 grenade; p1 fire; p1 left; wait 30; p1 fire; next");
    assert_eq!(range.battle.step(&Command::Next, &mut Vec::new()), Err(Refusal::StageNotCleared));
    let battle = &range.play("wait 1").battle;
    assert_eq!(battle.terrain, classic_level(2).terrain);
    assert_eq!((battle.enemies.len(), battle.shells.len(), battle.living().count()), (1, 0, 1));
}

#[test]
fn the_third_death_loses_the_game_and_a_returning_tank_has_a_shield() {
    let mut range = Range::new(1, "");
    for lives in [2, 1] {
        range.shoot_player(0);
        range.play("wait 130").shoot_player(0);
        assert_eq!((range.battle.lives, range.battle.players[0].hp), (lives, 1));
        range.play("wait 360");
    }
    range.shoot_player(0);
    assert_eq!(range.battle.outcome(), Some(Outcome::Lost));
}

#[test]
fn with_no_life_left_the_other_player_fights_on_and_a_new_life_brings_the_first_back() {
    let mut range = Range::new(2, "");
    range.battle.lives = 1;
    range.shoot_player(0);
    assert_eq!(range.play("wait 500").battle.living().count(), 1);
    assert_eq!(range.play("give p2 life; wait 130").battle.living().count(), 2);
}

#[test]
fn endless_cycles_the_biomes_from_the_chosen_one_and_presses_harder() {
    let stage = |number: u32| {
        let setup = Setup::seeded(5).with("campaign", "endless").with("biome", "snow");
        Battle::start(&setup.with("stage", number)).unwrap()
    };
    assert_eq!(
        [1, 2, 3, 4].map(|n| stage(n).biome),
        [Biome::Snow, Biome::Industrial, Biome::Grass, Biome::Snow]
    );
    assert!(stage(9).pace().spawn_ticks < stage(1).pace().spawn_ticks);
    assert!(stage(9).wave.count(kind("heavy")) > stage(1).wave.count(kind("heavy")));
}

/// With the player out of the way, enemies keep moving and the eagle falls.
pub fn assert_enemies_press_on(setup: impl Fn(u32) -> Setup) {
    for stage in 1..=STAGES {
        let mut battle = Battle::start(&setup(stage)).unwrap();
        let mut last_moved = [(Point::default(), 0); 20];
        while battle.outcome().is_none() {
            battle.players[0].hp = 0;
            battle.players[0].return_ticks = Some(HZ);
            battle.step(&Command::Tick, &mut Vec::new()).unwrap();
            for enemy in &battle.enemies {
                let (at, tick) = &mut last_moved[enemy.id as usize];
                if !at.within(enemy.hull.at, TILE / 2) {
                    *at = enemy.hull.at;
                    *tick = battle.stage_ticks;
                }
                assert!(battle.stage_ticks - *tick < 15 * HZ, "stage {stage}: stuck at {at:?}");
            }
            assert!(battle.stage_ticks < 180 * HZ, "stage {stage}: the eagle is never reached");
        }
    }
}

#[test]
fn enemies_never_stay_stuck_and_reach_an_unguarded_eagle_on_every_stage() {
    assert_enemies_press_on(|stage| Setup::seeded(3).with("stage", stage));
}

#[test]
fn the_defender_clears_stage_1_on_four_seeds_in_five_and_stage_35_less_often() {
    let [first, last] = [1, STAGES].map(|stage| wins(&PackLevels::default(), stage, 40));
    assert!(first >= 32 && last < first, "{first} and {last} of 40");
}

#[test]
fn the_late_stages_on_ice_are_no_wall_to_the_defender() {
    let cleared = [23, 31].map(|stage| wins(&PackLevels::default(), stage, 20));
    assert!(cleared.iter().all(|&wins| wins >= 8), "{cleared:?} of 20");
}

#[test]
fn the_defender_never_shoots_the_base() {
    for stage in 1..=STAGES {
        let setup =
            Setup::seeded(stage.into()).with("stage", stage).with("stages", 1).with("players", 2);
        let mut wall = [15; 8];
        defend(&setup, |battle, events| {
            let now = BASE_WALL.map(|(x, y)| battle.terrain.quarters(x, y));
            let chipped =
                battle.shovel_ticks == 0 && now.iter().zip(wall).any(|(&now, was)| now < was);
            let by_enemy =
                |event: &Event| matches!(event, Event::BrickHit { owner: Owner::Enemy(_), .. });
            assert!(!chipped || events.iter().any(by_enemy), "stage {stage}, tick {}", battle.tick);
            let hits_eagle =
                |shell: &Shell| matches!(battle.contact(shell, TILE), Some((_, Contact::Eagle)));
            assert!(
                !battle.shells.iter().any(|shell| shell.owner.is_player() && hits_eagle(shell))
            );
            wall = now;
        });
    }
}

#[test]
#[ignore = "needs ARCADE_FIXTURES"]
fn fixture_stages_all_play_and_the_defender_clears_the_first() {
    let pack = PackLevels::read(&fixture("classic-pack")).unwrap();
    assert_enemies_press_on(|stage| pack.fill(Setup::seeded(3).with("stage", stage)));
    let cleared: Vec<_> = (1..=STAGES).map(|stage| wins(&pack, stage, 5)).collect();
    assert!(cleared[..10].iter().sum::<usize>() > cleared[25..].iter().sum(), "{cleared:?}");
    assert!(wins(&pack, 1, 100) >= 80);
}
