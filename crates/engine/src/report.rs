//! What the engine answers.

use rules::Turn;
use serde::{Deserialize, Serialize};

use crate::Score;

/// A turn with its score, for the player who makes it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The turn that is judged.
    pub turn: Turn,
    /// For the player who makes the turn.
    pub score: Score,
    /// The turns after `turn`, the opponent's first.
    pub continuation: Vec<Turn>,
}

/// The state of a search after one depth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// In turns.
    pub depth: u8,
    /// The positions visited so far.
    pub nodes: u64,
    /// The best first. Empty when the game is over.
    pub lines: Vec<Line>,
}

/// The turn that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// It is legal in the position that was asked about.
    pub turn: Turn,
    /// The turn is known to keep the exact value if this [`Score::is_proved`].
    pub score: Score,
    /// Present at the level `unbeatable` only.
    pub guarantee: Option<Guarantee>,
}

/// Whether the computer is proved not to lose this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guarantee {
    /// No opponent can beat it from here.
    Holds,
    /// It plays at full search strength instead.
    Off(Lapse),
}

/// Why the proof does not cover a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Lapse {
    /// The variant has no proof.
    #[error("no proof exists for these rules")]
    OtherRules,
    /// The game began from a set-up position.
    #[error("the game did not start from the empty board")]
    EditedPosition,
    /// Someone else made some of its side's turns.
    #[error("earlier turns of its side were not its own")]
    JoinedMidway,
    /// A file of the policy or the tables is not at hand.
    #[error("data that it needs is missing or damaged")]
    MissingData,
    /// It was lost before the level took over.
    #[error("it was handed a position that best play wins against it")]
    LostPosition,
}

/// The result of the benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    /// The positions visited.
    pub nodes: u64,
    /// The time that they took.
    pub seconds: f64,
    /// A checksum of every depth's nodes, score and line. It is the same on every machine.
    pub signature: u32,
}

impl Speed {
    /// The speed of one core.
    pub fn nodes_per_second(self) -> f64 {
        self.nodes as f64 / self.seconds
    }
}
