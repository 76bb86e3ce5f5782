//! Alpha-beta below the root. Nothing here allocates.
//!
//! A proved score is sound despite pruning: a node skips turns only once it has one that is not
//! proved lost, and every shortcut returns an estimate.

use arrayvec::ArrayVec;
use rules::{PackedTurn, Point, Position, Side, Turn, Value};

use super::evaluation::{Evaluator, STONE};
use super::limits::Meter;
use super::movepicker::{History, MovePicker, PLAIN_ROOM, WHOLE_ROOM, victim_rank};
use super::path::{MAX_PLY, Node, Path};
use super::scale::{self, INFINITE, LARGEST_ESTIMATE, PROVED, WIN};
use super::shape::{Geometry, Shape};
use super::transposition::{Bound, Finding, HashTable};
use crate::processor::tuned;
use crate::tables::Tables;

/// For each turn of depth: the lead over `beta` that is trusted to last, the lag behind `alpha` that
/// is not made up without a threat, and the lag at which a node tries only its captures.
const SAFE_LEAD: i32 = 45;
const HOPELESS_LAG: i32 = 14;
const FUTILE_LAG: i32 = 25;
const DEEPEST_SHORTCUT: i32 = 4;
/// Reductions are reckoned in parts of a turn.
const TURN: i32 = 256;
/// The failed turns of a node that count against them.
const REMEMBERED_TURNS: usize = 16;

/// The scores that matter to the caller: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// It asks only whether a score is above `alpha`.
    #[inline]
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    #[inline]
    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }

    #[inline]
    fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// It is compiled twice, so that the usual rules do not pay for `HOUSE` rules.
pub struct Search<'a, E, const HOUSE: bool> {
    pub evaluator: &'a E,
    pub geometry: &'static Geometry,
    pub tables: Option<&'a Tables>,
    /// Whether nodes are looked up in the tables, which otherwise only lengthen lines.
    pub probes: bool,
    pub table: &'a mut HashTable,
    pub history: &'a mut History,
    pub path: Path,
    pub meter: Meter<'a>,
    /// How much the player at the root dislikes a draw by rule.
    pub contempt: i32,
    pub root_side: Side,
    /// Whether a forced block costs no depth. With diagonals, chains of them decide the placing.
    pub extends_blocks: bool,
}

/// What is known of a node while its turns are searched.
struct Frame<'a> {
    node: &'a Node,
    shape: &'a Shape,
    depth: i32,
    estimate: i32,
    stored_turn: Option<PackedTurn>,
}

