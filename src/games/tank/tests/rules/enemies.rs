//! Enemies that are added or changed as data.

use serde_json::{Value, json};

use super::campaign::{assert_enemies_press_on, defend};
use super::{Range, kind, level};
use crate::engine::{Game, Outcome, Replay, Run, Setup};
use crate::games::tank::sim::{
    Battle, Biome, CUSTOM_LEVEL_OPTION, Command, Event, HZ, Level, Owner, Roster, TILE, Tile, Wave,
    classic_level, generate,
};
use crate::kit::{play_on_as, played_by, state_of};

pub const STALKER: &str = include_str!("../../../../../assets/tank/examples/stalker.json");

/// The example with some of its fields changed.
pub fn stalker_file(changes: Value) -> String {
    let mut file: Value = STALKER.parse().unwrap();
    for (field, value) in changes.as_object().unwrap() {
        file["tanks"][0][field] = value.clone();
    }
    format!("{file:#}")
}

fn stalker(changes: Value) -> Roster {
    Roster::of([stalker_file(changes)]).unwrap()
}

fn with_wave(roster: &Roster, wave: &str, level: Level) -> Setup {
    let level = Level { wave: Wave::parse(wave, roster).unwrap(), ..level };
    roster.fill(Setup::seeded(1)).with(CUSTOM_LEVEL_OPTION, level).with("stages", 1)
}

/// A range on which one frozen stalker stands.
fn facing_stalker(changes: Value, picture: &str, x: i32, y: i32) -> Range {
    let mut range = Range::new(1, picture);
    range.battle.campaign.roster = stalker(changes);
    range.target("stalker", x, y);
    range
}

#[test]
fn a_fifth_enemy_comes_in_a_stage_is_fought_by_the_bots_and_saves_and_replays() {
    let roster = Roster::of([STALKER]).unwrap();
    let setup = with_wave(&roster, "2 basic, 3 Stalker, 15 fast", classic_level(1));
    for bot in ["random", "defender"] {
        let is_here = |battle: &Battle| battle.enemies.iter().any(|it| it.kind == kind("stalker"));
        let mut run = played_by(bot, setup.clone(), is_here).unwrap();
        let mut loaded = Run::<Battle>::from_payload(&run.to_payload()).unwrap();
        assert_eq!(loaded.game(), run.game());
        for run in [&mut run, &mut loaded] {
            play_on_as(bot, run, |_| false).unwrap();
        }
        let replayed = Replay::from_code(&loaded.replay().to_code()).unwrap().verify::<Battle>();
        assert_eq!(replayed.unwrap().summary(), run.summary());
        assert_eq!(run.game().board(), None);
    }

    let mut points = Vec::new();
    let end = defend(&setup, |battle, events| {
        for event in events {
            match *event {
                Event::EnemyAppearing { .. } if battle.spawned == 3 => {
                    let newest = state_of(battle)["enemies"].as_array_mut().unwrap().pop().unwrap();
                    assert_eq!((&newest["kind"], &newest["hp"]), (&json!("stalker"), &json!(2)));
                }
                Event::EnemyDestroyed { kind: shot, points: won, .. }
                    if shot == kind("stalker") =>
                {
                    points.push(won);
                }
                _ => {}
            }
        }
    });
    assert_eq!((end.outcome(), points), (Some(Outcome::Won), vec![500; 3]));
    assert_eq!(end.players[0].tally[&kind("stalker")], 3);
}

#[test]
fn later_files_replace_by_id_and_leave_the_built_in_roster_alone() {
    let files =
        [STALKER.into(), stalker_file(json!({"id": "fast"})), stalker_file(json!({"health": 9}))];
    let healths = |roster: Roster| {
        Vec::from_iter(roster.iter().map(|def| format!("{} {}", def.id, def.health))).join(", ")
    };
    let others = "power 1, heavy 4, mortar 2, bulwark 2, sapper 1, mender 2";
    assert_eq!(
        healths(Roster::of(files).unwrap()),
        format!("basic 1, fast 2, {others}, stalker 9")
    );
    assert_eq!(healths(Roster::default()), format!("basic 1, fast 1, {others}"));
}

#[test]
fn endless_waves_draw_an_added_enemy_by_its_rule() {
    let counts = |endless: Value| {
        let roster = stalker(json!({ "endless": endless }));
        [1, 2, 6, 30]
            .map(|stage| generate(1, stage, Biome::Grass, &roster).wave.count(kind("stalker")))
    };
    let ramp = json!({"ramp": {"start": 1, "change": 1, "every": 3, "most": 4}});
    assert_eq!(counts(json!({"count": ramp, "from": 2})), [0, 1, 3, 4]);
    assert_eq!(counts(json!({"count": {"ramp": {"start": 99, "change": 0, "every": 1}}})), [20; 4]);
    assert_eq!(counts(json!({"count": {"share": {"percent": 100}}})), [4, 5, 8, 10]);
    assert!(counts(json!({"count": "rest", "from": 30}))[3] > 0);
    assert_eq!(counts(Value::Null), [0; 4]);
}

#[test]
fn a_hull_blocks_and_is_hit_at_its_own_size() {
    for (size, stop, is_hit) in [(1.2, 632, false), (2.0, 672, true)] {
        let mut range = facing_stalker(json!({ "size": size }), "", 500, 500);
        range.put(0, 600, 1000);
        assert_eq!(range.play("p1 fire; wait 60").battle.enemies[0].hp == 1, is_hit);
        assert_eq!(range.play("p1 up; wait 200").place(0), (600, stop));
    }
}

