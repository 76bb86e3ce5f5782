//! Boards as data. Everything about a board follows from the list of its drawn lines.

use crate::{MAX_POINTS, Point, PointSet};

/// The mills of the board that has most.
pub const MAX_MILLS: usize = 20;
const MAX_PATHS: usize = 40;
const MAX_MILLS_AT_A_POINT: usize = 4;
/// Pads a point's list of mills: no set of stones contains it.
const NO_PAIR: u32 = 1 << 31;

const THREE_SQUARES: &str = "a7d7g7 b6d6f6 c5d5e5 a4b4c4 e4f4g4 c3d3e3 b2d2f2 a1d1g1 \
                             a7a4a1 b6b4b2 c5c4c3 d7d6d5 d3d2d1 e5e4e3 f6f4f2 g7g4g1";
const CORNER_DIAGONALS: &str = "a7b6c5 g7f6e5 c3b2a1 e3f2g1";
const TWO_SQUARES: &str = "a5c5e5 b4c4d4 b2c2d2 a1c1e1 a5a3a1 b4b3b2 d4d3d2 e5e3e1 \
                           c5c4 a3b3 d3e3 c2c1";
const GRID: &str = "a3b3c3 a2b2c2 a1b1c1 a3a2a1 b3b2b1 c3c2c1";
const GRID_DIAGONALS: &str = "a3b2c1 c3b2a1";

pub(crate) static NINE: Board = Board::from_lines(7, &[THREE_SQUARES]);
pub(crate) static TWELVE: Board = Board::from_lines(7, &[THREE_SQUARES, CORNER_DIAGONALS]);
pub(crate) static SIX: Board = Board::from_lines(5, &[TWO_SQUARES]);
pub(crate) static THREE: Board = Board::from_lines(3, &[GRID]);
pub(crate) static THREE_DIAGONALS: Board = Board::from_lines(3, &[GRID, GRID_DIAGONALS]);

/// The points of a board and the lines that join them.
///
/// ```
/// // a7-------d7-------g7
/// // |  b6----d6----f6  |
/// let board = dokuz_tas_rules::Variant::Nine.board();
/// let d7 = board.point("d7").unwrap();
/// let names: Vec<&str> = board.neighbours(d7).iter().map(|p| board.name(p)).collect();
/// assert_eq!(names, ["a7", "g7", "d6"]);
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    points: PointSet,
    names: [[u8; 2]; 32],
    neighbours: [PointSet; 32],
    /// For each point, the other two points of each mill through it.
    pairs: [[u32; MAX_MILLS_AT_A_POINT]; 32],
    /// Padded with empty sets, so that loops over it have a fixed length and vectorise.
    mills: [PointSet; MAX_MILLS],
    mill_count: usize,
    paths: [[Point; 2]; MAX_PATHS],
    path_count: usize,
}

impl Board {
    /// The number of files, and of ranks.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every point of the board.
    #[inline]
    pub const fn points(&self) -> PointSet {
        self.points
    }

    /// A name such as `d6`.
    pub fn name(&self, point: Point) -> &str {
        str::from_utf8(&self.names[point.index()]).unwrap_or("??")
    }

    /// The point of a name such as `d6`.
    pub fn point(&self, name: &str) -> Option<Point> {
        self.points.iter().find(|point| self.names[point.index()] == name.as_bytes())
    }

    /// The column and row of a point, counted from 0 at the top left.
    pub const fn coordinates(&self, point: Point) -> (u8, u8) {
        let [file, rank] = self.names[point.index()];
        (file.wrapping_sub(b'a'), (b'0' + self.size).wrapping_sub(rank))
    }

    /// The point with these [`Self::coordinates`], if one is there.
    pub fn point_at(&self, column: u8, row: u8) -> Option<Point> {
        self.points.iter().find(|&point| self.coordinates(point) == (column, row))
    }

    /// The points of one row, counted from 0 at the top.
    pub fn row(&self, row: u8) -> PointSet {
        self.points.iter().filter(|&point| self.coordinates(point).1 == row).collect()
    }

    /// The points that a stone can slide to.
    #[inline]
    pub const fn neighbours(&self, point: Point) -> PointSet {
        self.neighbours[point.index()]
    }

    /// Each pair of neighbouring points, once.
    pub fn paths(&self) -> &[[Point; 2]] {
        &self.paths[..self.path_count]
    }

    /// Each line of three points.
    #[inline]
    pub fn mills(&self) -> &[PointSet] {
        &self.mills[..self.mill_count]
    }

