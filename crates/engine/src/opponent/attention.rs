//! Where a fallible player looks: near the last turn first, and at their own plans.

use rules::{Game, Point, PointSet, Position, Turn};

use crate::search::shape::Geometry;

/// How many times as often it misses a mill that has nothing to do with the last turn.
const FAR: i32 = 4;
/// What draws a player who sees only their own stones. A mill that a move would close is easier to
/// overlook.
const PLACED_MILL: i32 = 1000;
const MOVED_MILL: i32 = 80;
const STEP_TO_MILL: i32 = 15;

/// The lines through the stone that moved last, and the points next to it.
pub fn focus(game: &Game) -> PointSet {
    let board = game.rules().board();
    let around = |stone: Point| {
        let lines = board.mills().iter().filter(|mill| mill.contains(stone));
        lines.fold(board.neighbours(stone), |points, &mill| points | mill)
    };
    game.turns().last().map_or(board.points(), |turn| around(turn.to))
}

/// In how many of 1,000 turns it follows its own plans here, without a look at the opponent's.
pub fn chance_to_overlook(game: &Game, oversight: i32) -> i32 {
    let position = game.position();
    let threats = position.threats(position.side_to_move().opponent());
    let is_far = !threats.is_empty() && (threats & focus(game)).is_empty();
    if is_far { FAR * oversight } else { oversight }
}

/// How a turn then appeals to it: as a mill, or as a step towards one.
pub fn appeal(position: &Position, turn: Turn) -> i32 {
    let after = position.after(turn);
    let shape = Geometry::of(position.variant()).shape(&after);
    let own = if after.side_to_move() == position.side_to_move() { shape.own } else { shape.other };
    let mill = if turn.from.is_none() { PLACED_MILL } else { MOVED_MILL };
    mill * i32::from(position.closes_fresh_mill(turn.from, turn.to))
        + STEP_TO_MILL * (i32::from(own.threats != 0) + i32::from(own.lacking & shape.empty != 0))
}
