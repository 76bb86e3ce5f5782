//! The computer player: evaluation, search and levels.

#![deny(missing_docs)]

#[doc(hidden)]
pub mod coach;
pub mod data;
#[doc(hidden)]
pub mod evaluator;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod policy;
#[doc(hidden)]
pub mod processor;
#[doc(hidden)]
pub mod protocol;
pub mod tables;

mod bench;
mod brief;
mod candidate;
mod choice;
mod evaluation;
mod exact;
mod forced;
mod hash;
mod knowledge;
mod level;
mod limits;
mod narrowed;
mod ordering;
mod path;
mod player;
mod report;
mod root;
mod scale;
mod score;
mod search;
mod shape;
mod strategy;
mod style;
mod traps;

pub use brief::Observer;
pub use candidate::possible_turns;
pub use exact::Oracle;
pub use forced::{ForcedWin, forced_win, loses_within, wins_within};
pub use knowledge::Knowledge;
pub use knowledge::Needs;
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use player::{DEFAULT_HASH_MEGABYTES, Engine};
pub use report::{Analysis, Choice, Guarantee, Lapse, Line, Speed};
pub use score::Score;
use strategy::Course;
pub use strategy::Strategy;
