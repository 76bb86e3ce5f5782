//! The trained evaluator: a small net in integers. `docs/internals/engine.md` has its shape and training.

pub mod features;
mod lanes;
mod row;
mod trained;

use arrayvec::ArrayVec;
use bytemuck::Zeroable;
use rules::{Position, Turn, Variant};

use self::features::{Features, HEADS, Lines, MEMORY_ROWS, ROWS};
#[cfg(target_arch = "x86_64")]
pub(crate) use self::lanes::Avx2;
pub use self::lanes::BLOCK;
use self::lanes::Plain;
pub(crate) use self::lanes::{Baseline, Block, Lanes};
pub(crate) use self::row::{RowNet, by_bytes, look_up};
pub use self::trained::Trained;
use crate::data::{self, DataError, DataFile};
#[cfg(target_arch = "x86_64")]
use crate::processor;

/// The first layer is this many blocks wide.
pub const BLOCKS: usize = 4;
/// The units of the second layer.
pub const UPPER: usize = 16;
/// Weights and outputs are stored as multiples of one part in this many.
pub const ONE: i32 = 128;
/// The output, in units of [`ONE`], at which a win is as likely as not.
pub const EVEN_ODDS: i32 = 3;
/// The same point on the scale of [`Net::evaluate`].
const EVEN_ODDS_SCORE: i32 = 130;
const LARGEST_SCORE: i32 = 2000;

pub struct Net {
    lines: &'static Lines,
    rows: Box<[[Block; BLOCKS]; ROWS]>,
    heads: Box<[Head; HEADS]>,
    /// Empty unless it was trained for rules with closed points or spent lines.
    memory_rows: Box<[[Block; BLOCKS]]>,
}

#[derive(Clone, Copy)]
struct Head {
    /// For each pair of inputs, each unit's two weights.
    weights: [[[Block; UPPER * 2 / BLOCK]; BLOCK / 2]; BLOCKS],
    biases: [i32; UPPER],
    output_weights: [i32; UPPER],
}

impl Net {
    pub const WIDTH: usize = BLOCKS * BLOCK;
    /// A head's weights by unit, then its biases, then its output weights.
    pub const HEAD_WEIGHTS: usize = UPPER * (Self::WIDTH + 2);
    /// The rows, then the heads.
    pub const WEIGHTS: usize = ROWS * Self::WIDTH + HEADS * Self::HEAD_WEIGHTS;
    /// The same, and then the rows for what a position remembers.
    pub const WEIGHTS_WITH_MEMORY: usize = Self::WEIGHTS + MEMORY_ROWS * Self::WIDTH;

    /// The weights of a variant. The small boards have none, as tables cover them.
    pub fn file(variant: Variant) -> Option<DataFile> {
        Trained::nearest(variant.into()).map(Trained::file)
    }

    pub fn read(variant: Variant, file: &DataFile, bytes: &[u8]) -> Result<Self, DataError> {
        Self::from_contents(variant, file.unseal(bytes)?)
    }

    pub fn from_contents(variant: Variant, contents: &[u8]) -> Result<Self, DataError> {
        Self::from_weights(variant, &Self::weights(contents)?).ok_or(DataError::Contents)
    }

    pub fn weights(contents: &[u8]) -> Result<Vec<i16>, DataError> {
        let numbers =
            data::inflate(contents, 3 * Self::WEIGHTS_WITH_MEMORY).ok_or(DataError::Contents)?;
        let mut rest = &numbers[..];
        let numbers = std::iter::from_fn(|| data::take_number(&mut rest));
        Ok(numbers.map(|n| (n >> 1) as i16 ^ -((n & 1) as i16)).collect())
    }

    /// What [`Self::read`] finds inside the envelope: small numbers of either sign stay small.
    pub fn contents(weights: &[i16]) -> Vec<u8> {
        let mut numbers = Vec::new();
        for &weight in weights {
            data::push_number(&mut numbers, (weight << 1 ^ weight >> 15).cast_unsigned().into());
        }
        data::deflate(&numbers)
    }

