//! The blocks that have been supplied, and the rows that have been decoded. Both are evicted.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use rules::{PointSet, Position, Symmetries, Variant};

use super::coverage::is_admitted;
use super::format::{self, Block, PackFile, Place, Root};
use super::{Mixer, Model, Row};
use crate::Solved;
use crate::data::{DataError, DataFile};
use crate::evaluator::Net;
use crate::tables::index::{least_image, rank};
use crate::tables::plan::Subspace;

/// Of all games together, as their files count them. They take about half as much again in memory.
const KEPT_BYTES: usize = 22_000_000;
const DECODED_BYTES: usize = 8 << 20;

/// Each method that takes a net wants the evaluator of the game in question.
#[derive(Default)]
pub struct Packs {
    indexes: [Option<Index>; Variant::ALL.len()],
    blocks: BTreeMap<(Variant, u32), Block>,
    /// The blocks with their sizes, the oldest first.
    arrivals: VecDeque<((Variant, u32), usize)>,
    decoded: Mutex<Decoded>,
}

/// What a root says.
struct Index {
    mixer: Mixer,
    edition: u32,
    /// Of each block, with its number of rows.
    places: Vec<(Place, u16)>,
}

#[derive(Default)]
struct Decoded {
    rows: BTreeMap<(Variant, Place), Vec<u64>>,
    bytes: usize,
}

/// Where a position is stored.
struct Address {
    block: u32,
    place: Place,
    row: Row,
    other: PointSet,
}

impl Packs {
    /// The file that tells whether a position is lost, unless it is at hand or there is none.
    /// The root comes first, and names the others.
    pub fn lacking(&self, position: &Position) -> Option<DataFile> {
        let game = Solved::of(position.rules())?;
        if self.index(game.variant).is_none() {
            return Some(PackFile::root(game).file());
        }
        let Address { block, .. } = self.address(position)?;
        let is_here = self.blocks.contains_key(&(game.variant, block));
        (!is_here).then(|| PackFile::block(game, block).file())
    }

    /// A refused file changes nothing.
    pub fn supply(&mut self, file: PackFile, bytes: &[u8], net: &Net) -> Result<(), DataError> {
        let variant = file.game.variant;
        let Some(number) = file.block else {
            let index = Index::new(variant, &format::read(&file.file(), bytes)?, net);
            self.indexes[variant as usize] = Some(index.ok_or(DataError::Contents)?);
            // They were checked against the root before.
            self.blocks.retain(|&(of, _), _| of != variant);
            self.arrivals.retain(|&((of, _), _)| of != variant);
            self.decoded = Mutex::default();
            return Ok(());
        };
        let index = self.index(variant).ok_or(DataError::Foreign)?;
        let &(place, rows) = index.places.get(number as usize).ok_or(DataError::Foreign)?;
        let block: Block = format::read(&file.file(), bytes)?;
        if (block.edition, block.place, block.rows.len()) != (index.edition, place, rows.into()) {
            return Err(DataError::Contents);
        }
        if self.blocks.insert((variant, number), block).is_none() {
            self.arrivals.push_back(((variant, number), bytes.len()));
        }
        Ok(())
    }

    /// Drops the oldest blocks. Call it between tasks, or one might wait for what it has just lost.
    pub fn make_room(&mut self) {
        let mut bytes: usize = self.arrivals.iter().map(|(_, size)| size).sum();
        while bytes > KEPT_BYTES
            && let Some((oldest, size)) = self.arrivals.pop_front()
        {
            self.blocks.remove(&oldest);
            bytes -= size;
        }
    }

    /// Whether the mover loses, if a block at hand says. The first look into a row decodes it.
    pub fn is_lost(&self, position: &Position, net: &Net) -> Option<bool> {
        let (variant, Address { block, place, row, other }) =
            (position.variant(), self.address(position)?);
        let (block, mixer) = (self.blocks.get(&(variant, block))?, &self.index(variant)?.mixer);
        let mut decoded = self.decoded.lock().unwrap_or_else(PoisonError::into_inner);
        if !decoded.rows.contains_key(&(variant, place)) {
            let bytes = &block.rows[(place.row - block.place.row) as usize];
            decoded.keep((variant, place), Model { net, mixer }.decode(row, bytes));
        }
        let slot = rank(other, row.mover) as usize;
        Some(decoded.rows[&(variant, place)][slot / 64] >> (slot % 64) & 1 == 1)
    }

    /// Decodes every row of a game that is at hand. Gives their slots, and their losses.
    pub fn bench(&self, variant: Variant, net: &Net) -> [u64; 2] {
        let (mut slots, mut losses) = (0, 0);
        let Some(Index { mixer, .. }) = self.index(variant) else { return [0, 0] };
        for (_, Block { place, rows, .. }) in self.blocks.iter().filter(|(key, _)| key.0 == variant)
        {
            let subspace = Subspace { variant, hands: place.hands, stones: place.stones };
            for (&mover, bytes) in subspace.rows().sets().iter().skip(place.row as usize).zip(rows)
            {
                let bits = Model { net, mixer }.decode(Row { subspace, mover }, bytes);
                losses += bits.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                slots += u64::from(subspace.row_slots());
            }
        }
        [slots, losses]
    }

    fn index(&self, variant: Variant) -> Option<&Index> {
        self.indexes[variant as usize].as_ref()
    }

    fn address(&self, position: &Position) -> Option<Address> {
        let index = self.index(position.variant()).filter(|_| position.is_plain())?;
        let (subspace, symmetries) = (Subspace::of(position), Symmetries::of(position.variant()));
        let (mover, symmetry) = least_image(symmetries, position.own());
        let other = symmetries.set(symmetry, position.other());
        let place = Place::new(subspace, subspace.rows().row(mover));
        let block = index.places.partition_point(|&(first, _)| first <= place).checked_sub(1)?;
        let (first, rows) = index.places[block];
        let is_held = first == Place { row: first.row, ..place }
            && (first.row..first.row + u32::from(rows)).contains(&place.row)
            && is_admitted(position);
        is_held.then_some(Address {
            block: block as u32,
            place,
            row: Row { subspace, mover },
            other,
        })
    }
}

impl Index {
    fn new(variant: Variant, root: &Root, net: &Net) -> Option<Self> {
        let (mixer, mut places) = (Mixer::read(&root.weights)?, Vec::new());
        for (mut place, blocks) in root.sections.iter().map(|(place, blocks)| (*place, blocks)) {
            // The fewest stones that a game has on the board after the book.
            let fits = |side: usize| {
                let total = place.hands[side].checked_add(place.stones[side]);
                place.stones[side] >= [1, 2][side]
                    && total.is_some_and(|total| total <= variant.rules().stones)
            };
            (fits(0) && fits(1)).then_some(())?;
            for &rows in blocks {
                places.push((place, rows));
                place.row = place.row.checked_add(rows.into())?;
            }
        }
        // With another evaluator, or other arithmetic, the rows would decode to wrong values.
        let is_alike = Model { net, mixer: &mixer }.fingerprint(variant) == root.edition;
        is_alike.then_some(Self { mixer, edition: root.edition, places })
    }
}

impl Decoded {
    fn keep(&mut self, place: (Variant, Place), bits: Vec<u64>) {
        if self.bytes > DECODED_BYTES {
            *self = Self::default();
        }
        self.bytes += size_of_val(&bits[..]);
        self.rows.insert(place, bits);
    }
}
