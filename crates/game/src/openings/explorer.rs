//! The turns of a position folded by symmetry, and how the player's own games went after each.

use std::collections::{HashMap, HashSet};

use rules::{Position, Rules, Symmetries, Turn};

use crate::history::{self, History, Results};
use crate::people::PersonId;
use crate::storage::Store;

/// The same for all images of a position.
pub(crate) fn shape(position: &Position) -> u64 {
    Symmetries::of(position.variant()).canonical(position).0.key()
}

/// The legal turns, in groups that lead to images of one position.
pub fn folded_turns(position: &Position) -> Vec<Vec<Turn>> {
    let mut groups: Vec<(u64, Vec<Turn>)> = Vec::new();
    for turn in position.turns() {
        let after = shape(&position.after(turn));
        match groups.iter_mut().find(|(shape, _)| *shape == after) {
            Some((_, group)) => group.push(turn),
            None => groups.push((after, vec![turn])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// The player's finished games under one set of rules, by the shapes before and after each turn.
pub struct OwnGames(HashMap<[u64; 2], Results>);

impl OwnGames {
    pub fn read(store: &dyn Store, person: PersonId, rules: Rules) -> Self {
        let mut all: HashMap<_, Results> = HashMap::new();
        let history = History::read(store).of(person);
        for summary in history.games.iter().filter(|game| game.rules == rules) {
            let Some((own, end)) = summary.seats.side_of(person).zip(summary.outcome) else {
                continue;
            };
            let Ok(Some(saved)) = history::game(store, summary.id) else { continue };
            let shapes = Vec::from_iter(saved.game.positions().iter().map(shape));
            // A game counts once, however often it comes back to a position.
            for step in HashSet::<_>::from_iter(shapes.windows(2).map(|pair| [pair[0], pair[1]])) {
                all.entry(step).or_default().count(end.winner.map(|winner| winner == own));
            }
        }
        Self(all)
    }

    /// For the player, whichever side made the turn.
    pub fn after(&self, position: &Position, turn: Turn) -> Option<Results> {
        self.0.get(&[shape(position), shape(&position.after(turn))]).copied()
    }
}
