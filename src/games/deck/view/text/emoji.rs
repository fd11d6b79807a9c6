//! A run in emoji, for a chat: how far up each act it came, and nothing of what it met there.

use crate::games::deck::sim::{Deck, Mode, QUICK_FIGHTS, ROWS, Screen};

/// For an act's rooms. Its boss has one more.
const CELLS: usize = 6;

pub fn emoji(game: &Deck) -> String {
    let (cells, reached) = match game.rules.mode {
        Mode::Quick => (QUICK_FIGHTS.len() - 1, usize::from(game.floor).saturating_sub(1)),
        Mode::Full => (CELLS, game.map.path.len().saturating_sub(1) * CELLS / ROWS),
    };
    let cleared = "⚔️".repeat(cells) + "👑";
    let last = match game.screen {
        Screen::Won => cleared.clone(),
        _ => "⚔️".repeat(reached) + "💀" + &"⬛".repeat(cells.saturating_sub(reached)),
    };
    (cleared + "\n").repeat(usize::from(game.act) - 1) + &last
}
