//! One player's whole move.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::{Point, PointSet};

/// A point lies on three lines at most where stones are captured.
pub(crate) const MOST_CAPTURES: usize = 3;
const NO_CAPTURES: [Option<Point>; MOST_CAPTURES] = [None; MOST_CAPTURES];

/// A placement, slide or flight, with the captures that it earns. On a full board, some house
/// rules make a capture a turn by itself: a [take](Self::take).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Serialised", into = "Serialised")]
pub struct Turn {
    /// `None` places a stone from the hand.
    pub from: Option<Point>,
    /// Where the stone arrives.
    pub to: Point,
    /// Filled from the front.
    captures: [Option<Point>; MOST_CAPTURES],
    is_take: bool,
}

impl Turn {
    /// A move from a point, or else a placement, with no capture.
    #[inline]
    pub const fn new(from: Option<Point>, to: Point) -> Self {
        Self { from, to, captures: NO_CAPTURES, is_take: false }
    }

    /// A placement with no capture.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self::new(None, to)
    }

    /// A slide or a flight with no capture.
    #[inline]
    pub const fn slide(from: Point, to: Point) -> Self {
        Self::new(Some(from), to)
    }

    /// Taking a stone and doing nothing else. Its `to` is the point of that stone.
    pub const fn take(stone: Point) -> Self {
        Self { is_take: true, ..Self::place(stone).capturing(stone) }
    }

    /// Whether it is a [take](Self::take).
    #[inline]
    pub const fn is_take(self) -> bool {
        self.is_take
    }

    /// The same placement or move, taking the stone on `point` and no other.
    #[inline]
    #[must_use]
    pub const fn capturing(self, point: Point) -> Self {
        Self { captures: [Some(point), None, None], ..self.step() }
    }

    /// The same turn, taking one more stone. A turn has room for three.
    #[inline]
    #[must_use]
    pub fn also_capturing(mut self, point: Point) -> Self {
        self.captures[self.captures().count().min(MOST_CAPTURES - 1)] = Some(point);
        self
    }

    /// Whether it has no room for another capture.
    pub fn is_full(self) -> bool {
        self.is_take || self.captures().count() == MOST_CAPTURES
    }

    /// The placement or move alone.
    #[inline]
    #[must_use]
    pub const fn step(self) -> Self {
        Self::new(self.from, self.to)
    }

    /// Whether it takes a stone from the board.
    #[inline]
    pub const fn has_capture(self) -> bool {
        self.first_capture().is_some()
    }

    /// The first of [`Self::captures`]. Only under `double-capture` are there more.
    #[inline]
    pub const fn first_capture(self) -> Option<Point> {
        self.captures[0]
    }

    /// The stones that it takes from the board, in the order in which they are taken.
    #[inline]
    pub fn captures(self) -> impl Iterator<Item = Point> {
        self.captures.into_iter().flatten()
    }

    /// [`Self::captures`] as a set.
    #[inline]
    pub fn captured(self) -> PointSet {
        self.captures().collect()
    }

    /// Whether the two differ at most in the order of their captures.
    pub fn is_like(self, other: Self) -> bool {
        self.step() == other.step() && self.captured() == other.captured()
    }

    /// Whether no earlier position can recur after it. Such a turn restarts the move limit.
    #[inline]
    pub const fn is_irreversible(self) -> bool {
        self.from.is_none() || self.has_capture()
    }

    /// The points that it names, in the order in which they are written and clicked.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let to = (!self.is_take).then_some(self.to);
        self.from.into_iter().chain(to).chain(self.captures())
    }

    /// The same turn with each point replaced by its image.
    #[inline]
    pub(crate) fn mapped(self, image: impl Fn(Point) -> Point) -> Self {
        let captures = self.captures.map(|stone| stone.map(&image));
        Self { from: self.from.map(&image), to: image(self.to), captures, ..self }
    }
}

const POINT_BITS: usize = 5;

/// A turn as one number, which a search stores and compares at less cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedTurn(
    /// From the lowest bit: five each for `to`, `from` and the captures, and one for a take.
    NonZeroU32,
);

impl From<Turn> for PackedTurn {
    #[inline(always)]
    fn from(Turn { from, to, captures: [first, second, third], is_take }: Turn) -> Self {
        let at = |place: usize, point| u32::from(Point::code(point)) << (place * POINT_BITS);
        let captures = at(2, first) | at(3, second) | at(4, third);
        Self(
            NonZeroU32::from(to.0)
                | at(1, from)
                | captures
                | u32::from(is_take) << (5 * POINT_BITS),
        )
    }
}

impl From<PackedTurn> for Turn {
    #[inline(always)]
    fn from(packed: PackedTurn) -> Self {
        let bits = packed.0.get();
        let point = |place: usize| Point::from_code((bits >> (place * POINT_BITS)) as u8 & 31);
        Self {
            to: Point::from_bit(bits - 1),
            from: point(1),
            captures: [point(2), point(3), point(4)],
            is_take: bits >> (5 * POINT_BITS) != 0,
        }
    }
}

/// A turn as it is serialised. The engine's bench signature is a checksum of this form.
#[derive(Serialize, Deserialize)]
struct Serialised {
    from: Option<Point>,
    to: Point,
    /// One less than the packed bits above `from`, so that a single capture is written as its point is.
    capture: Option<u16>,
}

impl From<Turn> for Serialised {
    fn from(turn: Turn) -> Self {
        let bits = (PackedTurn::from(turn).0.get() >> (2 * POINT_BITS)) as u16;
        Self { from: turn.from, to: turn.to, capture: bits.checked_sub(1) }
    }
}

impl TryFrom<Serialised> for Turn {
    type Error = &'static str;

    fn try_from(Serialised { from, to, capture }: Serialised) -> Result<Self, Self::Error> {
        let step = Self::new(from, to);
        let above = capture.map_or(0, |number| u32::from(number) + 1) << (2 * POINT_BITS);
        let packed = PackedTurn(PackedTurn::from(step).0 | above);
        // Building it anew leaves out a stone that is off every board, or follows a gap.
        let read = Self::from(packed);
        let stones = read.captures().filter_map(|stone| Point::new(stone.index()));
        let turn =
            if read.is_take { Self::take(to) } else { stones.fold(step, Self::also_capturing) };
        if packed == turn.into() { Ok(turn) } else { Err("no such capture") }
    }
}
