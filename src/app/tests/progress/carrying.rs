//! Exports, imports and dropped files.

use super::*;
use crate::app::effect::Effect;
use crate::engine::envelope;
use crate::games::tank::sim::classic_level;
use crate::kit::{Export, played_by};

/// A player with a run and a record in each game, a stage and a setting.
fn veteran(seed: u64) -> AppDriver {
    let mut driver = copy_on(&Memory::default());
    for game in GAMES {
        driver.start(game, Setup::seeded(seed));
        driver.loses();
        driver.start(game, Setup::seeded(seed + 1));
        driver.makes_headway();
    }
    driver.arcade.open_file("stage.txt", classic_level(seed as u32).to_string().as_bytes());
    driver.taps(&["tank.edit"]);
    driver.arcade.ui.prefs.music_percent = seed as u8;
    driver.wait(0.1);
    driver
}

fn exported(driver: &mut AppDriver) -> Vec<u8> {
    driver.request("lift", Request::OpenSettings);
    driver.taps(&["settings.tab.4", "saves.export", "settings.close"]);
    let Some(Effect::Export(Export::File { name, bytes })) = driver.arcade.services.effects.pop()
    else {
        panic!("no file was exported");
    };
    assert!(name.starts_with("pocket-arcade-2026-12-2") && name.ends_with(".save"));
    bytes
}

fn offer(driver: &mut AppDriver, file: &[u8]) {
    driver.arcade.open_file("mine.save", file);
    driver.wait(0.5);
}

#[test]
fn an_import_shows_what_it_will_do_and_then_carries_everything() {
    let mut old = veteran(5);
    let disk = Memory::default();
    let file = exported(&mut old);
    let mut new = copy_on(&disk);
    offer(&mut new, &file);
    for line in
        ["SlayDeck", "Runs to continue: 1", "New scores: 1", "New stages: 1", "that change: 1"]
    {
        assert!(new.shows(line), "{line}");
    }
    new.taps(&["import.1"]);
    assert_eq!(disk.clone().names().unwrap(), [""; 0]);

    offer(&mut new, &file);
    new.taps(&["import.0"]);
    assert_eq!(copy_on(&disk).arcade.export(), String::from_utf8_lossy(&file));
    assert_eq!(new.arcade.ui.prefs, old.arcade.ui.prefs);
    offer(&mut new, &file);
    assert!(new.shows("here already"));
}

#[test]
fn an_import_merges_and_drops_no_run_of_the_same_mode() {
    let mut here = veteran(7);
    offer(&mut here, &exported(&mut veteran(5)));
    here.taps(&["import.0"]);
    for game in GAMES {
        let kept = here.kept(game);
        assert_eq!(
            [&kept["runs"], &kept["records"]].map(|rows| column(rows, "seed").len()),
            [2, 2]
        );
    }
    assert_eq!(column(&here.kept("tank")["profile"]["stages"]["list"], "text").len(), 2);
}

#[test]
fn a_run_carried_there_and_back_is_one_run_and_an_old_export_revives_nothing() {
    let mut here = veteran(5);
    let mut there = copy_on(&Memory::default());
    let old = exported(&mut here);
    offer(&mut there, &old);
    there.taps(&["import.0"]);
    there.request("deck", Request::Continue);
    there.makes_headway();
    there.request("tank", Request::Continue);
    there.loses();
    there.taps(&["results.leave"]);
    offer(&mut here, &exported(&mut there));
    assert!(here.shows("Runs of yours that ended there: 1"));
    here.taps(&["import.0"]);
    offer(&mut here, &old);
    assert!(here.shows("here already"));
    GAMES.iter().for_each(|game| assert_eq!(here.kept(game), there.kept(game)));
}

#[test]
fn a_damaged_newer_or_oversized_file_is_refused_by_cause_and_changes_nothing() {
    let file = String::from_utf8(exported(&mut veteran(5))).unwrap();
    let payload = envelope::open(file.as_bytes()).unwrap().payload;
    for (given, cause) in [
        (file[..file.len() / 2].to_owned(), "cut short"),
        (file.replacen("Slash", "Slush", 1), "checksum"),
        (envelope::seal_as(3, payload), "newer version"),
        (envelope::seal(&" ".repeat(8 << 20)), "over 8 MB"),
        (envelope::seal(&payload.replacen("rules_version", "rules", 1)), "makes no sense"),
        ("a shopping list".to_owned(), "is not a stage, a site, a replay, a save or a zipped pack"),
    ] {
        let mut disk = Memory::default();
        let mut driver = copy_on(&disk);
        offer(&mut driver, given.as_bytes());
        assert!(driver.shows(cause) && driver.shows("mine.save"), "{cause}");
        assert_eq!(disk.names().unwrap(), [""; 0]);
    }
}

#[test]
fn an_export_that_went_by_mail_still_imports() {
    let file = String::from_utf8(exported(&mut veteran(5))).unwrap();
    let mut driver = copy_on(&Memory::default());
    offer(&mut driver, format!("\u{feff}{file}\n").replace('\n', "\r\n").as_bytes());
    driver.taps(&["import.0"]);
    assert_eq!(driver.arcade.export(), file);
}

#[test]
fn a_dropped_level_site_replay_or_save_opens() {
    let stop = |deck: &crate::games::deck::sim::Deck| deck.floor == 3;
    let run = played_by("simple", Setup::seeded(3), stop).unwrap();
    let level = format!("name: Dropped\n{}", classic_level(2).terrain.rows().join("\r\n"));
    for (file, taps, field, value) in [
        (level, &["tank.play"][..], "name", json!("Dropped")),
        ("name = Dropped\nfloors = 7\n".into(), &[], "floors", json!(7)),
        (format!("Look: {}.", run.replay().to_code()), &[], "game", json!("deck")),
        (envelope::seal(&run.to_payload()), &["import.0"], "score", json!(30)),
    ] {
        let mut driver = copy_on(&Memory::default());
        driver.start("tank", Setup::seeded(1));
        offer(&mut driver, file.as_bytes());
        driver.taps(taps);
        assert_eq!(driver.state()[field], value);
        assert!(column(&driver.kept("tank")["runs"], "mode").contains(&json!("classic")));
    }
}

#[test]
fn a_dropped_level_or_site_with_a_fault_is_explained() {
    let level = classic_level(2).to_string().replacen('#', "x", 1);
    for file in [level.as_str(), "name = Wrong\nfloors = many"] {
        let mut driver = copy_on(&Memory::default());
        offer(&mut driver, file.as_bytes());
        assert!(driver.shows("cannot be opened") && driver.shows("ine "), "{file}");
    }
}
