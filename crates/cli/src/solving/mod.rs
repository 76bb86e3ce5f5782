//! The commands that solve the game and use its solution.

mod endings;
pub mod export;
mod finishing;
pub mod pack;
mod probe;
pub mod proof;
mod solve;
pub mod solver;
pub mod sources;
pub mod train;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use rules::{Point, Position, Variant};
pub use solver::Solution;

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
    /// Build a player that needs no tables from the solution, for `prove --policy` to check
    Policy(proof::build::Arguments),
    /// Check that `unbeatable` loses no game from the empty board, trusting only the rules
    Prove(proof::prove::Arguments),
    /// Time the ending tables, and play their wins out against the best defence
    BenchEndings(endings::Arguments),
    /// Let levels play out won positions with two stones more, against the best defence
    BenchFinishing(finishing::Arguments),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
        Command::Policy(arguments) => proof::build::run(&arguments),
        Command::Prove(arguments) => proof::prove::run(&arguments),
        Command::BenchEndings(arguments) => endings::run(&arguments),
        Command::BenchFinishing(arguments) => finishing::run(&arguments),
    }
}

/// Where `morris solve` puts a variant's solution unless told otherwise.
pub fn default_folder(variant: Variant) -> PathBuf {
    PathBuf::from(SOLUTIONS).join(variant.id())
}

/// Stones on random points, with empty hands, unless they happen to end the game.
fn random_ending(
    variant: Variant,
    sizes: [RangeInclusive<usize>; 2],
    rng: &mut fastrand::Rng,
) -> Option<Position> {
    let mut points: Vec<Point> = variant.board().points().iter().collect();
    rng.shuffle(&mut points);
    let mut points = points.into_iter();
    let stones = sizes.map(|sizes| points.by_ref().take(rng.usize(sizes)).collect());
    Position::from_mover(variant, stones, [0, 0]).ok().filter(|p| p.final_value().is_none())
}
