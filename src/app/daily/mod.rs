//! What the daily runs add up to, in every game: each day's board, and the streak.

mod day_board;
mod rows;
mod streak;

pub use day_board::{DayBoard, DayBoards};
pub use rows::{Row, Who, rows, standing};
pub use streak::{Today, streak};
