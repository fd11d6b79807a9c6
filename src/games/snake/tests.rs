//! Snake's own rules. The shared tests hold it to the contract, and check its scenes.

use super::sim::{Command, Snake};
use crate::engine::{Game, Outcome, Setup};

#[test]
fn the_snake_waits_grows_by_an_apple_and_dies_at_the_wall() {
    let mut snake = Snake::start(&Setup::seeded(1)).unwrap();
    assert_eq!(snake.options(), [Command::Up, Command::Down, Command::Right]);
    snake.apple = (4, 6);
    for command in [Command::Up, Command::Tick] {
        snake.step(&command, &mut Vec::new()).unwrap();
    }
    assert_eq!((snake.score(), &snake.body[..]), (1, &[(4, 6), (4, 7), (3, 7)][..]));
    while snake.step(&Command::Tick, &mut Vec::new()).is_ok() {}
    assert_eq!((snake.outcome(), snake.body[0]), (Some(Outcome::Lost), (4, 0)));
}