    /// Whether a stone that arrives on `point` forms a mill with two of `stones`.
    #[inline]
    pub fn closes_mill(&self, stones: PointSet, point: Point) -> bool {
        let pairs = &self.pairs[point.index()];
        pairs.iter().fold(false, |closes, pair| closes | (pair & !stones.bits() == 0))
    }

    /// Those of `stones` that stand in a mill.
    #[inline]
    pub fn stones_in_mills(&self, stones: PointSet) -> PointSet {
        self.mills.iter().fold(PointSet::EMPTY, |found, &mill| {
            found | if stones.contains_all(mill) { mill } else { PointSet::EMPTY }
        })
    }

    /// The lines that lie wholly in `points`. Bit `n` stands for line `n` of [`Self::mills`].
    #[inline]
    pub fn lines_within(&self, points: PointSet) -> u32 {
        let lines = (0..MAX_MILLS).map(|n| u32::from(points.contains_all(self.mills[n])) << n);
        lines.fold(0, |found, line| found | line) & ((1 << self.mill_count) - 1)
    }

    /// The points, empty or not, that two of `stones` lack to be a mill.
    #[inline]
    pub fn mill_gaps(&self, stones: PointSet) -> PointSet {
        PointSet::from_bits(self.mills.iter().fold(0, |gaps, &mill| {
            let missing = (mill - stones).bits();
            gaps | if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
        }))
    }

    /// Those of `stones` that a mill may take: the ones outside mills, or all if there are none.
    #[inline]
    pub fn capturable(&self, stones: PointSet) -> PointSet {
        let loose = stones - self.stones_in_mills(stones);
        if loose.is_empty() { stones } else { loose }
    }

    /// `groups` hold lines between spaces, and a line is its points' names in order.
    const fn from_lines(size: u8, groups: &[&str]) -> Self {
        let mut board = Self {
            size,
            points: PointSet::EMPTY,
            names: [*b"??"; 32],
            neighbours: [PointSet::EMPTY; 32],
            pairs: [[NO_PAIR; MAX_MILLS_AT_A_POINT]; 32],
            mills: [PointSet::EMPTY; MAX_MILLS],
            mill_count: 0,
            paths: [[Point::new(0).unwrap(); 2]; MAX_PATHS],
            path_count: 0,
        };
        board.name_points(groups[0].as_bytes());
        let mut group = 0;
        while group < groups.len() {
            board.draw_lines(groups[group].as_bytes());
            group += 1;
        }
        board
    }

    const fn name_points(&mut self, lines: &[u8]) {
        let (mut cell, mut count) = (0, 0);
        while cell < self.size * self.size {
            let name = [b'a' + cell % self.size, b'0' + self.size - cell / self.size];
            let mut at = 1;
            while at < lines.len() && !(lines[at - 1] == name[0] && lines[at] == name[1]) {
                at += 1;
            }
            if at < lines.len() {
                self.names[count] = name;
                count += 1;
            }
            cell += 1;
        }
        assert!(count <= MAX_POINTS);
        self.points = PointSet::from_bits((1 << count) - 1);
    }

    const fn draw_lines(&mut self, lines: &[u8]) {
        let (mut at, mut line, mut previous) = (0, 0_u32, None);
        while at < lines.len() {
            if lines[at] == b' ' {
                (at, line, previous) = (at + 1, 0, None);
                continue;
            }
            let mut index = 0;
            while !(self.names[index][0] == lines[at] && self.names[index][1] == lines[at + 1]) {
                index += 1;
            }
            let point = Point::new(index).unwrap();
            if let Some(previous) = previous {
                self.add_path(previous, point);
            }
            (at, line, previous) = (at + 2, line | 1 << index, Some(point));
            if line.count_ones() == 3 {
                self.add_mill(line);
            }
        }
    }

    const fn add_path(&mut self, a: Point, b: Point) {
        self.paths[self.path_count] = [a, b];
        self.path_count += 1;
        let (a, b) = (a.index(), b.index());
        self.neighbours[a] = PointSet::from_bits(self.neighbours[a].bits() | 1 << b);
        self.neighbours[b] = PointSet::from_bits(self.neighbours[b].bits() | 1 << a);
    }

    const fn add_mill(&mut self, mill: u32) {
        self.mills[self.mill_count] = PointSet::from_bits(mill);
        self.mill_count += 1;
        let mut rest = mill;
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            let mut slot = 0;
            while self.pairs[index][slot] != NO_PAIR {
                slot += 1;
            }
            self.pairs[index][slot] = mill & !(1 << index);
            rest &= rest - 1;
        }
    }
}
