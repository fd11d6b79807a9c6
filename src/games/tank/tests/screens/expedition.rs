//! An expedition's screens, from the title through its choices to the results.

use super::*;
use crate::games::tank::view::text;
use crate::kit::{Request, played_by};

fn label(driver: &AppDriver, id: &str) -> String {
    driver.find(id).unwrap_or_else(|| panic!("no {id}")).label.clone()
}

fn after_first_battle(disk: &Memory) -> AppDriver {
    let mut driver = phone_on(disk);
    taps(&mut driver, &["open.tank", "tank.expedition", "tank.seed"]);
    driver.type_text("1");
    taps(&mut driver, &["text.done", "tank.play"]);
    assert!(shows(&driver, "Battle 1 of 12") && shows(&driver, "Destroy the wave"));
    let setup = driver.arcade.games[driver.arcade.current.unwrap()].setup().unwrap().clone();
    win_stage(&mut driver, &mut Run::start(setup).unwrap());
    driver
}

fn reloaded(disk: &Memory) -> AppDriver {
    let mut driver = phone_on(disk);
    open(&mut driver, Opening::Title);
    taps(&mut driver, &["tank.continue"]);
    driver.wait(3.0);
    driver
}

#[test]
fn the_upgrade_and_the_route_that_are_tapped_are_taken_and_a_reload_comes_back_to_each_choice() {
    let disk = Memory::default();
    let driver = after_first_battle(&disk);
    let upgrade = label(&driver, "tank.take.2");
    let mut driver = reloaded(&disk);
    assert!(shows(&driver, "Battle 1 won") && label(&driver, "tank.take.2") == upgrade);
    taps(&mut driver, &["tank.take.0", "tank.take.2", "tank.take"]);
    let route = label(&driver, "tank.route.1");
    let mut driver = reloaded(&disk);
    assert!(centre(&driver, "tank.route.0").y > 300.0, "it is within the thumb's reach");
    taps(&mut driver, &["tank.route.1", "tank.route"]);
    driver.wait(0.5);
    assert!(shows(&driver, "Battle 2 of 12") && shows(&driver, &route));
    taps(&mut driver, &["tank.pause"]);
    assert!(shows(&driver, &upgrade));
}

#[test]
fn the_expeditions_page_offers_to_go_on_with_one_that_is_under_way() {
    let disk = Memory::default();
    drop(after_first_battle(&disk));
    let mut driver = phone_on(&disk);
    open(&mut driver, Opening::Title);
    taps(&mut driver, &["tank.expedition", "tank.continue"]);
    driver.wait(3.0);
    assert!(shows(&driver, "Battle 1 won"));
}

#[test]
fn a_thumb_that_mashes_anywhere_chooses_nothing() {
    let mut driver = after_first_battle(&Memory::default());
    let before = state(&driver);
    let mash = |driver: &mut AppDriver, at, gap| {
        for _ in 0..6 {
            driver.touch(Phase::Down, at);
            driver.touch(Phase::Up, at);
            driver.wait(gap);
        }
    };
    for at in [vec2(300.0, 600.0), vec2(300.0, 560.0), vec2(180.0, 400.0)] {
        mash(&mut driver, at, 0.5);
    }
    assert_eq!(state(&driver), before);

    let mut driver = phone();
    driver.stage("tank-expedition-upgrade").unwrap();
    taps(&mut driver, &["tank.take.0"]);
    driver.wait(0.5);
    let take = centre(&driver, "tank.take");
    mash(&mut driver, take, 0.15);
    assert!(shows(&driver, "A boss bars the way") && state(&driver)["stage"] == 3);
}

#[test]
fn keys_and_pads_make_both_choices() {
    for (right, choose) in [(Key::Right, Key::Enter), (Key::PadRight, Key::PadA)] {
        let mut driver = desktop();
        driver.stage("tank-expedition-upgrade").unwrap();
        let upgrade = label(&driver, "tank.take.1");
        for key in [right, choose] {
            press(&mut driver, key);
            driver.wait(0.5);
        }
        assert_eq!(label(&driver, "tank.take"), format!("Take {upgrade}"));
        for _ in 0..2 {
            press(&mut driver, choose);
            driver.wait(0.5);
        }
        assert!(state(&driver)["stage"] == 4 && shows(&driver, "The Harvester"));
        taps(&mut driver, &["tank.pause"]);
        assert!(shows(&driver, &upgrade));
    }
}

#[test]
fn a_lost_expedition_lists_its_upgrades_and_is_retried_from_its_first_battle() {
    let mut driver = phone();
    driver.stage("tank-expedition-results").unwrap();
    assert!(shows(&driver, "of 12") && driver.find("tank.journey").is_some());
    taps(&mut driver, &["results.again.0"]);
    let setup = driver.arcade.games[driver.arcade.current.unwrap()].setup().unwrap();
    assert_eq!(*setup, Setup::seeded(1).with("campaign", "expedition"));
}

#[test]
fn a_replay_shows_the_upgrade_and_the_route_that_were_taken() {
    let setup = Setup::seeded(1).with("campaign", "expedition").with("difficulty", "cadet");
    let is_under_way = |battle: &Battle| battle.stage == 2 && battle.stage_ticks > 600;
    let run: Run<Battle> = played_by("defender", setup, is_under_way).unwrap();
    let mut driver = phone();
    open(&mut driver, Opening::Title);
    driver.ask(driver.arcade.current.unwrap(), Request::Watch(run.replay()));
    taps(&mut driver, &["replay.speed"; 3]);
    while state(&driver)["stage"] == 1 {
        driver.wait(0.1);
    }
    let lit = driver.arcade.ui.all_widgets().filter(|widget| widget.id == "tank.recap.taken");
    let lit: Vec<_> = lit.map(|widget| widget.label.clone()).collect();
    let battle = run.game();
    assert_eq!(lit, [text::upgrade(battle.upgrades()[0]), text::stage(battle)]);
}
