//! A stage in memory: for each row, a truth table over the other side's stones.

use std::collections::BTreeMap;

use engine::tables::index::Rows;
use rules::{Board, Point, PointSet};

use super::scope::{Scope, Stage};
use super::truth::{self, Holds};

pub type Tables = BTreeMap<Stage, Table>;

pub struct Table {
    /// By the number of the owner's stones, rising.
    pub layers: Vec<Layer>,
}

/// The rows in which the owner has one number of stones.
pub struct Layer {
    pub stones: u32,
    pub rows: &'static Rows,
    pub variables: u32,
    pub bits: Vec<u64>,
    /// Whether each row gained bits in the table's last step.
    pub changed: Vec<bool>,
}

impl Table {
    /// All false, and every row marked as changed.
    pub fn new(scope: Scope, stage: Stage) -> Self {
        let layer = |stones| {
            let (rows, variables) = (Rows::of(scope.variant, stones), scope.points() - stones);
            let count = rows.sets().len();
            let bits = vec![0; count * truth::words(variables)];
            Layer { stones, rows, variables, bits, changed: vec![true; count] }
        };
        Self { layers: scope.counts(stage.hands.owner).map(layer).collect() }
    }

    /// The bits of a least image, and whether they changed.
    pub fn row(&self, set: PointSet) -> (&[u64], bool) {
        let layer = &self.layers[(set.len() - self.layers[0].stones) as usize];
        let (row, words) = (layer.rows.row(set), layer.row_words());
        (&layer.bits[row * words..][..words], layer.changed[row])
    }
}

impl Layer {
    pub fn row_words(&self) -> usize {
        truth::words(self.variables)
    }
}

/// The points that a row leaves free. They are its variables, in reading order.
#[derive(Clone, Copy)]
pub struct Frame {
    pub board: &'static Board,
    pub free: PointSet,
}

impl Frame {
    pub fn new(board: &'static Board, row: PointSet) -> Self {
        Self { board, free: board.points() - row }
    }

    pub fn words(self) -> usize {
        truth::words(self.free.len())
    }

    pub fn variable(self, point: Point) -> u32 {
        (self.free.bits() & (point.set().bits() - 1)).count_ones()
    }

    pub fn subset(self, set: PointSet) -> u32 {
        truth::squeeze(set.bits().into(), self.free.bits().into()) as u32
    }

    pub fn set(self, subset: u32) -> PointSet {
        PointSet::from_bits(truth::spread(subset.into(), self.free.bits().into()) as u32)
    }

    /// A truth table for each mill that the other side can have.
    pub fn mills(self, through: PointSet) -> impl Iterator<Item = Holds> {
        let possible =
            move |mill: &&PointSet| self.free.contains_all(**mill) && mill.contains_all(through);
        self.board.mills().iter().filter(possible).map(move |&mill| Holds::all(self.subset(mill)))
    }

    /// The truth table of "the other side has a mill through this point", word by word.
    #[inline]
    pub fn in_mill(self, point: Point) -> impl Fn(usize) -> u64 {
        let mut mills = self.mills(point.set());
        let mills: [Holds; 4] = std::array::from_fn(|_| mills.next().unwrap_or(Holds::NEVER));
        move |index| mills.iter().fold(0, |word, mill| word | mill.word(index))
    }
}
