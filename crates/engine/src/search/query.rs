//! One search: what it is asked, and what it keeps for the next.

use rules::{Game, Rules, Side, Value, Variant};

use super::alpha_beta::Search;
use super::candidate::Candidate;
use super::deepening::Breadth;
use super::evaluation::Evaluator;
use super::limits::Meter;
use super::movepicker::History;
use super::path::{Node, Path};
use super::shape::Geometry;
use super::transposition::HashTable;
use crate::opponent::style::Style;
use crate::tables::Tables;
use crate::{Analysis, Level, Limits};

/// How much the computer prefers playing on to a draw by rule.
const CONTEMPT: i32 = 12;

/// Is told of each finished depth.
pub type Observer<'a> = &'a mut dyn FnMut(&Analysis);

/// What one search is asked to do.
pub(crate) struct Query<'a> {
    pub game: &'a Game,
    pub candidates: Vec<Candidate>,
    pub breadth: Breadth,
    pub limits: Limits,
    pub settings: Settings,
}

/// All that stored scores depend on. They are forgotten when it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: Rules,
    /// The trained evaluator's share, as in a blend.
    pub trained: i32,
    pub uses_tables: bool,
    /// The side that avoids draws by rule, if any.
    pub contempt_side: Option<Side>,
}

impl Settings {
    pub fn of(game: &Game, level: Level) -> Self {
        let (trained, uses_tables) = (Style::of(level).trained, level.is_full_strength());
        Self { rules: game.rules(), trained, uses_tables, contempt_side: None }
    }
}

/// What searches leave for the next.
pub(crate) struct SearchCache {
    table: HashTable,
    history: Box<History>,
    settings: Option<Settings>,
}

impl SearchCache {
    pub fn new(megabytes: usize) -> Self {
        Self { table: HashTable::new(megabytes), history: History::new(), settings: None }
    }

    pub fn clear(&mut self) {
        self.settings = None;
    }

    pub fn prepare(&mut self, settings: Settings, nodes: u64) {
        if self.settings.replace(settings) != Some(settings) {
            self.table.reset(nodes);
            self.history = History::new();
        }
        self.table.prepare(nodes);
    }
}

impl Query<'_> {
    pub fn search<const HOUSE: bool>(
        self,
        evaluator: &impl Evaluator,
        tables: Option<&Tables>,
        cache: &mut SearchCache,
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
        // A win of unknown length is not nearer for coming back to where it has been.
        let must_progress = is_moving
            && self.breadth == Breadth::Best
            && self.candidates.iter().all(|candidate| candidate.value == Some(Value::Win(None)));
        let mut search = Search::<_, HOUSE> {
            evaluator,
            geometry: Geometry::of(self.game.variant()),
            tables,
            probes: is_open,
            table: &mut cache.table,
            history: &mut cache.history,
            path: Path::new(self.game, must_progress),
            meter: Meter::new(&self.limits),
            contempt: if self.settings.contempt_side.is_some() { CONTEMPT } else { 0 },
            extends_blocks: self.game.rules().board() == Variant::Twelve.board(),
            root_side: self.game.position().side_to_move(),
        };
        let goal = (self.breadth, self.limits.deepest());
        search.deepen(&Node::root(self.game), self.candidates, goal, observer)
    }
}
