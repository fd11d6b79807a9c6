//! Scenes of a day's board, the launcher's dailies and a replay's controls.

use super::driver::AppDriver;
use crate::engine::{Day, Record};
use crate::kit::Request;
use crate::kit::career::daily_board;

const NO_PAR: &str = "the game has no par";

pub fn launcher(driver: &mut AppDriver) -> Result<(), String> {
    stock_board(driver, 0)?;
    driver.arcade.current = None;
    Ok(())
}

pub fn board(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    stock_board(driver, index)?;
    driver.ask(index, Request::OpenBoard(driver.arcade.today()));
    Ok(())
}

/// The weakest bot's run, from its middle.
pub fn replay(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    let today = driver.arcade.today();
    let par = driver.arcade.games[index].settle_par(today).pars.first().ok_or(NO_PAR)?;
    let request = Request::Watch(par.replay());
    driver.ask(index, request);
    driver.tap("replay.track")
}

/// A try on each of the last three days, and two tries and a friend's run today.
fn stock_board(driver: &mut AppDriver, index: usize) -> Result<(), String> {
    let today = driver.arcade.today();
    let hosted = &mut driver.arcade.games[index];
    let par = hosted.settle_par(today).pars.last().ok_or(NO_PAR)?;
    let top = par.total();
    let replay = Some(par.replay().to_code());
    for (number, tenths) in (0..).zip([5, 5, 5, 3, 7, 8]) {
        let day = Day(today.0 - 3u32.saturating_sub(number));
        hosted.host().ask(Request::AddRecord(Record {
            id: number.to_string(),
            board: daily_board(day, ""),
            score: top * tenths / 100 * 10,
            outcome: None,
            seed: 0,
            daily: Some(day),
            practice: false,
            unix_seconds: u64::from(day.0) * 86_400,
            checksum: String::new(),
            friend: (tenths == 8).then(|| "Mina".into()),
            detail: String::new(),
            replay: replay.clone(),
        }));
    }
    driver.arcade.current = Some(index);
    driver.wait(0.1);
    Ok(())
}
