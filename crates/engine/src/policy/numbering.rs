//! One number for each position with given hands, the same for all its images.

use rules::{FEWEST_STONES, PointSet, Position, Symmetries, Variant};

use crate::tables::index::{Rows, binomial, rank};

/// The stones of a side on the board are 0 to 12.
const COUNTS: usize = 13;

/// The positions with one pair of hands: by the two counts of stones, then row, then rank.
pub struct Numbering {
    symmetries: &'static Symmetries,
    /// In the order of their numbers.
    pub runs: Vec<Run>,
    places: [[u8; COUNTS]; COUNTS],
    pub length: u64,
}

/// The numbers of the positions with the same counts of stones.
pub struct Run {
    pub first: u64,
    pub rows: &'static Rows,
    pub row_slots: u64,
    pub other_stones: u32,
}

impl Numbering {
    pub fn new(variant: Variant, hands: [u8; 2]) -> Self {
        let (points, stones) = (variant.board().points().len(), variant.rules().stones);
        let [own_counts, other_counts] =
            hands.map(|hand| FEWEST_STONES.saturating_sub(hand.into())..=u32::from(stones - hand));
        let (mut runs, mut places, mut length) = (Vec::new(), [[0; COUNTS]; COUNTS], 0);
        for own in own_counts {
            for other_stones in other_counts.clone() {
                let rows = Rows::of(variant, own);
                let row_slots = u64::from(binomial(points - own, other_stones));
                places[own as usize][other_stones as usize] = runs.len() as u8;
                runs.push(Run { first: length, rows, row_slots, other_stones });
                length += rows.sets().len() as u64 * row_slots;
            }
        }
        Self { symmetries: Symmetries::of(variant), runs, places, length }
    }

    /// The number of a position that has these hands and has not ended the game.
    #[inline]
    pub fn number(&self, position: &Position) -> u64 {
        let (sets, _) = self.symmetries.canonical_pair(position.own(), position.other());
        self.number_of_canonical(sets)
    }

    #[inline]
    pub(crate) fn number_of_canonical(&self, [own, other]: [PointSet; 2]) -> u64 {
        self.first_of_row(own, other.len()) + u64::from(rank(other, own))
    }

    /// A quicker way to number the positions that share the mover's stones and the opponent's
    /// count. There is none unless the mover's stones are less than each of their other images.
    #[inline]
    pub fn within_row(&self, own: PointSet, count: u32) -> Option<impl Fn(PointSet) -> u64> {
        let images = self.symmetries.images(own);
        let is_least = images[1..].iter().fold(true, |is_least, &i| is_least & (i > own.bits()));
        let first = is_least.then(|| self.first_of_row(own, count))?;
        Some(move |other| first + u64::from(rank(other, own)))
    }

    #[inline]
    fn first_of_row(&self, own: PointSet, count: u32) -> u64 {
        let run = &self.runs[usize::from(self.places[own.len() as usize][count as usize])];
        run.first + run.rows.row(own) as u64 * run.row_slots
    }
}
