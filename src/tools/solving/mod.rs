//! The commands that solve the game and use its solution.

pub mod export;
mod probe;
mod solve;
pub mod solver;
pub mod train;

use std::path::PathBuf;

use anyhow::Result;
pub use solver::Solution;

use crate::rules::Variant;

const SOLUTIONS: &str = "solved";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out the exact value of every position
    Solve(solve::Arguments),
    /// Write the shipped tables from the solutions
    Export(export::Arguments),
    /// Print the exact value of each position on standard input, or `unknown`
    Probe(probe::Arguments),
    /// Fit the evaluator to the solution, or by self-play
    Train(train::Arguments),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
    }
}

/// Where `morris solve` puts a variant's solution unless told otherwise.
pub fn default_folder(variant: Variant) -> PathBuf {
    PathBuf::from(SOLUTIONS).join(variant.id())
}
