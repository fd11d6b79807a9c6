#[path = "build/deck_art.rs"]
mod deck_art;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DECK").is_some() {
        pack_deck_art();
    }
}

fn pack_deck_art() {
    const ART: &str = "assets/deck/art";
    println!("cargo:rerun-if-changed={ART}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    match deck_art::pack(Path::new(ART)) {
        Ok(bytes) => fs::write(out.join("deck-art.bin"), bytes).expect("OUT_DIR is writable"),
        Err(error) => println!("cargo::error={error}"),
    }
}
