//! A position as it looks to a player who counts stones and freedom: which turns seem plausible,
//! and how hard it is to choose among them.

use rules::{Game, MoveLimit, Position, Turn};
use serde::{Deserialize, Serialize};

use crate::Limits;
use crate::exact::Exact;
use crate::search::Breadth;
use crate::search::candidate::Candidate;
use crate::search::evaluation::Classic;
use crate::search::query::{Query, SearchCache, Settings};

/// A few turns ahead.
const SECOND_LOOK_NODES: u64 = 4000;
/// How far a plausible turn may be behind the best.
const MARGIN: i32 = 30;

/// How long a person would think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// One turn stands out at first sight, and a second look agrees.
    Obvious,
    /// Several turns look good, and are.
    Usual,
    /// Most of the turns that look good at first sight fail on a second look.
    Hard,
}

impl Pace {
    /// It depends on the position alone.
    pub fn of(position: Position) -> Self {
        let mut cache = SearchCache::new(1);
        let [first, second] = [0, SECOND_LOOK_NODES].map(|nodes| {
            let mut steps = plausible_turns(position, nodes, &mut cache);
            steps.iter_mut().for_each(|turn| *turn = turn.step());
            steps
        });
        let sound = first.iter().filter(|step| second.contains(step)).count();
        if 2 * sound < first.len() {
            Self::Hard
        } else if first.iter().all(|step| *step == first[0]) {
            Self::Obvious
        } else {
            Self::Usual
        }
    }
}

/// The turns with which a short search finds little wrong, the best first.
fn plausible_turns(position: Position, nodes: u64, cache: &mut SearchCache) -> Vec<Turn> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let game = &Game::from_position(position, MoveLimit::Off);
    let settings =
        Settings { rules: game.rules(), trained: 0, uses_tables: false, contempt_side: None };
    let (candidates, limits) = (Candidate::all(game, Exact::default()), Limits::nodes(nodes));
    cache.prepare(settings, nodes);
    let query = Query { game, candidates, breadth: Breadth::Every, limits, settings };
    let lines = match position.is_plain() {
        true => query.search::<false>(&Classic, None, cache, &mut |_| ()).lines,
        false => query.search::<true>(&Classic, None, cache, &mut |_| ()).lines,
    };
    let least = lines.first().map_or(0, |best| best.score.preference() - MARGIN);
    lines.iter().filter(|line| line.score.preference() >= least).map(|line| line.turn).collect()
}
