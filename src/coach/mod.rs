//! The coach: hints, analysis, reviews and puzzles, with the reasons behind each turn.

mod assessment;
mod attempt;
mod explorer;
mod idea;
mod marks;
mod messages;
mod patterns;
mod progress;
mod puzzle;
pub mod reasons;
mod review;
mod service;
mod shelf;
pub mod wording;

pub use assessment::{Assessment, Line};
pub use attempt::{Attempt, Help, Stage};
pub use explorer::{Explorer, LimitRisk};
pub use idea::{Fault, Idea};
pub use marks::{Mark, marks};
pub use messages::{Advice, Analysis, Reply, Request, ReviewedTurn};
pub use progress::Progress;
pub use puzzle::{Difficulty, Judgement, PUZZLE_FILE, Puzzle, PuzzleFileError, PuzzleSet};
pub use review::{Grade, deciding_turn};
pub use service::{REVIEW_NODES, handle, positions, review};
pub use shelf::Shelf;
