//! The search: iterative deepening over alpha-beta. `docs/internals/engine.md` explains it.

mod alpha_beta;
pub mod candidate;
mod deepening;
pub mod evaluation;
pub mod limits;
mod movepicker;
mod path;
pub mod query;
mod scale;
pub mod shape;
mod transposition;

pub use deepening::Breadth;
pub use transposition::scrambled;
