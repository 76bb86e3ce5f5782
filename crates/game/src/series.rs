//! A match: games with alternating colours, until one player has enough wins.

use rules::{BySide, Outcome, Side};

/// A match as seen from one of its games. Sides are the colours of that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The wins that take the match.
    pub target: u32,
    /// Which game this is, from 1.
    pub number: u32,
    /// The wins before this game. Its own result is never added in, so it can be undone.
    pub earlier_wins: BySide<u32>,
}

impl Match {
    pub(crate) fn first_to(target: u32) -> Self {
        Self { target: target.max(1), number: 1, earlier_wins: BySide::default() }
    }

    pub fn score(&self, outcome: Option<Outcome>) -> BySide<u32> {
        let winner = outcome.and_then(|outcome| outcome.winner);
        BySide::from_fn(|side| {
            self.earlier_wins[side].saturating_add((winner == Some(side)).into())
        })
    }

    pub fn winner(&self, outcome: Option<Outcome>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.score(outcome)[side] >= self.target)
    }

    /// 1 for whoever had White in the first game, and 2 for the other.
    pub fn player_number(&self, side: Side) -> u32 {
        if (self.number % 2 == 1) == (side == Side::White) { 1 } else { 2 }
    }

    /// The next game of this match, or the first of a new one once it is won.
    pub(crate) fn next(&self, outcome: Option<Outcome>) -> Self {
        if self.winner(outcome).is_some() {
            return Self::first_to(self.target);
        }
        let earlier_wins = self.score(outcome).swapped();
        Self { number: self.number.saturating_add(1), earlier_wins, ..*self }
    }
}
