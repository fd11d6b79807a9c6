//! Keys and swipes, as commands.

use super::sim::Command;
use crate::ui::{Action, Gesture, Gestures, Key, Rect, Ui, Vec2, tr};

const UP: Action = Action { id: "snake.up", keys: &[Key::Up, Key::PadUp] };
const DOWN: Action = Action { id: "snake.down", keys: &[Key::Down, Key::PadDown] };
const LEFT: Action = Action { id: "snake.left", keys: &[Key::Left, Key::PadLeft] };
const RIGHT: Action = Action { id: "snake.right", keys: &[Key::Right, Key::PadRight] };
pub const ACTIONS: &[Action] = &[UP, DOWN, LEFT, RIGHT];

const TURNS: [(Action, Vec2, Command); 4] = [
    (UP, Vec2::NEG_Y, Command::Up),
    (DOWN, Vec2::Y, Command::Down),
    (LEFT, Vec2::NEG_X, Command::Left),
    (RIGHT, Vec2::X, Command::Right),
];

pub fn steering(ui: &mut Ui, area: Rect, gestures: &mut Gestures) -> Option<Command> {
    ui.claim_realtime_input();
    let touches = ui.surface("snake.field", &tr!("snake.hint"), area);
    let swipe = gestures.update(&touches, ui.dt).into_iter().find_map(|gesture| match gesture {
        Gesture::Drag { from, to, .. } => Some(to - from),
        _ => None,
    });
    let is_swiped =
        |way: Vec2| swipe.is_some_and(|swipe| swipe.dot(way) > swipe.perp_dot(way).abs());
    let turn = TURNS.into_iter().find(|&(action, way, _)| ui.pressed(action) || is_swiped(way));
    turn.map(|(_, _, command)| command)
}
