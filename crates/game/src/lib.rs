//! A game being played and kept. Nothing here touches the DOM.
//!
//! A [`SavedGame`] is what was played and by whom. A [`Session`] is such a game being played: it
//! takes [`Action`]s, and has the clocks and what can be redone. [`CurrentGame`] is the session on
//! one tab's board, which it keeps in [`storage`] and opens from a [`link`].

mod clock;
mod current;
pub mod drawing;
pub mod fields;
pub mod history;
pub mod input;
pub mod learning;
pub mod link;
pub mod live;
pub mod mistakes;
pub mod openings;
pub mod people;
pub mod puzzles;
mod replica;
mod saved;
mod seats;
mod series;
mod session;
mod settings;
pub mod site;
pub mod storage;
pub mod study;
mod terms;
pub mod wording;

pub use clock::{Clock, Millis, TimeControl};
pub use current::{Bookmark, CurrentGame, Notice};
pub use replica::Counts;
pub use saved::{Aids, GameId, GameTags, SavedGame, StatedResult};
pub use seats::{Player, Seats};
pub use series::Match;
pub use session::{Action, Arrival, Question, Remark, Session, Ticket};
pub use settings::{Settings, StoneSet, Theme};
pub use terms::{Company, Terms};
