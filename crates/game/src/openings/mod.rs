//! The openings: a guide with its drills, and the explorer of any position.

mod drill;
mod explorer;
mod guide;
mod opening;

pub use self::drill::{Drill, Remark, due, holding_turns};
pub(crate) use self::explorer::shape;
pub use self::explorer::{OwnGames, folded_turns};
pub use self::guide::OPENINGS;
pub use self::opening::{Opening, Trap};
