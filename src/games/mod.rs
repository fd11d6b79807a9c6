//! The list of games.

#[cfg(feature = "deck")]
pub mod deck;
#[cfg(feature = "lift")]
pub mod lift;
#[cfg(feature = "tank")]
pub mod tank;

use crate::kit::ForEachGame;

/// The list of games, in the launcher's order. A page may not yet have the code of any but the first.
pub fn makers<T: ForEachGame>() -> Vec<fn() -> T> {
    vec![
        #[cfg(feature = "lift")]
        T::of::<lift::view::LiftView>,
        #[cfg(feature = "tank")]
        T::of::<tank::view::TankView>,
        #[cfg(feature = "deck")]
        T::of::<deck::view::DeckView>,
    ]
}

pub fn all<T: ForEachGame>() -> Vec<T> {
    makers().into_iter().map(|make| make()).collect()
}
