//! The computer player: evaluation, search and levels.

mod level;
mod report;
mod score;

pub use level::{Level, UnknownLevel};
pub use report::{Analysis, Choice, Guarantee, Lapse, Line, Speed};
pub use score::Score;