    /// `None` unless there are [`Self::WEIGHTS`] of them, or those and the rows for a memory.
    pub fn from_weights(variant: Variant, weights: &[i16]) -> Option<Self> {
        if ![Self::WEIGHTS, Self::WEIGHTS_WITH_MEMORY].contains(&weights.len()) {
            return None;
        }
        let (usual, memory) = weights.split_at(Self::WEIGHTS);
        let (rows, heads) = usual.split_at(ROWS * Self::WIDTH);
        let row = |row: &[i16]| std::array::from_fn(|block| Block(row.as_chunks().0[block]));
        let [rows, memory_rows]: [Box<[_]>; 2] =
            [rows, memory].map(|rows| rows.chunks_exact(Self::WIDTH).map(row).collect());
        let heads: Box<[_]> = heads.chunks_exact(Self::HEAD_WEIGHTS).map(Head::new).collect();
        let (rows, heads) = (rows.try_into().ok()?, heads.try_into().ok()?);
        Some(Self { lines: Lines::of(variant), rows, heads, memory_rows })
    }

    /// For the mover, in about hundredths of a stone.
    #[inline]
    pub fn evaluate(&self, position: &Position) -> i32 {
        let score = self.output(position) / (ONE * ONE * EVEN_ODDS / EVEN_ODDS_SCORE);
        score.clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    /// A score of [`Self::evaluate`] as an output, in units of `ONE * ONE`.
    pub fn in_units(score: i16) -> f32 {
        f32::from(score) * EVEN_ODDS as f32 / EVEN_ODDS_SCORE as f32
    }

    /// For the mover, in units of `ONE * ONE`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn output(&self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if processor::is_modern() {
            return processor::tuned(
                #[inline(always)]
                move || self.output_with::<Avx2>(position),
            );
        }
        self.output_with::<Baseline>(position)
    }

    /// The same without vector instructions, to check them against.
    pub fn plain_output(&self, position: &Position) -> i32 {
        self.output_with::<Plain>(position)
    }

    /// The output after each turn. It is quicker than one by one, as a turn changes few lines.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(crate) fn outputs_after(&self, position: &Position, turns: &[Turn], outputs: &mut [i32]) {
        if !position.is_plain() {
            let each = turns.iter().map(|&turn| self.output(&position.after(turn)));
            return outputs.iter_mut().zip(each).for_each(|(output, found)| *output = found);
        }
        #[cfg(target_arch = "x86_64")]
        if processor::is_modern() {
            return processor::tuned(
                #[inline(always)]
                || self.outputs_after_with::<Avx2>(position, turns, outputs),
            );
        }
        self.outputs_after_with::<Baseline>(position, turns, outputs);
    }

    #[inline(always)]
    fn outputs_after_with<L: Lanes>(
        &self,
        position: &Position,
        turns: &[Turn],
        outputs: &mut [i32],
    ) {
        // Going layer by layer lets the processor overlap the turns of a group.
        const GROUP: usize = 16;
        // Turns of one kind leave the same hands and totals.
        let mut starts = [[None; 2]; 2];
        for (turns, outputs) in turns.chunks(GROUP).zip(outputs.chunks_mut(GROUP)) {
            let mut firsts = ArrayVec::<_, GROUP>::new();
            for &turn in turns {
                let kind =
                    [turn.from, turn.first_capture()].map(|point| usize::from(point.is_some()));
                let (mut features, mut sums) = *starts[kind[0]][kind[1]].get_or_insert_with(
                    #[inline(always)]
                    || {
                        let features = self.lines.before(position, turn);
                        (features, self.sums::<L>(&features))
                    },
                );
                for (point, stone) in
                    [(turn.from, -2), (Some(turn.to), 2), (turn.first_capture(), -1)]
                {
                    let Some(point) = point else { continue };
                    self.lines.change(
                        &mut features,
                        (point, stone),
                        #[inline(always)]
                        |old, new| self.exchange(&mut sums, old, new),
                    );
                }
                firsts.push((features.head, positive_parts(sums)));
            }
            for (output, (head, first)) in outputs.iter_mut().zip(&firsts) {
                *output = self.heads[*head].output(first);
            }
        }
    }

    #[inline(always)]
    fn output_with<L: Lanes>(&self, position: &Position) -> i32 {
        let features = self.lines.features(position);
        let mut sums = self.sums::<L>(&features);
        if !self.memory_rows.is_empty() {
            features.for_each_memory_row(
                position,
                #[inline(always)]
                |row| add_row(&mut sums, &self.memory_rows[row]),
            );
        }
        self.heads[features.head].output(&positive_parts(sums))
    }

    #[inline(always)]
    fn sums<L: Lanes>(&self, features: &Features) -> [L; BLOCKS] {
        let mut sums = [L::zeroed(); BLOCKS];
        features.for_each_row(
            #[inline(always)]
            |row| add_row(&mut sums, &self.rows[row]),
        );
        sums
    }

    #[inline(always)]
    fn exchange<L: Lanes>(&self, sums: &mut [L; BLOCKS], old_row: usize, new_row: usize) {
        let blocks = self.rows[old_row].iter().zip(&self.rows[new_row]);
        for (sum, (&old, &new)) in sums.iter_mut().zip(blocks) {
            *sum = sum.subtract(bytemuck::cast(old)).add(bytemuck::cast(new));
        }
    }
}

