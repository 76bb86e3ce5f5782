//! `morris replay`

use std::io::{self, Write};

use anyhow::Result;
use rules::Outcome;

use super::Source;
use crate::progress::note;

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    source: Source,
    /// Print the record as our PGN, with every tag, comment, glyph and variation
    #[arg(long)]
    pgn: bool,
}

pub fn run(replay: &Replay) -> Result<()> {
    let reading = replay.source.reading()?;
    let game = reading.record?.game;
    let Some(study) = reading.study.filter(|_| replay.pgn) else {
        let result = Outcome::describe(game.outcome());
        return Ok(writeln!(io::stdout(), "{}\n{result}", game.position())?);
    };
    for fault in &reading.variation_faults {
        note(format_args!(
            "in a variation on line {}, {fault}; from there on it is kept as a comment",
            fault.line
        ));
    }
    Ok(write!(io::stdout(), "{}", study.pgn())?)
}
