//! Lines and paths seen all at once, so that threats and mobility cost a few bit operations.
//!
//! A *slot* is one point of one mill line. The first, second and third slots of all lines lie in
//! three groups of bits, so a rotation by one group brings each slot the state of a partner.
//!
//! Lines and paths come from the board. The test in `ordering` ties the turns and threats to `rules`.

use std::ops::BitOr;
use std::sync::OnceLock;

use rules::{Board, MAX_MILLS, Phase, Point, PointSet, Position, Turn, Variant};

const GROUP: usize = MAX_MILLS;
const ALL_SLOTS: u64 = (1 << (3 * GROUP)) - 1;

/// Moves each slot's bit to the next slot of its line.
#[inline]
const fn rotated(slots: u64) -> u64 {
    (slots << GROUP | slots >> (2 * GROUP)) & ALL_SLOTS
}

/// The slots whose two partners are both in `slots`.
#[inline]
const fn between(slots: u64) -> u64 {
    let once = rotated(slots);
    once & rotated(once)
}

/// The slots that share a line with one of `slots`.
#[inline]
const fn partners(slots: u64) -> u64 {
    let once = rotated(slots);
    once | rotated(once)
}

/// A set of points, spread over slots and paths.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Spread {
    slots: u64,
    /// The slots that one of the points is next to, from outside the slot's line.
    feeds: u64,
    /// The paths that start at one of the points, and those that end at one.
    starts: u64,
    ends: u64,
}

impl BitOr for Spread {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            slots: self.slots | other.slots,
            feeds: self.feeds | other.feeds,
            starts: self.starts | other.starts,
            ends: self.ends | other.ends,
        }
    }
}

/// Lookup tables for one board.
pub struct Geometry {
    by_byte: [[Spread; 256]; 3],
    whole: Spread,
    slots_of_point: [u64; 32],
    point_of_slot: [PointSet; 64],
}

impl Geometry {
    pub fn of(variant: Variant) -> &'static Self {
        static TABLES: [OnceLock<Box<Geometry>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; Variant::ALL.len()];
        TABLES[variant as usize].get_or_init(|| Self::new(variant.board()))
    }

    fn new(board: &Board) -> Box<Self> {
        let mut geometry = Box::new(Self {
            by_byte: [[Spread::default(); 256]; 3],
            whole: Spread::default(),
            slots_of_point: [0; 32],
            point_of_slot: [PointSet::EMPTY; 64],
        });
        let mut by_point = [Spread::default(); 32];
        for (line, &mill) in board.mills().iter().enumerate() {
            for (group, point) in mill.iter().enumerate() {
                let slot = group * GROUP + line;
                geometry.point_of_slot[slot] = point.set();
                by_point[point.index()].slots |= 1 << slot;
                for feeder in board.neighbours(point) - mill {
                    by_point[feeder.index()].feeds |= 1 << slot;
                }
            }
        }
        for (path, [start, end]) in board.paths().iter().enumerate() {
            by_point[start.index()].starts |= 1 << path;
            by_point[end.index()].ends |= 1 << path;
        }
        for (byte, spreads) in geometry.by_byte.iter_mut().enumerate() {
            for bits in 1..256_usize {
                let lowest = 8 * byte + bits.trailing_zeros() as usize;
                spreads[bits] = spreads[bits & (bits - 1)] | by_point[lowest];
            }
        }
        geometry.slots_of_point = by_point.map(|spread| spread.slots);
        geometry.whole = geometry.spread(board.points());
        geometry
    }

    #[inline]
    fn spread(&self, points: PointSet) -> Spread {
        let [low, middle, high, _] = points.bits().to_le_bytes().map(usize::from);
        self.by_byte[0][low] | self.by_byte[1][middle] | self.by_byte[2][high]
    }

    /// Whether a point is one of some slots.
    #[inline]
    pub fn touches(&self, slots: u64, point: Point) -> bool {
        self.slots_of_point[point.index()] & slots != 0
    }

    #[inline]
    pub fn points(&self, mut slots: u64) -> PointSet {
        let mut points = PointSet::EMPTY;
        while slots != 0 {
            points |= self.point_of_slot[slots.trailing_zeros() as usize % 64];
            slots &= slots - 1;
        }
        points
    }

    #[inline(always)]
    pub fn shape(&self, position: &Position) -> Shape {
        let (own, other) = (self.spread(position.own()), self.spread(position.other()));
        let (mut taken, memory) = (own | other, position.memory());
        if !memory.closed().is_empty() {
            taken = taken | self.spread(memory.closed());
        }
        let empty = self.whole.slots ^ taken.slots;
        let camp = |stones: &Spread, side| {
            let spent = u64::from(memory.spent_lines(side));
            let lacking = between(stones.slots) & !(spent | partners(spent));
            let reach = if position.phase(side) == Phase::Moving { stones.feeds } else { !0 };
            Camp {
                slots: stones.slots,
                lacking,
                threats: lacking & empty & reach,
                slides: (stones.starts & !taken.ends) | (stones.ends & !taken.starts),
            }
        };
        let mover = position.side_to_move();
        Shape { own: camp(&own, mover), other: camp(&other, mover.opponent()), empty }
    }
}

/// The patterns of one side.
#[derive(Clone, Copy)]
pub struct Camp {
    /// The slots that it holds.
    pub slots: u64,
    /// The slots whose partners it holds both, on lines that it has not spent.
    pub lacking: u64,
    /// The slots on which it can close a mill in one turn.
    pub threats: u64,
    /// The paths along which it can slide.
    pub slides: u64,
}

impl Camp {
    /// The slots of its closed mills.
    #[inline]
    pub fn mills(&self) -> u64 {
        self.lacking & self.slots
    }

    /// The slots of the stones that make its threats.
    #[inline]
    pub fn threatening(&self) -> u64 {
        partners(self.threats)
    }
}

/// The patterns of a position. "Own" is the player to move.
#[derive(Clone, Copy)]
pub struct Shape {
    pub own: Camp,
    pub other: Camp,
    pub empty: u64,
}

impl Shape {
    /// The mover's placements and moves, without captures. Slides come from one flat loop, which
    /// the processor predicts far better than a loop for each stone.
    #[inline(always)]
    pub fn for_each_step(&self, position: &Position, mut visit: impl FnMut(Turn)) {
        for to in position.placements() {
            visit(Turn::place(to));
        }
        if !position.may_move() {
            return;
        }
        if position.flies(position.side_to_move()) {
            for from in position.own() {
                for to in position.destinations(from) {
                    visit(Turn::slide(from, to));
                }
            }
            return;
        }
        let mut slides = self.own.slides;
        while slides != 0 {
            let [a, b] = position.board().paths()[slides.trailing_zeros() as usize];
            let slide =
                if position.own().contains(a) { Turn::slide(a, b) } else { Turn::slide(b, a) };
            if Some(slide) != position.memory().forbidden(position.side_to_move()) {
                visit(slide);
            }
            slides &= slides - 1;
        }
    }

    /// The slots on which a stone of `camp` would make two in a line whose third is empty.
    #[inline]
    pub fn pairings(&self, camp: &Camp) -> u64 {
        partners(camp.slots) & partners(self.empty)
    }

    /// The slots of the stones of `camp` that share a line with an own stone and an empty point.
    #[inline]
    pub fn paired(&self, camp: &Camp) -> u64 {
        partners(camp.lacking & self.empty)
    }
}
