//! Each game's scenes of a challenge, from its card to the reply.

use super::challenge::{Challenge, Sender};
use super::driver::AppDriver;
use super::launch::{Launch, Opening};
use crate::engine::Setup;
use crate::kit::Request;
use crate::platform::Memory;
use crate::ui::Language;

pub fn card(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    let mut friend = AppDriver::new(driver.frame.size, Language::English, Memory::default());
    let game = driver.arcade.games[index].id();
    let today = driver.arcade.today();
    friend.arcade.games[index]
        .open(Opening::Run(Setup::daily(game, today)), &mut friend.arcade.services);
    let replay = friend.arcade.games[index].play_par(0, u64::MAX).ok_or("no run is open")?;
    let sender = Some(Sender { name: "Mina".into(), stamp: 0 });
    let opening = Opening::Challenge(Challenge { replay, sender });
    driver.arcade.open(Launch { game: Some(game.into()), opening, ..Launch::default() });
    driver.wait_for("challenge.beat")
}

pub fn race(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    card(driver, index)?;
    driver.tap("challenge.beat")?;
    driver.arcade.games[index].play_par(0, 4);
    Ok(())
}

pub fn results(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    card(driver, index)?;
    driver.tap("challenge.beat")?;
    // A game with one par ends in a tie.
    let hosted = &mut driver.arcade.games[index];
    hosted.play_par(1, u64::MAX).or_else(|| hosted.play_par(0, u64::MAX));
    let today = driver.arcade.today();
    driver.arcade.games[index].settle_par(today);
    driver.wait(0.1);
    driver.ask(index, Request::ShowResults);
    driver.wait_for("results.share")
}

pub fn reply(driver: &mut AppDriver) -> Result<(), String> {
    driver.arcade.ui.prefs.name = "Jun".into();
    results(driver, 0)?;
    driver.tap("results.share")
}
