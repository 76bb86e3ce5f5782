//! The `morris` command line. Each command has a module with its `Arguments` and its `run`.

// These macros panic when their stream is full or closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod coaching;
mod loading;
mod novice;
mod perft;
mod playing;
mod progress;
mod records;
pub mod shipped;
mod solving;

use std::process::ExitCode;

use clap::Parser;

// For the tests and the fuzz targets.
pub use playing::uci::converse;
pub use solving::Solution;
pub use solving::export::block_contents;
pub use solving::proof::certificate::{Identified, hash_of_tables};

/// Tools for Nine Men's Morris and its relatives.
#[derive(Parser)]
#[command(name = "morris", version)]
enum Command {
    /// Count the turn sequences of a given length
    Perft(perft::Arguments),
    #[command(flatten)]
    Records(records::Command),
    /// Speak the Universal Chess Interface on standard input and output
    Uci(solving::sources::Arguments),
    #[command(flatten)]
    Playing(playing::Command),
    #[command(flatten)]
    Solving(solving::Command),
    /// Write a game's pack: win, draw or loss beyond the shipped tables, in small files for the page
    Pack(solving::pack::Arguments),
    /// Time the decoding of one block of a pack
    BenchPack(solving::pack::bench::Arguments),
    #[command(flatten)]
    Coaching(coaching::Command),
    /// Grade each turn of a record: the turn, its grade, the best turn, and exact or estimate
    Review(coaching::review::Arguments),
}

/// Runs the command that the process arguments name.
pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Records(command) => records::run(command),
        Command::Uci(sources) => playing::uci::run(&sources),
        Command::Playing(command) => playing::run(command),
        Command::Solving(command) => solving::run(command),
        Command::Pack(arguments) => solving::pack::run(&arguments),
        Command::BenchPack(arguments) => solving::pack::bench::run(&arguments),
        Command::Coaching(command) => coaching::run(command),
        Command::Review(arguments) => coaching::review::run(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `morris puzzles | head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            progress::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
