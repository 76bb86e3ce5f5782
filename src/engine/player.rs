//! The engine as its users see it.

use super::evaluation::{Classic, Evaluator};
use super::hash::{HashTable, scrambled};
use super::limits::Meter;
use super::ordering::Experience;
use super::path::{Node, Path};
use super::root::{Breadth, Candidate};
use super::search::Search;
use super::shape::Geometry;
use super::style::{Style, careless_appeal};
use super::{Analysis, Choice, Level, Limits, Line, Oracle, Score};
use crate::rules::{Game, Position, Side, Turn, Value, Variant, Verdict};

pub const DEFAULT_HASH_MEGABYTES: usize = 16;
/// How much the computer prefers playing on to a draw by rule.
const CONTEMPT: i32 = 8;
/// In a game's first turns, every level picks among turns that are this close.
const OPENING_WHIM: i32 = 12;
const OPENING_TURNS: u8 = 2;

/// What one search is asked to do.
struct Brief<'a> {
    game: &'a Game,
    candidates: Vec<Candidate>,
    breadth: Breadth,
    limits: &'a Limits,
    manner: Manner,
}

/// All that the stored scores depend on. They are forgotten when it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Manner {
    variant: Variant,
    is_trained: bool,
    probes: bool,
    /// The side that avoids draws by rule, if any.
    ambitious: Option<Side>,
}

pub struct Engine {
    table: HashTable,
    experience: Box<Experience>,
    manner: Option<Manner>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        let table = HashTable::new(DEFAULT_HASH_MEGABYTES);
        Self { table, experience: Experience::new(), manner: None }
    }

    pub fn set_hash_size(&mut self, megabytes: usize) {
        self.table = HashTable::new(megabytes);
        self.clear();
    }

    /// Forgets earlier searches, so that the next depends on its arguments alone.
    pub fn clear(&mut self) {
        self.manner = None;
    }

    /// The exact value, if the game is over or the loaded data has it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        position.final_value()
    }

    /// A score and a line for every legal turn.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        observer: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let candidates = self.candidates(&game.position());
        self.study(game, candidates, Breadth::Every, &limits, observer)
    }

    /// The best line only, which reaches deeper than [`Self::analyse`].
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        observer: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let candidates = self.candidates(&game.position());
        self.study(game, candidates, Breadth::Best, &limits, observer)
    }

    /// The score and line of one turn, if it is legal.
    pub fn score_turn(&mut self, game: &Game, turn: Turn, limits: Limits) -> Option<Line> {
        let mut candidates = self.candidates(&game.position());
        candidates.retain(|candidate| candidate.turn == turn);
        self.study(game, candidates, Breadth::Best, &limits, &mut |_| ()).lines.pop()
    }

    /// The computer's turn, unless the position has none. [`Level::limits`] is its usual budget.
    pub fn choose(
        &mut self,
        game: &Game,
        (level, seed): (Level, u64),
        limits: Limits,
        observer: &mut dyn FnMut(&Analysis),
    ) -> Option<Choice> {
        let (position, style) = (game.position(), Style::of(level));
        let salt = scrambled(position.key()) ^ game.turns().len() as u64;
        let mut random = fastrand::Rng::with_seed(scrambled(seed) ^ salt);
        let mut candidates = self.candidates(&position);
        let placed = position.variant().rules().stones - position.own_hand();
        let whim = style.whim.max(if placed < OPENING_TURNS { OPENING_WHIM } else { 0 });
        for index in 0..candidates.len() {
            candidates[index].liking = random.i32(0..=whim);
            candidates.swap(index, random.u32(0..=index as u32) as usize);
        }
        if random.u32(..100) < style.carelessness {
            let appeal = |c: &&Candidate| careless_appeal(&position, c.turn) + c.liking;
            candidates = candidates.iter().max_by_key(appeal).cloned().into_iter().collect();
        }
        if level != Level::Max {
            self.clear();
        }
        let limits = if candidates.len() == 1 { Limits::depth(1) } else { limits };
        let manner = Manner {
            variant: position.variant(),
            is_trained: style.is_trained,
            probes: false,
            ambitious: Some(position.side_to_move()),
        };
        let brief = Brief { game, candidates, breadth: Breadth::Best, limits: &limits, manner };
        let line = self.run(brief, observer).lines.pop()?;
        Some(Choice { turn: line.turn, score: line.score, guarantee: None })
    }

    /// Whether the computer, playing `side`, takes a draw.
    pub fn accepts_draw(&mut self, game: &Game, side: Side) -> bool {
        let analysis = self.search(game, Limits::nodes(200_000), &mut |_| ());
        let Some(line) = analysis.lines.first() else { return false };
        let is_mover = side == game.position().side_to_move();
        match if is_mover { line.score } else { line.score.before_turn() } {
            Score::Estimate(estimate) => estimate < 0,
            score => score.verdict() != Some(Verdict::Win),
        }
    }

    /// Searches afresh and without tables. Returns the nodes visited.
    pub(super) fn search_unaided(
        &mut self,
        game: &Game,
        is_trained: bool,
        limits: Limits,
        observer: &mut dyn FnMut(&Analysis),
    ) -> u64 {
        self.clear();
        let turns = game.position().turns();
        let candidates = turns.iter().map(|&turn| Candidate::new(turn, None)).collect();
        let manner = Manner { variant: game.variant(), is_trained, probes: false, ambitious: None };
        let brief = Brief { game, candidates, breadth: Breadth::Best, limits: &limits, manner };
        self.run(brief, observer).nodes
    }

    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let value = |turn| self.probe(&position.after(turn)).map(Value::before_turn);
        position.turns().iter().map(|&turn| Candidate::new(turn, value(turn))).collect()
    }

    fn study(
        &mut self,
        game: &Game,
        candidates: Vec<Candidate>,
        breadth: Breadth,
        limits: &Limits,
        observer: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let variant = game.variant();
        let manner = Manner { variant, is_trained: true, probes: true, ambitious: None };
        self.run(Brief { game, candidates, breadth, limits, manner }, observer)
    }

    fn run(&mut self, brief: Brief, observer: &mut dyn FnMut(&Analysis)) -> Analysis {
        if brief.candidates.is_empty() {
            return Analysis::default();
        }
        let nodes = brief.limits.expected_nodes();
        if self.manner.replace(brief.manner) != Some(brief.manner) {
            self.table.reset(nodes);
            self.experience = Experience::new();
        }
        self.table.prepare(nodes);
        brief.search(&Classic, None, (&mut self.table, &mut self.experience), observer)
    }
}

impl Brief<'_> {
    fn search(
        self,
        evaluator: &impl Evaluator,
        oracle: Option<&dyn Oracle>,
        (table, experience): (&mut HashTable, &mut Experience),
        observer: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut search = Search {
            evaluator,
            geometry: Geometry::of(self.game.variant()),
            oracle,
            table,
            experience,
            path: Path::new(self.game),
            meter: Meter::new(self.limits),
            contempt: if self.manner.ambitious.is_some() { CONTEMPT } else { 0 },
        };
        let goal = (self.breadth, self.limits.deepest());
        search.deepen(&Node::root(self.game), self.candidates, goal, observer)
    }
}