#[test]
fn the_smallest_and_largest_hulls_reach_an_unguarded_eagle_on_every_stage() {
    for (size, speed) in [(1.2, 7.0), (2.0, 2.8)] {
        let roster = stalker(json!({"size": size, "speed": speed, "behaviour": "siege"}));
        assert_enemies_press_on(|stage| with_wave(&roster, "20 stalker", classic_level(stage)));
    }
}

#[test]
fn hulls_of_mixed_sizes_never_overlap_a_wall_or_each_other() {
    let giant = stalker_file(json!({"id": "giant", "size": 2, "speed": 7}));
    let roster = Roster::of([giant, stalker_file(json!({"size": 1.2}))]).unwrap();
    let wave = ["1 giant, 1 stalker, 1 giant, 1 basic"; 5].join(", ");
    for stage in [1, 5, 6, 12, 24, 31] {
        let setup = with_wave(&roster, &wave, classic_level(stage)).with("players", 2);
        defend(&setup, |battle, _| assert_eq!(battle.invariants(), Ok(()), "stage {stage}"));
    }
}

#[test]
fn each_behaviour_is_kept_from_the_start_of_a_stage_to_its_end() {
    // The eagle, and a shielded player in the far corner, after 15 s from this tick of the stage.
    let outcome = |behaviour: &str, stage_ticks| {
        let changes = json!({"behaviour": behaviour, "gun": {"reload_percent": 50}});
        let mut range = facing_stalker(changes, "", 500, 500);
        range.put(0, 2500, 100);
        range.battle.players[0].shield_ticks = u32::MAX;
        range.battle.freeze_ticks = 0;
        range.battle.stage_ticks = stage_ticks;
        range.play("wait 1800");
        let is_hit = |event: &Event| matches!(event, Event::ShieldHit { .. });
        (range.battle.eagle_alive, range.count(is_hit) > 0)
    };
    for stage_ticks in [0, 100 * HZ] {
        assert_eq!(outcome("wander", stage_ticks), (true, false));
        assert_eq!(outcome("hunt", stage_ticks), (true, true));
        assert_eq!(outcome("siege", stage_ticks), (false, false));
    }
    let escalating = [0, 40 * HZ, 100 * HZ].map(|ticks| outcome("escalate", ticks));
    assert_eq!(escalating, [(true, false), (true, true), (false, false)]);
}

#[test]
fn the_defender_clears_a_wave_of_each_behaviour() {
    for behaviour in ["wander", "hunt", "siege"] {
        let roster = stalker(json!({"behaviour": behaviour, "health": 1, "speed": 2.8, "gun": {}}));
        let setup = with_wave(&roster, "20 stalker", classic_level(1));
        let is_won = |seed| {
            let end = defend(&Setup { seed, ..setup.clone() }, |_, _| {});
            end.outcome() == Some(Outcome::Won)
        };
        assert!((0..5).any(is_won), "{behaviour}");
    }
}

#[test]
fn a_gun_has_its_own_pace_number_of_shells_and_punch() {
    // Shots, the most shells in the air, and steel left, after 20 s.
    let fired = |gun: Value| {
        let wall = format!("{} {}", ". ".repeat(20), "@".repeat(26));
        let mut range =
            facing_stalker(json!({"gun": gun, "behaviour": "wander"}), &wall, 1300, 100);
        range.battle.freeze_ticks = 0;
        range.battle.players[0].shield_ticks = u32::MAX;
        let in_air = (0..20 * HZ).map(|_| range.play("wait 1").battle.shells_of(Owner::Enemy(0)));
        let most = in_air.max().unwrap();
        let shots = range.count(|event| matches!(event, Event::Fired { .. }));
        (shots, most, range.battle.terrain.count(Tile::Steel))
    };
    assert!(matches!(fired(json!({"reload_percent": 400})), (2..=7, 1, 26)));
    assert!(matches!(fired(json!({"reload_percent": 25, "shells": 3})), (30.., 3, 26)));
    assert!(matches!(fired(json!({"reload_percent": 25, "breaks_steel": true})), (_, 1, ..26)));
}

#[test]
fn an_enemy_drives_at_its_own_speed() {
    let mut range = facing_stalker(json!({"speed": 6.1}), "", 500, 500);
    range.battle.freeze_ticks = 0;
    let hull = range.play("wait 1").battle.enemies[0].hull;
    assert_eq!(hull.at.taxi_distance(hull.before) * HZ as i32 * 10 / TILE, 61);
}

#[test]
fn a_save_outlives_a_weakened_enemy_and_is_refused_for_an_unknown_one() {
    let setup = with_wave(&stalker(json!({"health": 9})), "20 stalker", level(""));
    let mut run = Run::<Battle>::start(setup).unwrap();
    run.step(&Command::Tick, &mut Vec::new()).unwrap();
    let loaded = |from, to| Run::<Battle>::from_payload(&run.to_payload().replace(from, to));
    assert_eq!(loaded(r#"health\": 9"#, r#"health\": 3"#).unwrap().game().enemies[0].hp, 3);
    let refusal = loaded(r#""kind":"stalker""#, r#""kind":"ghost""#).err().unwrap();
    assert!(refusal.to_string().contains("unknown kind"), "{refusal}");
}
