//! The game follows the packs in use, and a run on their stages stands by itself.

use crate::app::tests::phone;
use crate::engine::{Game, Outcome, Run, Setup};
use crate::games::tank::profile::{Course, Medal, Profile};
use crate::games::tank::sim::{Battle, classic_level};
use crate::games::tank::view::pack::summary;
use crate::kit::career::{Career, record_of};
use crate::kit::{Flags, Purpose, played_by, verified};
use crate::platform::pack::{self, Pack};

fn with_first_stage(name: &str, like: u32) -> Pack {
    Pack::of_files(name, &[("01.txt", classic_level(like).to_string().as_bytes())])
}

#[test]
fn the_open_title_plays_the_stage_of_the_last_pack_in_use() {
    let mut driver = phone();
    driver.arcade.current = driver.arcade.index_of("tank");
    driver.wait(0.1);
    pack::use_named(vec![with_first_stage("under", 5), with_first_stage("over", 7)]);
    for id in ["tank.stages", "tank.play"] {
        driver.tap(id).unwrap();
    }
    let setup = driver.arcade.games[driver.arcade.current.unwrap()].setup().unwrap();
    assert_eq!(setup.get("level-1"), Some(classic_level(7).to_string().as_str()));
}

#[test]
fn a_run_on_a_packs_stage_is_filed_apart_and_needs_the_pack_no_longer() {
    pack::use_named(vec![with_first_stage("mine", 1)]);
    let setup = Battle::prepare(Setup::seeded(1), Purpose::Sim).unwrap();
    pack::use_named(Vec::new());
    let run = played_by::<Battle>("defender", setup, |_| false).unwrap();
    assert_eq!(run.game().outcome(), Some(Outcome::Won));
    assert_eq!(record_of(&run, 0).unwrap().board, "pack");
    let mut profile = Profile::default();
    Battle::earn(&mut profile, &run, 0);
    let is_won = |of_pack| profile.medal(Course { stage: 1, of_pack }, Medal::Cleared).is_some();
    assert_eq!([true, false].map(is_won), [true, false]);
    let loaded = Run::<Battle>::from_payload(&run.to_payload()).unwrap();
    assert_eq!(loaded.game().checksum(), run.game().checksum());
    assert_eq!(verified::<Battle>(&run.replay()).unwrap()["score"], run.game().score());
}

#[test]
fn other_campaigns_and_other_games_files_are_left_alone() {
    pack::use_named(vec![with_first_stage("mine", 7)]);
    let endless = Setup::seeded(1).with("campaign", "endless");
    assert_eq!(Battle::prepare(endless.clone(), Purpose::Play), Ok(endless));
    let others = Pack::of_files("towers", &[("lift/01.txt", b"name = Tower"), ("deck/a.wav", b"")]);
    assert_eq!(summary(&others), Ok(None));
}
