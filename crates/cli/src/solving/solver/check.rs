//! The forward check: each value must follow from its successors', by the rules module itself.

use std::path::Path;

use anyhow::{Result, ensure};
use engine::tables::index::{Rows, binomial, subsets};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{Point, PointSet, Position, Value};

use super::scope::Kind;
use super::solution::Solution;

#[derive(Clone, Copy, Debug)]
pub enum Sampling {
    All,
    /// About this many seeded positions from each subspace, and all of a smaller one.
    PerSubspace(u64),
}

/// Returns the number of positions checked.
pub fn check(path: &Path, sampling: Sampling, progress: &ProgressBar) -> Result<u64> {
    let (scope, mut subspaces) = (Solution::open(path)?.scope(), Vec::new());
    for stage in scope.stages().into_iter().filter(|stage| stage.kind == Kind::Wins) {
        let hands = [stage.hands.owner, stage.hands.other];
        for mover in scope.counts(hands[0]) {
            subspaces.extend(scope.counts(hands[1]).map(|opponent| (hands, [mover, opponent])));
        }
    }
    progress.set_length(subspaces.len() as u64);
    progress.set_message("checking values against their successors");
    let checked = subspaces.into_iter().map(|(hands, counts)| {
        // Opened anew each time, so that only one subspace's pages stay in memory.
        let checked = check_subspace(&Solution::open(path)?, hands, counts, sampling);
        progress.inc(1);
        checked
    });
    checked.sum()
}

fn check_subspace(
    solution: &Solution,
    hands: [u8; 2],
    [mover, opponent]: [u32; 2],
    sampling: Sampling,
) -> Result<u64> {
    let variant = solution.scope().variant;
    let (rows, points) = (Rows::of(variant, mover).sets(), variant.board().points());
    let size = rows.len() as u64 * u64::from(binomial(points.len() - mover, opponent));
    let check_sets = |sets| match Position::from_mover(variant, sets, hands) {
        Ok(position) => check_position(solution, &position).map(|()| 1),
        Err(_) => Ok(0),
    };
    match sampling {
        Sampling::PerSubspace(samples) if samples < size => {
            let sample = |index: u64| {
                // Rows in order, so that the files are read from front to back.
                let row = rows[(index * rows.len() as u64 / samples) as usize];
                let mut free: Vec<Point> = (points - row).iter().collect();
                fastrand::Rng::with_seed(size ^ index << 32).shuffle(&mut free);
                check_sets([row, free.into_iter().take(opponent as usize).collect()])
            };
            (0..samples).into_par_iter().map(sample).sum()
        }
        _ => {
            let row = |&row: &PointSet| -> Result<u64> {
                subsets(points - row, opponent).map(|other| check_sets([row, other])).sum()
            };
            rows.par_iter().map(row).sum()
        }
    }
}

fn check_position(solution: &Solution, position: &Position) -> Result<()> {
    let stored = solution.value(position)?;
    let both = solution.is_win(position)? && solution.is_loss(position)?;
    ensure!(!both, "{position} is stored as a win and as a loss");
    let mut best = position.final_value();
    if best.is_none() {
        for turn in position.turns() {
            let after = position.after(turn);
            // Only successors that can bear on the distance are measured.
            let value = match (stored, solution.verdict(&after)?.into()) {
                (Value::Win(Some(_)), Value::Loss(_)) | (Value::Loss(Some(_)), _) => {
                    solution.value(&after)?
                }
                (_, bare) => bare,
            };
            best = best.into_iter().chain([value.before_turn()]).max_by_key(|v| v.preference());
        }
    }
    ensure!(
        best == Some(stored),
        "{position} is stored as {stored}, but its turns give {}",
        best.unwrap_or(Value::Draw)
    );
    Ok(())
}
