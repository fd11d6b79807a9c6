//! Training, difficulties and medals, by taps.

use serde_json::json;

use super::*;
use crate::engine::{Game, Merge};
use crate::games::tank::profile::{Course, Feat, Medal, Profile};
use crate::games::tank::sim::{Command, Difficulty, HZ, STAGES};
use crate::games::tank::view::TankView;
use crate::kit::career::{self, Career, TUTORIAL};
use crate::kit::{View, played_by};

const FIRST: Course = Course { stage: 1, of_pack: false };

fn difficulty(driver: &AppDriver) -> Option<String> {
    let setup = driver.arcade.games[driver.arcade.current?].setup()?;
    setup.get("difficulty").map(str::to_owned)
}

fn cleared(setup: Setup) -> Run<Battle> {
    let play = |seed| played_by("defender", Setup { seed, ..setup.clone() }, is_cleared);
    (0..20).filter_map(play).find(|run| is_cleared(run.game())).unwrap()
}

fn is_cleared(battle: &Battle) -> bool {
    battle.status == Status::Cleared
}

fn earned(run: &Run<Battle>) -> Profile {
    let mut profile = Profile::default();
    Battle::earn(&mut profile, run, 5);
    profile
}

#[test]
fn a_new_player_is_offered_training_which_leads_to_stage_1_on_cadet_and_sets_no_record() {
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.learn"]);
    assert!(shows(&driver, "Drag below to drive to the mark"));
    bot_plays(&mut driver, u64::MAX);
    driver.wait(3.0);
    assert!(shows(&driver, "Training done!") && !shows(&driver, "Score"));
    taps(&mut driver, &["tank.play"]);
    assert!(shows(&driver, "Boot Camp") && state(&driver)["tick"] == 0);
    assert_eq!(difficulty(&driver).as_deref(), Some("cadet"));
    let index = driver.arcade.current.unwrap();
    assert!(driver.arcade.games[index].host().records.is_empty());
    taps(&mut driver, &["tank.pause", "pause.leave"]);
    assert!(driver.find("tank.learn").is_none() && driver.find("tank.training").is_some());
}

#[test]
fn training_replaces_no_saved_run() {
    let run = Run::<Battle>::start(Setup::seeded(1).with("campaign", "training")).unwrap();
    assert_eq!(career::mode_of(&run), TUTORIAL);
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.play", "tank.pause", "pause.leave", "tank.training"]);
    taps(&mut driver, &["tank.pause", "pause.leave", "tank.continue"]);
    assert!(shows(&driver, "Lesson 1") && shows(&driver, "Stage 1 · Cadet"));
}

#[test]
fn the_prompt_names_the_controls_in_use() {
    let mut driver = desktop();
    driver.stage("tank-training").unwrap();
    press(&mut driver, Key::W);
    assert!(shows(&driver, "with W A S D"));
    press(&mut driver, Key::PadUp);
    assert!(shows(&driver, "D-pad"));
    let mut driver = AppDriver::new(vec2(640.0, 360.0), Language::English, Memory::default());
    driver.stage("tank-training").unwrap();
    assert!(shows(&driver, "Hold the pad"));
}

#[test]
fn the_difficulty_is_remembered_and_holds_for_every_run_but_the_daily() {
    for (way, expected) in [
        (&["tank.play"][..], Some("veteran")),
        (&["tank.stages", "tank.play"], Some("veteran")),
        (&["tank.endless", "tank.play"], Some("veteran")),
        (&["tank.expedition", "tank.play"], Some("veteran")),
        (&["tank.daily", "tank.play"], None),
        (&["tank.stages", "tank.difficulty", "tank.regular", "tank.play"], None),
    ] {
        let disk = Memory::default();
        let mut driver = phone_on(&disk);
        taps(&mut driver, &["open.tank", "tank.difficulty", "tank.veteran"]);
        let mut driver = phone_on(&disk);
        taps(&mut driver, &["open.tank"]);
        taps(&mut driver, way);
        assert_eq!(difficulty(&driver).as_deref(), expected, "{way:?}");
    }
}

#[test]
fn a_player_with_progress_stays_on_regular_and_a_new_one_stays_on_cadet() {
    let label = |driver: &AppDriver| driver.find("tank.difficulty").unwrap().label.clone();
    let mut driver = phone();
    driver.stage("tank-title-returning").unwrap();
    assert!(label(&driver) == "Regular" && driver.find("tank.learn").is_none());
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.daily", "tank.play", "tank.pause", "pause.leave"]);
    taps(&mut driver, &["tank.back"]);
    assert_eq!(label(&driver), "Cadet");
}

