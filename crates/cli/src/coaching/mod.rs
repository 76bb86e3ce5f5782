//! The commands behind the coach.

mod explanations;
mod measure;
mod mine;
mod mining;
mod puzzles;
pub mod review;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the shipped puzzles: variant, position, value and the solving turn
    Puzzles,
    /// Find puzzles in seeded games, with the full solution as the judge
    MinePuzzles(mine::Arguments),
    /// Compare the review's grades with the full solution
    MeasureReview(measure::Arguments),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Puzzles => puzzles::run(),
        Command::MinePuzzles(arguments) => mine::run(&arguments),
        Command::MeasureReview(arguments) => measure::run(&arguments),
    }
}
