//! The commands that read records.

mod bench;
mod replay;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a record through, and print its final position and result
    Replay(replay::Arguments),
    /// Time the reading of long and awkward records
    BenchRecords,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Replay(arguments) => replay::run(&arguments),
        Command::BenchRecords => bench::run(),
    }
}
