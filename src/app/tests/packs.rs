//! Adding, listing and removing packs, with Battle City's stages as their content.

use std::fs;
use std::path::PathBuf;

use super::phone;
use crate::app::AppDriver;
use crate::app::effect::Effect;
use crate::platform::pack::samples::{Item, zip, zip_of};
use crate::platform::pack::{self};

const STAGE: &[u8] = include_bytes!("../../../levels/tank/07.txt");

/// A player whose packs are kept in a folder that goes with them.
struct Player {
    driver: AppDriver,
    folder: PathBuf,
}

impl Player {
    fn new(name: &str) -> Self {
        let folder =
            std::env::temp_dir().join(format!("pocket-shelf-{}-{name}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        pack::open_shelf(Some(folder.clone()));
        Self { driver: phone(), folder }
    }

    fn drop_zip(&mut self, name: &str, files: &[(&str, &[u8])]) {
        self.driver.arcade.open_file(name, &zip_of(files));
    }

    fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.driver.tap(id).unwrap());
    }

    #[track_caller]
    fn reads(&mut self, texts: &[&str]) {
        self.driver.wait(0.5);
        let labels = self.driver.arcade.ui.top_widgets().map(|widget| widget.label.as_str());
        let screen = Vec::from_iter(labels).join(" | ");
        assert!(texts.iter().all(|text| screen.contains(text)), "{texts:?} in {screen}");
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

#[test]
fn a_pack_is_chosen_listed_credited_updated_and_removed_only_when_sure() {
    let mut player = Player::new("life");
    player.taps(&["settings", "settings.packs", "packs.add"]);
    assert!(matches!(player.driver.arcade.services.effects[..], [Effect::PickFile]));
    player.drop_zip("{name} <b>.zip", &[("a/01.txt", STAGE), ("a/CREDITS.txt", b"By Mina")]);
    player.reads(&["Added “{name} <b>”", "Battle City 3D", "1 stage"]);
    player.drop_zip("{NAME} <b>.ZIP", &[("1", STAGE), ("2", STAGE), ("credits", b"By Jun")]);
    player.reads(&["Updated", "2 stages"]);
    player.taps(&["packs.close", "settings.tab.3"]);
    player.reads(&["Pack: {NAME} <b>", "By Jun"]);
    player.taps(&["settings.tab.0", "settings.packs", "packs.remove.0", "packs.sure.no"]);
    assert_eq!(pack::active().len(), 1);
    player.taps(&["packs.remove.0", "packs.sure.yes"]);
    player.reads(&["No packs yet"]);
    assert_eq!(player.folder.join("packs").read_dir().unwrap().count(), 0);
}

#[test]
fn a_zip_with_nothing_that_works_is_refused_with_the_cause_and_replaces_nothing() {
    let mut player = Player::new("refused");
    player.drop_zip("mod.zip", &[("01.txt", STAGE), ("02.txt", b"#"), ("playr.glb", b"")]);
    player.reads(&["1 stage", "02.txt – Line 1:", "playr.glb – The game has no use"]);
    let revision = pack::revision();
    for (bytes, cause) in [
        (zip_of(&[("holiday.jpg", b"")]), "holds nothing"),
        (zip_of(&[("01.txt", b"#")]), "01.txt – Line 1:"),
        (zip(&[Item { flags: 1, ..Item::stored("01.txt", STAGE) }]), "password"),
        (b"Rar!".to_vec(), "not a zip"),
    ] {
        player.driver.arcade.open_file("mod.zip", &bytes);
        player.reads(&["“mod.zip” was not added", cause]);
        player.taps(&["alert.0"]);
    }
    pack::look_again();
    assert_eq!(pack::revision(), revision);
}

#[test]
fn a_pack_that_cannot_be_stored_is_refused_and_not_used() {
    let mut player = Player::new("blocked");
    fs::write(player.folder.join("packs"), "").unwrap();
    player.drop_zip("mod.zip", &[("01.txt", STAGE)]);
    player.reads(&["Storage is full or blocked"]);
    assert!(pack::all().is_empty());
}

#[test]
fn a_dropped_folder_shows_its_fault_until_it_is_mended_or_gone() {
    let mut player = Player::new("folder");
    let mine = player.folder.join("mine");
    fs::create_dir(&mine).unwrap();
    fs::write(mine.join("01.txt"), "#").unwrap();
    player.driver.arcade.add_folder("mine", &mine);
    player.reads(&["01.txt – Line 1:"]);
    fs::write(mine.join("01.txt"), STAGE).unwrap();
    player.driver.arcade.reload_packs();
    player.reads(&["Updated “mine”", "1 stage"]);
    fs::remove_dir_all(&mine).unwrap();
    player.driver.arcade.reload_packs();
    player.reads(&["It has been moved"]);
}
