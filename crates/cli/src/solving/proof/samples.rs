//! Random paths through an instinct's closure, and the positions on them that it can learn from.

use std::cmp::Reverse;
use std::fmt;

use anyhow::Result;
use engine::evaluator::ONE;
use engine::policy::instinct::Instinct;
use engine::policy::refuge::Refuge;
use fastrand::Rng;
use rules::{PointSet, Position, Symmetries, Turn};

use crate::novice::novice_turn;
use crate::solving::Solution;

/// The positions of one round.
const ROUND: usize = 1 << 17;
/// What a turn that gives a win away is worth, between one that keeps the value (1) and a loss (0).
const SPOILT_WIN: f32 = 0.7;
/// One that delays a win by [`LONG_DELAY`] turns or more. Delays add up to repetitions.
const DELAYED_WIN: f32 = 0.8;
const LONG_DELAY: u16 = 24;
/// One path in this many is against the novice, whose games teach it to win.
const NOVICE_SHARE: u32 = 3;
/// A position teaches little if every worse turn has this much less merit than the best.
const MARGIN: i32 = 3 * ONE * ONE;
/// One in this many of those is learnt all the same.
const EASY_SHARE: u32 = 32;
/// The first placements have few positions, and so few exceptions.
const LARGEST_HAND: u8 = 4;

/// One of our positions, with what its likelier turns are worth.
pub struct Sample {
    pub position: Position,
    pub options: Vec<(Turn, f32)>,
}

#[derive(Default)]
pub struct Round {
    /// In random order.
    pub samples: Vec<Sample>,
    /// Our stones after each turn that leaves our hand empty.
    pub formations: Vec<PointSet>,
    positions: usize,
    slips: usize,
    spoilt_wins: usize,
}

impl Round {
    pub fn walk(
        instinct: &Instinct,
        refuge: &Refuge,
        solution: &Solution,
        rng: &mut Rng,
    ) -> Result<Self> {
        let (variant, mut round) = (solution.scope().variant, Self::default());
        // The limit on paths ends the round in a game that the refuge covers almost whole.
        for _ in 0..ROUND {
            let (mut position, mut is_ours) = (Position::start(variant), rng.bool());
            let (carelessness, is_novice) = (rng.u32(..12), rng.u32(..NOVICE_SHARE) == 0);
            while position.final_value().is_none() && rng.u32(..50) > 0 {
                let turn = if !is_ours && is_novice {
                    novice_turn(&position, rng)
                } else if !is_ours {
                    reply(&position, carelessness, solution, rng)?
                } else if refuge.shelters(&position) {
                    None
                } else {
                    position = Symmetries::of(variant).canonical(&position).0;
                    round.our_turn(&position, instinct, solution, is_novice, rng)?
                };
                let Some(turn) = turn else { break };
                (position, is_ours) = (position.after(turn), !is_ours);
            }
            if round.positions >= ROUND {
                break;
            }
        }
        rng.shuffle(&mut round.samples);
        Ok(round)
    }

    fn our_turn(
        &mut self,
        position: &Position,
        instinct: &Instinct,
        solution: &Solution,
        minds_delay: bool,
        rng: &mut Rng,
    ) -> Result<Option<Turn>> {
        let mut ranking = Vec::with_capacity(32);
        instinct.merits(position, |turn, merit| ranking.push((turn, merit)));
        ranking.sort_by_key(|&(_, merit)| Reverse(merit));
        let is_won = solution.is_win(position)?;
        let distance = (is_won && minds_delay).then(|| solution.win_distance(position));
        let distance = distance.transpose()?.flatten();
        let (mut options, mut best_merit) = (Vec::new(), None);
        for (turn, merit) in ranking {
            if best_merit.is_some_and(|best: i32| merit < best.saturating_sub(MARGIN)) {
                break;
            }
            let result = position.after(turn);
            let mut worth = worth(&result, is_won, solution)?;
            if let Some(distance) = distance.filter(|_| worth == 1.0 && !turn.has_capture()) {
                let after = solution.loss_distance(&result)?.unwrap_or(0);
                let delay = (after + 1).saturating_sub(distance).min(LONG_DELAY);
                worth -= (1.0 - DELAYED_WIN) * f32::from(delay) / f32::from(LONG_DELAY);
            }
            best_merit = best_merit.or((worth == 1.0).then_some(merit));
            options.push((turn, worth));
        }
        let is_early = position.own_hand() > LARGEST_HAND;
        let least_worth = if is_early { 1.0 } else { SPOILT_WIN };
        let chosen = options.iter().find(|option| option.1 >= least_worth).map(|option| option.0);
        let result = chosen.map(|turn| position.after(turn));
        self.formations.extend(result.filter(|r| r.other_hand() == 0).map(|r| r.other()));
        if let Some(&(_, first)) = options.first().filter(|_| !is_early) {
            self.positions += 1;
            self.slips += usize::from(first == 0.0);
            self.spoilt_wins += usize::from(first == SPOILT_WIN);
            let ends_game = result.is_some_and(|result| result.is_decided_by_stones());
            let is_hard = options.iter().any(|option| option.1 < 1.0);
            if !ends_game && (is_hard || rng.u32(..EASY_SHARE) == 0) {
                self.samples.push(Sample { position: *position, options });
            }
        }
        Ok(chosen)
    }
}

fn worth(result: &Position, was_won: bool, solution: &Solution) -> Result<f32> {
    Ok(if was_won && solution.is_loss(result)? {
        1.0
    } else if solution.is_win(result)? {
        0.0
    } else if was_won {
        SPOILT_WIN
    } else {
        1.0
    })
}

/// The opponent seldom loses and soon gives up, since the draws are where the exceptions lie.
fn reply(
    position: &Position,
    carelessness: u32,
    solution: &Solution,
    rng: &mut Rng,
) -> Result<Option<Turn>> {
    let mut replies = position.turns();
    rng.shuffle(&mut replies);
    if solution.is_loss(position)? {
        return Ok(replies.first().copied().filter(|_| rng.u32(..8) > 0));
    }
    if rng.u32(..100) >= carelessness {
        for &reply in &replies {
            if !solution.is_win(&position.after(reply))? {
                return Ok(Some(reply));
            }
        }
    }
    Ok(replies.first().copied())
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { positions, slips, spoilt_wins, .. } = self;
        write!(f, "of {positions} turns, {slips} lose and {spoilt_wins} spoil a win")
    }
}
