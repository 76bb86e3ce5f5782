//! What a player keeps of their own work on games: studies, mistakes to practise, and the ways to
//! find games and openings again. Nothing here touches the DOM.

pub mod archive;
pub mod cards;
mod editing;
pub mod filter;
pub mod guide;
mod household;
pub mod ladder;
pub mod losses;
mod notebook;
pub mod openings;
pub mod packing;
mod shelf;
mod step;

pub use editing::{Correction, Edit, Field};
pub use notebook::{Notebook, Trouble};
pub use shelf::{Cover, Shelf};
pub use step::Step;
