//! The position after a turn under house rules: what is remembered, and who moves next.

use crate::{Memory, PointSet, Position, Side, Switch, Turn};

impl Position {
    #[inline(never)]
    pub(crate) fn after_under_house_rules(&self, turn: Turn) -> Self {
        let mut next = self.passed();
        next.own = next.own - turn.captured();
        next.own_hand -= self.taken_from_hand(turn) as u8;
        if !turn.is_take() {
            next.other = (self.own - turn.from.into()) | turn.to.set();
            next.other_hand = self.own_hand.saturating_sub(turn.from.is_none().into());
        }
        next.memory = self.memory_after(turn);
        let ends_placing = self.own_hand + self.other_hand > 0 && next.are_hands_empty();
        if ends_placing && self.has(Switch::BlackSlidesFirst) && !next.is_decided_by_stones() {
            next = next.with_mover(Side::Black);
        }
        next.settled()
    }

    fn memory_after(&self, turn: Turn) -> Memory {
        let mut memory = self.memory;
        if self.has(Switch::Marked) && turn.from.is_none() {
            memory.set_closed(memory.closed() | turn.captured());
        }
        if self.has(Switch::MillsOnce) && !turn.is_take() && self.takes_a_stone(turn) {
            memory.spend(self.side, self.fresh_mills(turn.from, turn.to));
        }
        if self.has(Switch::NoReturn) {
            memory.forbid(self.side, turn.from.map(|from| (turn.to, from)));
        }
        if self.has(Switch::FullBothTake) {
            memory.set_owes_take(turn.is_take() && !memory.owes_take());
        }
        memory
    }

    /// With the right player to move, and with nothing remembered that can no longer matter.
    /// Whoever has lost is to move.
    pub(crate) fn settled(mut self) -> Self {
        if self.are_hands_empty() {
            self.memory.set_closed(PointSet::EMPTY);
        }
        if self.has(Switch::NoReturn) {
            for side in Side::BOTH {
                self.forget_harmless_return(side);
            }
        }
        if self.is_decided_by_stones() {
            self
        } else if self.empty().is_empty() {
            let is_whites = self.has(Switch::FullWhiteLoses) || self.has(Switch::FullBothTake);
            if is_whites { self.with_mover(Side::White) } else { self }
        } else if self.memory.owes_take() && !self.must_take() {
            self.passed().settled()
        } else if self.has(Switch::BlockedPasses) && self.is_blocked() {
            let mut next = self.passed();
            next.memory.forbid(self.side, None);
            if next.is_blocked() { self } else { next }
        } else {
            self
        }
    }

    /// A return is forbidden only from one mill into another.
    fn forget_harmless_return(&mut self, side: Side) {
        let Some(back) = self.memory.forbidden(side) else { return };
        let (board, stones) = (self.board(), self.stones(side));
        let staying = stones - back.from.into();
        let holds = back.from.is_some_and(|from| {
            stones.contains(from) && board.closes_mill(staying, from) && !stones.contains(back.to)
        });
        let is_open = side != self.side || self.empty().contains(back.to);
        if !(holds && is_open && board.closes_mill(staying, back.to)) {
            self.memory.forbid(side, None);
        }
    }

    fn with_mover(self, side: Side) -> Self {
        if self.side == side { self } else { self.passed() }
    }

    fn are_hands_empty(&self) -> bool {
        self.own_hand == 0 && self.other_hand == 0
    }

    /// The side that had to pass after a turn, being blocked.
    pub fn passer_after(&self, turn: Turn) -> Option<Side> {
        let mut unhurried = *self;
        unhurried.switches = self.switches.without(crate::Switches::of(&[Switch::BlockedPasses]));
        let due = unhurried.after(turn).side;
        (self.after(turn).side != due).then_some(due)
    }

    /// Whether the sides are sure to take turns from here on.
    pub fn alternates(&self) -> bool {
        !self.has(Switch::BlockedPasses)
            && (!self.has(Switch::BlackSlidesFirst) || self.are_hands_empty())
    }
}
