//! Retraining the instinct on its own closure, and steering it towards the formations that it
//! already reaches most.

use anyhow::Result;
use fastrand::Rng;

use crate::net::features::Lines;
use crate::net::{Net, ONE};
use crate::policy::instinct::{FAVOUR_STEP, Instinct, MOST_FAVOUR, formations};
use crate::rules::{Position, Symmetries, Turn, Variant};
use crate::tables::index::least_image;
use crate::tools::progress;
use crate::tools::solving::Solution;
use crate::tools::solving::train::model::Model;
use crate::tools::solving::train::{rate, sample::in_units};

/// The positions of one round and of one step.
const ROUND: usize = 1 << 16;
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

impl Parts {
    pub fn instinct(&self, variant: Variant) -> Result<Instinct> {
        let net =
            Net::from_weights(variant, &self.weights).ok_or(crate::data::DataError::Contents)?;
        Ok(Instinct::new(variant, net, &self.favours))
    }
}

/// One of our positions, and which of its turns lose.
struct Lesson {
    position: Position,
    loses: Vec<bool>,
}

#[derive(Default)]
struct Round {
    lessons: Vec<Lesson>,
    /// The positions after our turns.
    results: Vec<Position>,
    slips: usize,
}

/// `steering` is the favour, in units of the net's output, for being visited e times as often.
pub fn retrain(
    solution: &Solution,
    start: Parts,
    rounds: u32,
    steering: f32,
    seed: u64,
) -> Result<Parts> {
    let variant = solution.scope().variant;
    let evaluator =
        Net::from_weights(variant, &start.weights).ok_or(crate::data::DataError::Contents)?;
    let (mut model, mut rng) = (Model::<4>::from_weights(&start.weights), Rng::with_seed(seed));
    let formations: Vec<_> = formations(variant).map(|set| (set.len(), set)).collect();
    let (mut visits, mut parts) = (vec![0.0_f32; formations.len()], start);
    let bar = progress::bar(rounds.into());
    for index in bar.wrap_iter(0..rounds) {
        let instinct = parts.instinct(variant)?;
        let mut round = Round::default();
        while round.lessons.len() < ROUND {
            round.play(&instinct, solution, &mut rng)?;
        }
        bar.set_message(format!("retraining: {} of {ROUND} turns lose", round.slips));
        rng.shuffle(&mut round.lessons);
        for batch in round.lessons.chunks(BATCH) {
            batch.iter().for_each(|lesson| lesson.teach(&mut model, &instinct, &evaluator));
            model.step(rate(index, rounds) / 2.0);
        }
        visits.iter_mut().for_each(|visits| *visits *= FADE);
        for result in round.results.iter().filter(|result| result.other_hand() == 0) {
            let formation = least_image(Symmetries::of(variant), result.other()).0;
            if let Ok(place) = formations.binary_search(&(formation.len(), formation)) {
                visits[place] += 1.0;
            }
        }
        let steps = steering * (ONE * ONE / FAVOUR_STEP) as f32;
        let favour = |visits: &f32| ((steps * visits.ln_1p()) as u8).min(MOST_FAVOUR);
        parts = Parts { weights: model.rounded(), favours: visits.iter().map(favour).collect() };
    }
    Ok(parts)
}

impl Round {
    /// A random path through the closure. The opponent seldom loses, since the draws are where
    /// the exceptions lie.
    fn play(&mut self, instinct: &Instinct, solution: &Solution, rng: &mut Rng) -> Result<()> {
        let variant = solution.scope().variant;
        let (mut position, mut is_ours) = (Position::start(variant), rng.bool());
        let carelessness = rng.u32(..12);
        while position.final_value().is_none() && rng.u32(..100) > 0 {
            let turn = if is_ours {
                position = Symmetries::of(variant).canonical(&position).0;
                self.our_turn(&position, instinct, solution)?
            } else {
                let mut replies = position.turns();
                rng.shuffle(&mut replies);
                let holds = |&reply: &_| !solution.is_win(&position.after(reply)).unwrap_or(true);
                let careful =
                    (rng.u32(..100) >= carelessness).then(|| replies.iter().copied().find(holds));
                match careful {
                    Some(None) if rng.u32(..6) == 0 => break,
                    _ => careful.flatten().or(replies.first().copied()),
                }
            };
            let Some(turn) = turn else { break };
            (position, is_ours) = (position.after(turn), !is_ours);
        }
        Ok(())
    }

    fn our_turn(
        &mut self,
        position: &Position,
        instinct: &Instinct,
        solution: &Solution,
    ) -> Result<Option<Turn>> {
        let turns = position.turns();
        let results: Vec<Position> = turns.iter().map(|&turn| position.after(turn)).collect();
        let (loses, mut merits) = (solution.are_wins(&results)?, Vec::new());
        instinct.merits(position, |_, merit| merits.push(merit));
        let favourite = (0..turns.len()).max_by_key(|&index| merits[index]);
        let chosen = (0..turns.len()).max_by_key(|&index| (!loses[index], merits[index]));
        let chosen = chosen.map(|index| turns[index]);
        self.results.extend(chosen.map(|turn| position.after(turn)));
        // The first placements have few positions, and so few exceptions.
        if position.own_hand() < 5 {
            self.slips += usize::from(favourite.is_some_and(|index| loses[index]));
            self.lessons.push(Lesson { position: *position, loses });
        }
        Ok(chosen)
    }
}

impl Lesson {
    /// Lowers the chance that a soft choice among the turns is a losing one.
    fn teach(&self, model: &mut Model<4>, instinct: &Instinct, evaluator: &Net) {
        let lines = Lines::of(self.position.variant());
        let options = self.position.turns().into_iter().zip(&self.loses).map(|(turn, &loses)| {
            let result = self.position.after(turn);
            let pass = model.forward(lines.features(&result));
            let bonus = instinct.bonus(turn, &result, (-pass.output * (ONE * ONE) as f32) as i32);
            let weight = (in_units(bonus) - pass.output).clamp(-70.0, 70.0).exp();
            (result, loses, weight, pass)
        });
        let options: Vec<_> = options.collect();
        if options.iter().any(|option| option.0.final_value().is_some()) {
            return;
        }
        let all: f32 = options.iter().map(|option| option.2).sum();
        let safe =
            options.iter().filter(|option| !option.1).map(|option| option.2).sum::<f32>() / all;
        for (result, loses, weight, pass) in &options {
            // Dividing by the chance itself would let a few hopeless positions outweigh the rest.
            let choice = weight / all * (f32::from(!loses) - safe) / (safe + 0.2);
            let drift = (pass.output - in_units(evaluator.output(result))).clamp(-1.0, 1.0);
            model.backward(pass, choice + ANCHOR * drift);
        }
    }
}
