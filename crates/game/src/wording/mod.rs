//! Sentences made from a game's state, in any language of the [`texts`].

pub mod coach;
pub mod history;
pub mod house;
pub mod names;
pub mod notices;
pub mod players;
pub mod status;
pub mod turns;
