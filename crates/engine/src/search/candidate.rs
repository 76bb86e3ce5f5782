//! The turns of the position that is asked about, and what is known of them.

use rules::{Game, Turn, Value, Verdict};

use super::scale;
use crate::exact::Exact;
use crate::tables::Tables;
use crate::{Line, Score};

/// A turn that the search may choose.
#[derive(Clone)]
pub struct Candidate {
    pub turn: Turn,
    /// For its maker, if it is known.
    pub value: Option<Value>,
    /// Added to an estimate when turns are compared.
    pub bonus: i32,
    /// On the search's [`scale`].
    pub score: i32,
    pub continuation: Vec<Turn>,
}

impl Candidate {
    /// One for each legal turn.
    pub fn all(game: &Game, exact: Exact) -> Vec<Self> {
        let position = game.position();
        let candidate = |turn| {
            let value = exact.turn_value(&position, turn);
            Self { turn, value, bonus: 0, score: 0, continuation: Vec::new() }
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

/// Drops the turns that give the value away, and those that might when others are known not to.
fn keep_best_verdicts(candidates: &mut Vec<Candidate>, root: Option<Value>) {
    keep_highest(candidates, |candidate| match candidate.value.map(Value::verdict) {
        Some(Verdict::Win) => 3,
        Some(Verdict::Draw) if root == Some(Value::Draw) => 2,
        Some(Verdict::Draw) | None => 1,
        Some(Verdict::Loss) => 0,
    });
}

/// Keeps the turns that hold the value: of wins the quickest, and of losses the slowest.
pub fn keep_best_values(candidates: &mut Vec<Candidate>, game: &Game, root: Option<Value>) {
    keep_best_verdicts(candidates, root);
    keep_highest(candidates, |candidate| {
        let suits_history = match candidate.value.map(Value::verdict) {
            Some(Verdict::Win) => !lets_game_repeat(game, candidate.turn),
            Some(Verdict::Loss) => game.draws_by_repetition(candidate.turn),
            Some(Verdict::Draw) | None => true,
        };
        (suits_history, candidate.value.map_or(0, Value::preference))
    });
}

/// Every turn that full strength could choose with these tables, whatever the seed or the history.
pub fn possible_turns(game: &Game, tables: &Tables) -> Vec<Turn> {
    let mut candidates = Candidate::all(game, Exact::of(tables));
    keep_best_verdicts(&mut candidates, tables.probe(&game.position()));
    candidates.iter().map(|candidate| candidate.turn).collect()
}

/// Whether this turn, or a reply to it, makes a position stand for the third time.
fn lets_game_repeat(game: &Game, turn: Turn) -> bool {
    let after = game.position().after(turn);
    game.draws_by_repetition(turn)
        || after.turns().iter().any(|&reply| game.occurrences(&after.after(reply)) >= 2)
}
