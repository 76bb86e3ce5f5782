//! Solving puzzles, and a player's progress through them.

mod attempt;
mod progress;
mod rating;
mod shelf;

pub use attempt::{Attempt, Help, Stage};
pub use progress::Progress;
pub use rating::Rating;
pub use shelf::Shelf;
