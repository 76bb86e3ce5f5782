//! A stage on disk: only the slots of real positions, by row, then by size, then by rank.

use std::ops::RangeInclusive;

use anyhow::Result;
use engine::tables::index::{Rows, binomial, rank};
use rayon::prelude::*;
use rules::{MAX_POINTS, PointSet};

use super::scope::{Hands, Scope, Stage};
use super::sealed::Folder;
use super::table::Table;
use super::truth::{self, OF_SIZE};

/// Where each position of a stage lies. A slot is a bit of a table or a byte of its distances.
pub struct Layout {
    pub layers: Vec<LayerLayout>,
}

pub struct LayerLayout {
    pub stones: u32,
    pub rows: &'static Rows,
    /// The sizes of the other side's set.
    pub sizes: RangeInclusive<u32>,
    pub first_slot: usize,
    /// A multiple of 64, so that rows share no word.
    pub row_slots: usize,
    /// Where each size begins within a row.
    pub starts: [usize; MAX_POINTS + 1],
}

impl Layout {
    pub fn new(scope: Scope, hands: Hands) -> Self {
        let mut first_slot = 0;
        let layer = |stones| {
            let (rows, counts) = (Rows::of(scope.variant, stones), scope.counts(hands.other));
            // A beaten side is kept too, since the turn that takes its stone looks it up.
            let sizes = counts.start().saturating_sub(1)..=*counts.end();
            let (mut starts, mut slots) = ([0; MAX_POINTS + 1], 0_usize);
            for size in sizes.clone() {
                starts[size as usize] = slots;
                slots += binomial(scope.points() - stones, size) as usize;
            }
            let row_slots = slots.next_multiple_of(64);
            let layer = LayerLayout { stones, rows, sizes, first_slot, row_slots, starts };
            first_slot += row_slots * rows.sets().len();
            layer
        };
        Self { layers: scope.counts(hands.owner).map(layer).collect() }
    }

    /// The slot of two sets, of which the owner's is a least image.
    #[inline]
    pub fn slot(&self, owner: PointSet, other: PointSet) -> Option<usize> {
        let layer = self.layers.get(owner.len().checked_sub(self.layers[0].stones)? as usize)?;
        let start = layer.first_slot + layer.rows.row(owner) * layer.row_slots;
        let within = layer.starts[other.len() as usize] + rank(other, owner) as usize;
        layer.sizes.contains(&other.len()).then_some(start + within)
    }
}

impl LayerLayout {
    /// Visits the runs of a row's truth table that lie together on disk: word, bits, first slot.
    #[inline]
    fn for_each_run(&self, words: usize, mut visit: impl FnMut(usize, u64, usize)) {
        let mut next = self.starts;
        for word in 0..words {
            for (&mask, size) in OF_SIZE.iter().zip(word.count_ones()..=*self.sizes.end()) {
                if size >= *self.sizes.start() {
                    visit(word, mask, next[size as usize]);
                    next[size as usize] += mask.count_ones() as usize;
                }
            }
        }
    }

    /// The slot within a row of every subset of its variables that has one.
    pub fn slots_of_subsets(&self, variables: u32) -> Vec<u32> {
        let slot = |subset: u32| {
            let start = self.starts[subset.count_ones() as usize] as u32;
            start + rank(PointSet::from_bits(subset), PointSet::EMPTY)
        };
        (0..1 << variables).map(slot).collect()
    }

    fn pack(&self, row: &[u64], packed: &mut [u64]) {
        self.for_each_run(row.len(), |word, mask, slot| {
            let run = u128::from(truth::squeeze(row[word], mask)) << (slot % 64);
            packed[slot / 64] |= run as u64;
            if let Some(next) = packed.get_mut(slot / 64 + 1) {
                *next |= (run >> 64) as u64;
            }
        });
        packed.iter_mut().for_each(|word| *word = word.to_le());
    }

    fn unpack(&self, packed: &[u8], row: &mut [u64]) {
        let words = packed.as_chunks().0;
        let word_at = |index| u128::from(words.get(index).map_or(0, |&w| u64::from_le_bytes(w)));
        self.for_each_run(row.len(), |word, mask, slot| {
            let run = (word_at(slot / 64) | word_at(slot / 64 + 1) << 64) >> (slot % 64);
            row[word] |= truth::spread(run as u64, mask);
        });
    }
}

pub fn save(folder: &Folder, stage: Stage, table: &Table) -> Result<()> {
    let layout = Layout::new(folder.scope, stage.hands);
    folder.write(&stage.file_name(), |file| {
        for (layer, places) in table.layers.iter().zip(&layout.layers) {
            let mut packed = vec![0_u64; layer.changed.len() * places.row_slots / 64];
            let rows = layer.bits.par_chunks(layer.row_words());
            rows.zip(packed.par_chunks_mut(places.row_slots / 64))
                .for_each(|(row, packed)| places.pack(row, packed));
            file.write_all(bytemuck::cast_slice(&packed))?;
        }
        Ok(())
    })
}

pub fn load(folder: &Folder, stage: Stage) -> Result<Table> {
    let (layout, file) = (Layout::new(folder.scope, stage.hands), folder.read(&stage.file_name())?);
    let mut table = Table::new(folder.scope, stage);
    for (layer, places) in table.layers.iter_mut().zip(&layout.layers) {
        let (row_bytes, row_words) = (places.row_slots / 8, layer.row_words());
        let packed = file.bytes(places.first_slot / 8, layer.changed.len() * row_bytes)?;
        let rows = layer.bits.par_chunks_mut(row_words);
        rows.zip(packed.par_chunks(row_bytes)).for_each(|(row, packed)| places.unpack(packed, row));
    }
    Ok(table)
}
