#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

pub mod data;
pub mod tables;

// These serve the project's own programs, and are no part of the library's interface.
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod evaluator;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod policy;
#[doc(hidden)]
pub mod protocol;

mod analyse;
mod bench;
mod exact;
mod forced;
mod knowledge;
mod opponent;
mod processor;
mod report;
mod score;
mod search;
mod solved;

pub use analyse::{DEFAULT_HASH_MEGABYTES, Engine};
pub use exact::Oracle;
pub use forced::{ForcedWin, forced_win, loses_within, wins_within};
pub use knowledge::{Knowledge, Needs};
pub use opponent::glance::Pace;
pub use opponent::level::{Level, UnknownLevel};
pub use opponent::strategy::Strategy;
pub use report::{Analysis, Choice, Guarantee, Lapse, Line, Speed};
pub use rules;
pub use score::Score;
pub use search::candidate::possible_turns;
pub use search::limits::Limits;
pub use search::query::Observer;
pub use solved::{Solved, is_won_by_white};
