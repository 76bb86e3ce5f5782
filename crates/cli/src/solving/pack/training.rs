//! Fitting the mixer to a sample of rows. It is done in integers and in one thread, so it gives the
//! same weights everywhere.

use anyhow::Result;
use engine::evaluator::Net;
use engine::pack::coverage::Admission;
use engine::pack::{Row, Trainer};
use engine::tables::index::subsets;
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
        row.teach(net, &mut trainer, &looked_up(solution, *row)?);
    }
    Ok(trainer.weights())
}

/// The losses of a row, position by position.
pub fn looked_up(solution: &Solution, Row { subspace, mover }: Row) -> Result<Vec<u64>> {
    let Subspace { variant, hands, stones } = subspace;
    let others = subsets(variant.board().points() - mover, stones[1].into());
    let positions = others.map(|other| Position::from_mover(variant, [mover, other], hands));
    let losses = solution.are_losses(&positions.collect::<Result<Vec<_>, _>>()?)?;
    let word = |bits: &[bool]| bits.iter().rfold(0, |word, &bit| word << 1 | u64::from(bit));
    Ok(losses.chunks(64).map(word).collect())
}