#[test]
fn a_difficulty_has_its_own_board_and_a_retry_keeps_it() {
    let run = cleared(Setup::seeded(0).with("difficulty", "cadet").with("partner", "on"));
    assert_eq!(TankView::board_name(&run.game().board().unwrap()), "Classic · With AI · Cadet");
    let retries = TankView::rematches(&run, 9);
    assert!(retries.iter().all(|(_, setup)| setup.get("difficulty") == Some("cadet")));
}

#[test]
fn a_medal_takes_the_metal_of_the_hardest_difficulty_and_bests_are_kept_apart() {
    let cadet = cleared(Setup::seeded(0).with("difficulty", "cadet"));
    let regular = cleared(Setup::seeded(0));
    let mut profile = earned(&cadet);
    assert_eq!(profile.medal(FIRST, Medal::Cleared), Some(Difficulty::Cadet));
    assert!(!profile.is_cleared(1, false) && profile.feat(FIRST, Difficulty::Regular).is_none());
    let mut other_way = earned(&regular);
    other_way.merge(&profile);
    profile.merge(&earned(&regular));
    Battle::earn(&mut profile, &cadet, 5);
    assert_eq!(profile, other_way);
    assert_eq!(profile.medal(FIRST, Medal::Cleared), Some(Difficulty::Regular));
    assert_eq!(profile.medal(Course { of_pack: true, ..FIRST }, Medal::Cleared), None);
    for battle in [cadet.game(), regular.game()] {
        let feat = profile.feat(FIRST, battle.campaign.difficulty).unwrap();
        assert_eq!((feat.score, feat.ticks), (battle.stage_score(), Some(battle.stage_ticks)));
    }
}

#[test]
fn a_lost_tank_and_a_late_finish_each_cost_their_medal() {
    let mut battle = cleared(Setup::seeded(0)).game().clone();
    let par = FIRST.par_ticks(Difficulty::Regular);
    for (lost, ticks, medals) in
        [(Some(0), par, [true; 2]), (Some(1), par, [false, true]), (None, par + HZ, [false; 2])]
    {
        (battle.tanks_lost, battle.stage_ticks) = (lost, ticks);
        let feat = Feat::of(&battle, FIRST);
        assert_eq!([Medal::Flawless, Medal::Swift].map(|medal| feat.wins(medal)), medals);
    }
    let pars: Vec<u32> =
        serde_json::from_str(include_str!("../../../../../assets/tank/pars.json")).unwrap();
    assert_eq!(pars.len(), STAGES as usize);
}

#[test]
fn a_stage_that_an_older_profile_marks_as_cleared_has_that_medal() {
    let profile: Profile = serde_json::from_value(json!({"cleared": [1]})).unwrap();
    assert_eq!(profile.medal(FIRST, Medal::Cleared), Some(Difficulty::Regular));
    assert_eq!(profile.medal(FIRST, Medal::Swift), None);
}

#[test]
fn each_stage_of_a_long_run_earns_its_medals_and_so_does_the_last() {
    let disk = Memory::default();
    let mut driver = phone_on(&disk);
    let setup = Setup::seeded(4).with("difficulty", "cadet").with("stages", 2);
    let mut twin = Run::start(setup.clone()).unwrap();
    open(&mut driver, Opening::Run(setup));
    win_stage(&mut driver, &mut twin);
    taps(&mut driver, &["tank.next"]);
    twin.step(&Command::Next, &mut Vec::new()).unwrap();
    win_stage(&mut driver, &mut twin);
    assert_eq!(state(&driver)["status"], "won");
    let mut driver = phone_on(&disk);
    open(&mut driver, Opening::Title);
    taps(&mut driver, &["tank.stages"]);
    assert!(shows(&driver, "No best yet"));
    taps(&mut driver, &["tank.difficulty", "tank.cadet"]);
    for stage in ["tank.stage.1", "tank.stage.2"] {
        taps(&mut driver, &[stage]);
        assert!(shows(&driver, "Best time"), "{stage}");
    }
}

#[test]
fn only_a_medal_that_has_just_been_won_is_celebrated() {
    let is_celebrating = |scene| {
        let mut driver = phone();
        driver.stage(scene).unwrap();
        driver.wait(2.0);
        assert!(shows(&driver, "No tank lost"), "{scene}");
        driver.arcade.ui.top_widgets().any(|widget| widget.label == "New")
    };
    assert!(is_celebrating("tank-medals-won") && is_celebrating("tank-medals-last"));
    assert!(!is_celebrating("tank-tally"));
}
