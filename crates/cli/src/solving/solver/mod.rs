//! Retrograde analysis over truth tables. `docs/internals/solution.md` has the method.

mod census;
mod check;
mod journal;
mod packed;
mod retrograde;
mod scope;
mod sealed;
mod solution;
mod step;
mod table;
mod truth;

pub use check::{Sampling, check};
pub use retrograde::solve;
pub(crate) use retrograde::solve_for;
pub use scope::Scope;
pub use solution::Detail;
pub use solution::Solution;
pub use truth::spread;
