//! Solving puzzles, and a player's progress through them.

mod attempt;
mod library;
mod progress;
mod rating;
mod streak;

pub use attempt::{Attempt, Help, Stage};
pub use library::Library;
pub use progress::Progress;
pub use rating::Rating;
use streak::Streak;
