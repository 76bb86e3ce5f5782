//! A game being played, and all that is kept of it. Nothing here touches the DOM.

mod input;
mod player;
mod saved;
mod settings;
mod view;

pub use input::{Click, TurnInput};
pub use player::Player;
pub use saved::{Aids, GameId, SavedGame};
pub use settings::{Settings, StoneSet, Theme};
pub use view::BoardView;
