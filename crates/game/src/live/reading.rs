//! A game's clocks as one device has them, for the others to go by.

use rules::BySide;
use serde::{Deserialize, Serialize};

/// A point of a room's play, at which one clock runs. The greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    pub round: u32,
    pub rewinds: u32,
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub moment: Moment,
    /// In milliseconds.
    pub left: BySide<u32>,
    /// Until then, only its sender's own time counts.
    pub has_started: bool,
}