#[inline(always)]
fn add_row<L: Lanes>(sums: &mut [L; BLOCKS], row: &[Block; BLOCKS]) {
    for (sum, &block) in sums.iter_mut().zip(row) {
        *sum = sum.add(bytemuck::cast(block));
    }
}

#[inline(always)]
fn positive_parts<L: Lanes>(mut sums: [L; BLOCKS]) -> [L; BLOCKS] {
    for block in &mut sums {
        *block = block.positive_part();
    }
    sums
}

impl Head {
    #[inline(always)]
    fn output<L: Lanes>(&self, first: &[L; BLOCKS]) -> i32 {
        let mut second = self.biases;
        for (block, weights) in first.iter().zip(&self.weights) {
            // Each block has its own sums, so that the blocks do not wait for one another.
            let mut sums = [L::zeroed(); 2];
            let pairs: &[[i16; 2]; BLOCK / 2] = bytemuck::cast_ref(block);
            for (&pair, weights) in pairs.iter().zip(weights) {
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    *sum = sum.add_products(pair, bytemuck::cast(weights));
                }
            }
            let sums: [i32; UPPER] = bytemuck::cast(sums);
            second = std::array::from_fn(|unit| second[unit].wrapping_add(sums[unit]));
        }
        second.iter().zip(&self.output_weights).fold(0_i32, |sum, (unit, weight)| {
            sum.wrapping_add((unit.max(&0) >> ONE.ilog2()).wrapping_mul(*weight))
        })
    }

    fn new(weights: &[i16]) -> Self {
        let (by_unit, rest) = weights.split_at(UPPER * BLOCKS * BLOCK);
        let mut by_pair = [[[Block::zeroed(); 2]; BLOCK / 2]; BLOCKS];
        let pairs: &mut [[[i16; 2]; UPPER]] = bytemuck::cast_slice_mut(by_pair.as_flattened_mut());
        for (unit, weights) in by_unit.chunks_exact(BLOCKS * BLOCK).enumerate() {
            pairs.iter_mut().zip(weights.as_chunks().0).for_each(|(to, &pair)| to[unit] = pair);
        }
        Self {
            weights: by_pair,
            biases: std::array::from_fn(|unit| i32::from(rest[unit]) * ONE),
            output_weights: std::array::from_fn(|unit| rest[UPPER + unit].into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vector_and_plain_arithmetic_agree_even_where_they_overflow() {
        let mut rng = fastrand::Rng::with_seed(5);
        for (variant, size) in
            [(Variant::Nine, 200), (Variant::Twelve, i16::MAX), (Variant::Lasker, 200)]
        {
            let weights: Vec<i16> = (0..Net::WEIGHTS).map(|_| rng.i16(-size..=size)).collect();
            let net = Net::from_weights(variant, &weights).unwrap();
            let mut position = Position::start(variant);
            for _ in 0..2000 {
                let (turns, mut together) = (position.turns(), [0; rules::MAX_TURNS]);
                net.outputs_after(&position, &turns, &mut together);
                for (result, output) in turns.iter().map(|&t| position.after(t)).zip(together) {
                    assert_eq!([net.output(&result), net.plain_output(&result)], [output; 2]);
                }
                let turn = rng.choice(position.turns());
                position = turn.map_or(Position::start(variant), |turn| position.after(turn));
            }
        }
    }

    #[test]
    fn a_wrong_number_of_weights_is_refused() {
        for count in [0, Net::WEIGHTS - 1, Net::WEIGHTS + 1] {
            assert!(Net::from_weights(Variant::Nine, &vec![0; count]).is_none());
        }
    }
}
