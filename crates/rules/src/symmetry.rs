//! The symmetries of a board: turning it, mirroring it and exchanging its inner and outer squares.

use std::sync::OnceLock;

use crate::{Board, MAX_POINTS, Memory, Point, PointSet, Position, Turn, Variant};

/// The symmetries of the boards that have most.
pub const MAX_SYMMETRIES: usize = 16;

/// One symmetry of a board, by its place in that board's [`Symmetries`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self(0);

    /// Indices wrap around.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self((index % MAX_SYMMETRIES) as u8)
    }

    /// Its number among a board's symmetries.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_SYMMETRIES
    }
}

/// The images of one byte of a set, side by side so that one vector load fetches them all.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Images([u32; MAX_SYMMETRIES]);

/// Lookup tables for one board. A board with eight symmetries lists each twice.
pub struct Symmetries {
    by_byte: Box<[[Images; 256]; 3]>,
    inverses: [Symmetry; MAX_SYMMETRIES],
    count: usize,
}

impl Symmetries {
    /// Built on first use, so that programs without symmetry carry no tables.
    #[inline]
    pub fn of(variant: Variant) -> &'static Self {
        static TABLES: [OnceLock<Symmetries>; Variant::ALL.len()] =
            [const { OnceLock::new() }; Variant::ALL.len()];
        TABLES[variant as usize].get_or_init(|| Self::new(variant.board()))
    }

    /// Each different symmetry once, the identity first.
    pub fn all(&self) -> impl Iterator<Item = Symmetry> + use<> {
        (0..self.count).map(Symmetry::new)
    }

    /// The symmetry that undoes this one.
    #[inline]
    pub fn inverse(&self, symmetry: Symmetry) -> Symmetry {
        self.inverses[symmetry.index()]
    }

    /// The bits of a set under every symmetry.
    #[inline]
    pub fn images(&self, set: PointSet) -> [u32; MAX_SYMMETRIES] {
        let [low, middle, high] = self.rows(set);
        std::array::from_fn(|index| low[index] | middle[index] | high[index])
    }

    /// The image of a set of points.
    #[inline]
    pub fn set(&self, symmetry: Symmetry, set: PointSet) -> PointSet {
        let ([low, middle, high], index) = (self.rows(set), symmetry.index());
        PointSet::from_bits(low[index] | middle[index] | high[index])
    }

    /// The image of a point.
    #[inline]
    pub fn point(&self, symmetry: Symmetry, point: Point) -> Point {
        self.set(symmetry, point.set()).first().unwrap_or(point)
    }

    /// The image of a turn.
    #[inline]
    pub fn turn(&self, symmetry: Symmetry, turn: Turn) -> Turn {
        turn.mapped(|point| self.point(symmetry, point))
    }

    /// The image of a position, which has the same value.
    #[inline]
    pub fn position(&self, symmetry: Symmetry, position: &Position) -> Position {
        let (own, other) = (self.set(symmetry, position.own), self.set(symmetry, position.other));
        let mut memory = position.memory;
        if memory != Memory::EMPTY {
            memory = memory.mapped(position.board(), |set| self.set(symmetry, set));
        }
        Position { own, other, memory, ..*position }
    }

    /// The image of two sets in which the first is least, and then the second.
    /// Of several symmetries that give it, the first is returned.
    #[inline]
    pub fn canonical_pair(&self, first: PointSet, second: PointSet) -> ([PointSet; 2], Symmetry) {
        let (firsts, seconds) = (self.images(first), self.images(second));
        let least_first = firsts.iter().fold(u32::MAX, |least, &image| least.min(image));
        let mut least = u32::MAX;
        for index in 0..MAX_SYMMETRIES {
            let candidate = seconds[index] << 4 | index as u32;
            least = least.min(if firsts[index] == least_first { candidate } else { u32::MAX });
        }
        ([least_first, least >> 4].map(PointSet::from_bits), Symmetry::new(least as usize))
    }

    /// The one position that stands for all images of this one, and the symmetry that gives it.
    #[inline]
    pub fn canonical(&self, position: &Position) -> (Position, Symmetry) {
        if position.memory != Memory::EMPTY {
            let images = self.all().map(|symmetry| (self.position(symmetry, position), symmetry));
            let least = images.min_by_key(|(image, _)| (image.own, image.other, image.memory));
            return least.unwrap_or((*position, Symmetry::IDENTITY));
        }
        let ([own, other], symmetry) = self.canonical_pair(position.own, position.other);
        (Position { own, other, ..*position }, symmetry)
    }

    #[inline]
    fn rows(&self, set: PointSet) -> [&[u32; MAX_SYMMETRIES]; 3] {
        let bytes = set.bits().to_le_bytes();
        std::array::from_fn(|byte| &self.by_byte[byte][usize::from(bytes[byte])].0)
    }

    fn new(board: &Board) -> Self {
        let count = if board.size() > 3 { MAX_SYMMETRIES } else { MAX_SYMMETRIES / 2 };
        let mut maps = [[0; MAX_POINTS]; MAX_SYMMETRIES];
        let mut by_byte = Box::new([[Images([0; MAX_SYMMETRIES]); 256]; 3]);
        for (index, map) in maps.iter_mut().enumerate() {
            for point in board.points() {
                let image = image_of(board, index, point);
                map[point.index()] = image.index();
                let (byte, bit) = (point.index() / 8, point.index() % 8);
                for value in (0..256).filter(|value| value >> bit & 1 == 1) {
                    by_byte[byte][value].0[index] |= image.set().bits();
                }
            }
        }
        let inverses = maps.map(|map| {
            let undoes = |other: &[usize; MAX_POINTS]| {
                board.points().iter().all(|point| other[map[point.index()]] == point.index())
            };
            Symmetry::new(maps.iter().position(undoes).unwrap_or(0))
        });
        Self { by_byte, inverses, count }
    }
}

/// The bits of `index` mirror left to right, top to bottom and diagonally, and exchange squares.
fn image_of(board: &Board, index: usize, point: Point) -> Point {
    let centre = i16::from(board.size() / 2);
    let (column, row) = board.coordinates(point);
    let (mut x, mut y) = (i16::from(column) - centre, i16::from(row) - centre);
    if index & 1 != 0 {
        x = -x;
    }
    if index & 2 != 0 {
        y = -y;
    }
    if index & 4 != 0 {
        (x, y) = (y, x);
    }
    if index & 8 != 0 {
        let square = centre + 1 - x.abs().max(y.abs());
        (x, y) = (x.signum() * square, y.signum() * square);
    }
    board.point_at((x + centre) as u8, (y + centre) as u8).unwrap_or(point)
}
