//! The losses of a subspace, turned round from the solver's rows into the pack's.
//!
//! The solver's rows are the opponent's stones. The pack's are the mover's, so that all the turns
//! of a position that capture nothing lead into one row.

use anyhow::Result;
use engine::tables::index::{Rows, rank};
use engine::tables::plan::Subspace;
use rayon::prelude::*;
use rules::{PointSet, Symmetries};

use crate::solving::Solution;

/// Each fills a table of its own, of up to 130 MB.
const MOST_THREADS: usize = 8;

/// A bit for each slot. Rows share no word.
pub struct Losses {
    words: Vec<u64>,
    row_words: usize,
}

impl Losses {
    pub fn read(solution: &Solution, subspace: Subspace) -> Result<Self> {
        let (rows, symmetries) = (subspace.rows(), Symmetries::of(subspace.variant));
        let row_words = subspace.row_slots().div_ceil(64) as usize;
        let opponents = Rows::of(subspace.variant, subspace.stones[1].into()).sets();
        let threads = rayon::current_num_threads().min(MOST_THREADS);
        let share = |thread: usize| {
            let (mut words, mut bits) = (vec![0_u64; rows.sets().len() * row_words], Vec::new());
            for &opponent in opponents.iter().skip(thread).step_by(threads) {
                let others = symmetries.images(opponent);
                solution.for_each_loss(subspace, opponent, |mover| {
                    let movers = symmetries.images(mover);
                    let least = movers.into_iter().fold(u32::MAX, u32::min);
                    let row = PointSet::from_bits(least);
                    let first = rows.row(row) * row_words * 64;
                    // A symmetric row holds the position more than once.
                    let ways = (0..movers.len())
                        .fold(0, |ways, at| ways | u32::from(movers[at] == least) << at);
                    for way in PointSet::from_bits(ways) {
                        bits.push(
                            first + rank(PointSet::from_bits(others[way.index()]), row) as usize,
                        );
                    }
                })?;
                // Each misses the cache. In a loop of their own, many are waited for at once.
                bits.drain(..).for_each(|bit| words[bit / 64] |= 1 << (bit % 64));
            }
            anyhow::Ok(words)
        };
        let merge = |mut words: Vec<u64>, more: Vec<u64>| {
            words.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
            Ok(words)
        };
        let words = (0..threads).into_par_iter().map(share).try_reduce_with(merge);
        Ok(Self { words: words.transpose()?.unwrap_or_default(), row_words })
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_words..][..self.row_words]
    }
}
