//! `morris perft`

use std::io::Write;

use anyhow::Result;
use rayon::prelude::*;
use rules::{Position, Rules};

#[derive(clap::Args)]
pub struct Arguments {
    /// A variant or a preset, and then any switches: nine,open-mills
    #[arg(long, default_value = "nine")]
    variant: Rules,
    /// Where to start, in place of the empty board
    #[arg(long)]
    position: Option<String>,
    /// The length of the sequences, in turns
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let position = match &arguments.position {
        Some(text) => Position::parse(arguments.variant, text)?,
        None => Position::start(arguments.variant),
    };
    let leaves: u64 = match arguments.depth.checked_sub(1) {
        Some(rest) => position.turns().par_iter().map(|&t| position.after(t).perft(rest)).sum(),
        None => 1,
    };
    Ok(writeln!(std::io::stdout(), "{leaves}")?)
}
