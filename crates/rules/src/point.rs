//! Points and sets of points, numbered in the reading order of their board.

use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub};

use serde::{Deserialize, Serialize};

/// The points of the largest board.
pub const MAX_POINTS: usize = 24;

/// A point of a board. Its name and place come from the [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Point(
    /// One more than its index.
    pub(crate) NonZeroU8,
);

impl Point {
    /// The point that comes `index` places after the top left one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_POINTS { Some(Self::from_bit(index as u32)) } else { None }
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self(NonZeroU8::MIN.saturating_add(bit as u8 & 31))
    }

    /// Five bits: one more than the index, or 0 for no point.
    #[inline]
    pub(crate) fn code(point: Option<Self>) -> u8 {
        point.map_or(0, |point| point.0.get())
    }

    #[inline]
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        NonZeroU8::new(code).map(Self)
    }

    /// Its number, in reading order from the top left.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets tables of 32 entries be indexed without a bounds check.
        (self.0.get() as usize - 1) & 31
    }

    /// The set of this point alone.
    #[inline]
    pub const fn set(self) -> PointSet {
        PointSet(1 << self.index())
    }
}

impl From<Point> for u8 {
    fn from(point: Point) -> u8 {
        point.index() as u8
    }
}

impl TryFrom<u8> for Point {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("no such point")
    }
}

/// A bitboard. `a - b` is the points of `a` that are not in `b`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "u32", into = "u32")]
#[repr(transparent)]
pub struct PointSet(u32);

impl PointSet {
    /// No point.
    pub const EMPTY: Self = Self(0);

    /// Bit `i` stands for the point of index `i`. Bits beyond the largest board are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << MAX_POINTS) - 1))
    }

    /// Bit `n` stands for the point with index `n`.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it has no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 & point.set().0 != 0
    }

    /// Whether it has every point of `other`.
    #[inline]
    pub const fn contains_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Its point with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.0 == 0 { None } else { Some(Point::from_bit(self.0.trailing_zeros())) }
    }

    /// The points in reading order.
    #[inline]
    pub const fn iter(self) -> Points {
        Points(self)
    }
}

/// The iterator over a [`PointSet`].
#[derive(Clone, Debug)]
pub struct Points(PointSet);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | point.set())
    }
}

impl From<Option<Point>> for PointSet {
    #[inline]
    fn from(point: Option<Point>) -> Self {
        // Points are stored from 1, so `None` shifts out without a branch.
        Self(((1_u64 << (Point::code(point) & 31)) >> 1) as u32)
    }
}

impl From<u32> for PointSet {
    fn from(bits: u32) -> Self {
        Self::from_bits(bits)
    }
}

impl From<PointSet> for u32 {
    fn from(set: PointSet) -> u32 {
        set.0
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $name for PointSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for PointSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}
