//! The engine, and the questions that analysis asks of it.

use rules::{Game, Position, Turn, Value};

use crate::opponent::style::PRESSING;
use crate::search::Breadth;
use crate::search::candidate::{Candidate, keep_best_values};
use crate::search::evaluation::{Blend, Classic};
use crate::search::query::{Observer, Query, SearchCache, Settings};
use crate::{Analysis, Knowledge, Level, Limits, Line};

/// The size of a new engine's hash table.
pub const DEFAULT_HASH_MEGABYTES: usize = 16;
/// Enough to put equal turns in order, when the tables have the value of each.
const NODES_FOR_KNOWN_TURNS: u64 = 300_000;

/// The search, with what it remembers and the data that it has been given.
pub struct Engine {
    /// Its tables, evaluators and policy. The caller supplies the files that these want.
    pub knowledge: Knowledge,
    cache: SearchCache,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with no data, which evaluates by hand-written rules until it has some.
    pub fn new() -> Self {
        Self { knowledge: Knowledge::default(), cache: SearchCache::new(DEFAULT_HASH_MEGABYTES) }
    }

    /// Replaces the hash table, and forgets earlier searches.
    pub fn set_hash_size(&mut self, megabytes: usize) {
        self.cache = SearchCache::new(megabytes);
    }

    /// Forgets earlier searches, but not its data.
    pub fn clear(&mut self) {
        self.cache.clear();
    }

    /// The exact value, if the game is over or the data at hand has it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.knowledge.probe(position)
    }

    /// A score and a line for every legal turn.
    pub fn analyse(&mut self, game: &Game, limits: Limits, observer: Observer) -> Analysis {
        let candidates = self.candidates(game);
        self.search_at_full_strength(game, candidates, Breadth::Every, limits, observer)
    }

    /// The best line only, which reaches deeper than [`Self::analyse`].
    pub fn search(&mut self, game: &Game, limits: Limits, observer: Observer) -> Analysis {
        let mut candidates = self.candidates(game);
        keep_best_values(&mut candidates, game, self.probe(&game.position()));
        self.search_at_full_strength(game, candidates, Breadth::Best, limits, observer)
    }

    /// The best turn of one who presses an advantage, so that it soon shows on the board.
    pub(crate) fn most_direct(&mut self, game: &Game, limits: Limits) -> Option<Turn> {
        let mut candidates = self.candidates(game);
        keep_best_values(&mut candidates, game, self.probe(&game.position()));
        let settings = Settings { trained: PRESSING, ..Settings::of(game, Level::Max) };
        let query = Query { game, candidates, breadth: Breadth::Best, limits, settings };
        Some(self.run(query, &mut |_| ()).lines.pop()?.turn)
    }

    /// The score and line of one turn, if it is legal.
    pub fn score_turn(&mut self, game: &Game, turn: Turn, limits: Limits) -> Option<Line> {
        let mut candidates = self.candidates(game);
        candidates.retain(|candidate| candidate.turn == turn);
        self.search_at_full_strength(game, candidates, Breadth::Best, limits, &mut |_| ())
            .lines
            .pop()
    }

    fn candidates(&self, game: &Game) -> Vec<Candidate> {
        Candidate::all(game, self.knowledge.exact(game.rules(), Level::Max))
    }

    fn search_at_full_strength(
        &mut self,
        game: &Game,
        candidates: Vec<Candidate>,
        breadth: Breadth,
        mut limits: Limits,
        observer: Observer,
    ) -> Analysis {
        if candidates.iter().all(|candidate| candidate.value.is_some()) {
            limits = limits.and(Limits::nodes(NODES_FOR_KNOWN_TURNS));
        }
        let settings = Settings::of(game, Level::Max);
        self.run(Query { game, candidates, breadth, limits, settings }, observer)
    }

    pub(crate) fn run(&mut self, query: Query, observer: Observer) -> Analysis {
        if query.candidates.is_empty() {
            return Analysis::default();
        }
        let net = self.knowledge.net(query.settings.rules).filter(|_| query.settings.trained > 0);
        let net = net.map(|net| Blend { net, share: query.settings.trained });
        let settings =
            Settings { trained: net.as_ref().map_or(0, |it| it.share), ..query.settings };
        self.cache.prepare(settings, query.limits.expected_nodes());
        let tables = settings.uses_tables.then_some(&self.knowledge.tables);
        let cache = &mut self.cache;
        match (&net, settings.rules.is_plain()) {
            (Some(net), true) => query.search::<false>(net, tables, cache, observer),
            (None, true) => query.search::<false>(&Classic, tables, cache, observer),
            (Some(net), false) => query.search::<true>(net, None, cache, observer),
            (None, false) => query.search::<true>(&Classic, None, cache, observer),
        }
    }
}
