//! The positions that a walk first reaches after one number of turns.
//!
//! They are numbered with our stones first, whoever is to move, so that most replies stay in one
//! row.

use std::ops::Range;
use std::sync::LazyLock;

use engine::policy::numbering::{Numbering, Run};
use engine::tables::index::subsets;
use rules::{MAX_POINTS, PointSet, Position, Variant};

use super::marks::Batch;
use crate::solving::solver::spread;

pub struct Frontier {
    variant: Variant,
    pub is_ours: bool,
    /// Ours, then the opponent's.
    pub hands: [u8; 2],
    numbering: Numbering,
    pub batches: Vec<Batch>,
}

impl Frontier {
    pub fn new(variant: Variant, is_ours: bool, hands: [u8; 2]) -> Self {
        let numbering = Numbering::new(variant, hands);
        Self { variant, is_ours, hands, numbering, batches: Vec::new() }
    }

    pub fn next(&self) -> Self {
        let mut hands = self.hands;
        let mover = usize::from(!self.is_ours);
        hands[mover] = hands[mover].saturating_sub(1);
        Self::new(self.variant, !self.is_ours, hands)
    }

    /// The numbers of the positions with so many stones on the board.
    pub fn numbers_with(&self, stones: u32) -> impl Iterator<Item = Range<u64>> {
        let has_them = move |run: &&Run| run.rows.sets()[0].len() + run.other_stones == stones;
        let runs = self.numbering.runs.iter().filter(has_them);
        runs.map(|run| run.first..run.first + run.rows.sets().len() as u64 * run.row_slots)
    }

    #[inline]
    pub fn number(&self, position: &Position) -> u64 {
        self.numbering.number(&if self.is_ours { *position } else { position.passed() })
    }

    /// Adds the number in this frontier of each reply in a position of the frontier before. A reply
    /// that wins by stones has no number, and is returned.
    #[inline]
    pub fn number_replies(&self, position: &Position, numbers: &mut Vec<u64>) -> Option<Position> {
        let opposing_stones = position.own_total() - u32::from(self.hands[1]);
        let (in_row, mut lost) =
            (self.numbering.within_row(position.other(), opposing_stones), None);
        position.for_each_turn(|reply| match (position.after(reply), &in_row) {
            (result, _) if result.is_decided_by_stones() => lost = Some(result),
            (result, Some(number)) if !reply.has_capture() => {
                numbers.push(number(result.other()));
            }
            (result, _) => numbers.push(self.number(&result)),
        });
        lost
    }

    pub fn positions(&self, batch: &Batch) -> impl Iterator<Item = Position> {
        // The sets of each size in the order of their ranks, which is the same on any free points.
        static BY_RANK: LazyLock<Vec<Vec<PointSet>>> = LazyLock::new(|| {
            let all = PointSet::from_bits(u32::MAX);
            (0..=MAX_POINTS as u32 / 2).map(|size| subsets(all, size).collect()).collect()
        });
        let (runs, points) = (&self.numbering.runs, self.variant.board().points());
        let mut run = 0;
        batch.numbers().map(move |number| {
            run += runs[run + 1..].iter().take_while(|next| next.first <= number).count();
            let (run, offset) = (&runs[run], number - runs[run].first);
            let ours = run.rows.sets()[(offset / run.row_slots) as usize];
            let theirs = BY_RANK[run.other_stones as usize][(offset % run.row_slots) as usize];
            let theirs = spread(theirs.bits().into(), (points - ours).bits().into()) as u32;
            let position = Position::from_mover(self.variant, [ours, theirs.into()], self.hands);
            let position = position.expect("only positions in play are marked");
            if self.is_ours { position } else { position.passed() }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_get_the_numbers_that_they_have_by_themselves() {
        let (variant, mut rng) = (Variant::Nine, fastrand::Rng::with_seed(1));
        let mut position = Position::start(variant);
        for _ in 0..60 {
            let ours_first = rules::Symmetries::of(variant).canonical(&position.passed()).0;
            let theirs = ours_first.passed();
            let next =
                Frontier::new(variant, false, [theirs.other_hand(), theirs.own_hand()]).next();
            let mut numbers = Vec::new();
            assert_eq!(next.number_replies(&theirs, &mut numbers), None);
            let replies = theirs.turns().into_iter().map(|reply| next.number(&theirs.after(reply)));
            assert_eq!(numbers, replies.collect::<Vec<_>>());
            position = position.after(rng.choice(position.turns()).unwrap());
        }
    }
}
