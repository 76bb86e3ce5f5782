//! The computer as an opponent: its levels, and how each chooses a turn.

mod attention;
mod choice;
pub mod glance;
pub mod level;
mod searchmoves;
pub mod strategy;
pub mod style;
