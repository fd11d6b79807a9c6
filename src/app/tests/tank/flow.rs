//! From the title through stages to the results, in each campaign.

use super::*;
use crate::games::tank::sim::{Biome, classic_level, generate};

fn map(robot: &Robot) -> Vec<String> {
    serde_json::from_value(state(robot)["map"].take()).unwrap()
}

#[test]
fn play_waits_for_the_opening_unless_it_is_skipped() {
    let mut robot = phone();
    taps(&mut robot, &["open.tank", "tank.play"]);
    robot.wait(4.0);
    assert!(state(&robot)["tick"] == 0 && shows(&robot, "Boot Camp"));
    robot.wait(0.5);
    assert_ne!(state(&robot)["tick"], 0);

    let mut robot = phone();
    taps(&mut robot, &["open.tank", "tank.play", "tank.fire"]);
    assert!(state(&robot)["tick"] != 0 && shells_of(&robot, "p1") == 0);
}

#[test]
fn the_opening_explains_the_controls_on_show_and_leaves_the_foot_of_the_field_in_sight() {
    let mut robot = phone();
    taps(&mut robot, &["open.tank", "tank.play"]);
    finger(&mut robot, crate::platform::MOUSE_POINTER, Phase::Down, vec2(9.0, 330.0));
    robot.wait(1.0);
    let ui = &robot.arcade.ui;
    let hint = ui.top_widgets().find(|text| text.label.contains("fires by itself")).unwrap();
    assert!(!ui.uses_touch() && hint.rect.bottom() < 320.0);
}

#[test]
fn a_loss_is_recorded_and_retry_is_at_once_on_the_same_map() {
    let mut robot = desktop();
    taps(&mut robot, &["open.tank", "tank.stages", "tank.stage.4", "tank.play", "tank.field"]);
    lose(&mut robot);
    assert!(shows(&robot, "You shot the eagle"));
    press(&mut robot, Key::Enter);
    assert!(state(&robot)["tick"] != 0 && state(&robot)["lives"] == 3);
    assert_eq!(map(&robot), classic_level(4).terrain.rows());
    let index = robot.arcade.current.unwrap();
    assert_eq!(robot.arcade.cabinets[index].host().records.len(), 1);
}

#[test]
fn keys_mashed_between_stages_lead_to_a_whole_field_and_a_later_loss_retries_that_stage() {
    let mut robot = desktop();
    robot.stage("tank-cleared").unwrap();
    let score = state(&robot)["score"].take();
    for _ in 0..20 {
        [Key::Up, Key::Space].into_iter().for_each(|key| press(&mut robot, key));
    }
    let saw_tally = shows(&robot, "×") && state(&robot)["stage"] == 1;
    robot.wait(0.5);
    press(&mut robot, Key::Space);
    assert_eq!(state(&robot)["stage"], 2);
    [Key::Enter, Key::W].into_iter().for_each(|key| press(&mut robot, key));
    assert!(
        saw_tally && state(&robot)["score"] == score && state(&robot)["enemies"][0].is_object()
    );
    assert_eq!(map(&robot), classic_level(2).terrain.rows());
    lose(&mut robot);
    taps(&mut robot, &["results.again.0"]);
    assert_eq!(map(&robot), classic_level(2).terrain.rows());
}

#[test]
fn the_pause_menu_restarts_the_stage_once_that_is_confirmed() {
    let mut robot = phone();
    robot.stage("tank-grass").unwrap();
    taps(&mut robot, &["tank.pause", "pause.restart"]);
    assert_ne!(map(&robot), classic_level(2).terrain.rows());
    taps(&mut robot, &["restart.0"]);
    assert_eq!(map(&robot), classic_level(2).terrain.rows());
    assert!(state(&robot)["tick"] != 0 && state(&robot)["score"] == 0);
}

#[test]
fn endless_plays_the_previewed_seed_in_the_chosen_biome() {
    let mut robot = phone();
    taps(&mut robot, &["open.tank", "tank.endless", "tank.biome.2"]);
    let seed = |robot: &Robot| robot.find("tank.seed").unwrap().label[5..].parse::<u64>().unwrap();
    let first = seed(&robot);
    taps(&mut robot, &["tank.reroll"]);
    assert_ne!(seed(&robot), first);
    taps(&mut robot, &["tank.seed"]);
    robot.type_text("４２");
    taps(&mut robot, &["text.done", "tank.play"]);
    assert_eq!(map(&robot), generate(42, 1, Biome::Industrial).terrain.rows());
}

#[test]
fn the_daily_run_is_the_same_for_everyone() {
    let [one, other] = ["tank.biome.0", "tank.biome.1"].map(|biome| {
        let mut robot = phone();
        taps(
            &mut robot,
            &["open.tank", "tank.endless", biome, "tank.back", "tank.daily", "tank.play"],
        );
        state(&robot)
    });
    assert_eq!(one, other);
}

#[test]
fn the_computer_partner_drives_the_second_tank() {
    let mut robot = desktop();
    taps(&mut robot, &["open.tank", "tank.team.1", "tank.play", "tank.field"]);
    robot.wait(4.0);
    assert_eq!(place(&robot, 0), (9.0, 25.0));
    assert_ne!(place(&robot, 1), (17.0, 25.0));
}

#[test]
fn a_run_that_is_left_goes_on_after_a_moment_to_get_ready() {
    let mut robot = fighting(phone(), 1);
    robot.wait(1.0);
    taps(&mut robot, &["tank.pause"]);
    let left = state(&robot);
    taps(&mut robot, &["pause.leave", "tank.continue"]);
    assert!(state(&robot) == left && shows(&robot, "Get ready"));
    robot.wait(3.0);
    assert_ne!(state(&robot), left);
}

#[test]
fn a_replay_shows_the_same_run_to_its_end() {
    let mut robot = fighting(desktop(), 1);
    lose(&mut robot);
    let played = state(&robot);
    taps(&mut robot, &["results.watch"]);
    assert_eq!(state(&robot)["status"], "playing");
    robot.wait(7.0);
    assert_eq!(state(&robot), played);
}

#[test]
fn a_stage_can_be_picked_and_played_by_keys_alone() {
    let mut robot = desktop();
    open(&mut robot, Opening::Title);
    use Key::{Down, Enter, Left, Right, Up};
    for key in [Up, Up, Up, Left, Enter, Down, Right, Enter] {
        press(&mut robot, key);
    }
    assert_eq!(state(&robot)["stage"], 9);
}

#[test]
fn each_biomes_scene_shows_a_fight_in_that_biome() {
    for biome in Biome::ALL.map(Biome::name) {
        let mut robot = phone();
        robot.stage(&format!("tank-{biome}")).unwrap();
        assert!(state(&robot)["biome"] == biome && state(&robot)["status"] == "playing", "{biome}");
    }
}
