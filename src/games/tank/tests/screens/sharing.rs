//! A shared stage's score to beat: setting it, sending it, checking it and beating it.

use super::*;
use crate::app::effect::Effect;
use crate::engine::{Game, Run, code};
use crate::games::tank::profile::proof;
use crate::games::tank::sim::{Battle, Command, Roster, Status, Supply, classic_level};
use crate::kit::{play_on_as, played_by};

fn phone_on(disk: &Memory) -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone())
}

fn stage() -> Level {
    Level { name: "Crossfire".into(), ..classic_level(1) }
}

fn plain() -> Setup {
    Setup::seeded(4).with(CUSTOM_LEVEL_OPTION, stage()).with("stages", 1)
}

fn cleared(setup: Setup) -> Run<Battle> {
    let played = |seed| played_by::<Battle>("defender", Setup { seed, ..setup.clone() }, |_| false);
    (0..20).filter_map(played).find(|run| run.game().status == Status::Won).unwrap()
}

fn with_run(level: &Level, run: &Run<Battle>) -> String {
    format!("{}.{}", level.to_code(), proof::code_of(run))
}

/// Follows a link, and waits for its run to be checked.
fn receive(driver: &mut AppDriver, code: &str) {
    open(driver, Opening::Link { kind: "stage".into(), code: code.into() });
    settle(driver);
}

fn settle(driver: &mut AppDriver) {
    driver.wait(0.1);
    while shows(driver, "Checking") {
        driver.wait(0.1);
    }
}

/// Has the defender play the run on the screen to its results. Gives whether it won.
fn finish(driver: &mut AppDriver) -> bool {
    let index = driver.arcade.current.unwrap();
    driver.arcade.games[index].play_as("defender", u64::MAX);
    driver.wait(4.0);
    state(driver)["status"] == "won"
}

fn shared_code(driver: &mut AppDriver) -> String {
    taps(driver, &["tank.editor.share", "share.0"]);
    match driver.arcade.services.effects.pop() {
        Some(Effect::Share { code, .. }) => code,
        _ => panic!("nothing was shared"),
    }
}

#[test]
fn a_cleared_test_is_shared_with_exactly_that_stage_after_a_reload_and_in_another_tab() {
    let disk = Memory::default();
    let mut author = phone_on(&disk);
    receive(&mut author, &stage().to_code());
    assert!(!shows(&author, "Score to beat") && !shows(&author, "verified"));
    taps(&mut author, &["tank.edit"]);
    assert_eq!(shared_code(&mut author), stage().to_code());
    let mut other_tab = phone_on(&disk);
    taps(&mut other_tab, &["open.tank", "tank.editor"]);
    taps(&mut author, &["tank.editor.test"]);
    while !finish(&mut author) {
        taps(&mut author, &["results.leave", "tank.editor.test"]);
    }
    let score = state(&author)["score"].to_string();
    assert!(shows(&author, "new score to beat"));
    taps(&mut author, &["results.leave"]);
    let code = shared_code(&mut author);
    assert!(code.len() < 1_000, "{code}");

    other_tab.arcade.sync();
    assert_eq!(shared_code(&mut other_tab), code);
    let mut reloaded = phone_on(&disk);
    taps(&mut reloaded, &["open.tank", "tank.editor", "tank.tile.steel", "tank.editor.map"]);
    assert!(!code::holds(proof::PREFIX, &shared_code(&mut reloaded)));
    taps(&mut reloaded, &["tank.editor.undo"]);
    let mut reloaded = phone_on(&disk);
    taps(&mut reloaded, &["open.tank", "tank.editor"]);
    assert_eq!(shared_code(&mut reloaded), code);

    // What knows nothing of runs still reads the stage.
    assert_eq!(Level::from_shared(&code, &Roster::default()), Ok(stage()));
    let mut friend = phone();
    taps(&mut friend, &["open.tank", "tank.editor", "tank.editor.new", "tank.editor.open"]);
    friend.arcade.pasted(format!("Beat this: https://example.com/?game=tank#stage={code}."));
    settle(&mut friend);
    assert!(shows(&friend, "Score to beat") && shows(&friend, &format!("{score} · ")));
    taps(&mut friend, &["tank.best.watch"]);
    assert_eq!(state(&friend)["name"], "Crossfire");
    taps(&mut friend, &["replay.leave"]);
    assert!(shows(&friend, "Score to beat"));
}

