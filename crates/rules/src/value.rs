//! The value of a position under best play, for the player to move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Who wins under best play, worst for the mover first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// The player can force a win.
    Win,
}

impl Verdict {
    /// The same result as the other player sees it.
    #[inline]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A verdict with the turns to the end, where known. Repetition and the move limit are left out.
///
/// `win 1` ends the game now, and a beaten player has `loss 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    /// With the turns that the longest defence lasts.
    Loss(Option<u16>),
    /// Neither side can force a win.
    Draw,
    /// With the turns that the quickest win takes.
    Win(Option<u16>),
}

impl Value {
    /// The value without its distance.
    #[inline]
    pub const fn verdict(self) -> Verdict {
        match self {
            Self::Loss(_) => Verdict::Loss,
            Self::Draw => Verdict::Draw,
            Self::Win(_) => Verdict::Win,
        }
    }

    /// The turns to the end, for a win or a loss where they are known.
    #[inline]
    pub const fn distance(self) -> Option<u16> {
        match self {
            Self::Loss(distance) | Self::Win(distance) => distance,
            Self::Draw => None,
        }
    }

    /// The value, for its maker, of the turn that leads to a position of this value.
    #[inline]
    pub fn before_turn(self) -> Self {
        let longer = |distance: Option<u16>| distance.map(|turns| turns.saturating_add(1));
        match self {
            Self::Loss(distance) => Self::Win(longer(distance)),
            Self::Draw => Self::Draw,
            Self::Win(distance) => Self::Loss(longer(distance)),
        }
    }

    /// [`Self::before_turn`], also where `after` has the same mover as `before`.
    #[inline]
    pub fn across(self, before: &crate::Position, after: &crate::Position) -> Self {
        let value = self.before_turn();
        match (before.side_to_move() == after.side_to_move(), value) {
            (true, Self::Win(turns)) => Self::Loss(turns),
            (true, Self::Loss(turns)) => Self::Win(turns),
            _ => value,
        }
    }

    /// Higher is better: quick wins and slow losses. An unknown distance counts as the longest.
    #[inline]
    pub fn preference(self) -> i32 {
        let haste = |distance: Option<u16>| 1 + i32::from(u16::MAX - distance.unwrap_or(u16::MAX));
        match self {
            Self::Loss(distance) => -haste(distance),
            Self::Draw => 0,
            Self::Win(distance) => haste(distance),
        }
    }
}

impl From<Verdict> for Value {
    #[inline]
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Loss => Self::Loss(None),
            Verdict::Draw => Self::Draw,
            Verdict::Win => Self::Win(None),
        }
    }
}

impl crate::Position {
    /// The value of a position that has ended the game.
    #[inline]
    pub fn final_value(&self) -> Option<Value> {
        let outcome = self.outcome()?;
        Some(if outcome.winner.is_some() { Value::Loss(Some(0)) } else { Value::Draw })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loss(_) => "loss",
            Self::Draw => "draw",
            Self::Win(_) => "win",
        })?;
        self.distance().map_or(Ok(()), |turns| write!(f, " {turns}"))
    }
}

/// A text that is not written like `win 5`, `loss` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a value is draw, win, loss, win N or loss N")]
pub struct MalformedValue;

impl FromStr for Value {
    type Err = MalformedValue;

    fn from_str(text: &str) -> Result<Self, MalformedValue> {
        let (word, distance) = match text.split_once(' ') {
            Some((word, turns)) => (word, Some(turns.parse().map_err(|_| MalformedValue)?)),
            None => (text, None),
        };
        match (word, distance) {
            ("draw", None) => Ok(Self::Draw),
            ("win", _) => Ok(Self::Win(distance)),
            ("loss", _) => Ok(Self::Loss(distance)),
            _ => Err(MalformedValue),
        }
    }
}
