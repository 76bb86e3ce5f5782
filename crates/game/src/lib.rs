//! A game being played and kept: sessions, links, storage, history, people, studies, lessons and
//! live play. Nothing here touches the DOM.

pub mod input;
pub mod learning;
pub mod live;
pub mod play;
pub mod puzzles;
pub mod storage;
pub mod study;
pub mod wording;
