//! Making a turn by pointing, and what a board shows meanwhile. The main board, the lessons and
//! the coach all take turns this way.

mod clicks;
mod marks;
mod view;

pub use clicks::{Click, TurnInput};
pub use marks::{Mark, marks};
pub use view::BoardView;
