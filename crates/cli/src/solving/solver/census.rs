//! Counting the positions with empty hands, each once under symmetry.

use std::fmt::Write;

use engine::tables::index::Rows;
use rayon::prelude::*;
use rules::{MAX_POINTS, MillEffect, PointSet, Symmetries, Variant};
use serde::{Deserialize, Serialize};

use super::scope::Scope;
use super::table::Frame;
use super::truth::{self, OF_SIZE};

/// Positions by the number of the other side's stones.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally([u64; MAX_POINTS + 1]);

impl Tally {
    pub fn of_row(variant: Variant, set: PointSet, bits: &[u64]) -> Self {
        let (symmetries, mut tally) = (Symmetries::of(variant), Self::default());
        let fixes = symmetries.images(set).map(|image| image == set.bits());
        if !fixes[1..].contains(&true) {
            for (index, word) in bits.iter().enumerate().filter(|(_, word)| **word != 0) {
                let counts = tally.0[index.count_ones() as usize..].iter_mut().zip(OF_SIZE);
                counts.for_each(|(count, mask)| *count += u64::from((word & mask).count_ones()));
            }
            return tally;
        }
        // A row that is symmetric to itself holds each position several times.
        let frame = Frame::new(variant.board(), set);
        truth::for_each_true(bits, |subset| {
            let other = frame.set(subset);
            let images = symmetries.images(other).into_iter().zip(fixes);
            let repeats =
                images.fold(false, |any, (image, fixes)| any | (fixes & (image < other.bits())));
            tally.0[other.len() as usize] += u64::from(!repeats);
        });
        tally
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|size| self.0[size] + other.0[size]))
    }
}

/// The positions first decided at one distance: a tally for each number of the owner's stones.
pub type Decided = Vec<Tally>;

/// A row for each subspace. `by_distance` starts with the losses in 0.
pub fn table(scope: Scope, by_distance: &[Decided]) -> String {
    let mut text = "mover\topponent\twins\tlosses\tdraws\tlongest win\tlongest loss\n".to_owned();
    let fewest = *scope.counts(0).start();
    let decided = |first: usize, owner: u32, other: u32| {
        let counts = by_distance.iter().enumerate().skip(first).step_by(2);
        let counts =
            counts.map(|(turns, d)| (turns, d[(owner - fewest) as usize].0[other as usize]));
        counts.filter(|&(_, n)| n > 0).fold((0, 0), |(sum, _), (turns, n)| (sum + n, turns))
    };
    for mover in scope.counts(0) {
        let all = positions(scope, mover);
        for opponent in scope.counts(0) {
            let (wins, longest_win) = decided(1, mover, opponent);
            let (losses, longest_loss) = decided(0, opponent, mover);
            let draws = all.0[opponent as usize] - wins - losses;
            let counts = format!("{wins}\t{losses}\t{draws}\t{longest_win}\t{longest_loss}");
            let _ = writeln!(text, "{mover}\t{opponent}\t{counts}");
        }
    }
    text
}

fn positions(scope: Scope, mover: u32) -> Tally {
    let (variant, all) = (scope.variant, truth::of_sizes(scope.points() - mover, scope.counts(0)));
    let possible = |set: &&PointSet| {
        variant.rules().mill == MillEffect::Captures
            || variant.board().stones_in_mills(**set).is_empty()
    };
    let rows = Rows::of(variant, mover).sets().par_iter().filter(possible);
    rows.map(|&set| Tally::of_row(variant, set, &all)).reduce(Tally::default, Tally::plus)
}
