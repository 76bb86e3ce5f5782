//! Works out the length of a win and every fastest way to it.

use rules::{Position, Turn, Value};

use super::Exact;

/// With more stones in hand, a win takes too long to measure, and is hardly ever short.
const MOST_IN_HAND: u8 = 5;

/// The turns that a win takes, if that is at most `most`.
pub fn win_length(position: &Position, exact: Exact, most: u16) -> Option<u16> {
    let wins = |&turns: &u16| wins_within(position, exact, turns);
    (position.own_hand() + position.other_hand() <= MOST_IN_HAND && wins(&most))
        .then(|| (1..=most).step_by(2).find(wins))?
}

/// Searches only where the solution has no distance, and there only through won positions.
fn wins_within(position: &Position, exact: Exact, turns: u16) -> bool {
    match exact.value(position) {
        Value::Win(Some(distance)) => distance <= turns,
        Value::Win(None) if turns > 0 => {
            position.turns().iter().any(|&t| loses_within(&position.after(t), exact, turns - 1))
        }
        _ => false,
    }
}

fn loses_within(position: &Position, exact: Exact, turns: u16) -> bool {
    match position.final_value().unwrap_or_else(|| exact.value(position)) {
        Value::Loss(Some(distance)) => distance <= turns,
        Value::Loss(None) if turns > 0 => {
            position.turns().iter().all(|&t| wins_within(&position.after(t), exact, turns - 1))
        }
        _ => false,
    }
}

/// The lines of a `win N` as a puzzle stores them, unless there are more than `most_lines`.
pub fn winning_lines(
    position: &Position,
    exact: Exact,
    turns: u16,
    most_lines: usize,
) -> Option<Vec<Vec<Turn>>> {
    if turns == 1 {
        return Some(vec![Vec::new()]);
    }
    let mut lines = Vec::new();
    for turn in fastest_turns(position, exact, turns) {
        let after = position.after(turn);
        let defence = best_defence(&after, exact, turns - 1)?;
        let room = most_lines.checked_sub(lines.len()).filter(|&room| room > 0)?;
        let rests = winning_lines(&after.after(defence), exact, turns - 2, room)?;
        lines.extend(rests.into_iter().map(|rest| [vec![turn, defence], rest].concat()));
    }
    Some(lines)
}

fn fastest_turns(position: &Position, exact: Exact, turns: u16) -> Vec<Turn> {
    let is_fastest = |turn: &Turn| loses_within(&position.after(*turn), exact, turns - 1);
    position.turns().into_iter().filter(is_fastest).collect()
}

/// Of the turns that lose last: a capture or a block, as a person would try, and then the one
/// that leaves the winner fewest ways on.
fn best_defence(position: &Position, exact: Exact, turns: u16) -> Option<Turn> {
    let lasts = |turn: &Turn| turns < 4 || !wins_within(&position.after(*turn), exact, turns - 3);
    let threats = position.board().mill_gaps(position.other());
    position.turns().into_iter().filter(lasts).min_by_key(|turn| {
        let ways = fastest_turns(&position.after(*turn), exact, turns - 1).len();
        (!turn.has_capture(), !threats.contains(turn.to), ways)
    })
}
