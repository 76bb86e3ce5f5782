//! How far a person has come against the computer, by their games without help.

use engine::Level;
use rules::Rules;

use super::{History, Results, Summary};
use crate::Aids;
use crate::puzzles::Rating;

/// Each level's score against the one below it, from `docs/internals/measurements.md`.
const STEPS: [f64; 7] = [0.788, 0.799, 0.872, 0.870, 0.849, 0.850, 0.896];
/// The scale's one free number.
pub const CHICK: f64 = 400.0;
const FIRST_RATING: f64 = 600.0;
/// Before so many games, an estimate would be mostly its own starting point.
pub const FEWEST_GAMES: usize = 3;

/// The levels above 8 draw with it, and count as its equals.
pub fn rating_of(level: Level) -> f64 {
    let leads = STEPS.iter().take(level as usize).map(|it| 400.0 * (it / (1.0 - it)).log10());
    CHICK + leads.sum::<f64>()
}

/// One person's games under one set of rules, the earliest first, each with whether they won it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rules: Rules,
    games: Vec<(Level, Option<bool>)>,
}

impl Ladder {
    pub fn new(history: &History, rules: Rules) -> Self {
        let counted = history.games.iter().rev().filter(|game| {
            let is_unaided = game.aids == Aids::default();
            game.rules == rules && game.is_whole_game && is_unaided
        });
        let games = counted.filter_map(Summary::score_against_computer);
        Self { rules, games: games.collect() }
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(|level| level.is_offered_in(self.rules))
    }

    pub fn results(&self, level: Level) -> Results {
        let mut results = Results::default();
        for (_, won) in self.games.iter().filter(|(played, _)| *played == level) {
            results.count(*won);
        }
        results
    }

    /// The one above the strongest that was beaten.
    pub fn next(&self) -> Option<Level> {
        match self.levels().filter(|&level| self.results(level).wins > 0).last() {
            Some(best) => best.stronger().filter(|level| level.is_offered_in(self.rules)),
            None => Some(Level::One),
        }
    }

    /// The steps between the levels were measured in the plain game, so only it has an estimate.
    pub fn strength(&self) -> Option<Rating> {
        let after = |rating: Rating, &(level, won): &(Level, Option<bool>)| {
            rating.after(rating_of(level), won.map_or(0.5, f64::from))
        };
        (self.rules == Rules::default() && self.games.len() >= FEWEST_GAMES)
            .then(|| self.games.iter().fold(Rating::new(FIRST_RATING), after))
    }
}
