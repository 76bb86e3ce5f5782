//! The losses of whole subspaces, read back from the files that the page is given.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use engine::Solved;
use engine::evaluator::Net;
use engine::pack::coverage::Admission;
use engine::pack::format::{self, Block, Place, Root};
use engine::pack::{Mixer, Model, PackFile, Row};
use engine::tables::index::Rows;
use engine::tables::losses::Losses;
use engine::tables::plan::{self, Subspace};
use rayon::prelude::*;
use rules::PointSet;
use serde::de::DeserializeOwned;

use crate::shipped;

/// A game's pack, and its shipped tables.
pub struct Source<'a> {
    game: Solved,
    folder: &'a Path,
    root: Root,
    net: Net,
    mixer: Mixer,
}

/// A bit for each slot of a subspace. Rows share no word.
pub struct StoredLosses {
    rows: &'static Rows,
    row_words: usize,
    words: Vec<u64>,
    admissions: Vec<Option<Admission>>,
}

impl StoredLosses {
    /// The bits of a least image, and which of them count.
    #[inline]
    pub fn row(&self, mover: PointSet) -> (&[u64], Option<&Admission>) {
        let row = self.rows.row(mover);
        (&self.words[row * self.row_words..][..self.row_words], self.admissions[row].as_ref())
    }
}

impl<'a> Source<'a> {
    pub fn open(game: Solved, folder: &'a Path) -> Result<Self> {
        let (root, net): (Root, _) = (read(folder, PackFile::root(game))?, shipped::net(game)?);
        let mixer = Mixer::read(&root.weights).context("the pack's root is damaged")?;
        Ok(Self { game, folder, root, net, mixer })
    }

    pub fn read(&self, subspace: Subspace) -> Result<StoredLosses> {
        let (rows, row_words) = (subspace.rows(), subspace.row_slots().div_ceil(64) as usize);
        let mut words = vec![0; rows.sets().len() * row_words];
        let mut bits = Vec::from_iter(words.chunks_mut(row_words));
        let is_read = self.decode(subspace, &mut bits)? || read_tables(subspace, &mut bits)?;
        ensure!(is_read, "neither the tables nor the pack hold {subspace:?}");
        let admissions = rows.sets().iter().map(|&mover| Admission::new(subspace, mover)).collect();
        Ok(StoredLosses { rows, row_words, words, admissions })
    }

    /// Whether the pack has the subspace.
    fn decode(&self, subspace: Subspace, bits: &mut [&mut [u64]]) -> Result<bool> {
        let (sections, start) = (&self.root.sections, Place::new(subspace, 0));
        let Some(section) = sections.iter().position(|(place, _)| *place == start) else {
            return Ok(false);
        };
        let first: usize = sections[..section].iter().map(|(_, blocks)| blocks.len()).sum();
        let mut coded = Vec::new();
        for number in first..first + sections[section].1.len() {
            let block: Block = read(self.folder, PackFile::block(self.game, number as u32))?;
            let expected = (self.root.edition, Place::new(subspace, coded.len()));
            ensure!((block.edition, block.place) == expected, "block {number} is of another pack");
            coded.extend(block.rows);
        }
        ensure!(coded.len() == bits.len(), "the pack lacks rows of {subspace:?}");
        let model = Model { net: &self.net, mixer: &self.mixer };
        let rows = bits.par_iter_mut().zip(subspace.rows().sets()).zip(&coded);
        rows.for_each(|((bits, &mover), bytes)| {
            bits.copy_from_slice(&model.decode(Row { subspace, mover }, bytes));
        });
        Ok(true)
    }
}

/// Whether the tables have the subspace.
fn read_tables(subspace: Subspace, bits: &mut [&mut [u64]]) -> Result<bool> {
    let mut blocks = plan::blocks(subspace.variant);
    blocks.retain(|block| block.parts.iter().any(|part| part.subspace == subspace));
    for block in &blocks {
        let losses = Losses::decode(block, &shipped::read(&block.file)?);
        let losses = losses.with_context(|| format!("cannot use {}", block.file))?;
        for (part, losses) in block.parts.iter().zip(losses) {
            let slots = if part.subspace == subspace { 0..part.slots() } else { 0..0 };
            for slot in slots.filter(|&slot| losses.contains(slot)) {
                let (row, rank) = (slot / subspace.row_slots(), slot % subspace.row_slots());
                bits[(part.rows.start + row) as usize][rank as usize / 64] |= 1 << (rank % 64);
            }
        }
    }
    Ok(!blocks.is_empty())
}

fn read<T: DeserializeOwned>(folder: &Path, file: PackFile) -> Result<T> {
    let path = folder.join(file.name());
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    format::read(&file.file(), &bytes).with_context(|| format!("cannot use {}", path.display()))
}
