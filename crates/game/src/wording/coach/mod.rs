//! Hints and reasons as sentences.
//!
//! Each reason is a whole clause, with the turn as its subject. As the second of two it is filled
//! with no subject, and the catalogue's pattern joins them.

mod faults;
pub mod lines;
mod reasons;

pub use self::faults::{criticism, recommendation};
pub use self::reasons::{hint_idea, hint_turn, praise};
