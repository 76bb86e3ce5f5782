//! Fitting the mixer to a sample of rows. It is done in integers and in one thread, so it gives the
//! same weights everywhere.

use anyhow::Result;
use engine::evaluator::Net;
use engine::pack::coverage::Admission;
use engine::pack::{Row, Trainer};
use engine::tables::plan::Subspace;
use fastrand::Rng;
use indicatif::ProgressBar;
use rules::Position;

use crate::solving::Solution;

/// One row in this many is learnt.
const SPACING: u32 = 250;

/// The weights, as the root stores them.
pub fn train(
    solution: &Solution,
    net: &Net,
    subspaces: &[Subspace],
    bar: &ProgressBar,
) -> Result<Vec<u8>> {
    let (mut random, mut sample) = (Rng::with_seed(1), Vec::new());
    for &subspace in subspaces {
        for &mover in subspace.rows().sets() {
            if random.u32(..SPACING) == 0 && Admission::new(subspace, mover).is_some() {
                sample.push((random.u64(..), Row { subspace, mover }));
            }
        }
    }
    sample.sort_by_key(|&(order, _)| order);
    let mut trainer = Trainer::new(&mut random);
    bar.set_length(sample.len() as u64);
    for (done, (_, row)) in bar.wrap_iter(sample.iter().enumerate()) {
        trainer.slow_down(done, sample.len());
        row.rated(net).teach(&mut trainer, &looked_up(solution, *row)?);
    }
    Ok(trainer.weights())
}

/// The losses of a row, position by position. Slots that are not coded count as not lost.
pub fn looked_up(solution: &Solution, row: Row) -> Result<Vec<u64>> {
    let (Subspace { variant, hands, .. }, mut ranks, mut others) =
        (row.subspace, Vec::new(), Vec::new());
    row.for_each_admitted(|rank, _, other| {
        ranks.push(rank as usize);
        others.push(Position::from_mover(variant, [row.mover, other], hands));
    });
    let losses = solution.are_losses(&others.into_iter().collect::<Result<Vec<_>, _>>()?)?;
    let mut bits = vec![0; row.subspace.row_slots().div_ceil(64) as usize];
    for (rank, is_lost) in ranks.into_iter().zip(losses) {
        bits[rank / 64] |= u64::from(is_lost) << (rank % 64);
    }
    Ok(bits)
}
