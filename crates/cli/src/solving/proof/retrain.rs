//! Retraining the instinct on its own closure, and steering it towards the formations that it
//! already reaches most.

use anyhow::Result;
use engine::data::{self, DataError};
use engine::evaluator::features::Lines;
use engine::evaluator::{Net, ONE};
use engine::policy::format::{LARGEST_LIST, Root};
use engine::policy::instinct::{FAVOUR_STEP, Instinct, MOST_FAVOUR, formations};
use engine::policy::refuge::Refuge;
use engine::tables::index::least_image;
use fastrand::Rng;
use rules::{Symmetries, Variant};

use super::samples::{Round, Sample};
use crate::progress;
use crate::solving::Solution;
use crate::solving::train::model::Model;
use crate::solving::train::rate;
use crate::solving::train::sample::in_units;

/// The samples of one step.
const BATCH: usize = 512;
/// How strongly the net is held to the evaluator, which knows how to make progress in a win.
const ANCHOR: f32 = 0.01;
/// A formation's visits fade by this much each round.
const FADE: f32 = 0.98;

/// What an instinct is made of.
pub struct Parts {
    pub weights: Vec<i16>,
    pub favours: Vec<u8>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Training {
    /// Rounds of retraining, each on 131,072 positions of the closure
    #[arg(long, default_value_t = 400)]
    rounds: u32,
    /// The favour, in units of the net's output, for a formation that is reached e times as often
    #[arg(long, default_value_t = 1.0)]
    steering: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Parts {
    pub fn of(root: &Root) -> Result<Self, DataError> {
        let favours = data::inflate(&root.favours, LARGEST_LIST).ok_or(DataError::Contents)?;
        Ok(Self { weights: Net::weights(&root.weights)?, favours })
    }

    fn net(&self, variant: Variant) -> Result<Net, DataError> {
        Net::from_weights(variant, &self.weights).ok_or(DataError::Contents)
    }

    pub fn instinct(&self, variant: Variant) -> Result<Instinct, DataError> {
        Ok(Instinct::new(variant, self.net(variant)?, &self.favours))
    }
}

pub fn retrain(
    solution: &Solution,
    refuge: &Refuge,
    mut parts: Parts,
    Training { rounds, steering, seed }: Training,
) -> Result<Parts> {
    let variant = solution.scope().variant;
    let (evaluator, mut model) = (parts.net(variant)?, Model::from_weights(&parts.weights));
    let (mut rng, mut samples) = (Rng::with_seed(seed), Vec::new());
    let formations: Vec<_> = formations(variant).map(|set| (set.len(), set)).collect();
    let mut visits = vec![0.0_f32; formations.len()];
    let bar = progress::bar(rounds.into());
    for index in bar.wrap_iter(0..rounds) {
        let instinct = parts.instinct(variant)?;
        let learn = || {
            for batch in <[Sample]>::chunks(&samples, BATCH) {
                batch.iter().for_each(|sample| teach(sample, &mut model, &instinct, &evaluator));
                model.step(rate(index, rounds) / 2.0);
            }
        };
        // The next round's paths are walked while the net learns from the last.
        let round = rayon::join(|| Round::walk(&instinct, refuge, solution, &mut rng), learn).0?;
        bar.set_message(format!("retraining: {round}"));
        visits.iter_mut().for_each(|visits| *visits *= FADE);
        for &formation in &round.formations {
            let formation = least_image(Symmetries::of(variant), formation).0;
            if let Ok(place) = formations.binary_search(&(formation.len(), formation)) {
                visits[place] += 1.0;
            }
        }
        let steps = steering * (ONE * ONE / FAVOUR_STEP) as f32;
        let favour = |visits: &f32| ((steps * visits.ln_1p()) as u8).min(MOST_FAVOUR);
        parts = Parts { weights: model.rounded(), favours: visits.iter().map(favour).collect() };
        samples = round.samples;
    }
    Ok(parts)
}

/// Raises what a soft choice among the turns is worth.
fn teach(sample: &Sample, model: &mut Model, instinct: &Instinct, evaluator: &Net) {
    let (position, lines) = (sample.position, Lines::of(sample.position.variant()));
    let options = sample.options.iter().map(|&(turn, worth)| {
        let result = position.after(turn);
        let pass = model.forward(lines.features(&result));
        let bonus = instinct.bonus(turn, &result, (-pass.output * (ONE * ONE) as f32) as i32);
        let weight = (in_units(bonus) - pass.output).clamp(-70.0, 70.0).exp();
        (result, worth, weight, pass)
    });
    let options: Vec<_> = options.collect();
    let all: f32 = options.iter().map(|option| option.2).sum();
    let expected = options.iter().map(|option| option.1 * option.2).sum::<f32>() / all;
    for (result, worth, weight, pass) in &options {
        // Dividing by the expectation itself would let a few hopeless positions outweigh the rest.
        let choice = weight / all * (worth - expected) / (expected + 0.2);
        let drift = (pass.output - in_units(evaluator.output(result))).clamp(-1.0, 1.0);
        model.backward(pass, choice + ANCHOR * drift);
    }
}
