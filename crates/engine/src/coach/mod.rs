//! The coach: hints, analysis, reviews and puzzles, with the reasons behind each turn.

mod answer;
mod assessment;
mod conclusion;
mod consultation;
mod idea;
mod limit;
mod lines;
mod messages;
mod patterns;
mod puzzle;
pub mod reasons;
mod review;
mod reviewer;
mod selection;
mod soundness;

pub use answer::{REVIEW_NODES, handle, review};
pub use assessment::{Assessment, Line};
pub use conclusion::{Conclusion, deciding_turn};
pub use consultation::{Advance, Consultation};
pub use idea::{Fault, Idea};
pub use limit::LimitRisk;
pub use messages::{Advice, Analysis, Effort, Replies, Reply, Request, ReviewedTurn};
pub use puzzle::{Difficulty, Judgement, PUZZLE_FILE, Puzzle, PuzzleFileError, PuzzleSet};
pub use review::Grade;
pub use selection::{MOST_CHOSEN, SelectionError};
pub use soundness::SHOWN_TURNS;
