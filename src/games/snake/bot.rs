//! A bot that makes straight for the apple.

use super::sim::{Command, Snake};
use crate::engine::{Bot, Game};

pub struct Greedy;

impl Bot<Snake> for Greedy {
    fn choose(&mut self, snake: &Snake) -> Command {
        let (apple_x, apple_y) = snake.apple;
        let cost = |&command: &Command| {
            let (x, y) = snake.aim(command).unwrap_or_default();
            let distance = x.abs_diff(apple_x) + y.abs_diff(apple_y);
            (!snake.is_free((x, y)), distance, command != Command::Tick)
        };
        snake.options().into_iter().min_by_key(cost).unwrap_or(Command::Tick)
    }
}
