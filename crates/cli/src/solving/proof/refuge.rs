//! Listing the lost positions of a refuge from the solution, and checking that list without it.

use anyhow::{Result, ensure};
use engine::policy::refuge::Refuge;
use engine::tables::index::{Rows, subsets};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{FEWEST_STONES, PointSet, Position, Symmetries, Value, Variant};

use crate::solving::Solution;

fn rows(variant: Variant, most_stones: u8) -> Vec<PointSet> {
    let sizes = FEWEST_STONES..=most_stones.min(variant.rules().stones).into();
    sizes.flat_map(|size| Rows::of(variant, size).sets()).copied().collect()
}

pub fn list(solution: &Solution, stones: u8) -> Result<Refuge> {
    let variant = solution.scope().variant;
    let losses = rows(variant, stones).into_par_iter().map(|row| solution.losses_against(row));
    let losses = losses.collect::<Result<Vec<_>>>()?.into_iter().flatten();
    let mut lost: Vec<u64> =
        losses.map(|lost| Refuge::key(Symmetries::of(variant), &lost)).collect();
    lost.sort_unstable();
    lost.dedup();
    Ok(Refuge::new(variant, stones, lost))
}

/// Checks that the refuge shelters each of its positions unless it lists it as lost, and
/// none that it lists. Returns their number, counted once under symmetry.
pub fn check(refuge: &Refuge, variant: Variant, progress: &ProgressBar) -> Result<u64> {
    let (rows, symmetries) = (rows(variant, u8::MAX), Symmetries::of(variant));
    let sizes = FEWEST_STONES..=refuge.stones().min(variant.rules().stones).into();
    progress.set_length(rows.len() as u64);
    progress.set_message("checking the refuge");
    if progress.is_hidden() {
        crate::progress::note(progress.message());
    }
    let check_row = |own: PointSet| {
        progress.inc(1);
        let others = sizes.clone().flat_map(|size| subsets(variant.board().points() - own, size));
        let positions = others
            .filter(|&other| symmetries.canonical_pair(own, other).0 == [own, other])
            .flat_map(|other| Position::from_mover(variant, [own, other], [0, 0]));
        positions.map(|position| check_position(refuge, &position).map(|()| 1)).sum::<Result<u64>>()
    };
    rows.into_par_iter().map(check_row).sum()
}

#[inline]
fn check_position(refuge: &Refuge, position: &Position) -> Result<()> {
    let holds = refuge.shelters(position) || position.final_value() == Some(Value::Draw);
    let is_sound = holds != refuge.is_lost(position);
    ensure!(is_sound, "the refuge's value of {position} does not follow from its successors");
    Ok(())
}
