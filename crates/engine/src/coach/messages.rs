//! What the page asks the coach in the worker, and what comes back.

use rules::{Game, Position, Turn};
use serde::{Deserialize, Serialize};

use super::ending::{Ending, Role, Ruling};
use super::{Assessment, Comparison, Idea, Line};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// One [`Reply::Hint`] for the player to move.
    Hint(Game),
    /// Ever deeper [`Reply::Analysis`], with repetition and the move limit left out.
    Analyse(Position, Effort),
    /// A [`Reply::Reviewed`] for each turn, from the last to the first.
    Review(Game),
    /// A [`Reply::Compared`] for a played line and a better one, which it plays further. It
    /// downloads no tables.
    Compare(Position, [Line; 2]),
    /// A [`Reply::Ending`] by this seed, unless its tables cannot be had.
    SetEnding(Ending, Role, u64),
    /// A [`Reply::Ruled`] on the last turn of such an ending, on the same condition.
    Rule(Ending, Game),
}

/// A finished game gets no hint and no analysis. While data arrives, the worker replies again
/// whenever it knows more, and the later reply counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Hint(Advice),
    Analysis(Analysis),
    Reviewed(ReviewedTurn),
    Compared(Comparison),
    Ending(Position),
    Ruled(Ruling),
}

/// A turn to play, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub line: Line,
    /// The weightiest first, and never empty.
    pub ideas: Vec<Idea>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// One for each legal turn, the best first.
    pub lines: Vec<Line>,
    /// Those of the best turn.
    pub ideas: Vec<Idea>,
    /// In turns.
    pub depth: u8,
    /// For [`Effort::Replies`], and only where every reply's value is known.
    pub replies: Vec<Replies>,
}

impl Analysis {
    /// Whether no search can change it.
    pub fn is_exact(&self) -> bool {
        self.lines.iter().all(|line| line.assessment.exact().is_some())
    }

    /// The worth of the position. A turn that draws leaves open whether an estimated one wins.
    pub fn worth(&self) -> Option<Assessment> {
        let best = self.lines.first()?.assessment;
        let is_open = self.lines.iter().any(|line| line.assessment.exact().is_none());
        Some(if is_open && best.expected() == 0 { Assessment::Estimate(0) } else { best })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedTurn {
    /// The number of turns before it.
    pub ply: u16,
    pub played: Line,
    /// The played turn itself, unless a better one was found. It then has an estimate for as long
    /// as a better one may exist.
    pub best: Advice,
    /// For a turn with a grade, and for one that keeps a won or lost game as it is but drops or
    /// misses a stone.
    pub comparison: Option<Comparison>,
}

/// How far an analysis goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    #[default]
    Usual,
    /// The search goes on until the worker is terminated.
    Endless,
    /// The tables for the replies to each turn are fetched too.
    Replies,
}

/// How many replies to a turn there are, and how many of them lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replies {
    pub to: Turn,
    pub all: u16,
    pub losing: u16,
}
