//! Refuses a faulty card file, with the reader that the game itself uses.

#[expect(dead_code, unused_imports, reason = "the build only reads cards, and plays none")]
#[path = "../src/games/deck/sim/schema/mod.rs"]
mod schema;

const PATH: &str = "assets/deck/cards.json";

pub fn check() {
    let text = std::fs::read_to_string(PATH).map_err(|why| why.to_string());
    if let Err(why) = text.and_then(|text| schema::read_cards(&text)) {
        println!("cargo::error={PATH}: {}", why.replace('\n', " "));
    }
}
