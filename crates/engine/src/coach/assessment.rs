//! What the coach knows of a turn or a position, and how surely.

use rules::{Position, Turn, Value, Verdict};
use serde::{Deserialize, Serialize};

/// The worth of a position for the player to move, or of a turn for its maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assessment {
    /// From the rules, a table, the book or a proof. A shorter win than a proof's may exist.
    Exact(Value),
    /// The expected result, from `-CERTAIN` (a loss) to `CERTAIN` (a win).
    Estimate(i16),
}

impl Assessment {
    /// The expected result of a sure win.
    pub const CERTAIN: i16 = 1000;

    pub fn exact(self) -> Option<Value> {
        match self {
            Self::Exact(value) => Some(value),
            Self::Estimate(_) => None,
        }
    }

    /// The expected result. Only an exact value reaches either end of the scale.
    pub fn expected(self) -> i16 {
        match self {
            Self::Exact(Value::Win(_)) => Self::CERTAIN,
            Self::Exact(Value::Draw) => 0,
            Self::Exact(Value::Loss(_)) => -Self::CERTAIN,
            Self::Estimate(expected) => expected.clamp(1 - Self::CERTAIN, Self::CERTAIN - 1),
        }
    }

    /// The result, or the likeliest one.
    pub fn verdict(self) -> Verdict {
        match self.expected() {
            expected if expected > Self::CERTAIN / 2 => Verdict::Win,
            expected if expected < -Self::CERTAIN / 2 => Verdict::Loss,
            _ => Verdict::Draw,
        }
    }

    /// The worth, for its maker, of the turn that leads to a position of this worth.
    #[must_use]
    pub fn before_turn(self) -> Self {
        match self {
            Self::Exact(value) => Self::Exact(value.before_turn()),
            Self::Estimate(_) => Self::Estimate(-self.expected()),
        }
    }

    /// [`Self::before_turn`], also where `after` has the same mover as `before`.
    pub(crate) fn across(self, before: &Position, after: &Position) -> Self {
        match self {
            Self::Exact(value) => Self::Exact(value.across(before, after)),
            _ if before.side_to_move() == after.side_to_move() => self,
            _ => self.before_turn(),
        }
    }

    /// Higher is better.
    pub fn preference(self) -> (i16, i32) {
        (self.expected(), self.exact().map_or(0, Value::preference))
    }
}

/// A turn, its worth for its maker, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub turn: Turn,
    pub assessment: Assessment,
    pub continuation: Vec<Turn>,
}

impl Line {
    /// The turn and then its continuation.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        std::iter::once(self.turn).chain(self.continuation.iter().copied())
    }
}
