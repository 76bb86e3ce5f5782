//! The order in which turns are tried. Alpha-beta is fast only when the best comes early.

use arrayvec::ArrayVec;
use rules::{MAX_TURNS, PackedTurn, Point, PointSet, Position, Switch, Turn};

use super::path::{MAX_PLY, Node};
use super::shape::{Geometry, Shape};

const CAPTURE: i32 = 1 << 20;
const BLOCK: i32 = 1 << 15;
const KILLER: i32 = 1 << 14;
const PAIRING: i32 = 1 << 11;
const WISH: i32 = 1 << 10;
/// The size that a merit tends to.
const MERIT_RANGE: i32 = 1 << 13;
/// The rank of a turn that has been picked. It also pads the ranks to whole vectors.
const TAKEN: i32 = i32::MIN;
const LANES: usize = 8;
const PLACE_BITS: u32 = MAX_TURNS.ilog2();
/// For the turns of any position and their padding. Where a turn takes one stone at most, half of
/// that will do, and a smaller frame keeps more of the stack in the cache.
pub const WHOLE_ROOM: usize = MAX_TURNS;
pub const PLAIN_ROOM: usize = MAX_TURNS / 2 + LANES;
const POINTS: usize = 32;
const STEPS: usize = POINTS * POINTS;

/// A number for a turn's origin and destination.
#[inline]
fn step(turn: Turn) -> usize {
    turn.from.map_or(POINTS - 1, Point::index) * POINTS + turn.to.index()
}

/// Which turns have lately refuted others.
pub struct History {
    /// By side and step.
    merits: [[i16; STEPS]; 2],
    /// By side, the last turn's destination and this turn's.
    answers: [[[i16; POINTS]; POINTS]; 2],
    /// By side and the stone taken.
    victims: [[i16; POINTS]; 2],
    killers: [Option<PackedTurn>; MAX_PLY],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            merits: [[0; STEPS]; 2],
            answers: [[[0; POINTS]; POINTS]; 2],
            victims: [[0; POINTS]; 2],
            killers: [None; MAX_PLY],
        })
    }

    #[inline]
    fn context(node: &Node) -> (usize, usize) {
        (node.position.side_to_move() as usize, usize::from(node.last_point) % POINTS)
    }

    #[inline]
    pub fn merit(&self, node: &Node, turn: Turn) -> i32 {
        let (side, last) = Self::context(node);
        i32::from(self.merits[side][step(turn)])
            + i32::from(self.answers[side][last][turn.to.index()])
    }

    /// `best` ended the search of a node after `tried` had failed to.
    #[inline(always)]
    pub fn learn(&mut self, node: &Node, depth: i32, best: Turn, tried: &[PackedTurn]) {
        let bonus = (depth * 96).min(MERIT_RANGE / 8);
        self.adjust(node, best, bonus);
        for &turn in tried {
            self.adjust(node, turn.into(), -bonus);
        }
        if !best.has_capture() {
            self.killers[node.ply % MAX_PLY] = Some(best.into());
        }
    }

    #[inline(always)]
    fn adjust(&mut self, node: &Node, turn: Turn, bonus: i32) {
        let nudge = |merit: &mut i16| {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_RANGE) as i16;
        };
        let (side, last) = Self::context(node);
        if let Some(victim) = turn.first_capture() {
            nudge(&mut self.victims[side][victim.index()]);
        } else {
            nudge(&mut self.merits[side][step(turn)]);
            nudge(&mut self.answers[side][last][turn.to.index()]);
        }
    }
}

/// How much the mover wants a stone gone: most if it threatens a mill or stands in the way of one.
#[inline(always)]
pub fn victim_rank(geometry: &Geometry, shape: &Shape, position: &Position, stone: Point) -> i32 {
    let is_in = |slots| i32::from(geometry.touches(slots, stone));
    let room = (position.board().neighbours(stone) & position.empty()).len() as i32;
    16 * is_in(shape.other.threatening())
        + 4 * is_in(shape.paired(&shape.other))
        + 5 * is_in(shape.own.lacking)
        + room
}

/// The turns of a node. Most nodes need only the first few, so they are not sorted in advance.
pub struct MovePicker<const ROOM: usize> {
    turns: ArrayVec<PackedTurn, ROOM>,
    /// A turn's rank, with its place in `turns` in the low bits.
    ranks: ArrayVec<i32, ROOM>,
}

impl<const ROOM: usize> MovePicker<ROOM> {
    #[inline]
    pub fn new() -> Self {
        Self { turns: ArrayVec::new(), ranks: ArrayVec::new() }
    }

