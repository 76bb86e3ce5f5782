//! What the coach's screens share: analysis, the review, puzzles and a player's own mistakes.

pub mod answers;
pub mod overlay;
pub mod parts;
pub mod words;
