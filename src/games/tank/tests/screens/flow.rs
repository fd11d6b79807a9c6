//! From the title through stages to the results, in each campaign.

use strum::IntoEnumIterator;

use super::*;
use crate::games::tank::sim::{Biome, Roster, classic_level, generate};

fn map(driver: &AppDriver) -> Vec<String> {
    serde_json::from_value(state(driver)["map"].take()).unwrap()
}

#[test]
fn play_waits_for_the_opening_unless_it_is_skipped() {
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.play"]);
    driver.wait(4.0);
    assert!(state(&driver)["tick"] == 0 && shows(&driver, "Boot Camp"));
    driver.wait(0.5);
    assert_ne!(state(&driver)["tick"], 0);

    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.play", "tank.fire"]);
    assert!(state(&driver)["tick"] != 0 && shells_of(&driver, "p1") == 0);
}

#[test]
fn the_opening_explains_the_controls_on_show_and_leaves_the_foot_of_the_field_in_sight() {
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.play"]);
    finger(&mut driver, crate::platform::MOUSE_POINTER, Phase::Down, vec2(9.0, 330.0));
    driver.wait(1.0);
    let ui = &driver.arcade.ui;
    let hint = ui.top_widgets().find(|text| text.label.contains("fires by itself")).unwrap();
    assert!(!ui.uses_touch() && hint.rect.bottom() < 320.0);
}

#[test]
fn a_loss_is_recorded_and_retry_is_at_once_on_the_same_map() {
    let mut driver = desktop();
    taps(&mut driver, &["open.tank", "tank.difficulty", "tank.regular"]);
    taps(&mut driver, &["tank.stages", "tank.stage.4", "tank.play", "tank.field"]);
    lose(&mut driver);
    assert!(shows(&driver, "You shot the eagle"));
    press(&mut driver, Key::Enter);
    assert!(state(&driver)["tick"] != 0 && state(&driver)["lives"] == 3);
    assert_eq!(map(&driver), classic_level(4).terrain.rows());
    let index = driver.arcade.current.unwrap();
    assert_eq!(driver.arcade.games[index].host().records.len(), 1);
}

#[test]
fn keys_mashed_between_stages_lead_to_a_whole_field_and_a_later_loss_retries_that_stage() {
    let mut driver = desktop();
    driver.stage("tank-cleared").unwrap();
    let score = state(&driver)["score"].take();
    for _ in 0..20 {
        [Key::Up, Key::Space].into_iter().for_each(|key| press(&mut driver, key));
    }
    let saw_tally = shows(&driver, "×") && state(&driver)["stage"] == 1;
    driver.wait(0.5);
    press(&mut driver, Key::Space);
    assert_eq!(state(&driver)["stage"], 2);
    [Key::Enter, Key::W].into_iter().for_each(|key| press(&mut driver, key));
    assert!(
        saw_tally && state(&driver)["score"] == score && state(&driver)["enemies"][0].is_object()
    );
    assert_eq!(map(&driver), classic_level(2).terrain.rows());
    lose(&mut driver);
    taps(&mut driver, &["results.again.0"]);
    assert_eq!(map(&driver), classic_level(2).terrain.rows());
}

#[test]
fn the_pause_menu_restarts_the_stage_once_that_is_confirmed() {
    let mut driver = phone();
    driver.stage("tank-grass").unwrap();
    taps(&mut driver, &["tank.pause", "pause.restart"]);
    assert_ne!(map(&driver), classic_level(2).terrain.rows());
    taps(&mut driver, &["restart.0"]);
    assert_eq!(map(&driver), classic_level(2).terrain.rows());
    assert!(state(&driver)["tick"] != 0 && state(&driver)["score"] == 0);
}

#[test]
fn endless_plays_the_previewed_seed_in_the_chosen_biome() {
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.endless", "tank.biome.2"]);
    let seed =
        |driver: &AppDriver| driver.find("tank.seed").unwrap().label[5..].parse::<u64>().unwrap();
    let first = seed(&driver);
    taps(&mut driver, &["tank.reroll"]);
    assert_ne!(seed(&driver), first);
    taps(&mut driver, &["tank.seed"]);
    driver.type_text("４２");
    taps(&mut driver, &["text.done", "tank.play"]);
    assert_eq!(map(&driver), generate(42, 1, Biome::Industrial, &Roster::default()).terrain.rows());
}

#[test]
fn the_daily_run_is_the_same_for_everyone() {
    let [one, other] = ["tank.biome.0", "tank.biome.1"].map(|biome| {
        let mut driver = phone();
        taps(
            &mut driver,
            &["open.tank", "tank.endless", biome, "tank.back", "tank.daily", "tank.play"],
        );
        state(&driver)
    });
    assert_eq!(one, other);
}

#[test]
fn the_computer_partner_drives_the_second_tank() {
    let mut driver = desktop();
    taps(&mut driver, &["open.tank", "tank.team.1", "tank.play", "tank.field"]);
    driver.wait(4.0);
    assert_eq!(place(&driver, 0), (9.0, 25.0));
    assert_ne!(place(&driver, 1), (17.0, 25.0));
}

#[test]
fn a_run_that_is_left_goes_on_after_a_moment_to_get_ready() {
    let mut driver = fighting(phone(), 1);
    driver.wait(1.0);
    taps(&mut driver, &["tank.pause"]);
    let left = state(&driver);
    taps(&mut driver, &["pause.leave", "tank.continue"]);
    assert!(state(&driver) == left && shows(&driver, "Get ready"));
    driver.wait(3.0);
    assert_ne!(state(&driver), left);
}

#[test]
fn a_replay_shows_the_same_run_to_its_end() {
    let mut driver = fighting(desktop(), 1);
    lose(&mut driver);
    let played = state(&driver);
    taps(&mut driver, &["results.watch"]);
    assert_eq!(state(&driver)["status"], "playing");
    driver.wait(7.0);
    assert_eq!(state(&driver), played);
}

#[test]
fn a_stage_can_be_picked_and_played_by_keys_alone() {
    let mut driver = desktop();
    open(&mut driver, Opening::Title);
    use Key::{Down, Enter, Left, Right, Up};
    for key in [Up, Up, Up, Left, Enter, Down, Right, Enter] {
        press(&mut driver, key);
    }
    assert_eq!(state(&driver)["stage"], 9);
}

#[test]
fn each_biomes_scene_shows_a_fight_in_that_biome() {
    for biome in Biome::iter().map(Biome::name) {
        let mut driver = phone();
        driver.stage(&format!("tank-{biome}")).unwrap();
        assert!(
            state(&driver)["biome"] == biome && state(&driver)["status"] == "playing",
            "{biome}"
        );
    }
}
