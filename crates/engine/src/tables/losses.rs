//! The lost positions of a part, in a file and in memory.
//!
//! Only losses are stored. They are few, and a win is a turn that leads to one.

use super::plan::{Block, Part};
use crate::data::{DataError, inflate, take_number};

/// The words of `bits` that share an entry of `before`.
const RUN: usize = 8;

/// The lost positions of one part of a file, with their distances.
pub struct Losses {
    bits: Vec<u64>,
    /// The losses that come before each run of words.
    before: Vec<u32>,
    /// Half of each loss's distance, which is always even. Empty where none is stored.
    halves: Vec<u8>,
}

impl Losses {
    /// Whether the position in a slot is lost. The slot must be one of the part's.
    #[inline]
    pub fn contains(&self, slot: u32) -> bool {
        self.bits[slot as usize / 64] >> (slot % 64) & 1 == 1
    }

    /// The distance of a slot that is a loss.
    pub fn distance(&self, slot: u32) -> Option<u16> {
        let word = slot as usize / 64;
        let earlier = self.bits[word - word % RUN..word].iter().map(|bits| bits.count_ones());
        let within = (self.bits[word] & ((1 << (slot % 64)) - 1)).count_ones();
        let place = self.before[word / RUN] + earlier.sum::<u32>() + within;
        self.halves.get(place as usize).map(|&half| 2 * u16::from(half))
    }

    /// The losses of each part of a block.
    pub fn decode(block: &Block, bytes: &[u8]) -> Result<Vec<Self>, DataError> {
        let mut contents = block.file.unseal(bytes)?;
        let parts = block.parts.iter().map(|part| Self::decode_part(part, &mut contents));
        parts.collect::<Option<_>>().filter(|_| contents.is_empty()).ok_or(DataError::Contents)
    }

    fn decode_part(part: &Part, contents: &mut &[u8]) -> Option<Self> {
        let slots = part.slots() as usize;
        let mut stream = || {
            let length = take_number(contents)? as usize;
            inflate(contents.split_off(..length)?, slots)
        };
        let (gaps, mut halves) = (stream()?, stream()?);
        let (mut bits, mut gaps, mut next) = (vec![0_u64; slots.div_ceil(64)], &gaps[..], 0_usize);
        while !gaps.is_empty() {
            let slot = next.checked_add(take_number(&mut gaps)? as usize).filter(|&s| s < slots)?;
            bits[slot / 64] |= 1 << (slot % 64);
            next = slot + 1;
        }
        let mut count = 0;
        let before = bits.chunks(RUN).map(|run| {
            let sum = count + run.iter().map(|word| word.count_ones()).sum::<u32>();
            std::mem::replace(&mut count, sum)
        });
        let before = before.collect();
        let expected = if part.subspace.has_distances() { count as usize } else { 0 };
        halves.shrink_to_fit();
        (halves.len() == expected).then_some(Self { bits, before, halves })
    }
}

/// One part of a file's contents, from its losses in order: slot and distance.
pub fn encode_part(losses: &[(u32, Option<u16>)]) -> Vec<u8> {
    use crate::data::{deflate, push_number};

    let (mut gaps, mut next, mut bytes) = (Vec::new(), 0, Vec::new());
    for &(slot, _) in losses {
        push_number(&mut gaps, slot - std::mem::replace(&mut next, slot + 1));
    }
    let halves = losses.iter().filter_map(|&(_, distance)| Some((distance? / 2) as u8)).collect();
    for stream in [gaps, halves] {
        let packed = deflate(&stream);
        push_number(&mut bytes, packed.len() as u32);
        bytes.extend(packed);
    }
    bytes
}
