//! A search among some of a position's turns.

use rules::{Game, Turn};

use crate::search::Breadth;
use crate::search::candidate::{Candidate, keep_best_values};
use crate::search::query::{Query, Settings};
use crate::{Choice, Engine, Level, Limits, Observer};

impl Engine {
    /// The best of `turns` by a level's evaluation and tables, without its deliberate errors.
    /// No guarantee covers it, since the turn that holds may not be among them.
    /// With `scores_each`, the observer gets a line for every one of them.
    pub fn best_of(
        &mut self,
        game: &Game,
        (turns, scores_each): (&[Turn], bool),
        level: Level,
        limits: Limits,
        observer: Observer,
    ) -> Option<Choice> {
        let settings = Settings::of(game, level);
        let exact = self.knowledge.exact(game.rules(), level);
        let mut candidates = Candidate::all(game, exact);
        candidates.retain(|candidate| turns.contains(&candidate.turn));
        let breadth = if scores_each { Breadth::Every } else { Breadth::Best };
        if !scores_each {
            keep_best_values(&mut candidates, game, exact.value(&game.position()));
        }
        if !level.is_timed() {
            self.clear();
        }
        let query = Query { game, candidates, breadth, limits, settings };
        let line = self.run(query, observer).lines.into_iter().next()?;
        Some(Choice { turn: line.turn, score: line.score, guarantee: None })
    }
}
