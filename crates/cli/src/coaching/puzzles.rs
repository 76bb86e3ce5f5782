//! `morris puzzles`

use std::io::{BufWriter, Write};

use anyhow::Result;
use engine::coach::{PUZZLE_FILE, Puzzle, PuzzleSet};
use engine::data::DataFile;

use crate::shipped;

pub fn run() -> Result<()> {
    let bytes = shipped::read(&DataFile::new(PUZZLE_FILE))?;
    let puzzles = PuzzleSet::read(&String::from_utf8_lossy(&bytes))?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    for Puzzle { position, value, lines, .. } in puzzles.all() {
        let turn = lines[0][0].notation(position.board());
        writeln!(output, "{}\t{position}\t{value}\t{turn}", position.variant())?;
    }
    Ok(output.flush()?)
}
