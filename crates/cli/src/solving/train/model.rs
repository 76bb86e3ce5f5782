//! The net in floating point, with its gradients and the Adam optimiser.

use std::ops::Range;

use arrayvec::ArrayVec;
use engine::evaluator::features::{Features, Lines, ROWS};
use engine::evaluator::{BLOCK, BLOCKS, Net, ONE, UPPER};
use rules::{MAX_MILLS, MAX_POINTS, Position, Variant};
use wide::f32x16 as Lanes;

/// No weight grows past this, so that the integer net cannot overflow.
const LARGEST_WEIGHT: f32 = 4.0;
/// Where the heads lie among the weights. The usual rows come before, and those for a memory after.
const HEADS: Range<usize> = ROWS * BLOCKS..Net::WEIGHTS / BLOCK;

type MemoryRows = ArrayVec<u16, { MAX_POINTS + 3 * MAX_MILLS }>;

/// Each list is in the order of [`Net::from_weights`].
pub struct Model {
    weights: Vec<Lanes>,
    gradients: Vec<Lanes>,
    means: Vec<Lanes>,
    squares: Vec<Lanes>,
    /// The slope of a unit below zero. The integer net has none, but without some early in
    /// training, two in five units go silent for good.
    pub leak: f32,
}

/// The outputs of each layer for one position.
pub struct Pass {
    features: Features,
    /// Its rows for what it remembers, counted as the others are.
    memory_rows: MemoryRows,
    first: [Lanes; BLOCKS],
    second: Lanes,
    pub output: f32,
}

fn floats(lanes: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(lanes)
}

fn floats_mut(lanes: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lanes)
}

#[inline(always)]
fn add_scaled(sums: &mut [Lanes], factor: f32, blocks: &[Lanes]) {
    let pairs = sums[..BLOCKS].iter_mut().zip(&blocks[..BLOCKS]);
    pairs.for_each(|(sum, &block)| *sum += block * Lanes::splat(factor));
}

