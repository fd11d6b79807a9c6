//! Pocket Arcade: Sky Lobby, Battle City 3D and SlayDeck.
//!
//! The layers, each of which imports only those after it:
//!
//! | Layer | Owns |
//! |---|---|
//! | `cli` | Subcommands |
//! | `app` | Launcher, pause, results, settings, records, autosave |
//! | `harness` | What is run on any game: scripts, benchmarks, fuzzing, the contract |
//! | `games` | The rules, bots and screens of each game |
//! | `kit` | What a game is written against: view, host, session, screen stack, stock title |
//! | `ui` | Widgets, drawing, text, languages |
//! | `audio` | Synthesiser, sequencer, speaker |
//! | `platform` | Window, storage, files, sharing: all that differs between targets |
//! | `engine` | The game contract, randomness, clock, saves, replays |
//!
//! Other programs use the command line and the web page. The library offers only [`main`].

// The shared layers serve every game, so a build that lacks one leaves some of them unused.
#![cfg_attr(
    not(all(feature = "lift", feature = "tank", feature = "deck")),
    allow(dead_code, unused_imports)
)]

mod app;
mod audio;
mod cli;
mod engine;
#[warn(dead_code, unused_imports)]
mod games;
mod harness;
mod kit;
mod platform;
mod ui;

#[cfg(fuzzing)]
pub use app::fuzz;

/// Runs the arcade with this process's arguments, or with the page's address.
pub fn main() -> std::process::ExitCode {
    platform::prepare_process();
    if platform::IS_PAGE { app::open_address(&platform::address()) } else { cli::main() }
}

platform::start_on_android!(main);
