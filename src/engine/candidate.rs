//! The turns of the position that is asked about, and what the tables say of them.

use super::scale;
use super::{Line, Score};
use crate::rules::{Game, Turn, Value, Verdict};
use crate::tables::Tables;

/// A turn that the search may choose.
#[derive(Clone)]
pub struct Candidate {
    pub turn: Turn,
    /// For its maker, if the tables have it.
    pub value: Option<Value>,
    /// Added to an estimate when turns are compared.
    pub liking: i32,
    /// On the search's [`scale`].
    pub score: i32,
    pub continuation: Vec<Turn>,
}

impl Candidate {
    /// One for each legal turn.
    pub fn all(game: &Game, tables: Option<&Tables>) -> Vec<Self> {
        let position = game.position();
        let candidate = |turn| {
            let after = position.after(turn);
            let value = tables.map_or_else(|| after.final_value(), |tables| tables.probe(&after));
            let value = value.map(Value::before_turn);
            Self { turn, value, liking: 0, score: 0, continuation: Vec::new() }
        };
        position.turns().into_iter().map(candidate).collect()
    }

    pub fn line(&self) -> Line {
        let searched = scale::to_score(self.score);
        let score = match self.value {
            // The search adds only a bound on a distance that the table lacks.
            Some(value)
                if value.distance().is_none() && searched.verdict() == Some(value.verdict()) =>
            {
                searched
            }
            Some(value) => Score::Exact(value),
            None => searched,
        };
        Line { turn: self.turn, score, continuation: self.continuation.clone() }
    }
}

/// Keeps the candidates that `merit` rates highest.
pub fn keep_highest<T: Ord>(candidates: &mut Vec<Candidate>, merit: impl Fn(&Candidate) -> T) {
    let best = candidates.iter().map(&merit).max();
    candidates.retain(|candidate| Some(merit(candidate)) == best);
}

/// Drops every turn that is known to be worse than another, or that may be and need not be played.
pub fn keep_best_values(candidates: &mut Vec<Candidate>, game: &Game, root: Option<Value>) {
    let verdict = |candidate: &Candidate| candidate.value.map(Value::verdict);
    let is_drawn = root == Some(Value::Draw);
    keep_highest(candidates, |candidate| match verdict(candidate) {
        Some(Verdict::Win) if !lets_game_repeat(game, candidate.turn) => 5,
        Some(Verdict::Win) => 4,
        Some(Verdict::Draw) if is_drawn => 3,
        Some(Verdict::Draw) | None => 2,
        Some(Verdict::Loss) if game.draws_by_repetition(candidate.turn) => 1,
        Some(Verdict::Loss) => 0,
    });
    keep_highest(candidates, |candidate| candidate.value.map_or(0, Value::preference));
}

/// Whether this turn, or a reply to it, makes a position stand for the third time.
fn lets_game_repeat(game: &Game, turn: Turn) -> bool {
    let after = game.position().after(turn);
    game.draws_by_repetition(turn)
        || after.turns().iter().any(|&reply| game.occurrences(&after.after(reply)) >= 2)
}
