//! How games end.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::position::FEWEST_STONES;
use crate::{MillEffect, Position, Side, Switch};

/// What ended a game.
// Live play sends a reason by its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// A mill, in a variant where that wins.
    Mill,
    /// A side is down to two stones.
    TwoStones,
    /// Every point is taken.
    FullBoard,
    /// The mover has no turn.
    Blocked,
    /// A position stands for the third time.
    Repetition,
    /// The move limit of fifty.
    FiftyMoves,
    /// The move limit of twenty.
    TwentyMoves,
    /// The players agreed on a draw.
    Agreement,
    /// A player gave up.
    Resignation,
    /// A player's clock ran out.
    Time,
    /// Under `short-ending`, ten turns passed without a capture.
    ShortEnding,
}

impl Reason {
    /// As results write it, such as `two-stones`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Mill => "mill",
            Self::TwoStones => "two-stones",
            Self::FullBoard => "full-board",
            Self::Blocked => "blocked",
            Self::Repetition => "repetition",
            Self::FiftyMoves => "fifty-moves",
            Self::TwentyMoves => "twenty-moves",
            Self::Agreement => "agreement",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::ShortEnding => "short-ending",
        }
    }
}

/// The end of a game. It displays as `1-0 blocked` or `1/2-1/2 repetition`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// What ended the game.
    pub reason: Reason,
}

impl Outcome {
    /// A game that `winner` has won.
    pub const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A game that nobody has won.
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    /// The result and its reason, or `* unfinished`.
    pub fn describe(outcome: Option<Self>) -> String {
        outcome.map_or_else(|| "* unfinished".to_owned(), |outcome| outcome.to_string())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.score(), self.reason.id())
    }
}

impl Position {
    /// The ending that the position gives by itself. [`Game`](crate::Game) adds those of history.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let mover_loses = |reason| Some(Outcome::win(self.side.opponent(), reason));
        if self.has_winning_mill() {
            mover_loses(Reason::Mill)
        } else if self.own_total() < FEWEST_STONES {
            mover_loses(Reason::TwoStones)
        } else if self.empty().is_empty() && self.has(Switch::FullWhiteLoses) {
            Some(Outcome::win(Side::Black, Reason::FullBoard))
        } else if self.empty().is_empty() {
            (!self.must_take()).then_some(Outcome::draw(Reason::FullBoard))
        } else if self.is_blocked() {
            // A player who could pass has, unless the other is blocked too.
            let draws = self.has(Switch::BlockedDraws) || self.has(Switch::BlockedPasses);
            if draws { Some(Outcome::draw(Reason::Blocked)) } else { mover_loses(Reason::Blocked) }
        } else {
            None
        }
    }

    /// Whether the mover has lost by `mill` or `two-stones`: the endings that leave stones free.
    #[inline]
    pub fn is_decided_by_stones(&self) -> bool {
        self.own_total() < FEWEST_STONES || self.has_winning_mill()
    }

    #[inline(always)]
    fn has_winning_mill(&self) -> bool {
        self.variant.rules().mill == MillEffect::Wins
            && !self.board().stones_in_mills(self.other).is_empty()
    }
}
