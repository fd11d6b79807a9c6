//! Builds the assets in, and makes sound link on every target.

#[path = "build/assets.rs"]
mod assets;
#[path = "build/deck_art.rs"]
mod deck_art;
#[path = "build/deck_cards.rs"]
mod deck_cards;
#[path = "build/games.rs"]
mod games;
#[path = "build/lift_sites.rs"]
mod lift_sites;
#[path = "build/sound.rs"]
mod sound;
#[path = "build/tank_shaders.rs"]
mod tank_shaders;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let variable = |name| env::var(name).expect("cargo sets it");
    let root = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let out = PathBuf::from(variable("OUT_DIR"));
    let for_web = variable("CARGO_CFG_TARGET_ARCH") == "wasm32";
    println!("cargo:rerun-if-changed=assets");
    println!("cargo:rustc-check-cfg=cfg(silent, desktop, fuzzing)");
    if !for_web && variable("CARGO_CFG_TARGET_OS") != "android" {
        println!("cargo:rustc-cfg=desktop");
    }

    let games = games::Games::find(&root);
    if games.has("deck") {
        deck_cards::check();
        pack_deck_art(&out);
    }
    assets::write_list(&root, &out, &games, for_web);
    match games.title(&out.join("en.txt")) {
        Ok(title) => println!("cargo:rustc-env=POCKET_ARCADE_TITLE={title}"),
        Err(error) => println!("cargo::error={error}"),
    }
    if games.has("lift") {
        lift_sites::write_list(&out);
    }
    if games.has("tank") {
        tank_shaders::write_bare(&out);
    }
    if variable("CARGO_CFG_TARGET_OS") == "linux" {
        sound::link_alsa(&out);
    }
    if for_web {
        // quad-snd does not name the module of its imports, which newer linkers insist on.
        println!("cargo:rustc-link-arg=--import-undefined");
    }
}

fn pack_deck_art(out: &Path) {
    match deck_art::pack(Path::new("assets/deck/art")) {
        Ok(packed) => {
            fs::write(out.join("deck-art.bin"), packed.first).expect("OUT_DIR is writable");
            assets::write_made(out, deck_art::LATE_FILE, &packed.late);
        }
        Err(error) => println!("cargo::error={error}"),
    }
}
