//! The games, and what each must provide.

#[cfg(feature = "deck")]
pub mod deck;
#[cfg(feature = "lift")]
pub mod lift;
#[cfg(feature = "tank")]
pub mod tank;

pub mod career;
#[cfg(test)]
mod contract;
mod headless;
mod host;
#[cfg(any(test, fuzzing))]
pub mod parsers;
pub mod script;
mod session;
mod view;
pub mod workloads;

pub use headless::{Bench, Flag, Headless, MakeBot, Purpose, random_bot, state_of};
pub use host::{Export, Host, Request, local_time, replay_problem};
pub use session::Session;
pub use view::{HostOf, ProfileOf, Scene, View, played_by, usual_rematches};

/// Something that is made once for each game.
pub trait ForEachGame {
    fn of<V: View>() -> Self;
}

/// The list of games, in the launcher's order. A page may not yet have the code of any but the first.
pub fn makers<T: ForEachGame>() -> Vec<fn() -> T> {
    vec![
        #[cfg(feature = "lift")]
        T::of::<lift::view::SkyLobby>,
        #[cfg(feature = "tank")]
        T::of::<tank::view::TankView>,
        #[cfg(feature = "deck")]
        T::of::<deck::view::DeckView>,
    ]
}

pub fn all<T: ForEachGame>() -> Vec<T> {
    makers().into_iter().map(|make| make()).collect()
}
