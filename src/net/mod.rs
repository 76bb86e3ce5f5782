//! The trained evaluator: a small net in integers. `docs/evaluator.md` has its shape and training.

pub mod features;
mod lanes;

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use self::features::{Features, HEADS, Lines, ROWS};
pub use self::lanes::BLOCK;
use self::lanes::{Block, Fastest, Lanes, Plain};
use crate::data::{self, DataError, DataFile};
use crate::rules::{Position, Variant};

/// The units of the second layer.
pub const UPPER: usize = 16;
/// Weights and outputs are stored as multiples of one part in this many.
pub const ONE: i32 = 128;
/// The output, in units of [`ONE`], at which a win is as likely as not.
pub const EVEN_ODDS: i32 = 3;
/// The same point on the scale of [`Net::evaluate`].
const EVEN_ODDS_SCORE: i32 = 130;
const LARGEST_SCORE: i32 = 2000;

/// The net of the search. Its first layer has `4 * BLOCK` units.
pub type Net = Network<4>;

/// A net whose first layer is `N` blocks wide.
pub struct Network<const N: usize> {
    lines: &'static Lines,
    rows: Box<[[Block; N]; ROWS]>,
    heads: Box<[Head<N>; HEADS]>,
}

#[derive(Clone, Copy)]
struct Head<const N: usize> {
    /// For each pair of inputs, each unit's two weights.
    weights: [[[Block; UPPER * 2 / BLOCK]; BLOCK / 2]; N],
    biases: [i32; UPPER],
    output_weights: [i32; UPPER],
}

impl Net {
    /// The weights of a variant. The small boards have none, as tables cover them.
    pub fn file(variant: Variant) -> Option<DataFile> {
        (variant.board().points().len() > 16).then(|| DataFile::new(format!("nets/{variant}.bin")))
    }
}

impl<const N: usize> Network<N> {
    pub const WIDTH: usize = N * BLOCK;
    /// A head's weights by unit, then its biases, then its output weights.
    pub const HEAD_WEIGHTS: usize = UPPER * (Self::WIDTH + 2);
    /// The rows, then the heads.
    pub const WEIGHTS: usize = ROWS * Self::WIDTH + HEADS * Self::HEAD_WEIGHTS;

    pub fn read(variant: Variant, file: &DataFile, bytes: &[u8]) -> Result<Self, DataError> {
        Self::from_contents(variant, file.unseal(bytes)?)
    }

    pub fn from_contents(variant: Variant, contents: &[u8]) -> Result<Self, DataError> {
        Self::from_weights(variant, &Self::weights(contents)?).ok_or(DataError::Contents)
    }

    pub fn weights(contents: &[u8]) -> Result<Vec<i16>, DataError> {
        let numbers = data::inflate(contents, 3 * Self::WEIGHTS).ok_or(DataError::Contents)?;
        let mut rest = &numbers[..];
        let numbers = std::iter::from_fn(|| data::take_number(&mut rest));
        Ok(numbers.map(|n| (n >> 1) as i16 ^ -((n & 1) as i16)).collect())
    }

    /// What [`Self::read`] finds inside the envelope: small numbers of either sign stay small.
    #[cfg(feature = "tools")]
    pub fn contents(weights: &[i16]) -> Vec<u8> {
        let mut numbers = Vec::new();
        for &weight in weights {
            data::push_number(&mut numbers, (weight << 1 ^ weight >> 15).cast_unsigned().into());
        }
        data::deflate(&numbers)
    }

    /// `None` unless there are [`Self::WEIGHTS`] of them.
    pub fn from_weights(variant: Variant, weights: &[i16]) -> Option<Self> {
        let (rows, heads) = weights.split_at_checked(ROWS * Self::WIDTH)?;
        let row = |row: &[i16]| std::array::from_fn(|block| Block(row.as_chunks().0[block]));
        let rows: Box<[_]> = rows.chunks_exact(Self::WIDTH).map(row).collect();
        let heads: Box<[_]> = heads.chunks_exact(Self::HEAD_WEIGHTS).map(Head::new).collect();
        let (rows, heads) = (rows.try_into().ok()?, heads.try_into().ok()?);
        (weights.len() == Self::WEIGHTS).then(|| Self { lines: Lines::of(variant), rows, heads })
    }

    /// For the mover, in about hundredths of a stone.
    #[inline]
    pub fn evaluate(&self, position: &Position) -> i32 {
        let score = self.output(position) / (ONE * ONE * EVEN_ODDS / EVEN_ODDS_SCORE);
        score.clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    /// For the mover, in units of `ONE * ONE`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn output(&self, position: &Position) -> i32 {
        self.output_with::<Fastest>(position)
    }

    /// The same without vector instructions, to check them against.
    pub fn plain_output(&self, position: &Position) -> i32 {
        self.output_with::<Plain>(position)
    }

    /// The same for several positions. Going layer by layer lets the processor overlap them.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn outputs(&self, positions: &[Position], outputs: &mut [i32]) {
        const GROUP: usize = 16;
        for (positions, outputs) in positions.chunks(GROUP).zip(outputs.chunks_mut(GROUP)) {
            let (mut features, mut firsts) =
                (ArrayVec::<_, GROUP>::new(), ArrayVec::<_, GROUP>::new());
            for position in positions {
                features.push(self.lines.features(position));
            }
            for features in &features {
                firsts.push(self.first_layer::<Fastest>(features));
            }
            for ((output, first), features) in outputs.iter_mut().zip(&firsts).zip(&features) {
                *output = self.heads[features.head].output(first);
            }
        }
    }

    #[inline(always)]
    fn output_with<L: Lanes>(&self, position: &Position) -> i32 {
        let features = self.lines.features(position);
        self.heads[features.head].output(&self.first_layer::<L>(&features))
    }

    #[inline(always)]
    fn first_layer<L: Lanes>(&self, features: &Features) -> [L; N] {
        let mut first = [L::zeroed(); N];
        features.for_each_row(
            #[inline(always)]
            |row| {
                for (sum, &block) in first.iter_mut().zip(&self.rows[row]) {
                    *sum = sum.add(bytemuck::cast(block));
                }
            },
        );
        for block in &mut first {
            *block = block.positive_part();
        }
        first
    }
}

impl<const N: usize> Head<N> {
    #[inline(always)]
    fn output<L: Lanes>(&self, first: &[L; N]) -> i32 {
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
        let (by_unit, rest) = weights.split_at(UPPER * N * BLOCK);
        let mut by_pair = [[[Block::zeroed(); 2]; BLOCK / 2]; N];
        let pairs: &mut [[[i16; 2]; UPPER]] = bytemuck::cast_slice_mut(by_pair.as_flattened_mut());
        for (unit, weights) in by_unit.chunks_exact(N * BLOCK).enumerate() {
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
        for (variant, size) in [(Variant::Nine, 200), (Variant::Twelve, i16::MAX)] {
            let weights: Vec<i16> = (0..Net::WEIGHTS).map(|_| rng.i16(-size..=size)).collect();
            let net = Net::from_weights(variant, &weights).unwrap();
            let mut position = Position::start(variant);
            for _ in 0..2000 {
                let mut together = [0; 17];
                net.outputs(&[position; 17], &mut together);
                assert_eq!(together, [net.plain_output(&position); 17]);
                assert_eq!(net.output(&position), together[0]);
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
