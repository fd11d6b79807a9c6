//! What the subcommands print.

use std::io::{ErrorKind, Write};

use serde_json::{Value, json};

use crate::engine::Summary;

/// Like `println!`, but a reader that has gone, as `head` does, ends the program quietly.
pub fn print(text: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| format!("standard output: {error}")),
    }
}

pub fn write_file(path: &str, bytes: &[u8]) -> Result<(), String> {
    std::fs::write(path, bytes).map_err(|error| format!("{path}: {error}"))
}

pub fn run_json(run: &Summary) -> Value {
    json!({
        "seed": run.seed,
        "score": run.score,
        "steps": run.steps,
        "seconds": run.game_millis as f64 / 1_000.0,
        "outcome": run.outcome.map_or("timeout", |outcome| outcome.name()),
        "checksum": run.checksum,
    })
}