    /// Takes in every legal turn of an unfinished position but `skipped`.
    #[inline(always)]
    pub fn fill<const HOUSE: bool>(
        &mut self,
        geometry: &Geometry,
        history: &History,
        (node, shape): (&Node, &Shape),
        skipped: Option<PackedTurn>,
    ) {
        let position = &node.position::<HOUSE>();
        let killer = history.killers[node.ply % MAX_PLY];
        let victims = &history.victims[position.side_to_move() as usize];
        let [closers, blocks] =
            [shape.own.threats, shape.other.threats].map(|s| geometry.points(s));
        let pairings = shape.pairings(&shape.own);
        let wish = |stone: Point| {
            WISH * victim_rank(geometry, shape, position, stone) + i32::from(victims[stone.index()])
        };
        if position.must_take() {
            for stone in position.capturable() {
                self.add(Turn::take(stone), wish(stone), skipped);
            }
        }
        shape.for_each_step(
            position,
            #[inline(always)]
            |turn| {
                let position = &node.position::<HOUSE>();
                let urgency = BLOCK * i32::from(blocks.contains(turn.to));
                let mut stones = PointSet::EMPTY;
                if closers.contains(turn.to) {
                    stones = position.captures_after(turn.from, turn.to);
                }
                if stones.is_empty() {
                    let promise = history.merit(node, turn)
                        + CAPTURE * i32::from(position.takes_a_stone(turn))
                        + KILLER * i32::from(Some(turn.into()) == killer)
                        + PAIRING * i32::from(geometry.touches(pairings, turn.to));
                    self.add(turn, urgency + promise, skipped);
                } else if HOUSE && position.has(Switch::DoubleCapture) {
                    position.for_each_completion(turn, &mut |whole| {
                        let wishes: i32 = whole.captures().map(|stone| BLOCK + wish(stone)).sum();
                        self.add(whole, CAPTURE + urgency + wishes, skipped);
                    });
                } else {
                    for stone in stones {
                        self.add(turn.capturing(stone), CAPTURE + urgency + wish(stone), skipped);
                    }
                }
            },
        );
        self.ranks.extend([TAKEN; LANES - 1]);
    }

    #[inline(always)]
    fn add(&mut self, turn: Turn, rank: i32, skipped: Option<PackedTurn>) {
        let turn = turn.into();
        if Some(turn) != skipped {
            self.ranks.push(rank << PLACE_BITS | self.turns.len() as i32);
            self.turns.push(turn);
        }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<PackedTurn> {
        let highest = |a: [i32; LANES], b: &[i32; LANES]| std::array::from_fn(|i| a[i].max(b[i]));
        let lanes = self.ranks.as_chunks().0.iter().fold([TAKEN; LANES], highest);
        let best = lanes.into_iter().fold(TAKEN, i32::max);
        let place = best as usize % MAX_TURNS;
        (best != TAKEN).then(|| {
            self.ranks[place] = TAKEN;
            self.turns[place]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::{Game, MoveLimit, Rules, Switches, TurnList, Variant};

    #[test]
    fn the_picker_and_the_threats_agree_with_the_rules() {
        let (mut random, history) = (fastrand::Rng::with_seed(1), History::new());
        for (round, variant) in Variant::ALL.repeat(150).into_iter().enumerate() {
            let chosen = Switch::ALL.iter().filter(|_| round >= 240 && random.u8(..4) == 0);
            let rules =
                Rules::fitting(variant, chosen.copied().fold(Switches::NONE, Switches::with));
            let mut game = Game::from_position(Position::start(rules), MoveLimit::Twenty);
            let geometry = Geometry::of(variant);
            while game.outcome().is_none() {
                let (position, mut picker) = (game.position(), MovePicker::<WHOLE_ROOM>::new());
                let (shape, mut legal) = (geometry.shape(&position), position.turns());
                picker.fill::<true>(geometry, &history, (&Node::root(&game), &shape), None);
                let mut picked: TurnList =
                    std::iter::from_fn(|| picker.next()).map(Turn::from).collect();
                let is_quiet = |&turn: &Turn| !position.takes_a_stone(turn);
                assert!(picked.iter().is_sorted_by_key(is_quiet), "{rules} {position}");
                picked.sort();
                legal.sort();
                assert_eq!(picked, legal, "{rules} {position}");
                let closes = |turn: &&Turn| position.closes_fresh_mill(turn.from, turn.to);
                let mills: PointSet = legal.iter().filter(closes).map(|turn| turn.to).collect();
                // The shape does not know which stone may not go back.
                let back = position.memory().forbidden(position.side_to_move());
                let unsure = PointSet::from(back.map(|back| back.to));
                if !position.must_take() {
                    let threats = geometry.points(shape.own.threats);
                    assert_eq!(threats - unsure, mills - unsure, "{rules} {position}");
                }
                game.play(random.choice(legal).unwrap()).unwrap();
            }
        }
    }
}
