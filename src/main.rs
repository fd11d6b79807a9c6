//! The `pocket-arcade` program.

// Windows would otherwise open a console beside the window. Other systems ignore it.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    pocket_arcade::main()
}