impl Model {
    /// The rows start at zero, so that those that no position uses take no room in the file.
    pub(crate) fn untrained(rng: &mut fastrand::Rng, has_memory: bool) -> Self {
        let size = if has_memory { Net::WEIGHTS_WITH_MEMORY } else { Net::WEIGHTS };
        let mut model = Self::from_weights(&vec![0; size]);
        // The heads start alike, so that they pull the shared rows the same way.
        let mut head: Vec<f32> =
            (0..UPPER * BLOCKS * BLOCK).map(|_| rng.f32() / 2.0 - 0.25).collect();
        head.extend([0.1; UPPER]);
        head.extend((0..UPPER).map(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 }));
        let heads = floats_mut(&mut model.weights[HEADS]).chunks_exact_mut(head.len());
        heads.for_each(|weights| weights.copy_from_slice(&head));
        model
    }

    pub fn from_weights(integers: &[i16]) -> Self {
        let [mut weights, gradients, means, squares] =
            [(); 4].map(|()| vec![Lanes::ZERO; integers.len() / BLOCK]);
        for (weight, &integer) in floats_mut(&mut weights).iter_mut().zip(integers) {
            *weight = f32::from(integer) / ONE as f32;
        }
        Self { weights, gradients, means, squares, leak: 0.0 }
    }

    /// Takes over another net's weights, but for the heads that its game never used.
    pub fn adopt(&mut self, integers: &[i16]) {
        let other = Self::from_weights(integers).weights;
        let shared = self.weights.len().min(other.len());
        for rows in [0..HEADS.start, HEADS.end..shared] {
            self.weights[rows.clone()].copy_from_slice(&other[rows]);
        }
        let size = Net::HEAD_WEIGHTS / BLOCK;
        let heads = self.weights[HEADS].chunks_exact_mut(size);
        for (head, other) in heads.zip(other[HEADS].chunks_exact(size)) {
            if floats(other).iter().any(|&weight| weight.abs() > 0.5) {
                head.copy_from_slice(other);
            }
        }
    }

    pub fn rounded(&self) -> Vec<i16> {
        floats(&self.weights).iter().map(|weight| (weight * ONE as f32).round() as i16).collect()
    }

    pub fn network(&self, variant: Variant) -> Net {
        Net::from_weights(variant, &self.rounded()).expect("the model has the net's shape")
    }

    /// `lanes` where `gate` is positive, and their leak elsewhere.
    #[inline(always)]
    fn gated(&self, lanes: Lanes, gate: Lanes) -> Lanes {
        gate.simd_gt(Lanes::ZERO).select(lanes, lanes * Lanes::splat(self.leak))
    }

    /// Where a head's weights, its biases and its output weights begin.
    #[inline(always)]
    fn head(features: &Features) -> [usize; 3] {
        let start = ROWS * BLOCKS + features.head * (UPPER * BLOCKS + 2);
        [start, start + UPPER * BLOCKS, start + UPPER * BLOCKS + 1]
    }

    #[inline(always)]
    pub fn forward(&self, features: Features) -> Pass {
        self.pass(features, ArrayVec::new())
    }

    /// With what the position remembers, if the model has rows for that.
    #[inline(always)]
    pub(crate) fn judge(&self, lines: &Lines, position: &Position) -> Pass {
        let (features, mut memory_rows) = (lines.features(position), ArrayVec::new());
        if self.weights.len() > HEADS.end {
            features.for_each_memory_row(position, |row| {
                memory_rows.push((HEADS.end / BLOCKS + row) as u16)
            });
        }
        self.pass(features, memory_rows)
    }

    #[inline(always)]
    fn pass(&self, features: Features, memory_rows: MemoryRows) -> Pass {
        let mut first = [Lanes::ZERO; BLOCKS];
        for &row in &memory_rows {
            add_scaled(&mut first, 1.0, &self.weights[usize::from(row) * BLOCKS..]);
        }
        let rows = &self.weights.as_chunks::<BLOCKS>().0[..ROWS];
        features.for_each_row(
            #[inline(always)]
            |row| add_scaled(&mut first, 1.0, &rows[row]),
        );
        first.iter_mut().for_each(|block| *block = self.gated(*block, *block));
        let [weights, biases, output_weights] = Self::head(&features);
        let mut sums = [0.0; UPPER];
        for (sum, weights) in
            sums.iter_mut().zip(self.weights[weights..biases].chunks_exact(BLOCKS))
        {
            let products = first.iter().zip(weights).map(|(&unit, &weight)| unit * weight);
            *sum = products.fold(Lanes::ZERO, |sum, product| sum + product).reduce_add();
        }
        let second = Lanes::from(sums) + self.weights[biases];
        let second = self.gated(second, second);
        Pass {
            features,
            memory_rows,
            first,
            second,
            output: (second * self.weights[output_weights]).reduce_add(),
        }
    }

    /// Adds the gradients of a loss that rises by `slope` for each unit of the pass's output.
    #[inline(always)]
    pub fn backward(&mut self, pass: &Pass, slope: f32) {
        let [weights, biases, output_weights] = Self::head(&pass.features);
        self.gradients[output_weights] += pass.second * Lanes::splat(slope);
        let second = self.gated(self.weights[output_weights] * Lanes::splat(slope), pass.second);
        self.gradients[biases] += second;
        let (mut first, slopes) = ([Lanes::ZERO; BLOCKS], second.to_array());
        let mut active = second.simd_ne(Lanes::ZERO).to_bitmask();
        while active != 0 {
            let unit = active.trailing_zeros() as usize % UPPER;
            let at = weights + unit * BLOCKS;
            add_scaled(&mut first, slopes[unit], &self.weights[at..]);
            add_scaled(&mut self.gradients[at..], slopes[unit], &pass.first);
            active &= active - 1;
        }
        first
            .iter_mut()
            .zip(pass.first)
            .for_each(|(slope, output)| *slope = self.gated(*slope, output));
        for &row in &pass.memory_rows {
            add_scaled(&mut self.gradients[usize::from(row) * BLOCKS..], 1.0, &first);
        }
        let rows = &mut self.gradients.as_chunks_mut::<BLOCKS>().0[..ROWS];
        pass.features.for_each_row(
            #[inline(always)]
            |row| add_scaled(&mut rows[row], 1.0, &first),
        );
    }

    /// Moves the weights against the gradients gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        // It keeps idle averages out of the slow subnormal range.
        const FLOOR: f32 = 1e-12;
        let averages = floats_mut(&mut self.means).iter_mut().zip(floats_mut(&mut self.squares));
        let weights = floats_mut(&mut self.weights).iter_mut().zip(floats_mut(&mut self.gradients));
        for ((weight, gradient), (mean, square)) in weights.zip(averages) {
            *mean = 0.9 * *mean + 0.1 * *gradient + FLOOR;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + FLOOR;
            let moved = *weight * (1.0 - 0.01 * rate) - rate * *mean / (square.sqrt() + 1e-2);
            *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *gradient = 0.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Rules;

    fn random_model_and_position() -> (Model, Position) {
        let mut rng = fastrand::Rng::with_seed(3);
        let weights: Vec<i16> = (0..Net::WEIGHTS_WITH_MEMORY).map(|_| rng.i16(-40..=40)).collect();
        let rules: Rules = "nine,mills-once,marked".parse().unwrap();
        let position = Position::parse(rules, "W.B/.WX/..B/B..W../.../.W./B.. w 4 4 Wa7-g7 Ba1-g1");
        (Model::from_weights(&weights), position.unwrap())
    }

    #[test]
    fn the_integer_net_computes_what_the_model_does() {
        let (model, position) = random_model_and_position();
        let (net, mut largest) = (model.network(Variant::Nine), 0.0_f32);
        for next in position.turns().into_iter().map(|turn| position.after(turn)) {
            let expected = model.judge(Lines::of(Variant::Nine), &next).output;
            let found = net.output(&next) as f32 / (ONE * ONE) as f32;
            assert!((found - expected).abs() < 0.02, "{found} {expected}");
            largest = largest.max(expected.abs());
        }
        assert!(largest > 0.1, "outputs this small would agree by chance");
    }

    #[test]
    fn gradients_match_finite_differences() {
        let (mut model, position) = random_model_and_position();
        let lines = Lines::of(Variant::Nine);
        let pass = model.judge(lines, &position);
        model.backward(&pass, 1.0);
        let moving =
            (0..Net::WEIGHTS_WITH_MEMORY).filter(|&at| floats(&model.gradients)[at] != 0.0);
        let moving: Vec<usize> = moving.collect();
        assert!(moving.len() > 500 && moving.last() > Some(&Net::WEIGHTS));
        for at in moving {
            const NUDGE: f32 = 1.0 / 4096.0;
            floats_mut(&mut model.weights)[at] += NUDGE;
            let slope = (model.judge(lines, &position).output - pass.output) / NUDGE;
            floats_mut(&mut model.weights)[at] -= NUDGE;
            assert!((slope - floats(&model.gradients)[at]).abs() < 0.01, "weight {at}");
        }
    }
}