#[test]
fn the_results_say_whether_the_score_fell_even_after_a_reload() {
    let mut dawdled = Run::<Battle>::start(plain()).unwrap();
    let is_weaker = |run: &Run<Battle>| {
        let rival = played_by::<Battle>("defender", run.setup().clone(), |_| false).unwrap();
        [run, &rival].iter().all(|run| run.game().status == Status::Won)
            && proof::feat_of(run.game()) < proof::feat_of(rival.game())
    };
    for seed in 0.. {
        dawdled = Run::start(Setup { seed, ..plain() }).unwrap();
        (0..1_200).for_each(|_| _ = dawdled.step(&Command::Tick, &mut Vec::new()));
        play_on_as("defender", &mut dawdled, |_| false).unwrap();
        if is_weaker(&dawdled) {
            break;
        }
    }
    let disk = Memory::default();
    let mut friend = phone_on(&disk);
    // Play is tapped with the check still under way.
    open(&mut friend, Opening::Link { kind: "stage".into(), code: with_run(&stage(), &dawdled) });
    taps(&mut friend, &["tank.play"]);
    let mut friend = phone_on(&disk);
    taps(&mut friend, &["open.tank"]);
    let index = friend.arcade.current.unwrap();
    friend.arcade.games[index].resume(&mut friend.arcade.services);
    assert!(finish(&mut friend) && shows(&friend, "You beat the author"));
    taps(&mut friend, &["results.again.0"]);
    lose(&mut friend);
    assert!(shows(&friend, "score stands"));
}

#[test]
fn a_run_that_proves_nothing_is_refused_and_the_stage_still_opens() {
    let fair = cleared(plain());
    let mut assisted = Run::<Battle>::start(plain()).unwrap();
    for supply in [Supply::Star, Supply::Shovel, Supply::Life] {
        assisted.step(&Command::Give(0, supply), &mut Vec::new()).unwrap();
    }
    play_on_as("defender", &mut assisted, |_| false).unwrap();
    assert_eq!(assisted.game().status, Status::Won);
    let stalker = include_str!("../../../../../assets/tank/examples/stalker.json");
    let unfinished = played_by("defender", plain(), |battle: &Battle| battle.score() > 0).unwrap();
    let whole = with_run(&stage(), &fair);
    for (fault, code) in [
        ("renamed", with_run(&Level { name: "Mine".into(), ..stage() }, &fair)),
        ("another map", with_run(&classic_level(2), &fair)),
        ("assisted", with_run(&stage(), &assisted)),
        ("cadet", with_run(&stage(), &cleared(plain().with("difficulty", "cadet")))),
        ("roster", with_run(&stage(), &cleared(Roster::of([stalker]).unwrap().fill(plain())))),
        ("unfinished", with_run(&stage(), &unfinished)),
        ("cut", whole[..whole.len() - 20].to_owned()),
    ] {
        let mut friend = phone();
        receive(&mut friend, &code);
        assert!(shows(&friend, "could not be verified"), "{fault}");
        assert!(friend.find("tank.play").is_some() && friend.find("tank.best.watch").is_none());
    }
}

#[test]
fn a_run_too_long_to_check_is_refused_before_it_is_played() {
    let mut endless = Run::<Battle>::start(plain()).unwrap();
    (0..300_000).for_each(|_| endless.step(&Command::Fire(0), &mut Vec::new()).unwrap());
    let opened = proof::open(&stage().to_string(), &proof::code_of(&endless));
    assert_eq!(opened.err(), Some(crate::engine::ReplayError::TooLong));
}
