//! The coach: hints, analysis, reviews and puzzles, with the reasons behind each turn.

mod assessment;
mod idea;
mod messages;

pub use assessment::{Assessment, Line};
pub use idea::{Fault, Idea};
pub use messages::{Advice, Analysis, Reply, Request, ReviewedTurn};
