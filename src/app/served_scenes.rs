//! Scenes of a served page. They tell the arcade what the page's script would.

use serde_json::{Value, json};

use super::driver::AppDriver;
use crate::engine::{Day, Setup};
use crate::kit::Request;

const NAMES: [&str; 6] =
    ["Mina", "Old Tom", "Zoë", "A name of twenty-four ab", "kestrel", "Night shift"];

fn tell(driver: &mut AppDriver, mut message: Value) {
    message["type"] = "boards".into();
    driver.arcade.receive(&message.to_string());
}

/// The results of today's daily in the first game.
pub fn offer(driver: &mut AppDriver) -> Result<(), String> {
    tell(driver, json!({"posts": []}));
    driver.arcade.ui.prefs.name = "Jun".into();
    let today = driver.arcade.today();
    driver.ask(0, Request::Start(Setup::daily(driver.arcade.games[0].id(), today)));
    driver.arcade.games[0].play_par(0, u64::MAX);
    driver.arcade.games[0].settle_par(today);
    driver.wait(0.1);
    driver.ask(0, Request::ShowResults);
    driver.wait_for("results.post")
}

/// The results at their most crowded.
pub fn reply(driver: &mut AppDriver) -> Result<(), String> {
    tell(driver, json!({"posts": []}));
    super::challenge_scenes::results(driver, 0)
}

pub fn question(driver: &mut AppDriver) -> Result<(), String> {
    offer(driver)?;
    driver.tap("results.post")
}

pub fn unreached(driver: &mut AppDriver) -> Result<(), String> {
    offer(driver)?;
    driver.tap("results.board")?;
    driver.tap("board.tab.1")?;
    let game = driver.arcade.games[0].id();
    let day = driver.arcade.today().to_string();
    tell(driver, json!({"board": {"game": game, "day": day}}));
    Ok(())
}

/// A full board on which the player has a place: today's, or that of a day that is over.
pub fn board(driver: &mut AppDriver, days_ago: u32) -> Result<(), String> {
    let index = driver.arcade.games.len() - 1;
    let game = driver.arcade.games[index].id();
    let day = Day(driver.arcade.today().0 - days_ago);
    let is_closed = days_ago > 0;
    let own = json!({
        "game": game, "day": day.to_string(), "id": 999, "name": "Jun", "score": 610,
        "place": 128, "total": 1_204,
    });
    tell(driver, json!({"posts": [own]}));
    driver.ask(index, Request::OpenBoard(day));
    driver.tap("board.tab.1")?;
    let entry = |(place, name): (u64, &&str)| {
        let score = 1_420 - place * 7;
        json!({"id": place, "place": place, "name": name, "score": score, "replay": is_closed})
    };
    let board = json!({
        "game": game, "day": day.to_string(), "total": 1_204, "closed": is_closed,
        "entries": Vec::from_iter((1..=100).zip(NAMES.iter().cycle()).map(entry)),
        "spread": {"width": 90, "counts": [48, 131, 240, 262, 205, 140, 78, 37, 22, 9, 7, 25]},
    });
    tell(driver, json!({"board": board}));
    Ok(())
}
