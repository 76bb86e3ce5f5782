//! The blocks that have been supplied, and the rows that have been decoded. Both are evicted.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use rules::{PointSet, Position, Symmetries};

use super::coverage::{Admission, VARIANT};
use super::format::{self, Block, Place, Root, block_file, root_file};
use super::{Mixer, Model, Row};
use crate::data::{DataError, DataFile};
use crate::evaluator::Net;
use crate::tables::index::{least_image, rank};
use crate::tables::plan::Subspace;

/// About 30 MB in memory.
const KEPT_BLOCKS: usize = 1000;
const DECODED_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Pack {
    index: Option<Index>,
    blocks: BTreeMap<u32, Block>,
    /// The blocks' numbers, the oldest first.
    arrivals: VecDeque<u32>,
    decoded: Mutex<Decoded>,
}

/// What the root says.
struct Index {
    mixer: Mixer,
    edition: u32,
    /// Of each block, with its number of rows.
    places: Vec<(Place, u16)>,
}

#[derive(Default)]
struct Decoded {
    rows: BTreeMap<Place, Vec<u64>>,
    bytes: usize,
}

/// Where a position is stored.
struct Address {
    block: u32,
    place: Place,
    row: Row,
    other: PointSet,
}

impl Pack {
    /// The file that tells whether a position is lost, unless it is at hand or there is none.
    /// The root comes first, and names the others.
    pub fn lacking(&self, position: &Position) -> Option<DataFile> {
        if self.index.is_none() {
            return Some(root_file());
        }
        let Address { block, .. } = self.address(position)?;
        (!self.blocks.contains_key(&block)).then(|| block_file(block))
    }

    /// A refused file changes nothing. `net` is the evaluator of `nine`.
    pub fn supply(&mut self, file: &DataFile, bytes: &[u8], net: &Net) -> Result<(), DataError> {
        if *file == root_file() {
            let index = Index::new(&format::read(file, bytes)?, net).ok_or(DataError::Contents)?;
            *self = Self { index: Some(index), ..Self::default() };
            return Ok(());
        }
        let (index, number) =
            self.index.as_ref().zip(format::number_of(file)).ok_or(DataError::Foreign)?;
        let &(place, rows) = index.places.get(number as usize).ok_or(DataError::Foreign)?;
        let block: Block = format::read(file, bytes)?;
        if (block.edition, block.place, block.rows.len()) != (index.edition, place, rows.into()) {
            return Err(DataError::Contents);
        }
        if self.blocks.insert(number, block).is_none() {
            self.arrivals.push_back(number);
        }
        Ok(())
    }

    /// Drops the oldest blocks. Call it between tasks, or one might wait for what it has just lost.
    pub fn make_room(&mut self) {
        let surplus = self.arrivals.len().saturating_sub(KEPT_BLOCKS);
        self.arrivals.drain(..surplus).for_each(|number| drop(self.blocks.remove(&number)));
    }

    /// Whether the mover loses, if a block at hand says. The first look into a row decodes it.
    pub fn is_lost(&self, position: &Position, net: &Net) -> Option<bool> {
        let Address { block, place, row, other } = self.address(position)?;
        let (block, mixer) = (self.blocks.get(&block)?, &self.index.as_ref()?.mixer);
        let mut decoded = self.decoded.lock().unwrap_or_else(PoisonError::into_inner);
        if !decoded.rows.contains_key(&place) {
            let bytes = &block.rows[(place.row - block.place.row) as usize];
            decoded.keep(place, Model { net, mixer }.decode(row, bytes));
        }
        let slot = rank(other, row.mover) as usize;
        Some(decoded.rows[&place][slot / 64] >> (slot % 64) & 1 == 1)
    }

    /// Decodes every row at hand. Gives their slots, and their losses.
    pub fn bench(&self, net: &Net) -> [u64; 2] {
        let (mut slots, mut losses) = (0, 0);
        let Some(Index { mixer, .. }) = &self.index else { return [0, 0] };
        for Block { place, rows, .. } in self.blocks.values() {
            let subspace = Subspace { variant: VARIANT, hands: place.hands, stones: place.stones };
            for (&mover, bytes) in subspace.rows().sets().iter().skip(place.row as usize).zip(rows)
            {
                let bits = Model { net, mixer }.decode(Row { subspace, mover }, bytes);
                losses += bits.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                slots += u64::from(subspace.row_slots());
            }
        }
        [slots, losses]
    }

    fn address(&self, position: &Position) -> Option<Address> {
        let index = self.index.as_ref().filter(|_| position.rules() == VARIANT.into())?;
        let (subspace, symmetries) = (Subspace::of(position), Symmetries::of(VARIANT));
        let (mover, symmetry) = least_image(symmetries, position.own());
        let other = symmetries.set(symmetry, position.other());
        let place = Place::new(subspace, subspace.rows().row(mover));
        let block = index.places.partition_point(|&(first, _)| first <= place).checked_sub(1)?;
        let (first, rows) = index.places[block];
        let is_held = first == Place { row: first.row, ..place }
            && (first.row..first.row + u32::from(rows)).contains(&place.row)
            && Admission::new(subspace, mover)?.admits(other);
        is_held.then_some(Address {
            block: block as u32,
            place,
            row: Row { subspace, mover },
            other,
        })
    }
}

impl Index {
    fn new(root: &Root, net: &Net) -> Option<Self> {
        let (mixer, mut places) = (Mixer::read(&root.weights)?, Vec::new());
        for (mut place, blocks) in root.sections.iter().map(|(place, blocks)| (*place, blocks)) {
            // The fewest stones that a game has on the board after the book.
            let fits = |side: usize| {
                let total = place.hands[side].checked_add(place.stones[side]);
                place.stones[side] >= [1, 2][side]
                    && total.is_some_and(|total| total <= VARIANT.rules().stones)
            };
            (fits(0) && fits(1)).then_some(())?;
            for &rows in blocks {
                places.push((place, rows));
                place.row = place.row.checked_add(rows.into())?;
            }
        }
        // With another evaluator, or other arithmetic, the rows would decode to wrong values.
        let is_alike = Model { net, mixer: &mixer }.fingerprint() == root.edition;
        is_alike.then_some(Self { mixer, edition: root.edition, places })
    }
}

impl Decoded {
    fn keep(&mut self, place: Place, bits: Vec<u64>) {
        if self.bytes > DECODED_BYTES {
            *self = Self::default();
        }
        self.bytes += size_of_val(&bits[..]);
        self.rows.insert(place, bits);
    }
}
