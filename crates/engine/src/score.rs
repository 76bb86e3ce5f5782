//! What the engine knows of a position or a turn.

use rules::{Value, Verdict};
use serde::{Deserialize, Serialize};

/// For the player to move. Like a [`Value`], a proved score leaves the move limit out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    /// A guess, in hundredths of a stone.
    Estimate(i16),
    /// The search proved a win in at most this many turns. There may be a shorter one.
    WinWithin(u16),
    /// The search proved a loss in at most this many turns.
    LossWithin(u16),
    /// The value itself. A distance, if it has one, is the true one.
    Exact(Value),
}

impl Score {
    /// The result under best play, unless this is an estimate.
    pub const fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Estimate(_) => None,
            Self::WinWithin(_) => Some(Verdict::Win),
            Self::LossWithin(_) => Some(Verdict::Loss),
            Self::Exact(value) => Some(value.verdict()),
        }
    }

    /// Whether it is more than an estimate.
    pub const fn is_proved(self) -> bool {
        self.verdict().is_some()
    }

    /// The most turns that a proved win or loss takes, where that is known.
    pub const fn turns_to_end(self) -> Option<u16> {
        match self {
            Self::Estimate(_) => None,
            Self::WinWithin(turns) | Self::LossWithin(turns) => Some(turns),
            Self::Exact(value) => value.distance(),
        }
    }

    /// The score, for its maker, of the turn that leads to a position of this score.
    pub fn before_turn(self) -> Self {
        match self {
            Self::Estimate(estimate) => Self::Estimate(estimate.saturating_neg()),
            Self::WinWithin(turns) => Self::LossWithin(turns.saturating_add(1)),
            Self::LossWithin(turns) => Self::WinWithin(turns.saturating_add(1)),
            Self::Exact(value) => Self::Exact(value.before_turn()),
        }
    }

    /// Higher is better. Every proved win is above every estimate, and a draw counts as 0.
    pub fn preference(self) -> i32 {
        let value = match self {
            Self::Estimate(estimate) => return estimate.into(),
            Self::WinWithin(turns) => Value::Win(Some(turns)),
            Self::LossWithin(turns) => Value::Loss(Some(turns)),
            Self::Exact(value) => value,
        };
        value.preference() + (value.preference().signum() << i16::BITS)
    }
}
