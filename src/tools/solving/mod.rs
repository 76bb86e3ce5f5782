//! The commands that solve the game and use its solution.

mod solve;
pub mod solver;

use std::path::PathBuf;

use anyhow::Result;
pub use solver::Solution;

use crate::rules::Variant;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out the exact value of every position
    Solve(solve::Arguments),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
    }
}

/// Where `morris solve` puts a variant's solution unless told otherwise.
pub fn default_folder(variant: Variant) -> PathBuf {
    PathBuf::from("solved").join(variant.id())
}
