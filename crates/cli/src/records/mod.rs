//! The commands that read records.

mod bench;
mod replay;
mod source;

use anyhow::Result;

pub(crate) use source::Source;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a record through, and print its final position and result
    Replay(replay::Replay),
    /// Time the reading of long and awkward records
    BenchRecords,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Replay(replay) => replay::run(&replay),
        Command::BenchRecords => bench::run(),
    }
}
