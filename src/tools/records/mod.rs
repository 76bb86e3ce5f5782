//! The commands that read records.

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<()> {
    match command {}
}
