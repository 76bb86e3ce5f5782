//! Which drawing turns invite an error: those whose plausible replies lose.

use rules::{Position, Turn, Value};

use super::glance::{SECOND_LOOK_NODES, plausible_turns};
use crate::exact::Exact;
use crate::search::candidate::Candidate;
use crate::search::query::SearchCache;

/// Each may cost a download.
const MOST_REPLIES: usize = 4;
/// What a turn gains if all its plausible replies lose.
const SURE_TRAP: i32 = 120;

/// For each drawing turn, the positions after its plausible replies. Only a choice among several
/// in a drawn position has any.
pub fn outlooks(position: &Position, exact: Exact) -> Vec<(Turn, Vec<Position>)> {
    if !exact.goes_beyond_tables() || exact.value(position) != Some(Value::Draw) {
        return Vec::new();
    }
    let mut turns = position.turns();
    turns.retain(|&mut turn| exact.turn_value(position, turn) == Some(Value::Draw));
    let (mut cache, has_choice) = (SearchCache::new(1), turns.len() > 1);
    let outlook = |turn| (turn, after_plausible_replies(position.after(turn), &mut cache));
    turns.into_iter().filter(|_| has_choice).map(outlook).collect()
}

/// Raises the bonus of the turns that set a trap.
pub fn favour(candidates: &mut [Candidate], position: &Position, exact: Exact) {
    for (turn, outlook) in outlooks(position, exact) {
        let is_won = |later: &&Position| matches!(exact.value(later), Some(Value::Win(_)));
        let share = SURE_TRAP * outlook.iter().filter(is_won).count() as i32;
        if let Some(candidate) = candidates.iter_mut().find(|candidate| candidate.turn == turn) {
            candidate.bonus += share / outlook.len().max(1) as i32;
        }
    }
}

fn after_plausible_replies(position: Position, cache: &mut SearchCache) -> Vec<Position> {
    let replies = plausible_turns(position, SECOND_LOOK_NODES, cache);
    replies.into_iter().take(MOST_REPLIES).map(|reply| position.after(reply)).collect()
}
