//! What the net sees of a position: the state of every line, the hands and the stones left.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use rules::{MAX_MILLS, MAX_POINTS, Point, PointSet, Position, Turn, Variant};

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
/// For rules with a memory: a row for each closed point, and one for each state of a line that has
/// a closed point, that the mover has spent or that the opponent has.
pub(crate) const MEMORY_ROWS: usize = MAX_POINTS + 3 * MAX_MILLS * LINE_STATES;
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
    /// For each point its lines, each with what a stone of the mover there adds to the state.
    through: [ArrayVec<(u8, u8), 4>; 32],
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
        let through = |index: usize| {
            let alone = states(Point::new(index).into()).map(u64::to_le_bytes);
            let steps = (0..).zip(alone.into_iter().flatten());
            steps.filter(|&(_, step)| step > 0).collect()
        };
        let (by_group, through) = (std::array::from_fn(group), std::array::from_fn(through));
        Self { has_diagonals: mills.len() > FEWEST_LINES, by_group, through }
    }

    #[inline(always)]
    pub fn features(&self, position: &Position) -> Features {
        Features::new(self.states(position), self.has_diagonals, position)
    }

    /// The features that a position has after `turn`, but with its stones where they are now.
    #[inline(always)]
    pub fn before(&self, position: &Position, turn: Turn) -> Features {
        Features::new(self.states(&position.passed()), self.has_diagonals, &position.after(turn))
    }

    /// Visits the rows that go and come as a stone of the mover (1) or of the opponent (2) arrives
    /// on a point, or with the opposite sign leaves it.
    #[inline(always)]
    pub fn change(
        &self,
        features: &mut Features,
        (point, stone): (Point, i8),
        mut visit: impl FnMut(usize, usize),
    ) {
        for &(line, step) in &self.through[point.index()] {
            let line = usize::from(line);
            let old = features.line_row(line);
            features.states[line] = features.states[line].wrapping_add_signed(stone * step as i8);
            visit(old, features.line_row(line));
        }
    }

    #[inline(always)]
    fn states(&self, position: &Position) -> States {
        let mut sum = States::default();
        for (index, group) in self.by_group.iter().enumerate() {
            let of = |set: PointSet| &group[(set.bits() >> (index * GROUP)) as usize % group.len()];
            let (own, other) = (of(position.own()), of(position.other()));
            sum = std::array::from_fn(|word| sum[word] + own[word] + 2 * other[word]);
        }
        sum
    }
}

impl Features {
    /// All but the states come from `counted`.
    #[inline(always)]
    fn new(states: States, has_diagonals: bool, counted: &Position) -> Self {
        let [own_hand, other_hand] = [counted.own_hand(), counted.other_hand()].map(usize::from);
        let [own, other] = [counted.own_total(), counted.other_total()].map(|n| n as usize);
        let size_class = |total: usize| (total / 2).clamp(1, 4) - 1;
        let (stage, head) = match own_hand + other_hand {
            0 => (0, PLACING_HEADS + 4 * size_class(own) + size_class(other)),
            hands => (1 + usize::from(hands > 6), own_hand.min(PLACING_HEADS - 1)),
        };
        let first_row = PAIRS + stage * STAGE_ROWS;
        Self {
            states: bytemuck::cast(states.map(u64::to_le)),
            has_diagonals,
            hands_row: own_hand * COUNTS + other_hand,
            totals_row: first_row + own * COUNTS + other,
            first_line_row: first_row + PAIRS,
            head,
        }
    }

    /// Visits the rows whose sum is the first layer's output.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize)) {
        visit(self.hands_row);
        visit(self.totals_row);
        // Loops of fixed lengths unroll.
        for line in 0..FEWEST_LINES {
            visit(self.line_row(line));
        }
        if self.has_diagonals {
            for line in FEWEST_LINES..MAX_MILLS {
                visit(self.line_row(line));
            }
        }
    }

    /// Visits the rows, below [`MEMORY_ROWS`], for what a position with these features remembers.
    #[inline(always)]
    pub fn for_each_memory_row(&self, position: &Position, mut visit: impl FnMut(usize)) {
        let (memory, mover, board) = (position.memory(), position.side_to_move(), position.board());
        let mut cut = 0;
        if !memory.closed().is_empty() {
            memory.closed().iter().for_each(|point| visit(point.index()));
            cut = board.lines_within(board.points())
                & !board.lines_within(board.points() - memory.closed());
        }
        let kinds = [cut, memory.spent_lines(mover), memory.spent_lines(mover.opponent())];
        for (kind, mut lines) in kinds.into_iter().enumerate() {
            while lines != 0 {
                let line = lines.trailing_zeros() as usize;
                let state = usize::from(self.states[line]);
                visit(MAX_POINTS + (kind * MAX_MILLS + line) * LINE_STATES + state);
                lines &= lines - 1;
            }
        }
    }

    /// The rows that do not depend on where the stones are.
    pub(super) fn counted_rows(&self) -> [usize; 2] {
        [self.hands_row, self.totals_row]
    }

    /// The row of a line with these stones on it, of the mover and of the opponent.
    pub(super) fn row_with(
        &self,
        (line, mill): (usize, PointSet),
        [own, other]: [PointSet; 2],
    ) -> usize {
        let digit =
            |point| if own.contains(point) { 1 } else { 2 * usize::from(other.contains(point)) };
        self.first_line_row
            + line * LINE_STATES
            + mill.iter().fold(0, |state, point| 3 * state + digit(point))
    }

    #[inline(always)]
    fn line_row(&self, line: usize) -> usize {
        self.first_line_row + line * LINE_STATES + usize::from(self.states[line] % 32)
    }
}
