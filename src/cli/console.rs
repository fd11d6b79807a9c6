//! What the subcommands read and print. Tests stand in for the terminal.

#[cfg(test)]
pub use super::tests::{input, print};

#[cfg(not(test))]
pub fn input() -> impl std::io::BufRead {
    std::io::stdin().lock()
}

/// Like `println!`, but a reader that has gone, as `head` does, ends the program quietly.
#[cfg(not(test))]
pub fn print(text: &str) -> Result<(), String> {
    use std::io::{ErrorKind, Write};
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| format!("standard output: {error}")),
    }
}

pub fn write_file(path: &str, bytes: &[u8]) -> Result<(), String> {
    std::fs::write(path, bytes).map_err(|error| format!("{path}: {error}"))
}
