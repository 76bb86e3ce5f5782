//! The player that finds a policy's exceptions: the instinct, corrected by the solution.

use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use engine::policy::Policy;
use rules::Position;

use super::walk::{Player, Seen};
use crate::solving::Solution;

/// A position's key, and the place in the ranking of the turn to play there.
pub type Exception = (u64, u8);

pub struct Corrected<'a> {
    policy: &'a Policy,
    solution: &'a Solution,
    /// With this many stones in hand or more, a turn that gives a win away is corrected too.
    keeps_wins_from: u8,
    exceptions: Mutex<Vec<Exception>>,
}

impl Player for Corrected<'_> {
    fn results(
        &self,
        positions: &[Position],
        seen: Option<&Seen>,
        results: &mut Vec<Position>,
    ) -> Result<()> {
        let (mut outside, mut unaided) = (Vec::new(), Vec::new());
        for position in positions.iter().filter(|p| !self.policy.refuge().shelters(p)) {
            let start = unaided.len();
            unaided
                .extend(self.policy.unaided_choices(position).iter().map(|&t| position.after(t)));
            outside.push((position, start..unaided.len()));
        }
        let (loses, mut found) = (self.solution.are_wins(&unaided)?, Vec::new());
        for (position, range) in outside {
            let must_win =
                position.own_hand() >= self.keeps_wins_from && self.solution.is_win(position)?;
            if loses[range.clone()].contains(&true)
                || must_win && self.solution.are_losses(&unaided[range.clone()])?.contains(&false)
            {
                let (result, exception) = self.correct(position, must_win, seen)?;
                results.push(result);
                found.push(exception);
            } else {
                results.extend(&unaided[range]);
            }
        }
        results.retain(|result| !self.policy.refuge().holds(result));
        self.exceptions.lock().unwrap_or_else(PoisonError::into_inner).append(&mut found);
        Ok(())
    }

    fn remark(&self) -> String {
        format!(", {} exceptions", self.exceptions.lock().map_or(0, |all| all.len()))
    }
}

impl<'a> Corrected<'a> {
    pub fn new(policy: &'a Policy, solution: &'a Solution, keeps_wins_from: u8) -> Self {
        Self { policy, solution, keeps_wins_from, exceptions: Mutex::default() }
    }

    /// Those found since the last call.
    pub fn take_exceptions(&self) -> Vec<Exception> {
        std::mem::take(&mut self.exceptions.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A good enough turn: one into a position that is covered already, or else the best liked.
    fn correct(
        &self,
        position: &Position,
        must_win: bool,
        seen: Option<&Seen>,
    ) -> Result<(Position, Exception)> {
        let ranking = self.policy.instinct().ranking(position);
        let results: Vec<_> = ranking.into_iter().map(|turn| position.after(turn)).collect();
        let is_covered = |result| {
            seen.is_some_and(|seen| seen.has_result(result)) || self.policy.refuge().holds(result)
        };
        let place = if must_win {
            self.solution.are_losses(&results)?.into_iter().position(|wins| wins)
        } else if let Some(covered) = results.iter().position(is_covered) {
            Some(covered)
        } else {
            self.solution.are_wins(&results)?.into_iter().position(|loses| !loses)
        };
        let found = place.zip(self.policy.key(position));
        let (place, key) = found.with_context(|| format!("no turn holds {position}"))?;
        Ok((results[place], (key, place.try_into()?)))
    }
}
