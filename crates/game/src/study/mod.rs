//! Studies: games with variations and notes, as they are edited, stored and shared.

mod editing;
mod open;
pub mod packing;
mod step;
mod stored;

pub use editing::{Correction, Edit, Field};
pub use open::{OpenStudy, Warning};
pub use step::Step;
pub(crate) use stored::StoredStudy;
pub use stored::{Studies, StudySummary};
