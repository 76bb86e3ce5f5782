//! What some house rules make a position remember of the turns before it.

use serde::{Deserialize, Serialize};

use crate::{Board, BySide, MAX_MILLS, Point, PointSet, Side, Turn};

const LINES: u32 = (1 << MAX_MILLS) - 1;
const POINT_BITS: usize = 5;
const RETURN: u32 = ((1 << (2 * POINT_BITS)) - 1) << MAX_MILLS;
const OWES_TAKE: u32 = 1 << (MAX_MILLS + 2 * POINT_BITS);

/// Closed points, spent lines, forbidden returns and a take that is owed. Under the usual rules
/// it is empty.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Memory {
    closed: PointSet,
    /// For each side, from the lowest bit: its spent lines, its forbidden return, its owed take.
    sides: [u32; 2],
}

impl Memory {
    /// It remembers nothing.
    pub const EMPTY: Self = Self { closed: PointSet::EMPTY, sides: [0; 2] };

    /// Under `marked`: the points that no stone may go to until both hands are empty.
    #[inline]
    pub const fn closed(&self) -> PointSet {
        self.closed
    }

    /// Replaces [`Self::closed`].
    #[inline]
    pub fn set_closed(&mut self, points: PointSet) {
        self.closed = points;
    }

    /// Under `mills-once`: the lines with which a side has captured.
    pub fn spent(&self, board: &Board, side: Side) -> impl Iterator<Item = PointSet> {
        let lines = self.spent_lines(side);
        (0..).zip(board.mills()).filter(move |(line, _)| lines >> line & 1 != 0).map(|(_, &m)| m)
    }

    /// Bit `n` stands for line `n` of [`Board::mills`].
    #[inline]
    pub const fn spent_lines(&self, side: Side) -> u32 {
        self.sides[side as usize] & LINES
    }

    #[inline]
    pub(crate) fn spend(&mut self, side: Side, lines: u32) {
        self.sides[side as usize] |= lines & LINES;
    }

    /// Under `no-return`: the move that a side may not make on its next turn.
    #[inline]
    pub fn forbidden(&self, side: Side) -> Option<Turn> {
        let bits = ((self.sides[side as usize] & RETURN) >> MAX_MILLS) as usize;
        let point = |bits: usize| Point::new((bits % (1 << POINT_BITS)).wrapping_sub(1));
        Some(Turn::slide(point(bits)?, point(bits >> POINT_BITS)?))
    }

    #[inline]
    pub(crate) fn forbid(&mut self, side: Side, ends: Option<(Point, Point)>) {
        let bits = ends.map_or(0, |(from, to)| (from.index() + 1) | (to.index() + 1) << POINT_BITS);
        let side = &mut self.sides[side as usize];
        *side = *side & !RETURN | (bits as u32) << MAX_MILLS;
    }

    /// Under `full-both-take`: whether White has taken its stone, and Black has yet to.
    #[inline]
    pub const fn owes_take(&self) -> bool {
        self.sides[Side::Black as usize] & OWES_TAKE != 0
    }

    #[inline]
    pub(crate) fn set_owes_take(&mut self, owes: bool) {
        let black = &mut self.sides[Side::Black as usize];
        *black = *black & !OWES_TAKE | if owes { OWES_TAKE } else { 0 };
    }

    /// 57 well-mixed bits, which are 0 when it is empty.
    #[inline(always)]
    pub(crate) const fn key(&self) -> u64 {
        const fn mixed(bits: u64) -> u64 {
            let bits = (bits ^ bits >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            (bits ^ bits >> 29).wrapping_mul(0x94d0_49bb_1331_11eb)
        }
        let sides = self.sides[0] as u64 | (self.sides[1] as u64) << 32;
        mixed(mixed(sides) ^ self.closed.bits() as u64) >> 7
    }

    /// The same with each set of points replaced by its image.
    pub(crate) fn mapped(&self, board: &Board, image: impl Fn(PointSet) -> PointSet) -> Self {
        let mut mapped = Self { closed: image(self.closed), ..Self::EMPTY };
        mapped.set_owes_take(self.owes_take());
        let ends = BySide::from_fn(|side| {
            let back = self.forbidden(side)?;
            image(back.from.into()).first().zip(image(back.to.set()).first())
        });
        for side in Side::BOTH {
            mapped.forbid(side, ends[side]);
            for line in self.spent(board, side) {
                mapped.spend(side, board.lines_within(image(line)));
            }
        }
        mapped
    }
}
