//! What the net sees of a position: the state of every line, the hands and the stones left.

use std::sync::OnceLock;

use crate::rules::{MAX_MILLS, PointSet, Position, Variant};

/// Each point of a line is empty, the mover's or the opponent's.
const LINE_STATES: usize = 27;
/// A hand or a total is 0 to 12.
const COUNTS: usize = 13;
const PAIRS: usize = COUNTS * COUNTS;
/// Moving, the last placements and the first placements each have their own rows.
const STAGES: usize = 3;
const STAGE_ROWS: usize = PAIRS + MAX_MILLS * LINE_STATES;

/// The rows of the first layer. The spare ones let the compiler drop its bounds checks.
pub const ROWS: usize = PAIRS + STAGES * STAGE_ROWS + (32 - LINE_STATES);
/// The upper layers come in this many versions, of which a position uses one.
pub const HEADS: usize = PLACING_HEADS + 16;
const PLACING_HEADS: usize = 10;

const GROUP: usize = 6;
/// The lines of the board without diagonals.
const FEWEST_LINES: usize = 16;

/// A byte for each line.
type States = [u64; MAX_MILLS.div_ceil(8)];

/// Turns stones into line states, six points at a time.
pub struct Lines {
    has_diagonals: bool,
    by_group: [[States; 1 << GROUP]; 4],
}

#[derive(Clone, Copy)]
pub struct Features {
    states: [u8; size_of::<States>()],
    has_diagonals: bool,
    hands_row: usize,
    totals_row: usize,
    first_line_row: usize,
    pub head: usize,
}

impl Lines {
    pub fn of(variant: Variant) -> &'static Self {
        static LINES: [OnceLock<Box<Lines>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; Variant::ALL.len()];
        LINES[variant as usize].get_or_init(|| Box::new(Self::new(variant.board().mills())))
    }

    fn new(mills: &[PointSet]) -> Self {
        let states = |stones: PointSet| {
            let mut states = States::default();
            for (line, mill) in mills.iter().enumerate() {
                let state =
                    mill.iter().fold(0, |s, point| 3 * s + u64::from(stones.contains(point)));
                states[line / 8] |= state << (line % 8 * 8);
            }
            states
        };
        let group = |g: usize| {
            std::array::from_fn(|bits| states(PointSet::from_bits((bits << (g * GROUP)) as u32)))
        };
        Self { has_diagonals: mills.len() > FEWEST_LINES, by_group: std::array::from_fn(group) }
    }

    #[inline(always)]
    pub fn features(&self, position: &Position) -> Features {
        let mut sum = States::default();
        for (index, group) in self.by_group.iter().enumerate() {
            let of = |set: PointSet| &group[(set.bits() >> (index * GROUP)) as usize % group.len()];
            let (own, other) = (of(position.own()), of(position.other()));
            sum = std::array::from_fn(|word| sum[word] + own[word] + 2 * other[word]);
        }
        let [own_hand, other_hand] = [position.own_hand(), position.other_hand()].map(usize::from);
        let [own, other] = [position.own_total(), position.other_total()].map(|n| n as usize);
        let size_class = |total: usize| (total / 2).clamp(1, 4) - 1;
        let (stage, head) = match own_hand + other_hand {
            0 => (0, PLACING_HEADS + 4 * size_class(own) + size_class(other)),
            hands => (1 + usize::from(hands > 6), own_hand.min(PLACING_HEADS - 1)),
        };
        let first_row = PAIRS + stage * STAGE_ROWS;
        Features {
            states: bytemuck::cast(sum.map(u64::to_le)),
            has_diagonals: self.has_diagonals,
            hands_row: own_hand * COUNTS + other_hand,
            totals_row: first_row + own * COUNTS + other,
            first_line_row: first_row + PAIRS,
            head,
        }
    }
}

impl Features {
    /// Visits the rows whose sum is the first layer's output.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize)) {
        visit(self.hands_row);
        visit(self.totals_row);
        let row = |line: usize| {
            self.first_line_row + line * LINE_STATES + usize::from(self.states[line] % 32)
        };
        // Loops of fixed lengths unroll.
        for line in 0..FEWEST_LINES {
            visit(row(line));
        }
        if self.has_diagonals {
            for line in FEWEST_LINES..MAX_MILLS {
                visit(row(line));
            }
        }
    }
}
