//! Iterative deepening over the turns of the position that is asked about.

use std::cmp::Reverse;

use rules::{Turn, Value};

use super::alpha_beta::{Search, Window};
use super::candidate::Candidate;
use super::evaluation::Evaluator;
use super::path::Node;
use super::scale::{self, INFINITE, PROVED};
use crate::Analysis;

/// Half the window in which the next depth's score is expected.
const ASPIRATION: i32 = 16;
const LONGEST_LINE: usize = 40;
/// Further depths in which a shorter way to a proved result is looked for.
const DEPTHS_AFTER_PROOF: u8 = 6;

/// Which turns get a score of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Best,
    Every,
}

impl<E: Evaluator, const HOUSE: bool> Search<'_, E, HOUSE> {
    /// Searches `candidates`, of which there is at least one, one depth after another.
    pub fn deepen(
        &mut self,
        root: &Node,
        mut candidates: Vec<Candidate>,
        (breadth, deepest): (Breadth, u8),
        observer: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut analysis = Analysis::default();
        let mut depths_proved = 0;
        for depth in 1..=deepest {
            let shown = match breadth {
                Breadth::Best => self.find_best(root, &mut candidates, depth.into()),
                Breadth::Every => self.score_every(root, &mut candidates, depth.into()),
            };
            analysis.nodes = self.meter.nodes;
            if !shown.is_empty() {
                analysis.lines = shown.iter().map(Candidate::line).collect();
                analysis.lines.sort_by_cached_key(|line| Reverse(line.score.preference()));
            }
            if self.meter.is_spent {
                break;
            }
            analysis.depth = depth;
            observer(&analysis);
            depths_proved += u8::from(shown.iter().all(|turn| scale::is_proved(turn.score)));
            self.meter.arm();
            if self.meter.is_spent || depths_proved > DEPTHS_AFTER_PROOF {
                break;
            }
        }
        analysis
    }

    /// Brings the best turn to the front and returns it. An unfinished depth may still improve it.
    fn find_best<'c>(
        &mut self,
        root: &Node,
        candidates: &'c mut [Candidate],
        depth: i32,
    ) -> &'c [Candidate] {
        let earlier_score = candidates[0].score;
        self.rescore(root, &mut candidates[0], depth);
        for index in 1..candidates.len() {
            if !self.meter.is_spent {
                self.challenge(root, &mut candidates[..=index], depth);
            }
            if !self.meter.is_spent {
                continue;
            }
            // That the turns so far lose does not prove the position lost: this one may hold.
            if candidates[0].score <= -PROVED {
                if scale::is_proved(earlier_score) {
                    return &[];
                }
                candidates.swap(0, index);
                candidates[0].score = earlier_score;
                candidates[0].continuation.clear();
            }
            break;
        }
        &candidates[..1]
    }

    /// Brings the last candidate to the front if it is better than the first.
    fn challenge(&mut self, root: &Node, candidates: &mut [Candidate], depth: i32) {
        let is_late = candidates.len() > 3;
        let [best, .., rival] = candidates else { return };
        let handicap = if scale::is_proved(best.score) { 0 } else { best.bonus - rival.bonus };
        let is_quiet = !root.position.takes_a_stone(rival.turn);
        let reduction = i32::from(depth > 3 && is_late && is_quiet);
        let alpha = best.score + handicap;
        if let Some(score) = self.score_above(root, rival.turn, (depth, reduction), alpha) {
            self.record(root, rival, score);
            candidates.rotate_right(1);
        }
    }

    /// Returns nothing for an unfinished depth, since scores of two depths do not compare.
    fn score_every<'c>(
        &mut self,
        root: &Node,
        candidates: &'c mut [Candidate],
        depth: i32,
    ) -> &'c [Candidate] {
        for candidate in candidates.iter_mut() {
            self.rescore(root, candidate, depth);
            if self.meter.is_spent {
                return &[];
            }
        }
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.score));
        candidates
    }

    /// Starts with a narrow window around the last score, and widens it until the score fits.
    fn rescore(&mut self, root: &Node, candidate: &mut Candidate, depth: i32) {
        let mut reach = if depth < 4 || scale::is_proved(candidate.score) { 0 } else { ASPIRATION };
        let mut window = match reach {
            0 => Window::FULL,
            _ => Window { alpha: candidate.score - reach, beta: candidate.score + reach },
        };
        loop {
            let score = self.score_turn(root, candidate.turn, depth - 1, window);
            reach *= 3;
            if self.meter.is_spent {
                return;
            } else if score <= window.alpha {
                window.alpha = (score - reach).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + reach).min(INFINITE);
            } else {
                return self.record(root, candidate, score);
            }
        }
    }

    /// The score of a turn, if it is above `alpha`.
    fn score_above(
        &mut self,
        root: &Node,
        turn: Turn,
        (depth, reduction): (i32, i32),
        alpha: i32,
    ) -> Option<i32> {
        let mut passes = |depth, window| {
            let score = self.score_turn(root, turn, depth, window);
            (score > alpha && !self.meter.is_spent).then_some(score)
        };
        if reduction > 0 {
            passes(depth - 1 - reduction, Window::above(alpha))?;
        }
        let bound = passes(depth - 1, Window::above(alpha))?;
        let score = passes(depth - 1, Window { alpha, beta: INFINITE });
        score.or(self.meter.is_spent.then_some(bound))
    }

    fn record(&self, root: &Node, candidate: &mut Candidate, score: i32) {
        candidate.score = score;
        candidate.continuation.clear();
        let (mut earlier, mut node) = (vec![root.position], root.after::<HOUSE>(candidate.turn));
        while earlier.len() + 1 < LONGEST_LINE
            && !earlier.contains(&node.position)
            && let Some(turn) = self.expected_turn(&node)
        {
            candidate.continuation.push(turn);
            earlier.push(node.position);
            node = node.after::<HOUSE>(turn);
        }
    }

    /// A turn that ends the game, or else the tables' quickest, or else the one stored.
    fn expected_turn(&self, node: &Node) -> Option<Turn> {
        let position = &node.position;
        let turns = position.turns();
        let leads_to = |turn: Turn| {
            let child = position.after(turn);
            let value = child.final_value().or_else(|| self.tables?.probe(&child))?;
            Some(value.across(position, &child))
        };
        let value = self.tables.and_then(|tables| tables.probe(position));
        let goal = value.filter(|value| value.distance().is_some()).unwrap_or(Value::Win(Some(1)));
        let holds = |&turn: &Turn| match (value, leads_to(turn)) {
            (Some(value), Some(reached)) => value.verdict() == reached.verdict(),
            _ => true,
        };
        let quickest = turns.iter().copied().find(|&turn| leads_to(turn) == Some(goal));
        let stored =
            || self.table.get(node.table_key::<HOUSE>(), u8::MAX)?.finding.turn.map(Turn::from);
        // A search that does not probe may prefer a turn that the tables refute.
        let mended = |turn: Turn| [turn].into_iter().chain(turns.iter().copied()).find(holds);
        quickest.or_else(|| stored().filter(|turn| turns.contains(turn)).and_then(mended))
    }
}
