//! Sites as data alone: how they are listed, checked and played.

use std::path::Path;

use serde_json::{Value, json};

use crate::engine::{Day, Game, Run, Setup};
use crate::games::lift::sim::{Catalogue, Lift};
use crate::games::lift::tests::added_sites::{add_sites, recipe};
use crate::kit::{Bots, Content, played_by};
use crate::ui::{Language, set_language};

fn ids(catalogue: &Catalogue) -> Vec<&str> {
    catalogue.sites().iter().map(|site| site.id.as_str()).collect()
}

fn listed(kind: &str, id: &str) -> Value {
    let list = Lift::list();
    list[kind].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap().clone()
}

#[test]
fn every_file_in_the_folder_is_a_sound_built_in_site_or_puzzle() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/lift");
    let checked = <Lift as Content>::check(&folder).unwrap().unwrap();
    let catalogue = Catalogue::built_in();
    assert_eq!(checked.len(), catalogue.sites().len() + catalogue.puzzles().len());
    for file in checked {
        let is_puzzle =
            Path::new(file["path"].as_str().unwrap()).starts_with(folder.join("puzzles"));
        assert_eq!(file["kind"], if is_puzzle { "puzzle" } else { "site" }, "{file}");
    }
}

#[test]
fn added_sites_take_their_order_replace_by_id_and_leave_the_standard_alone() {
    let daily = || Lift::start(&Setup::daily(Lift::ID, Day(20_000))).unwrap().checksum();
    let usual_daily = daily();
    let _sites = add_sites([
        ("zz", "name = Last"),
        ("first", "name = First\norder = 1"),
        ("needle", "name = Thimble\norder = 2"),
    ]);
    let catalogue = Catalogue::current();
    assert_eq!(ids(&catalogue)[..3], ["first", "needle", "downtown"]);
    assert_eq!(ids(&catalogue).last(), Some(&"zz"));
    assert_eq!(Lift::start(&Setup::seeded(1).with("site", "needle")).unwrap().site.name, "Thimble");
    assert_eq!(daily(), usual_daily);

    let elsewhere = std::thread::spawn(Catalogue::current).join().unwrap();
    assert_eq!(ids(&elsewhere), ids(&Catalogue::built_in()));
}

#[test]
fn a_faulty_site_names_its_file_line_and_cause() {
    let _sites = add_sites([("broken", "name = Broken\nslots = 0")]);
    let error = Lift::start(&Setup::seeded(1).with("site", "broken")).unwrap_err();
    assert_eq!(error, "broken.txt: line 2: slots takes a whole number from 1 to 8, not \"0\"");
}

#[test]
fn every_bot_plays_the_manuals_site_by_its_rules_on_a_board_of_its_own() {
    let (id, text) = recipe();
    let _sites = add_sites([(id, text)]);
    for &(bot, _) in Lift::BOTS {
        let setup = Setup::seeded(1).with("site", id);
        let run = played_by(bot, setup, |lift: &Lift| lift.week() == 8).unwrap();
        let lift = run.game();
        assert_eq!(lift.invariants(), Ok(()), "{bot}");
        assert_eq!(lift.board().as_deref(), Some(id));
        assert_eq!((lift.site.slots, lift.building.towers.len()), (2, 1));
        assert!(bot == "random" || lift.week() == 8 && lift.score() > 300, "{bot}");
    }
}

#[test]
fn a_run_outlives_its_site_as_a_players_own() {
    let (id, text) = recipe();
    let sites = add_sites([(id, text)]);
    let payload = Run::<Lift>::start(Setup::seeded(1).with("site", id)).unwrap().to_payload();
    let reopened = || Run::<Lift>::from_payload(&payload).unwrap().game().clone();
    assert_eq!(reopened().board().as_deref(), Some(id));
    drop(sites);
    assert_eq!((reopened().board(), reopened().site.slots), (None, 2));
}

#[test]
fn the_list_gives_sites_items_twists_and_puzzles_with_their_numbers_in_the_players_language() {
    let (id, text) = recipe();
    let _sites = add_sites([(id, text)]);
    assert_eq!(listed("sites", "needle")["name"], "The Needle");
    assert_eq!(listed("sites", id)["weekly_pieces"], json!({"least": 8, "most": 10}));
    assert_eq!(listed("items", "express")["speed_factor"], 2);
    assert_eq!(
        listed("twists", "small-cars"),
        json!({"id": "small-cars", "name": "Small cars", "text": "Every car holds only 4.", "car_riders": 4})
    );
    assert_eq!(listed("puzzles", "first-lift")["solution"], json!(["build 1 6"]));
    set_language(Language::Korean);
    assert_eq!(listed("sites", "needle")["name"], "바늘 타워");
    assert_eq!(listed("sites", id)["text"], "One tight tower, and few pieces.");
}
