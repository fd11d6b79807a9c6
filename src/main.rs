//! The `pocket-arcade` program.

fn main() -> std::process::ExitCode {
    pocket_arcade::main()
}
