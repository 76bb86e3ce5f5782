//! The engine, and the questions that analysis asks of it.

use rules::{Game, Position, Turn, Value};

use super::brief::{Brief, Manner, Memory, Observer};
use super::candidate::{Candidate, keep_best_values};
use super::evaluation::Classic;
use super::root::Breadth;
use super::{Analysis, Knowledge, Level, Limits, Line};

/// The size of a new engine's hash table.
pub const DEFAULT_HASH_MEGABYTES: usize = 16;
/// Enough to put equal turns in order, when the tables have the value of each.
const NODES_FOR_KNOWN_TURNS: u64 = 300_000;

/// The search, with what it remembers and the data that it has been given.
pub struct Engine {
    /// Its tables, evaluators and policy. The caller supplies the files that these want.
    pub knowledge: Knowledge,
    memory: Memory,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with no data, which evaluates by hand-written rules until it has some.
    pub fn new() -> Self {
        Self { knowledge: Knowledge::default(), memory: Memory::new(DEFAULT_HASH_MEGABYTES) }
    }

    /// Replaces the hash table, and forgets earlier searches.
    pub fn set_hash_size(&mut self, megabytes: usize) {
        self.memory = Memory::new(megabytes);
    }

    /// Forgets earlier searches, but not its data.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// The exact value, if the game is over or the data at hand has it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.knowledge.probe(position)
    }

    /// A score and a line for every legal turn.
    pub fn analyse(&mut self, game: &Game, limits: Limits, observer: Observer) -> Analysis {
        let candidates = self.candidates(game);
        self.study(game, candidates, Breadth::Every, limits, observer)
    }

    /// The best line only, which reaches deeper than [`Self::analyse`].
    pub fn search(&mut self, game: &Game, limits: Limits, observer: Observer) -> Analysis {
        let mut candidates = self.candidates(game);
        keep_best_values(&mut candidates, game, self.probe(&game.position()));
        self.study(game, candidates, Breadth::Best, limits, observer)
    }

    /// The score and line of one turn, if it is legal.
    pub fn score_turn(&mut self, game: &Game, turn: Turn, limits: Limits) -> Option<Line> {
        let mut candidates = self.candidates(game);
        candidates.retain(|candidate| candidate.turn == turn);
        self.study(game, candidates, Breadth::Best, limits, &mut |_| ()).lines.pop()
    }

    fn candidates(&self, game: &Game) -> Vec<Candidate> {
        Candidate::all(game, self.knowledge.exact(game.rules(), Level::Max))
    }

    fn study(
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
        let manner = Manner::of(game, Level::Max);
        self.run(Brief { game, candidates, breadth, limits, manner }, observer)
    }

    pub(super) fn run(&mut self, brief: Brief, observer: Observer) -> Analysis {
        if brief.candidates.is_empty() {
            return Analysis::default();
        }
        let net = self.knowledge.net(brief.manner.rules).filter(|_| brief.manner.is_trained);
        let manner = Manner { is_trained: net.is_some(), ..brief.manner };
        self.memory.prepare(manner, brief.limits.expected_nodes());
        let tables = manner.uses_tables.then_some(&self.knowledge.tables);
        let memory = &mut self.memory;
        match (net, manner.rules.is_plain()) {
            (Some(net), true) => brief.search::<false>(net, tables, memory, observer),
            (None, true) => brief.search::<false>(&Classic, tables, memory, observer),
            (Some(net), false) => brief.search::<true>(net, None, memory, observer),
            (None, false) => brief.search::<true>(&Classic, None, memory, observer),
        }
    }
}
