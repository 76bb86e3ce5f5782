//! One search: what it is asked, and what it keeps for the next.

use rules::{Game, Rules, Side, Value, Variant};

use super::candidate::Candidate;
use super::evaluation::Evaluator;
use super::hash::HashTable;
use super::limits::Meter;
use super::ordering::Experience;
use super::path::{Node, Path};
use super::root::Breadth;
use super::search::Search;
use super::shape::Geometry;
use super::style::Style;
use super::{Analysis, Level, Limits};
use crate::tables::Tables;

/// How much the computer prefers playing on to a draw by rule.
const CONTEMPT: i32 = 12;

/// Is told of each finished depth.
pub type Observer<'a> = &'a mut dyn FnMut(&Analysis);

/// What one search is asked to do.
pub(super) struct Brief<'a> {
    pub game: &'a Game,
    pub candidates: Vec<Candidate>,
    pub breadth: Breadth,
    pub limits: Limits,
    pub manner: Manner,
}

/// All that stored scores depend on. They are forgotten when it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Manner {
    pub rules: Rules,
    pub is_trained: bool,
    pub uses_tables: bool,
    /// The side that avoids draws by rule, if any.
    pub ambitious: Option<Side>,
}

impl Manner {
    pub fn of(game: &Game, level: Level) -> Self {
        let (is_trained, uses_tables) = (Style::of(level).is_trained, level.is_full_strength());
        Self { rules: game.rules(), is_trained, uses_tables, ambitious: None }
    }
}

/// What searches leave for the next.
pub(super) struct Memory {
    table: HashTable,
    experience: Box<Experience>,
    manner: Option<Manner>,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        Self { table: HashTable::new(megabytes), experience: Experience::new(), manner: None }
    }

    pub fn clear(&mut self) {
        self.manner = None;
    }

    pub fn prepare(&mut self, manner: Manner, nodes: u64) {
        if self.manner.replace(manner) != Some(manner) {
            self.table.reset(nodes);
            self.experience = Experience::new();
        }
        self.table.prepare(nodes);
    }
}

impl Brief<'_> {
    pub fn search<const HOUSE: bool>(
        self,
        evaluator: &impl Evaluator,
        tables: Option<&Tables>,
        memory: &mut Memory,
        observer: Observer,
    ) -> Analysis {
        // Where the tables have settled the value, the search is only for the most testing turn.
        // Probing on would make all draws look alike, as if the opponent had the tables too.
        // A win of unknown length is another matter once nothing is left to place: it needs a way.
        let is_moving = self.game.position().own_hand() == 0;
        let is_open = self.candidates.iter().any(|candidate| match candidate.value {
            Some(Value::Win(None) | Value::Loss(None)) => is_moving,
            value => value.is_none(),
        });
        let mut search = Search::<_, HOUSE> {
            evaluator,
            variant: self.game.variant(),
            geometry: Geometry::of(self.game.variant()),
            tables,
            probes: is_open,
            table: &mut memory.table,
            experience: &mut memory.experience,
            path: Path::new(self.game),
            meter: Meter::new(&self.limits),
            contempt: if self.manner.ambitious.is_some() { CONTEMPT } else { 0 },
            extends_blocks: self.game.rules().board() == Variant::Twelve.board(),
            root_side: self.game.position().side_to_move(),
        };
        let goal = (self.breadth, self.limits.deepest());
        search.deepen(&Node::root(self.game), self.candidates, goal, observer)
    }
}
