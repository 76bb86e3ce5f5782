//! The pack: whether each position of `nine` beyond the shipped tables is lost. `docs/pack.md` has
//! its model and its format.
//!
//! [`Pack`] reads no file itself: it says which it wants, and is given their bytes.

mod coder;
pub mod coverage;
mod evidence;
pub mod format;
mod mixer;
mod model;
mod shelf;

pub use self::mixer::Mixer;
pub use self::mixer::Trainer;
pub use self::model::{Model, Row};
pub use self::shelf::Pack;
