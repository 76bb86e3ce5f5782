//! The coach: hints, analysis, reviews and puzzles, with the reasons behind each turn.

mod answer;
mod assessment;
mod bind;
mod comparison;
mod conclusion;
mod consultation;
pub mod ending;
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
pub mod stones;
mod upshot;

pub use answer::{REVIEW_NODES, handle, review};
pub use assessment::{Assessment, Line};
pub use bind::Bind;
pub use comparison::Comparison;
pub use conclusion::{Conclusion, deciding_turn};
pub use consultation::{Advance, Consultation};
pub use idea::{Fault, Idea};
pub use limit::LimitRisk;
pub use messages::{Advice, Analysis, Effort, Replies, Reply, Request, ReviewedTurn};
pub use puzzle::{Difficulty, Judgement, PUZZLE_FILE, Puzzle, PuzzleFileError, PuzzleSet};
pub use review::Grade;
pub use selection::{MOST_CHOSEN, SelectionError, numbers_in};
pub use soundness::SHOWN_TURNS;
pub use upshot::{Gain, HORIZONS, Upshot};
