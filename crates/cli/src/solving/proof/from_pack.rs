//! The proof for a game whose `unbeatable` plays from its pack.
//!
//! The engine picks among the turns with the best value, which it reads off the losses. Two things
//! make that safe from any position that is not marked as lost, and both are checked for every
//! position of the tables and the pack:
//!
//! - No turn leads from a loss to a loss, so after a winning turn the engine is not lost.
//! - Any other position has a turn to a loss, or one after which no reply leads to a loss.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use engine::pack::coverage::Admission;
use engine::tables::index::{Rows, least_image, rank, subsets};
use engine::tables::plan::Subspace;
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{PointSet, Position, Symmetries, Symmetry, Value};

use super::stored::{Source, StoredLosses};

/// `subspaces` have the fewest stones in hand first. Returns the number of positions checked.
pub fn check(source: &Source, subspaces: &[Subspace], progress: &ProgressBar) -> Result<u64> {
    progress.set_length(subspaces.iter().map(|subspace| subspace.slots()).sum());
    let (mut held, mut checked) = (Held::default(), 0);
    for &subspace in subspaces {
        let [mover, other] = subspace.stones;
        progress.set_message(format!("{mover} against {other}, {} in hand", subspace.hands[0]));
        held.hold_all_near(subspace, subspaces, source)?;
        let opponents = Rows::of(subspace.variant, other.into()).sets();
        let check_row = |&opponent| held.check_against(subspace, opponent);
        checked += opponents.par_iter().map(check_row).sum::<Result<u64>>()?;
        progress.inc(subspace.slots());
    }
    Ok(checked)
}

/// The losses of the subspaces that are needed just now.
#[derive(Default)]
struct Held(BTreeMap<Subspace, StoredLosses>);

/// The positions in which the mover has the same stones.
struct Row<'a> {
    bits: &'a [u64],
    admission: Option<&'a Admission>,
    symmetries: &'static Symmetries,
    mover: (PointSet, Symmetry),
}

impl Held {
    /// Subspaces come in the order of their hands, so those over two turns ahead are spent.
    fn hold_all_near(
        &mut self,
        subspace: Subspace,
        all: &[Subspace],
        source: &Source,
    ) -> Result<()> {
        let in_hand = |subspace: &Subspace| subspace.hands[0] + subspace.hands[1];
        self.0.retain(|held, _| in_hand(held) + 2 >= in_hand(&subspace));
        let next = Vec::from_iter(subspace.successors());
        let later = next.iter().flat_map(|next| next.successors());
        for near in later.chain(next.iter().copied()).chain([subspace]) {
            if all.contains(&near) && !self.0.contains_key(&near) {
                self.0.insert(near, source.read(near)?);
            }
        }
        Ok(())
    }

    /// Checks the positions in which the opponent has these stones. Their turns that capture
    /// nothing all lead into one row.
    fn check_against(&self, subspace: Subspace, opponent: PointSet) -> Result<u64> {
        let (Subspace { variant, hands, stones }, own) = (subspace, &self.0[&subspace]);
        let mut positions = Vec::new();
        for mover in subsets(variant.board().points() - opponent, stones[0].into()) {
            let position = Position::from_mover(variant, [mover, opponent], hands)?;
            positions.extend(Row::new(own, &position).place(opponent).map(|at| (position, at)));
        }
        // Each misses the cache. In a loop of their own, many are waited for at once.
        let are_lost = Vec::from_iter(positions.iter().map(|(_, (word, bit))| *word & bit != 0));
        let mut quiet = None;
        for ((position, _), is_lost) in positions.iter().zip(are_lost) {
            let is_sound = match (self.has_win(position, &mut quiet)?, is_lost) {
                (true, is_lost) => !is_lost,
                (false, true) => true,
                (false, false) => self.has_draw(position)?,
            };
            ensure!(is_sound, "the value of {position} does not follow from its successors");
        }
        Ok(positions.len() as u64)
    }

    /// Whether some turn leads to a loss. `quiet` keeps the row of the turns that capture nothing.
    #[inline]
    fn has_win<'a>(&'a self, position: &Position, quiet: &mut Option<Row<'a>>) -> Result<bool> {
        let (mut is_won, mut unknown) = (false, None);
        position.for_each_turn(|turn| {
            if is_won {
                return;
            }
            let after = position.after(turn);
            let is_lost = if after.is_decided_by_stones() || after.empty().is_empty() {
                Some(after.final_value() != Some(Value::Draw))
            } else if turn.has_capture() {
                self.row(&after).and_then(|row| row.is_lost(after.other()))
            } else {
                if quiet.is_none() {
                    *quiet = self.row(&after);
                }
                quiet.as_ref().and_then(|row| row.is_lost(after.other()))
            };
            match is_lost {
                Some(is_lost) => is_won = is_lost,
                None => unknown = Some(after),
            }
        });
        match unknown {
            Some(after) => bail!("the value of {after} is not stored"),
            None => Ok(is_won),
        }
    }

    /// Whether some turn leaves the opponent no win.
    fn has_draw(&self, position: &Position) -> Result<bool> {
        for turn in position.turns() {
            if !self.has_win(&position.after(turn), &mut None)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn row(&self, position: &Position) -> Option<Row<'_>> {
        Some(Row::new(self.0.get(&Subspace::of(position))?, position))
    }
}

impl<'a> Row<'a> {
    #[inline]
    fn new(losses: &'a StoredLosses, position: &Position) -> Self {
        let symmetries = Symmetries::of(position.variant());
        let mover = least_image(symmetries, position.own());
        let (bits, admission) = losses.row(mover.0);
        Self { bits, admission, symmetries, mover }
    }

    /// The word and the bit for some opposing stones, if they are stored.
    #[inline]
    fn place(&self, other: PointSet) -> Option<(&'a u64, u64)> {
        self.admission?.admits(other).then(|| {
            let slot = rank(self.symmetries.set(self.mover.1, other), self.mover.0);
            (&self.bits[slot as usize / 64], 1 << (slot % 64))
        })
    }

    #[inline]
    fn is_lost(&self, other: PointSet) -> Option<bool> {
        self.place(other).map(|(word, bit)| word & bit != 0)
    }
}
