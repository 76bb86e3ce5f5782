//! What a turn takes: how many stones, which, and from where.

use arrayvec::ArrayVec;

use crate::{FEWEST_STONES, MAX_TURNS, MillEffect, Point, PointSet, Position, Side, Switch, Turn};

impl Position {
    /// Whether the mover closes a mill by this placement or move.
    #[inline]
    pub fn closes_mill(&self, from: Option<Point>, to: Point) -> bool {
        self.board().closes_mill(self.own - from.into(), to)
    }

    /// Whether it closes one that is not spent.
    #[inline(always)]
    pub fn closes_fresh_mill(&self, from: Option<Point>, to: Point) -> bool {
        self.closes_mill(from, to)
            && (self.memory.spent_lines(self.side) == 0 || self.fresh_mills(from, to) != 0)
    }

    /// The points on which a side could close such a mill, if it were to move.
    pub fn threats(&self, side: Side) -> PointSet {
        let position = if side == self.side_to_move() { *self } else { self.passed() };
        let closes =
            |turn: &Turn| !turn.is_take() && position.closes_fresh_mill(turn.from, turn.to);
        position.turns().into_iter().filter(closes).map(|turn| turn.to).collect()
    }

    /// The lines that it closes and that are not spent, a bit for each.
    pub(crate) fn fresh_mills(&self, from: Option<Point>, to: Point) -> u32 {
        let (board, staying) = (self.board(), self.own - from.into());
        board.lines_within(staying | to.set())
            & !board.lines_within(staying)
            & !self.memory.spent_lines(self.side)
    }

    /// The stones that the mover may take on closing a mill. If none, the turn has no capture.
    #[inline(always)]
    pub fn capturable(&self) -> PointSet {
        self.unprotected(self.other)
    }

    #[inline(always)]
    pub(crate) fn unprotected(&self, stones: PointSet) -> PointSet {
        match self.variant.rules().mill {
            MillEffect::Wins => PointSet::EMPTY,
            MillEffect::Captures if self.has(Switch::OpenMills) => stones,
            MillEffect::Captures if self.has(Switch::SafeMills) => {
                stones - self.board().stones_in_mills(stones)
            }
            MillEffect::Captures => self.board().capturable(stones),
        }
    }

    /// The stones of which this placement or move must take one.
    #[inline(always)]
    pub fn captures_after(&self, from: Option<Point>, to: Point) -> PointSet {
        match self.closes_mill(from, to) {
            false => PointSet::EMPTY,
            true if self.is_plain() => self.capturable(),
            true => self.next_captures(Turn::new(from, to)),
        }
    }

    /// The stones of which a turn that is legal so far has yet to take one.
    pub fn next_captures(&self, turn: Turn) -> PointSet {
        match self.has_capture_left(turn) {
            true => self.unprotected(self.other - turn.captured()),
            false => PointSet::EMPTY,
        }
    }

    /// Capturing stops when the game is won.
    pub(crate) fn has_capture_left(&self, turn: Turn) -> bool {
        let taken = self.taken_from_hand(turn) + turn.captured().len();
        taken < self.earned(turn) && self.other_total() >= FEWEST_STONES + taken
    }

    /// The captures that a turn's mills are worth.
    pub(crate) fn earned(&self, turn: Turn) -> u32 {
        let mills = if turn.is_take() { 0 } else { self.fresh_mills(turn.from, turn.to) };
        if self.has(Switch::DoubleCapture) { mills.count_ones() } else { mills.count_ones().min(1) }
    }

    /// Under `hand-capture`: the stones that a turn takes from the opponent's hand.
    #[inline(always)]
    pub fn taken_from_hand(&self, turn: Turn) -> u32 {
        if !self.has(Switch::HandCapture) || turn.from.is_some() || !self.closes_mill(None, turn.to)
        {
            return 0;
        }
        let to_win = (self.other_total() + 1).saturating_sub(FEWEST_STONES);
        self.earned(turn).min(self.other_hand.into()).min(to_win)
    }

    /// Whether a turn takes a stone, from the board or the hand.
    #[inline(always)]
    pub fn takes_a_stone(&self, turn: Turn) -> bool {
        turn.has_capture() || self.taken_from_hand(turn) > 0
    }

    /// Whether the board is full, or has just been, so that the mover's turn is to take a stone.
    #[inline(always)]
    pub fn must_take(&self) -> bool {
        self.rules().has_takes()
            && (self.empty().is_empty() || self.memory.owes_take())
            && !self.capturable().is_empty()
    }

    /// Visits each whole turn that begins with this step. Of those that take the same stones in
    /// another order, it visits the first.
    pub fn for_each_completion(&self, step: Turn, visit: &mut dyn FnMut(Turn)) {
        self.complete(step, &mut ArrayVec::new(), visit);
    }

    fn complete(
        &self,
        turn: Turn,
        visited: &mut ArrayVec<PointSet, MAX_TURNS>,
        visit: &mut dyn FnMut(Turn),
    ) {
        let stones = self.next_captures(turn);
        if stones.is_empty() && !visited.contains(&turn.captured()) {
            visited.push(turn.captured());
            visit(turn);
        }
        // With no protection every order is legal, so one of them is enough to try.
        let last = turn.captures().last().filter(|_| self.has(Switch::OpenMills));
        for stone in stones.iter().filter(|&stone| Some(stone) > last) {
            self.complete(turn.also_capturing(stone), visited, visit);
        }
    }
}
