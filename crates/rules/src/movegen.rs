//! The legal turns of a position, whole and in their parts.

use arrayvec::ArrayVec;

use crate::{Point, PointSet, Position, Turn};

/// More turns than any position has. The most is 440, under `twelve,double-capture`.
pub const MAX_TURNS: usize = 512;

/// The turns of one position, held without allocating.
pub type TurnList = ArrayVec<Turn, MAX_TURNS>;

impl Position {
    /// The points on which the mover may place a stone.
    #[inline]
    pub fn placements(&self) -> PointSet {
        if self.own_hand > 0 { self.empty() } else { PointSet::EMPTY }
    }

    /// Whether the mover may move a stone that is already on the board.
    #[inline(always)]
    pub fn may_move(&self) -> bool {
        self.variant.rules().moves_with(self.own_hand) && !self.must_take()
    }

    /// Where the mover's stone on `from` may go, given [`Self::may_move`].
    #[inline(always)]
    pub fn destinations(&self, from: Point) -> PointSet {
        let reach = if self.flies(self.side) {
            self.empty()
        } else {
            self.board().neighbours(from) & self.empty()
        };
        match self.memory.forbidden(self.side) {
            Some(back) if back.from == Some(from) => reach - back.to.set(),
            _ => reach,
        }
    }

    /// The mover's stones that have somewhere to go.
    #[inline]
    pub fn movable(&self) -> PointSet {
        if !self.may_move() {
            return PointSet::EMPTY;
        }
        self.own.iter().filter(|&from| !self.destinations(from).is_empty()).collect()
    }

    /// Whether the mover has to move a stone, and has none that can.
    #[inline]
    pub(crate) fn is_blocked(&self) -> bool {
        self.own_hand == 0
            && self.own.iter().all(|stone| self.destinations(stone).is_empty())
            && !self.must_take()
    }

    /// Every legal turn: none once the position has ended the game. Turns that differ only in the
    /// order of their captures are listed once.
    #[inline]
    pub fn turns(&self) -> TurnList {
        let mut turns = TurnList::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// Visits [`Self::turns`] in the same order, without building the list.
    #[inline]
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.is_decided_by_stones() {
            return;
        } else if !self.is_plain() {
            return self.for_each_turn_under_house_rules(&mut visit);
        }
        let gaps = self.board().mill_gaps(self.own) & self.empty();
        let capturable = if gaps.is_empty() { PointSet::EMPTY } else { self.capturable() };
        let mut arrive = |from: Option<Point>, targets: PointSet| {
            for to in targets {
                let turn = Turn::new(from, to);
                if gaps.contains(to) && !capturable.is_empty() && self.closes_mill(from, to) {
                    capturable.iter().for_each(|stone| visit(turn.capturing(stone)));
                } else {
                    visit(turn);
                }
            }
        };
        arrive(None, self.placements());
        if self.may_move() {
            for from in self.own {
                arrive(Some(from), self.destinations(from));
            }
        }
    }

    fn for_each_turn_under_house_rules(&self, visit: &mut dyn FnMut(Turn)) {
        if self.must_take() {
            return self.capturable().iter().map(Turn::take).for_each(visit);
        }
        let mut arrive = |step: Turn| match self.closes_mill(step.from, step.to) {
            true => self.for_each_completion(step, visit),
            false => visit(step),
        };
        self.placements().iter().map(Turn::place).for_each(&mut arrive);
        for from in self.movable() {
            self.destinations(from).iter().for_each(|to| arrive(Turn::slide(from, to)));
        }
    }

    /// A legal turn with its captures in the order in which [`Self::turns`] has them.
    pub fn listed(&self, turn: Turn) -> Turn {
        if turn.captured().len() < 2 {
            return turn;
        }
        self.turns().iter().copied().find(|other| other.is_like(turn)).unwrap_or(turn)
    }

    /// The number of turn sequences of length `depth`, ignoring repetition and the move limit.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => self.for_each_turn(|_| leaves += 1),
            _ => self.for_each_turn(|turn| leaves += self.after(turn).perft(depth - 1)),
        }
        leaves
    }
}
