//! A game being played, and all that is kept of it. Nothing here touches the DOM.

mod clock;
pub mod entry;
pub mod fields;
pub mod history;
mod keeper;
pub mod link;
mod notes;
pub mod people;
mod plan;
mod player;
pub mod remote;
mod saved;
mod series;
mod session;
mod settings;
pub mod store;
mod summary;
mod tab;
mod terms;
pub mod values;

pub use clock::{Clock, Millis, TimeControl};
pub use notes::{Notes, StatedResult};
pub use plan::{Company, Plan};
pub use player::Player;
pub use saved::{Aids, GameId, SavedGame};
pub use series::Match;
pub use session::{Action, Arrival, Question, Remark, Session, Ticket};
pub use session::{Aside, Live};
pub use settings::{Preferences, StoneSet, Theme};
pub use tab::{Bookmark, Notice, Tab};
pub use terms::Terms;

pub use crate::input::{BoardView, Click, TurnInput};
