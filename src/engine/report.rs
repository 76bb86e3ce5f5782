//! What the engine answers.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::rules::Turn;

/// A turn with its score, for the player who makes it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub turn: Turn,
    pub score: Score,
    /// The turns after `turn`, the opponent's first.
    pub continuation: Vec<Turn>,
}

/// The state of a search after one depth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub depth: u8,
    pub nodes: u64,
    /// The best first. Empty when the game is over.
    pub lines: Vec<Line>,
}

/// The turn that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub turn: Turn,
    /// The turn is known to keep the exact value if this [`Score::is_proved`].
    pub score: Score,
    /// Present at the level `unbeatable` only.
    pub guarantee: Option<Guarantee>,
}

/// Whether the computer is proved not to lose this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guarantee {
    Holds,
    /// It plays at full search strength instead.
    Off(Lapse),
}

/// Why the proof does not cover a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Lapse {
    #[error("no proof exists for these rules")]
    OtherRules,
    #[error("the game did not start from the empty board")]
    EditedPosition,
    #[error("earlier turns of its side were not its own")]
    JoinedMidway,
    #[error("data that it needs is missing or damaged")]
    MissingData,
    #[error("it was handed a position that best play wins against it")]
    LostPosition,
}

/// The result of the benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    pub nodes: u64,
    pub seconds: f64,
    /// A checksum of every depth's nodes, score and line. It is the same on every machine.
    pub signature: u32,
}

impl Speed {
    pub fn nodes_per_second(self) -> f64 {
        self.nodes as f64 / self.seconds
    }
}
