//! Complete searches for a forced win: no pruning, no tables and no history.
//!
//! The answers depend on the position alone, and are the same on every machine.

use rules::{Position, Turn, Value};

use crate::search::shape::Geometry;

/// A win that no defence prevents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedWin {
    /// Of the quickest winning turns, the first in the order of [`Position::turns`].
    pub turn: Turn,
    /// As in `win N`.
    pub turns: u16,
}

/// The mover's quickest win, if one takes at most `most_turns` turns of both players.
pub fn forced_win(position: &Position, most_turns: u16) -> Option<ForcedWin> {
    let options = position.turns();
    (1..=most_turns).step_by(1 + usize::from(position.alternates())).find_map(|turns| {
        let wins = |&&turn: &&Turn| is_won(position, &position.after(turn), turns - 1);
        options.iter().find(wins).map(|&turn| ForcedWin { turn, turns })
    })
}

/// Whether the value is `win N` with N at most `turns`.
pub fn wins_within(position: &Position, turns: u16) -> bool {
    turns > 0 && any_turn(position, |child| is_won(position, child, turns - 1))
}

/// Whether the value is `loss N` with N at most `turns`.
pub fn loses_within(position: &Position, turns: u16) -> bool {
    match position.final_value() {
        Some(value) => value != Value::Draw,
        None => {
            let escapes = |child: &Position| !is_lost(position, child, turns - 1);
            turns > u16::from(position.alternates()) && !any_turn(position, escapes)
        }
    }
}

/// Whether the mover of `parent` wins `child` within so many turns, whoever is to move there.
fn is_won(parent: &Position, child: &Position, turns: u16) -> bool {
    let moves_again = child.side_to_move() == parent.side_to_move();
    if moves_again { wins_within(child, turns) } else { loses_within(child, turns) }
}

fn is_lost(parent: &Position, child: &Position, turns: u16) -> bool {
    let moves_again = child.side_to_move() == parent.side_to_move();
    if moves_again { loses_within(child, turns) } else { wins_within(child, turns) }
}

/// Tries captures and blocks first, which changes only how soon the answer comes.
fn any_turn(position: &Position, mut succeeds: impl FnMut(&Position) -> bool) -> bool {
    let geometry = Geometry::of(position.variant());
    let shape = geometry.shape(position);
    let urgent = geometry.points(shape.own.threats | shape.other.threats);
    let turns = position.turns();
    [true, false].into_iter().any(|is_urgent| {
        let mut group = turns.iter().filter(|turn| urgent.contains(turn.to) == is_urgent);
        group.any(|&turn| succeeds(&position.after(turn)))
    })
}
