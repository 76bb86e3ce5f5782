//! The commands that solve the game and use its solution.

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<()> {
    match command {}
}
