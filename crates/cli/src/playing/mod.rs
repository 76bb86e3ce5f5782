//! The commands that run the engine.

mod accuracy;
mod bench;
mod budget;
mod contestant;
mod external;
mod matches;
mod players;
mod statistics;
pub mod uci;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Measure the speed of the search
    Bench(bench::Arguments),
    /// Play two engines or levels against each other
    Match(Box<matches::Arguments>),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Match(arguments) => matches::run(&arguments),
    }
}
