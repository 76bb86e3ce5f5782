//! Coding each subspace, checking it, and writing its blocks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use engine::Solved;
use engine::pack::format::{self, Block, PackFile, Place};
use engine::pack::{Model, Row};
use engine::tables::plan::Subspace;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::losses::Losses;
use super::training::looked_up;
use crate::solving::Solution;

/// One row in this many is also looked up position by position, which checks [`Losses`].
const LOOKED_UP: usize = 500;

pub struct Writer<'a> {
    pub game: Solved,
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
                bar.inc(subspace.slots());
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
            let file = PackFile::block(self.game, self.blocks + lengths.len() as u32);
            let bytes = fs::read(self.folder.join(file.name())).ok()?;
            let Block { edition, place, rows } = format::read(&file.file(), &bytes).ok()?;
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
            let (rated, mixer) = (row.rated(self.model.net), self.model.mixer);
            let bytes = rated.encode(mixer, bits);
            let is_right = row.agree(&rated.decode(mixer, &bytes), bits)
                && (number % LOOKED_UP > 0 || row.agree(&looked_up(self.solution, row)?, bits));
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
            while let Some(row) = rows.next_if(|_| size < self.game.block_bytes) {
                size += 1 + row.len();
                block.rows.push(row);
            }
            let file = PackFile::block(self.game, self.blocks + lengths.len() as u32);
            write(self.folder, file, &block)?;
            lengths.push(block.rows.len() as u16);
            first += block.rows.len();
        }
        Ok(lengths)
    }
}

pub fn write(folder: &Path, file: PackFile, contents: &impl serde::Serialize) -> Result<()> {
    let path = folder.join(file.name());
    fs::write(&path, file.file().seal(&postcard::to_allocvec(contents)?))
        .with_context(|| format!("cannot write {}", path.display()))
}
