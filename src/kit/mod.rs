//! What a game is written against.
//!
//! | A game's file | Provides |
//! |---|---|
//! | `sim/` | [`Game`], from `engine` |
//! | `profile.rs` | [`career::Career`] |
//! | `cli.rs` | The parts of [`CliGame`] |
//! | `view/` | [`View`] |

mod benchmarks;
mod bots;
pub mod career;
mod content;
mod describe;
mod flags;
mod host;
pub mod mods;
mod par;
pub mod samples;
mod screens;
mod session;
mod spread;
mod title;
mod view;
mod watching;

pub use benchmarks::{Bench, Benchmarks};
#[cfg(test)]
pub use bots::play_on_as;
pub use bots::{Bots, MakeBot, played_by, played_until, random_bot, run_object, verified};
pub use content::Content;
pub(crate) use describe::fields;
pub use describe::{Describe, state_of, with_fields};
pub use flags::{Flag, Flags, Purpose};
pub use host::{Export, Host, Request, local_time, replay_problem};
pub use par::{Par, ParRun, par_runs};
pub use samples::Samples;
pub use screens::{Next, Screens};
pub use session::Session;
pub use spread::{in_this_frame, steps_a_piece};
pub use view::{HostOf, ProfileOf, Scene, Setting, View, usual_rematches};
pub use watching::Progress;

use crate::engine::Game;

/// A game with all that the command line and the harness ask of it.
pub trait CliGame: Game + Flags + Describe + Bots + Content + Benchmarks + Samples {}

impl<G: Flags + Describe + Bots + Content + Benchmarks + Samples> CliGame for G {}

/// Something that is made once for each game.
pub trait ForEachGame {
    fn of<V: View>() -> Self;
}
