//! The command line. Only playing, watching and `shot` open a window.

mod args;
mod bench;
mod check;
mod console;
mod help;
#[cfg(feature = "tank")]
mod level;
mod list;
mod packs;
mod play;
mod replay;
mod saves;
mod script;
#[cfg(feature = "server")]
mod serve;
mod shot;
mod sim;
#[cfg(test)]
mod tests;
mod tool;

use std::process::ExitCode;

use args::Args;
use console::print;

pub fn main() -> ExitCode {
    match run(crate::platform::arguments().into_iter()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("pocket-arcade: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: impl Iterator<Item = std::ffi::OsString>) -> Result<(), String> {
    let mut args = Args::parse(arguments)?;
    if args.switch("help") {
        return print(&help::text());
    }
    if args.switch("version") {
        return print(concat!("pocket-arcade ", env!("CARGO_PKG_VERSION")));
    }
    match args.word().as_deref() {
        Some("sim") => (tool::named(args.word())?.sim)(args),
        Some("script") => (tool::named(args.word())?.script)(args),
        Some("replay") => replay::run(args),
        Some("bench") => {
            args.finish()?;
            crate::games::all::<tool::Tool>().iter().try_for_each(|tool| (tool.bench)())
        }
        Some("saves") => saves::run(args),
        Some("list") => list::run(args),
        Some("check") => check::run(args),
        #[cfg(feature = "tank")]
        Some("level") => level::run(args),
        #[cfg(feature = "server")]
        Some("serve") => serve::run(args),
        #[cfg(not(feature = "server"))]
        Some("serve") => Err(help::NO_SERVER.into()),
        Some("shot") => shot::run(args),
        game => play::run(game, args),
    }
}
