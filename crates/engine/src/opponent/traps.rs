//! Which drawing turns invite an error: those whose plausible replies lose.
//!
//! A reply is plausible if a short search with the hand-written evaluation finds little wrong with
//! it. That stands for a player who counts stones and freedom, and sees a few turns ahead.

use rules::{Game, MoveLimit, Position, Turn, Value};

use crate::Limits;
use crate::exact::Exact;
use crate::search::Breadth;
use crate::search::candidate::Candidate;
use crate::search::evaluation::Classic;
use crate::search::query::{Query, SearchCache, Settings};

const NODES: u64 = 4000;
/// Each may cost a download.
const MOST_REPLIES: usize = 4;
/// How far a plausible reply may be behind the best.
const MARGIN: i32 = 30;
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
    if position.outcome().is_some() {
        return Vec::new();
    }
    let game = &Game::from_position(position, MoveLimit::Off);
    let settings = Settings {
        rules: game.rules(),
        is_trained: false,
        uses_tables: false,
        contempt_side: None,
    };
    let (candidates, limits) = (Candidate::all(game, Exact::default()), Limits::nodes(NODES));
    cache.prepare(settings, NODES);
    let query = Query { game, candidates, breadth: Breadth::Every, limits, settings };
    let lines = query.search::<false>(&Classic, None, cache, &mut |_| ()).lines;
    let least = lines.first().map_or(0, |best| best.score.preference() - MARGIN);
    let plausible = lines.iter().take(MOST_REPLIES).filter(|it| it.score.preference() >= least);
    plausible.map(|line| position.after(line.turn)).collect()
}
