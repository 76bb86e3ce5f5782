//! One player's whole move.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Point, PointSet};

/// A point lies on three lines at most where stones are captured.
const MOST_CAPTURES: usize = 3;
const POINT_BITS: usize = 5;
const ONE_POINT: u16 = (1 << POINT_BITS) - 1;
/// Marks a capture that is a turn by itself.
const TAKE: u16 = 1 << (MOST_CAPTURES * POINT_BITS);

/// A placement, slide or flight, with the captures that it earns. On a full board, some house
/// rules make a capture a turn by itself: a [take](Self::take).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// `None` places a stone from the hand.
    pub from: Option<Point>,
    /// Where the stone arrives.
    pub to: Point,
    /// The stone that its mill takes. Under house rules, ask [`Self::captures`] for the stones.
    // The fields were released, so there can be no others. Further captures ride in this one.
    #[serde(with = "whole_capture")]
    pub capture: Option<Point>,
}

impl Turn {
    /// A placement with no capture.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self { from: None, to, capture: None }
    }

    /// A slide or a flight with no capture.
    #[inline]
    pub const fn slide(from: Point, to: Point) -> Self {
        Self { from: Some(from), to, capture: None }
    }

    /// Taking a stone and doing nothing else. Its `to` is the point of that stone.
    pub fn take(stone: Point) -> Self {
        Self { from: None, to: stone, capture: Some(Point(stone.0 | TAKE)) }
    }

    /// Whether it is a [take](Self::take).
    #[inline]
    pub fn is_take(self) -> bool {
        bits(self.capture) & TAKE != 0
    }

    /// The same turn, taking the stone on `point`.
    #[inline]
    pub const fn capturing(self, point: Point) -> Self {
        Self { capture: Some(point), ..self }
    }

    /// The same turn, taking one more stone. A turn has room for three.
    #[inline]
    #[must_use]
    pub fn also_capturing(self, point: Point) -> Self {
        let place = self.captures().count().min(MOST_CAPTURES - 1) * POINT_BITS;
        let earlier = bits(self.capture) & !(ONE_POINT << place);
        Self { capture: point_of(earlier | (point.0.get() & ONE_POINT) << place), ..self }
    }

    /// Whether it has no room for another capture.
    pub fn is_full(self) -> bool {
        self.is_take() || self.captures().count() == MOST_CAPTURES
    }

    /// The placement or move alone.
    #[inline]
    #[must_use]
    pub const fn step(self) -> Self {
        Self { capture: None, ..self }
    }

    /// The stones that it takes from the board, in the order in which they are taken.
    #[inline]
    pub fn captures(self) -> impl Iterator<Item = Point> {
        let all = bits(self.capture);
        (0..MOST_CAPTURES).map_while(move |n| point_of(all >> (n * POINT_BITS) & ONE_POINT))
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
        self.from.is_none() || self.capture.is_some()
    }

    /// The points that it names, in the order in which they are written and clicked.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let to = (!self.is_take()).then_some(self.to);
        self.from.into_iter().chain(to).chain(self.captures())
    }

    /// The same turn with each point replaced by its image.
    #[inline]
    pub(super) fn mapped(self, image: impl Fn(Point) -> Point) -> Self {
        let step = Self { from: self.from.map(&image), to: image(self.to), capture: None };
        match self.is_take() {
            true => Self::take(step.to),
            false => self.captures().map(image).fold(step, Self::also_capturing),
        }
    }

    /// In 26 bits, for the engine's table. No turn is 0.
    #[inline]
    pub fn packed(turn: Option<Self>) -> u32 {
        turn.map_or(0, |turn| {
            u32::from(turn.to.0.get() | bits(turn.from) << POINT_BITS)
                | u32::from(bits(turn.capture)) << (2 * POINT_BITS)
        })
    }

    #[inline]
    #[doc(hidden)]
    pub fn unpacked(packed: u32) -> Option<Self> {
        Some(Self {
            to: point_of(packed as u16 & ONE_POINT)?,
            from: point_of((packed >> POINT_BITS) as u16 & ONE_POINT),
            capture: point_of((packed >> (2 * POINT_BITS)) as u16),
        })
    }
}

#[inline]
fn bits(point: Option<Point>) -> u16 {
    point.map_or(0, |point| point.0.get())
}

#[inline]
fn point_of(bits: u16) -> Option<Point> {
    NonZeroU16::new(bits).map(Point)
}

/// A single capture is written as a [`Point`] is.
mod whole_capture {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{MOST_CAPTURES, ONE_POINT, POINT_BITS, Point, point_of};
    use crate::MAX_POINTS;

    pub fn serialize<S: Serializer>(capture: &Option<Point>, out: S) -> Result<S::Ok, S::Error> {
        capture.map(|capture| capture.0.get() - 1).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Option<Point>, D::Error> {
        let Some(number) = Option::<u16>::deserialize(input)? else { return Ok(None) };
        let all = number.wrapping_add(1);
        let fits = |n: usize| usize::from(all >> (n * POINT_BITS) & ONE_POINT) <= MAX_POINTS;
        let is_valid = all & ONE_POINT != 0 && (0..MOST_CAPTURES).all(fits);
        if is_valid { Ok(point_of(all)) } else { Err(D::Error::custom("no such point")) }
    }
}
