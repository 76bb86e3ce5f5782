//! Sets of position numbers: as bits while they are gathered, and as gaps once they are complete.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use anyhow::{Context, Result};
use engine::data::{push_number, take_number};
use engine::policy::numbering::Numbering;
use memmap2::MmapMut;
use rayon::prelude::*;
use rules::Variant;
use serde::{Deserialize, Serialize};

/// The numbers of one [`Batch`].
const REGION: u64 = 1 << 18;
const REGION_WORDS: usize = REGION as usize / 64;

/// Zeroed memory that costs nothing until it is touched.
pub struct Bits(MmapMut);

impl Bits {
    pub fn new(length: u64) -> Result<Self> {
        let bytes = (length.next_multiple_of(REGION) / 8) as usize;
        let map = MmapMut::map_anon(bytes).context("not enough memory for the walk")?;
        // Only a hint: large pages make scattered marks cheaper.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map))
    }

    #[inline]
    pub fn contains(&self, number: u64) -> bool {
        self.words_shared()[number as usize / 64] >> (number % 64) & 1 == 1
    }

    fn words_shared(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }

    fn words(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// Its words, for threads to share.
    pub fn atomic(&mut self) -> &[AtomicU64] {
        // SAFETY: the words are borrowed exclusively, and lie on a page boundary.
        unsafe { &*(std::ptr::from_mut(self.words()) as *const [AtomicU64]) }
    }
}

/// The numbers found since the last [`Marks::drain`].
pub struct Marks {
    bits: Bits,
    touched: Vec<AtomicBool>,
}

/// A view of [`Marks`] that threads may share.
pub struct Marker<'a> {
    words: &'a [AtomicU64],
    touched: &'a [AtomicBool],
}

/// Some numbers of one region, in order.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    first: u64,
    gaps: Box<[u8]>,
    pub count: u64,
}

impl Marks {
    /// With room for the positions of any pair of hands.
    pub fn for_variant(variant: Variant) -> Result<Self> {
        let fullest = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|hands| Numbering::new(variant, hands));
        let length = fullest.iter().fold(0, |longest, numbering| numbering.length.max(longest));
        let touched = (0..length.div_ceil(REGION)).map(|_| AtomicBool::new(false)).collect();
        Ok(Self { bits: Bits::new(length)?, touched })
    }

    pub fn marker(&mut self) -> Marker<'_> {
        Marker { words: self.bits.atomic(), touched: &self.touched }
    }

    /// Puts back what was drained.
    pub fn restore(&mut self, batches: &[Batch]) {
        let marker = self.marker();
        batches.par_iter().for_each(|batch| marker.mark(&mut batch.numbers().collect()));
    }

    /// Takes out all marks. Those in `seen` are dropped, and the others join it.
    pub fn drain(&mut self, seen: Option<&mut Bits>) -> Vec<Batch> {
        let mut seen = seen.map(|seen| seen.words().chunks_mut(REGION_WORDS));
        let regions = self.bits.words().chunks_mut(REGION_WORDS).zip(&self.touched).zip(0..);
        let regions = regions.filter_map(|((words, touched), index)| {
            let seen = seen.as_mut().and_then(Iterator::next);
            touched.swap(false, Relaxed).then_some((index * REGION, words, seen))
        });
        let regions: Vec<_> = regions.collect();
        let batches =
            regions.into_par_iter().map(|(first, words, seen)| Batch::take(first, words, seen));
        batches.filter(|batch| batch.count > 0).collect()
    }

    /// Takes out the marks of some numbers, and leaves the others.
    pub fn drain_within(&mut self, numbers: Range<u64>) -> Vec<Batch> {
        let (mut batches, mut others) = (Vec::new(), Vec::new());
        let regions = self.bits.words().chunks_mut(REGION_WORDS).zip(&self.touched).zip(0..);
        for ((words, touched), index) in regions {
            let (first, end) = (index * REGION, (index + 1) * REGION);
            if first < numbers.end && numbers.start < end && touched.swap(false, Relaxed) {
                let batch = Batch::take(first, words, None);
                if numbers.start <= first && end <= numbers.end {
                    batches.push(batch);
                    continue;
                }
                let (within, beside) = batch.numbers().partition(|number| numbers.contains(number));
                others.extend::<Vec<u64>>(beside);
                batches.push(Batch::of(first, &within));
            }
        }
        self.marker().mark(&mut others);
        batches.retain(|batch| batch.count > 0);
        batches
    }
}

impl Marker<'_> {
    /// Marking many at once lets their cache misses overlap.
    pub fn mark(&self, numbers: &mut Vec<u64>) {
        let (word, bit) =
            (|number: u64| &self.words[number as usize / 64], |number| 1_u64 << (number % 64));
        let mut new = 0;
        for index in 0..numbers.len() {
            let number = numbers[index];
            numbers[new] = number;
            new += usize::from(word(number).load(Relaxed) & bit(number) == 0);
        }
        for &number in &numbers[..new] {
            word(number).fetch_or(bit(number), Relaxed);
            let touched = &self.touched[(number / REGION) as usize];
            if !touched.load(Relaxed) {
                touched.store(true, Relaxed);
            }
        }
        numbers.clear();
    }
}

impl Batch {
    fn of(first: u64, numbers: &[u64]) -> Self {
        let (mut gaps, mut previous) = (Vec::new(), first);
        for &number in numbers {
            push_number(&mut gaps, (number - std::mem::replace(&mut previous, number)) as u32);
        }
        Self { first, gaps: gaps.into(), count: numbers.len() as u64 }
    }

    fn take(first: u64, words: &mut [u64], mut seen: Option<&mut [u64]>) -> Self {
        let (mut gaps, mut previous, mut count) = (Vec::new(), 0, 0);
        for (index, word) in words.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
            let mut new = std::mem::take(word);
            if let Some(seen) = &mut seen {
                new &= !seen[index];
                seen[index] |= new;
            }
            while new != 0 {
                let offset = index as u32 * 64 + new.trailing_zeros();
                push_number(&mut gaps, offset - std::mem::replace(&mut previous, offset));
                (new, count) = (new & (new - 1), count + 1);
            }
        }
        Self { first, gaps: gaps.into(), count }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        let (mut gaps, mut number) = (&self.gaps[..], self.first);
        std::iter::from_fn(move || {
            number += u64::from(take_number(&mut gaps)?);
            Some(number)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draining_a_range_takes_just_its_marks_wherever_its_ends_fall() {
        let all = [5, 99, 100, REGION - 1, REGION, 2 * REGION + 7, 3 * REGION + 8, 3 * REGION + 9];
        let mut marks = Marks::for_variant(Variant::Six).unwrap();
        marks.marker().mark(&mut all.to_vec());
        let numbers = |batches: Vec<Batch>| Vec::from_iter(batches.iter().flat_map(Batch::numbers));
        assert_eq!(numbers(marks.drain_within(100..3 * REGION + 9)), all[2..7]);
        assert_eq!(numbers(marks.drain(None)), [5, 99, 3 * REGION + 9]);
    }
}
