//! Sites and puzzles that packs bring.

use std::path::Path;

use serde_json::{Value, json};

use super::Player;
use crate::engine::{Day, Game, Run, Setup};
use crate::games::lift::sim::Lift;
use crate::kit::{Content, Flags, Purpose, Request};
use crate::platform::pack::{self, Pack};
use crate::ui::{Vec2, vec2};

const PHONE: Vec2 = vec2(360.0, 640.0);

fn sites(files: &[(&str, &str)]) -> Pack {
    Pack::of_files("towns", &Vec::from_iter(files.iter().map(|(path, it)| (*path, it.as_bytes()))))
}

impl Player {
    fn uses(&mut self, packs: Vec<Pack>) {
        pack::use_named(packs);
        self.0.wait(1.0);
    }

    fn place(&self) -> usize {
        self.0.arcade.index_of("lift").unwrap()
    }
}

#[test]
fn the_examples_puzzle_is_checked_listed_and_solved() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/make/beekeeper");
    let found = <Lift as Content>::check(&folder).unwrap().unwrap();
    assert_eq!((found.len(), &found[0]["kind"]), (1, &json!("puzzle")), "{found:?}");
    let mut player = Player::at_title_in(PHONE);
    let lift = player.place();
    player.uses(vec![Pack::open(&folder).unwrap()]);
    let listed = Lift::list()["puzzles"][24].take();
    assert_eq!((&listed["id"], &listed["from_pack"]), (&json!("the-hive"), &json!(true)));
    player.tap("lift.puzzles");
    assert_eq!(player.0.find("lift.puzzles.25").unwrap().label, "The Hive · Mod: beekeeper");
    player.sees_no_fault();
    player.0.frame.size = vec2(1280.0, 720.0);
    player.tap("lift.puzzles.25");
    let lines = listed["solution"].as_array().unwrap().iter().filter_map(Value::as_str);
    player.0.arcade.games[lift].follow(&Vec::from_iter(lines.chain(["wait 12000"])));
    player.0.wait(1.0);
    assert_eq!([&player.state()["status"], &player.state()["puzzle"]["id"]], ["won", "the-hive"]);
}

#[test]
fn a_packs_site_is_open_waits_for_its_pack_and_earns_no_stars() {
    let pier = || sites(&[("lift/Pier.txt", "name = Pier\nstars-to-open = 30\nstars = 1, 2, 3")]);
    let mut player = Player::at_title_in(PHONE);
    let lift = player.place();
    player.uses(vec![pier()]);
    player.tap("lift.site.previous");
    player.reads("Pier · Mod: towns");
    player.sees_no_fault();
    player.tap("lift.play");
    player.0.arcade.games[lift].play_as("local", 1_500);
    player.uses(vec![]);
    player.reads("needs the pack “towns”");
    player.0.arcade.services.dialogs.clear();
    player.uses(vec![pier()]);
    player.0.arcade.games[lift].host().ask(Request::Continue);
    player.0.wait(0.1);
    player.0.arcade.games[lift].follow(&[
        "wait 100000",
        "pick 0",
        "wait 100000",
        "pick 0",
        "wait 100000",
    ]);
    player.0.arcade.games[lift].play_as("random", u64::MAX);
    player.0.wait(1.0);
    let kept = player.0.arcade.games[lift].saves().describe();
    assert!(kept["records"][0]["score"].as_u64().unwrap() > 3);
    assert_eq!(
        (&kept["records"][0]["board"], &kept["profile"]["stars"]),
        (&json!("+pier@towns"), &json!({}))
    );
}

#[test]
fn a_replaced_site_changes_only_the_runs_that_are_started_on_it() {
    let prepared = |setup| Lift::prepare(setup, Purpose::Play).unwrap();
    let plain = [Setup::daily("lift", Day(12)), Setup::seeded(1).with("site", "twins")];
    let checksums = || plain.clone().map(|setup| Lift::start(&prepared(setup)).unwrap().checksum());
    let before = checksums();
    let old = Run::<Lift>::start(Setup::seeded(1)).unwrap();
    pack::use_named(vec![sites(&[("lift/downtown.txt", "name = Uptown\nfloors = 20")])]);
    assert_eq!(checksums(), before);
    assert_eq!(Run::<Lift>::from_payload(&old.to_payload()).unwrap().summary(), old.summary());
    assert_eq!(old.replay().verify::<Lift>().unwrap().summary(), old.summary());
    assert_eq!(Lift::start(&prepared(Setup::seeded(1))).unwrap().site.name, "Uptown");
}

#[test]
fn a_fault_names_the_file_the_line_and_what_was_meant() {
    for (text, end) in [("flors = 9", "`floors`?"), ("look = colege", "`college`?")] {
        let pack = sites(&[("lift/mine.txt", &format!("name = Mine\n{text}"))]);
        let fault = Lift::in_pack(&pack).unwrap_err();
        assert!(fault.starts_with("lift/mine.txt: line 2: ") && fault.ends_with(end), "{fault}");
    }
}
