//! Sentences made from a game's state, in any language of the [`catalogue`](texts).

pub mod coach;
pub mod house;
pub mod names;
pub mod notices;
pub mod players;
pub mod status;
