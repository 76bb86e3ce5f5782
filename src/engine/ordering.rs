//! The order in which turns are tried. Alpha-beta is fast only when the best comes early.

use arrayvec::ArrayVec;

use super::path::{MAX_PLY, Node};
use super::shape::{Geometry, Shape};
use crate::rules::{MAX_TURNS, Point, Position, Turn, TurnList};

const CAPTURE: i32 = 1 << 20;
const BLOCK: i32 = 1 << 15;
const KILLER: i32 = 1 << 14;
const PAIRING: i32 = 1 << 11;
/// The size that a merit tends to.
const MERIT_RANGE: i32 = 1 << 13;
const POINTS: usize = 32;
const STEPS: usize = POINTS * POINTS;

/// A number for a turn's origin and destination.
#[inline]
fn step(turn: Turn) -> usize {
    turn.from.map_or(POINTS - 1, Point::index) * POINTS + turn.to.index()
}

/// Which turns have lately refuted others.
pub struct Experience {
    /// By side and step.
    merits: [[i16; STEPS]; 2],
    /// By side, the last turn's destination and step.
    answers: [[[i16; STEPS]; POINTS]; 2],
    /// By side and the stone taken.
    victims: [[i16; POINTS]; 2],
    killers: [Option<Turn>; MAX_PLY],
}

impl Experience {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            merits: [[0; STEPS]; 2],
            answers: [[[0; STEPS]; POINTS]; 2],
            victims: [[0; POINTS]; 2],
            killers: [None; MAX_PLY],
        })
    }

    #[inline]
    fn context(node: &Node) -> (usize, usize) {
        let last = node.last_turn.map_or(POINTS - 1, |turn| turn.to.index());
        (node.position.side_to_move() as usize, last)
    }

    #[inline]
    pub fn merit(&self, node: &Node, turn: Turn) -> i32 {
        let (side, last) = Self::context(node);
        i32::from(self.merits[side][step(turn)]) + i32::from(self.answers[side][last][step(turn)])
    }

    /// `best` ended the search of a node after `tried` had failed to.
    #[inline]
    pub fn learn(&mut self, node: &Node, depth: i32, best: Turn, tried: &[Turn]) {
        let bonus = (depth * 96).min(MERIT_RANGE / 8);
        self.adjust(node, best, bonus);
        tried.iter().for_each(|&turn| self.adjust(node, turn, -bonus));
        if best.capture.is_none() {
            self.killers[node.ply % MAX_PLY] = Some(best);
        }
    }

    #[inline]
    fn adjust(&mut self, node: &Node, turn: Turn, bonus: i32) {
        let nudge = |merit: &mut i16| {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_RANGE) as i16;
        };
        let (side, last) = Self::context(node);
        if let Some(victim) = turn.capture {
            nudge(&mut self.victims[side][victim.index()]);
        } else {
            nudge(&mut self.merits[side][step(turn)]);
            nudge(&mut self.answers[side][last][step(turn)]);
        }
    }
}

/// How much the mover wants a stone gone: most if it threatens a mill or stands in the way of one.
#[inline]
pub fn victim_rank(geometry: &Geometry, shape: &Shape, position: &Position, stone: Point) -> i32 {
    let is_in = |slots| i32::from(geometry.touches(slots, stone));
    let room = (position.board().neighbours(stone) & position.empty()).len() as i32;
    16 * is_in(shape.other.threatening())
        + 4 * is_in(shape.paired(&shape.other))
        + 5 * is_in(shape.own.lacking)
        + room
}

/// The turns of a node. Most nodes need only the first few, so they are not sorted in advance.
pub struct Picker {
    turns: TurnList,
    /// A turn's rank, with its place in `turns` in the low byte.
    ranks: ArrayVec<i32, MAX_TURNS>,
}

impl Picker {
    #[inline]
    pub fn new() -> Self {
        Self { turns: TurnList::new(), ranks: ArrayVec::new() }
    }

    /// Takes in every legal turn but `skipped`.
    #[inline]
    pub fn fill(
        &mut self,
        (geometry, experience): (&Geometry, &Experience),
        node: &Node,
        shape: &Shape,
        skipped: Option<Turn>,
    ) {
        let position = &node.position;
        let killer = experience.killers[node.ply % MAX_PLY];
        let pairings = shape.pairings(&shape.own);
        let victims = &experience.victims[position.side_to_move() as usize];
        position.for_each_turn(
            #[inline(always)]
            |turn| {
                let lands_on = |slots| i32::from(geometry.touches(slots, turn.to));
                let rank = BLOCK * lands_on(shape.other.threats)
                    + match turn.capture {
                        Some(stone) => {
                            let wish = victim_rank(geometry, shape, position, stone);
                            CAPTURE + 1024 * wish + i32::from(victims[stone.index()])
                        }
                        None => {
                            experience.merit(node, turn)
                                + KILLER * i32::from(Some(turn) == killer)
                                + PAIRING * lands_on(pairings)
                        }
                    };
                if Some(turn) != skipped {
                    self.ranks.push(rank << 8 | self.turns.len() as i32);
                    self.turns.push(turn);
                }
            },
        );
    }

    #[inline]
    pub fn next(&mut self) -> Option<Turn> {
        let mut best = self.ranks.pop()?;
        for rank in &mut self.ranks {
            (best, *rank) = (best.max(*rank), best.min(*rank));
        }
        Some(self.turns[usize::from(best as u8)])
    }
}
