//! The pack: whether each position of `nine` beyond the shipped tables is lost. `docs/internals/formats.md` has
//! its model and its format.
//!
//! [`Pack`] reads no file itself: it says which it wants, and is given their bytes.

mod cache;
mod coder;
pub mod coverage;
mod evidence;
pub mod format;
mod mixer;
mod model;

pub use self::cache::Pack;
pub use self::mixer::Mixer;
pub use self::mixer::Trainer;
pub use self::model::{Model, Row};
