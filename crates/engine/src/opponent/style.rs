//! What sets the levels apart: how far each looks, and how well it judges.

use std::time::Duration;

use rules::{Position, Turn};

use crate::search::shape::Geometry;
use crate::{Level, Limits};

const MAX_TIME: Duration = Duration::from_secs(2);
/// What draws a careless player. A mill that a move would close is easier to overlook.
const PLACED_MILL: i32 = 1000;
const MOVED_MILL: i32 = 80;
const STEP_TO_MILL: i32 = 15;

pub struct Style {
    nodes: u64,
    depth: Option<u8>,
    /// The most by which it misjudges a turn, in hundredths of a stone.
    pub noise: i32,
    /// In how many of 100 turns it follows its own plans without a look at the opponent's.
    pub carelessness: u32,
    pub is_trained: bool,
}

impl Style {
    pub fn of(level: Level) -> Self {
        let (nodes, depth, noise, carelessness) = match level {
            Level::One => (100, Some(1), 120, 90),
            Level::Two => (200, Some(1), 60, 50),
            Level::Three => (200, Some(1), 40, 20),
            Level::Four => (500, Some(2), 35, 10),
            Level::Five => (3_000, Some(3), 35, 0),
            Level::Six => (250, None, 46, 0),
            Level::Seven => (4_000, None, 18, 0),
            Level::Eight | Level::Max | Level::Unbeatable => (4_000_000, None, 0, 0),
        };
        Self { nodes, depth, noise, carelessness, is_trained: level >= Level::Six }
    }
}

impl Level {
    /// The level's own budget, counted from now.
    pub fn limits(self) -> Limits {
        let style = Style::of(self);
        match self {
            Self::Max | Self::Unbeatable => Limits::time(MAX_TIME),
            _ => Limits { nodes: Some(style.nodes), depth: style.depth, ..Limits::default() },
        }
    }
}

/// How a turn appeals to a player who sees only their own stones: a mill, or a step towards one.
pub fn careless_appeal(position: &Position, turn: Turn) -> i32 {
    let after = position.after(turn);
    let shape = Geometry::of(position.variant()).shape(&after);
    let own = if after.side_to_move() == position.side_to_move() { shape.own } else { shape.other };
    let mill = if turn.from.is_none() { PLACED_MILL } else { MOVED_MILL };
    mill * i32::from(position.closes_fresh_mill(turn.from, turn.to))
        + STEP_TO_MILL * (i32::from(own.threats != 0) + i32::from(own.lacking & shape.empty != 0))
}