impl<E: Evaluator, const HOUSE: bool> Search<'_, E, HOUSE> {
    /// The score of a turn for its maker. It means nothing once the meter is spent.
    #[inline(always)]
    pub fn score_turn(&mut self, node: &Node, turn: Turn, depth: i32, window: Window) -> i32 {
        let child = node.after::<HOUSE>(turn);
        let moves_again =
            HOUSE && child.position.side_to_move() == node.position::<HOUSE>().side_to_move();
        let window = if moves_again { window } else { window.reversed() };
        let score = if depth > 0 {
            self.search(&child, depth, window)
        } else {
            self.resolve_captures(&child, window)
        };
        if moves_again { score } else { -score }
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        tuned(
            #[inline(always)]
            move || self.search_inline(node, depth, window),
        )
    }

    #[inline(always)]
    fn search_inline(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        let key = node.table_key::<HOUSE>();
        self.table.prefetch(key, depth as u8);
        let shape = self.geometry.shape(&node.position::<HOUSE>());
        if let Some(score) = self.visit(node, &shape) {
            return score;
        }
        // No win from here can be as quick as one that is already known.
        let quickest_win = WIN - node.ply as i32 - 1;
        if window.alpha >= quickest_win {
            return quickest_win;
        }
        let estimate = self.estimate(&node.position::<HOUSE>(), &shape);
        if is_clear_cut(&shape, estimate, depth, window) {
            return estimate;
        }
        let depth =
            depth + i32::from(self.extends_blocks && must_block(&node.position::<HOUSE>(), &shape));
        let entry = self.table.get(key, depth as u8);
        if let Some(entry) = entry.filter(|_| !window.is_wide()) {
            let score = scale::shifted(entry.finding.score.into(), -(node.ply as i32));
            let needed = if score >= window.beta { Bound::AtLeast } else { Bound::AtMost };
            if i32::from(entry.finding.depth) >= depth && entry.allows(needed) {
                return score;
            }
        }
        // Under house rules, keys can clash.
        let is_legal =
            |&turn: &PackedTurn| !HOUSE || node.position::<HOUSE>().check_turn(turn.into()).is_ok();
        let stored_turn = entry.and_then(|entry| entry.finding.turn).filter(is_legal);
        self.path.enter(node.ply, node.position::<HOUSE>().key());
        let frame = Frame { node, shape: &shape, depth, estimate, stored_turn };
        let (score, turn) = match HOUSE {
            true => self.search_turns::<WHOLE_ROOM>(&frame, window),
            false => self.search_turns::<PLAIN_ROOM>(&frame, window),
        };
        self.path.leave(node.position::<HOUSE>().key());
        self.store(&frame, window, score, turn);
        score
    }

    /// The best score, and its turn if that is above `alpha`.
    #[inline(always)]
    fn search_turns<const ROOM: usize>(
        &mut self,
        frame: &Frame,
        mut window: Window,
    ) -> (i32, Option<PackedTurn>) {
        let node = frame.node;
        let (mut best_score, mut best_turn) = (-INFINITE, None);
        let mut picker = MovePicker::<ROOM>::new();
        let mut tried = ArrayVec::<PackedTurn, REMEMBERED_TURNS>::new();
        for count in 0.. {
            // The stored turn often settles the node before the others are even listed.
            if count == i32::from(frame.stored_turn.is_some()) {
                picker.fill::<HOUSE>(
                    self.geometry,
                    self.history,
                    (node, frame.shape),
                    frame.stored_turn,
                );
            }
            let stored = frame.stored_turn.filter(|_| count == 0);
            let Some(packed) = stored.or_else(|| picker.next()) else { break };
            let turn = Turn::from(packed);
            let score = if count == 0 {
                self.score_turn(node, turn, frame.depth - 1, window)
            } else if best_score > -PROVED && Self::is_futile(frame, turn, count, window) {
                break;
            } else {
                self.score_later_turn(frame, turn, count, window)
            };
            if self.meter.is_spent {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best_turn) = (score, Some(packed));
            }
            if score >= window.beta {
                self.history.learn(node, frame.depth, turn, &tried);
                break;
            }
            if !tried.is_full() {
                tried.push(packed);
            }
        }
        (best_score, best_turn)
    }

    /// Whether this turn and those after it are too unlikely to reach `alpha` to be searched.
    #[inline(always)]
    fn is_futile(frame: &Frame, turn: Turn, count: i32, window: Window) -> bool {
        let depth = frame.depth;
        !frame.node.position::<HOUSE>().takes_a_stone(turn)
            && !window.is_wide()
            && depth <= DEEPEST_SHORTCUT
            && (count >= 2 + depth * depth
                || frame.estimate + FUTILE_LAG * (depth + 1) <= window.alpha)
    }

    /// Expects the turn to be no better than an earlier one, and looks closer only if it is.
    #[inline(always)]
    fn score_later_turn(&mut self, frame: &Frame, turn: Turn, count: i32, window: Window) -> i32 {
        let (node, depth) = (frame.node, frame.depth - 1);
        let reduction = self.reduction(frame, turn, count, window).clamp(0, (depth - 1).max(0));
        let narrow = Window::above(window.alpha);
        let mut score = self.score_turn(node, turn, depth - reduction, narrow);
        if score > window.alpha && reduction > 0 {
            score = self.score_turn(node, turn, depth, narrow);
        }
        if score > window.alpha && score < window.beta {
            score = self.score_turn(node, turn, depth, window);
        }
        score
    }

    /// Late turns are seldom best, so they are searched less deeply, the more so when behind.
    #[inline(always)]
    fn reduction(&self, frame: &Frame, turn: Turn, count: i32, window: Window) -> i32 {
        let lateness = i32::from(LOGARITHMS[frame.depth as usize % 128])
            * i32::from(LOGARITHMS[(count as usize + 1).min(127)]);
        let promise = match frame.node.position::<HOUSE>().takes_a_stone(turn) {
            true => TURN,
            false => self.history.merit(frame.node, turn) / 32,
        };
        let lag = (window.alpha - frame.estimate).clamp(-STONE, STONE);
        (lateness * 3 / 8 + TURN * 3 / 4 + 2 * lag - promise) / TURN
    }

    #[inline(always)]
    fn store(&mut self, frame: &Frame, window: Window, score: i32, turn: Option<PackedTurn>) {
        if self.meter.is_spent {
            return;
        }
        let bound = match turn {
            None => Bound::AtMost,
            Some(_) if score >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exactly,
        };
        let score = scale::shifted(score, frame.node.ply as i32) as i16;
        let finding = Finding { score, depth: frame.depth as u8, turn: turn.or(frame.stored_turn) };
        self.table.put(frame.node.table_key::<HOUSE>(), bound, finding);
    }

    /// Plays out the mills that can be closed, so that no estimate is made in mid-exchange.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn resolve_captures(&mut self, node: &Node, window: Window) -> i32 {
        tuned(
            #[inline(always)]
            move || self.resolve_captures_inline(node, window),
        )
    }

    #[inline(always)]
    fn resolve_captures_inline(&mut self, node: &Node, mut window: Window) -> i32 {
        let position = &node.position::<HOUSE>();
        let shape = self.geometry.shape(position);
        if let Some(score) = self.visit(node, &shape) {
            return score;
        }
        let mut best = self.estimate(position, &shape);
        if shape.own.threats == 0 || best >= window.beta {
            return best;
        }
        let wish = |&stone: &_| victim_rank(self.geometry, &shape, position, stone);
        let capture = position.capturable().iter().max_by_key(wish);
        for to in self.geometry.points(shape.own.threats) {
            let Some(mut turn) = mill_closing_turn(position, to) else { continue };
            if HOUSE {
                let wish = |&stone: &_| victim_rank(self.geometry, &shape, position, stone);
                while let Some(stone) = position.next_captures(turn).iter().max_by_key(wish) {
                    turn = turn.also_capturing(stone);
                }
                // A mill with nothing to take could be closed again and again.
                if !turn.is_irreversible() {
                    continue;
                }
            } else if let Some(stone) = capture {
                turn = turn.capturing(stone);
            }
            window.alpha = window.alpha.max(best);
            best = best.max(self.score_turn(node, turn, 0, window));
            if best >= window.beta {
                break;
            }
        }
        best
    }

    /// Counts a node, and gives its score if it needs no search. What is not inlined gets a copy of
    /// the position, or the compiler would forget that it has no house rules.
    #[inline(always)]
    fn visit(&mut self, node: &Node, shape: &Shape) -> Option<i32> {
        self.meter.count();
        let position = &node.position::<HOUSE>();
        let may_be_over = shape.own.slides == 0
            || position.is_decided_by_stones()
            || position.memory().forbidden(position.side_to_move()).is_some();
        if may_be_over && let Some(value) = { *position }.final_value() {
            return Some(scale::of_value(value, node.ply).unwrap_or(self.draw_score(node)));
        }
        if node.quiet_turns > 0 {
            if self.path.is_draw::<HOUSE>(node) {
                return Some(self.draw_score(node));
            }
        } else if let Some(value) = self.probe(position) {
            // Of two drawn endings, the one that looks better leaves more room for a slip.
            let drawn = || (self.estimate(position, shape) / 16).clamp(-10, 10);
            return Some(scale::of_value(value, node.ply).unwrap_or_else(drawn));
        }
        (node.ply >= MAX_PLY - 1).then(|| self.estimate(position, shape))
    }

    /// Only a placement or a capture leads into the tables, so no other node needs to ask.
    #[inline(always)]
    fn probe(&self, position: &Position) -> Option<Value> {
        let tables = self.tables.filter(|_| self.probes)?;
        let copy = *position;
        tables.may_know(&copy).then(|| tables.probe(&copy))?
    }

    #[inline(always)]
    fn estimate(&self, position: &Position, shape: &Shape) -> i32 {
        self.evaluator.evaluate(position, shape).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    #[inline]
    fn draw_score(&self, node: &Node) -> i32 {
        if node.position::<HOUSE>().side_to_move() == self.root_side {
            -self.contempt
        } else {
            self.contempt
        }
    }
}

