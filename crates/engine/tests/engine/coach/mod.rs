//! The coach: its reasons, its answers in the worker, and the shipped puzzles.

mod answers;
mod comparison;
mod endings;
mod limit;
mod lines;
mod puzzles;
mod reasons;
mod review;

use engine::coach::{Assessment, Line};
use rules::{PointSet, Position, Variant};

fn points(names: &str) -> PointSet {
    names.split_whitespace().map(|name| Variant::Nine.board().point(name).unwrap()).collect()
}

/// White to move in `nine`, with as many stones in each hand.
fn white_to_move(white: &str, black: &str, hand: u8) -> Position {
    Position::from_mover(Variant::Nine, [points(white), points(black)], [hand; 2]).unwrap()
}

/// An exact value such as `win 3`, or an estimate such as `-700`.
fn worth(text: &str) -> Assessment {
    text.parse().map_or_else(|_| Assessment::Exact(text.parse().unwrap()), Assessment::Estimate)
}

fn line(mut position: Position, turns: &str, assessment: &str) -> Line {
    let mut turns = turns.split(' ').map(|text| {
        let turn = position.parse_turn(text).unwrap_or_else(|error| panic!("{text} {error}"));
        position = position.after(turn);
        turn
    });
    let turn = turns.next().unwrap();
    Line { turn, assessment: worth(assessment), continuation: turns.collect() }
}

fn has_kind<T>(found: &[T], kind: &T) -> bool {
    found.iter().any(|other| std::mem::discriminant(other) == std::mem::discriminant(kind))
}
