//! The packs: whether each position of a solved game beyond the shipped tables is lost.
//! `docs/internals/solution.md` has their model, and `formats.md` their format.
//!
//! [`Packs`] reads no file itself: it says which it wants, and is given their bytes.

mod cache;
mod coder;
pub mod coverage;
mod evidence;
pub mod format;
mod mixer;
mod model;

pub use self::cache::Packs;
pub use self::format::PackFile;
pub use self::mixer::Mixer;
pub use self::mixer::Trainer;
pub use self::model::{Model, Rated, Row};