#[inline(always)]
fn must_block(position: &Position, shape: &Shape) -> bool {
    position.own_hand() > 0 && shape.other.threats != 0 && shape.own.threats == 0
}

/// Whether a shallow node is so far outside the window that its estimate will do.
#[inline(always)]
fn is_clear_cut(shape: &Shape, estimate: i32, depth: i32, window: Window) -> bool {
    let stays_above = shape.other.threats == 0 && estimate - SAFE_LEAD * depth >= window.beta;
    let stays_below = shape.own.threats == 0 && estimate + HOPELESS_LAG * depth <= window.alpha;
    let is_shallow = depth <= DEEPEST_SHORTCUT && !window.is_wide();
    is_shallow && !scale::is_proved(window.beta) && (stays_above || stays_below)
}

/// One placement or move that closes a mill on `to`, without its capture.
#[inline(always)]
fn mill_closing_turn(position: &Position, to: Point) -> Option<Turn> {
    if position.placements().contains(to) {
        return Some(Turn::place(to));
    }
    for from in position.own() {
        if position.destinations(from).contains(to) && position.closes_fresh_mill(Some(from), to) {
            return (!position.must_take()).then_some(Turn::slide(from, to));
        }
    }
    None
}

/// Sixteen times the binary logarithm, straight between the powers of two.
const LOGARITHMS: [u8; 128] = {
    let mut table = [0; 128];
    let mut number = 1_usize;
    while number < table.len() {
        let whole = number.ilog2();
        table[number] = (16 * whole as usize + ((16 * number) >> whole) - 16) as u8;
        number += 1;
    }
    table
};
