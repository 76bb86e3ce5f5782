//! Coding each subspace, checking it, and writing its blocks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use engine::data::DataFile;
use engine::pack::format::{self, Block, Place, block_file};
use engine::pack::{Model, Row};
use engine::tables::plan::Subspace;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::losses::Losses;
use super::training::looked_up;
use crate::solving::Solution;
use crate::solving::sources::pack_path;

/// A block ends with the row that brings it to this size. It keeps the pack under 10,000 files.
const BLOCK_BYTES: usize = 22_000;
/// One row in this many is also looked up position by position, which checks [`Losses`].
const LOOKED_UP: usize = 500;

pub struct Writer<'a> {
    pub folder: &'a Path,
    pub solution: &'a Solution,
    pub model: Model<'a>,
    pub edition: u32,
    /// Those written or kept so far.
    pub blocks: u32,
}

impl Writer<'_> {
    /// Gives the number of rows in each block. Those of an earlier run are kept if they are whole.
    pub fn add(&mut self, subspace: Subspace, bar: &ProgressBar) -> Result<Vec<u16>> {
        let lengths = match self.kept(subspace) {
            Some(lengths) => {
                bar.inc(slots(subspace));
                bar.reset_eta();
                lengths
            }
            None => self.write(subspace, self.code(subspace, bar)?)?,
        };
        self.blocks += lengths.len() as u32;
        Ok(lengths)
    }

    fn kept(&self, subspace: Subspace) -> Option<Vec<u16>> {
        let (mut lengths, mut row) = (Vec::new(), 0);
        while row < subspace.rows().sets().len() {
            let file = block_file(self.blocks + lengths.len() as u32);
            let bytes = fs::read(pack_path(self.folder, &file)).ok()?;
            let Block { edition, place, rows } = format::read(&file, &bytes).ok()?;
            (edition == self.edition && place == Place::new(subspace, row)).then_some(())?;
            lengths.push(rows.len() as u16);
            row += rows.len();
        }
        Some(lengths)
    }

    fn code(&self, subspace: Subspace, bar: &ProgressBar) -> Result<Vec<Vec<u8>>> {
        let losses = Losses::read(self.solution, subspace)?;
        let code = |(number, &mover)| {
            let (row, bits) = (Row { subspace, mover }, losses.row(number));
            let bytes = self.model.encode(row, bits);
            let is_right = row.agree(&self.model.decode(row, &bytes), bits)
                && (number % LOOKED_UP > 0 || looked_up(self.solution, row)? == bits);
            ensure!(is_right, "row {number} of {subspace:?} differs from the solution");
            bar.inc(subspace.row_slots().into());
            Ok(bytes)
        };
        subspace.rows().sets().par_iter().enumerate().map(code).collect()
    }

    fn write(&self, subspace: Subspace, rows: Vec<Vec<u8>>) -> Result<Vec<u16>> {
        let (mut lengths, mut rows, mut first) = (Vec::new(), rows.into_iter().peekable(), 0);
        while rows.peek().is_some() {
            let place = Place::new(subspace, first);
            let (mut block, mut size) =
                (Block { edition: self.edition, place, rows: Vec::new() }, 0);
            while let Some(row) = rows.next_if(|_| size < BLOCK_BYTES) {
                size += 1 + row.len();
                block.rows.push(row);
            }
            write(self.folder, &block_file(self.blocks + lengths.len() as u32), &block)?;
            lengths.push(block.rows.len() as u16);
            first += block.rows.len();
        }
        Ok(lengths)
    }
}

pub fn slots(subspace: Subspace) -> u64 {
    subspace.rows().sets().len() as u64 * u64::from(subspace.row_slots())
}

pub fn write(folder: &Path, file: &DataFile, contents: &impl serde::Serialize) -> Result<()> {
    let path = pack_path(folder, file);
    fs::write(&path, file.seal(&postcard::to_allocvec(contents)?))
        .with_context(|| format!("cannot write {}", path.display()))
}
