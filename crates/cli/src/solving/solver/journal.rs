//! The record of each distance: it lets a run resume, and in the end gives every win its length.
//!
//! A file holds the distance's tallies and then, if it is odd, the new wins of every row as gaps.

use std::fs;

use anyhow::Result;
use engine::data::{push_number, take_number};
use rayon::prelude::*;

use super::census::Decided;
use super::packed::Layout;
use super::scope::Hands;
use super::sealed::{Folder, Sealed};
use super::table::Tables;
use super::truth;

fn name(distance: usize) -> String {
    format!("journal-{distance:03}")
}

/// The true subsets of a row, as the gaps between them.
pub fn encode(bits: &[u64]) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    truth::for_each_true(bits, |subset| {
        push_number(&mut bytes, subset - std::mem::replace(&mut previous, subset));
    });
    bytes
}

#[inline]
fn decode(mut bytes: &[u8], mut visit: impl FnMut(u32)) {
    let mut subset = 0;
    while let Some(gap) = take_number(&mut bytes) {
        subset += gap;
        visit(subset);
    }
}

/// `rows` are in the order of the tables, their layers and their rows.
pub fn append(folder: &Folder, distance: usize, decided: &Decided, rows: &[Vec<u8>]) -> Result<()> {
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let head = postcard::to_allocvec(&(decided, lengths))?;
    folder.write(&name(distance), |file| {
        file.write_all(&(head.len() as u32).to_le_bytes())?;
        file.write_all(&head)?;
        Ok(rows.iter().try_for_each(|row| file.write_all(row))?)
    })
}

/// The distances recorded so far, from 0.
pub struct Journal {
    pub decided: Vec<Decided>,
    /// For each odd distance, its file and where each row starts in it.
    wins: Vec<(Sealed, Vec<u32>)>,
}

impl Journal {
    pub fn open(folder: &Folder) -> Result<Self> {
        let mut journal = Self { decided: Vec::new(), wins: Vec::new() };
        for distance in (0..).take_while(|&distance| folder.has(&name(distance))) {
            let file = folder.read(&name(distance))?;
            let head_length = u32::from_le_bytes(file.bytes(0, 4)?.try_into()?);
            let (decided, lengths): (Decided, Vec<u32>) =
                postcard::from_bytes(file.bytes(4, head_length as usize)?)?;
            journal.decided.push(decided);
            if distance % 2 == 1 {
                let mut end = 4 + head_length;
                let starts = [0].into_iter().chain(lengths).map(|length| {
                    end += length;
                    end
                });
                journal.wins.push((file, starts.collect()));
            }
        }
        Ok(journal)
    }

    /// The wins from which the last recorded losses follow, and those recorded since.
    pub fn split_at_last_loss(mut self) -> (Self, Self) {
        let wins = self.wins.split_off(self.decided.len().saturating_sub(1) / 2);
        (self, Self { decided: Vec::new(), wins })
    }

    /// Visits each win of a row with the number of its owner's turns that it takes.
    #[inline]
    fn for_each_win(&self, row: usize, mut visit: impl FnMut(u32, usize)) -> Result<()> {
        for ((file, starts), turns) in self.wins.iter().zip(1..) {
            let (start, end) = (starts[row] as usize, starts[row + 1] as usize);
            decode(file.bytes(start, end - start)?, |subset| visit(subset, turns));
        }
        Ok(())
    }

    pub fn restore(&self, wins: &mut Tables) -> Result<()> {
        let mut first_row = 0;
        for layer in wins.values_mut().flat_map(|table| &mut table.layers) {
            let words = layer.row_words();
            layer.bits.par_chunks_mut(words).enumerate().try_for_each(|(row, bits)| {
                self.for_each_win(first_row + row, |subset, _| truth::set(bits, subset))
            })?;
            first_row += layer.changed.len();
        }
        Ok(())
    }

    /// Writes a byte for each slot: the winner's own turns to the end, or 0 if it is no win.
    pub fn write_distances(&self, folder: &Folder, all_hands: &[Hands]) -> Result<()> {
        const BATCH_BYTES: usize = 1 << 24;
        anyhow::ensure!(self.wins.len() <= u8::MAX.into(), "a win is too long for one byte");
        let mut next_row = 0;
        for &hands in all_hands {
            folder.write(&hands.distances_file_name(), |file| {
                for layer in Layout::new(folder.scope, hands).layers {
                    let slots = layer.slots_of_subsets(folder.scope.points() - layer.stones);
                    let mut bytes = Vec::new();
                    for batch in layer.rows.sets().chunks(BATCH_BYTES.div_ceil(layer.row_slots)) {
                        bytes.clear();
                        bytes.resize(batch.len() * layer.row_slots, 0);
                        let rows = bytes.par_chunks_mut(layer.row_slots).enumerate();
                        rows.try_for_each(|(row, bytes)| {
                            self.for_each_win(next_row + row, |subset, turns| {
                                bytes[slots[subset as usize] as usize] = turns as u8;
                            })
                        })?;
                        file.write_all(&bytes)?;
                        next_row += batch.len();
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    pub fn delete(self, folder: &Folder) -> Result<()> {
        let mut files = (0..self.decided.len()).rev().map(|d| folder.path.join(name(d)));
        Ok(files.try_for_each(fs::remove_file)?)
    }
}
