//! The list of games.

#[cfg(feature = "deck")]
pub mod deck;
#[cfg(feature = "lift")]
pub mod lift;
#[cfg(feature = "snake")]
pub mod snake;
#[cfg(feature = "tank")]
pub mod tank;

use crate::kit::ForEachGame;

/// One value for each game, in the launcher's order.
pub fn all<T: ForEachGame>() -> Vec<T> {
    vec![
        #[cfg(feature = "lift")]
        T::of::<lift::view::LiftView>(),
        #[cfg(feature = "tank")]
        T::of::<tank::view::TankView>(),
        #[cfg(feature = "deck")]
        T::of::<deck::view::DeckView>(),
        #[cfg(feature = "snake")]
        T::of::<snake::view::SnakeView>(),
    ]
}
