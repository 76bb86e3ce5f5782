//! A position: stones, hands and the player to move, without history.

use serde::{Deserialize, Serialize};

use crate::{Board, Memory, Point, PointSet, Rules, Setup, Side, Switch, Switches, Turn, Variant};

/// A side with fewer stones than this has lost, and one with exactly this many may fly.
pub const FEWEST_STONES: u32 = 3;

/// A possible position under some rules. Positions from outside enter through
/// [`Setup`].
///
/// "Own" is the player to move and "other" the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Position {
    pub(crate) own: PointSet,
    pub(crate) other: PointSet,
    pub(crate) own_hand: u8,
    pub(crate) other_hand: u8,
    pub(crate) side: Side,
    pub(crate) variant: Variant,
    pub(crate) switches: Switches,
    pub(crate) memory: Memory,
}

/// How a side brings a stone to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// It has stones in hand.
    Placing,
    /// It slides its stones along the lines.
    Moving,
    /// It may take a stone to any empty point.
    Flying,
}

impl Position {
    /// The empty board.
    pub fn start(rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        Self {
            own: PointSet::EMPTY,
            other: PointSet::EMPTY,
            own_hand: rules.stones(),
            other_hand: rules.stones(),
            side: Side::White,
            variant: rules.variant,
            switches: rules.switches,
            memory: Memory::EMPTY,
        }
    }

    /// The variant that it belongs to. House rules may change that: see [`Self::rules`].
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Its variant with its house rules.
    #[inline]
    pub const fn rules(&self) -> Rules {
        Rules { variant: self.variant, switches: self.switches }
    }

    /// Whether it has no house rule.
    #[inline]
    pub const fn is_plain(&self) -> bool {
        self.switches.is_empty()
    }

    /// Whether it has this house rule.
    #[inline]
    pub const fn has(&self, switch: Switch) -> bool {
        self.switches.has(switch)
    }

    /// What its house rules remember of earlier turns.
    #[inline]
    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The board of its variant.
    #[inline]
    pub fn board(&self) -> &'static Board {
        self.variant.board()
    }

    /// The mover.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side
    }

    /// The mover's stones on the board.
    #[inline]
    pub const fn own(&self) -> PointSet {
        self.own
    }

    /// The opponent's stones on the board.
    #[inline]
    pub const fn other(&self) -> PointSet {
        self.other
    }

    /// The stones that the mover has yet to place.
    #[inline]
    pub const fn own_hand(&self) -> u8 {
        self.own_hand
    }

    /// The stones that the opponent has yet to place.
    #[inline]
    pub const fn other_hand(&self) -> u8 {
        self.other_hand
    }

    /// The mover's stones, board and hand together.
    #[inline]
    pub const fn own_total(&self) -> u32 {
        self.own.len() + self.own_hand as u32
    }

    /// The opponent's stones, on the board and in hand.
    #[inline]
    pub const fn other_total(&self) -> u32 {
        self.other.len() + self.other_hand as u32
    }

    /// The points with no stone, but for those that are closed.
    #[inline]
    pub fn empty(&self) -> PointSet {
        self.board().points() - (self.own | self.other | self.memory.closed())
    }

    /// A side's stones on the board.
    #[inline]
    pub fn stones(&self, side: Side) -> PointSet {
        if side == self.side { self.own } else { self.other }
    }

    /// The stones that a side has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        if side == self.side { self.own_hand } else { self.other_hand }
    }

    /// A side's stones, board and hand together.
    #[inline]
    pub fn total(&self, side: Side) -> u32 {
        if side == self.side { self.own_total() } else { self.other_total() }
    }

    /// The stones that a side no longer has.
    pub fn lost(&self, side: Side) -> u32 {
        u32::from(self.rules().stones()) - self.total(side)
    }

    /// Whose stone stands on a point.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// Whether the stones of a side may go to any empty point, once it may move them.
    #[inline]
    pub fn flies(&self, side: Side) -> bool {
        let total = self.total(side);
        self.variant.rules().flies_with(total)
            || self.has(Switch::FlyAt4) && total == FEWEST_STONES + 1
    }

    /// Whether a side has a stone that it may fly with on its next turn.
    pub fn can_fly(&self, side: Side) -> bool {
        let may_move = self.variant.rules().moves_with(self.hand(side));
        self.flies(side) && may_move && !self.stones(side).is_empty()
    }

    /// How a side plays its next turn.
    #[inline]
    pub fn phase(&self, side: Side) -> Phase {
        if self.hand(side) > 0 {
            Phase::Placing
        } else if self.flies(side) {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The position after a turn that is known to be legal. [`Self::play`] checks it first.
    /// Under house rules the same side may be to move again.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, turn: Turn) -> Self {
        if !self.is_plain() {
            return self.after_under_house_rules(turn);
        }
        Self {
            own: self.other - turn.first_capture().into(),
            other: (self.own - turn.from.into()) | turn.to.set(),
            own_hand: self.other_hand,
            other_hand: self.own_hand.saturating_sub(turn.from.is_none().into()),
            side: self.side.opponent(),
            ..*self
        }
    }

    /// The same stones with the opponent to move, for finding threats. Passing is never a turn.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Self {
        let mut memory = self.memory;
        memory.set_owes_take(false);
        Self {
            own: self.other,
            other: self.own,
            own_hand: self.other_hand,
            other_hand: self.own_hand,
            side: self.side.opponent(),
            memory,
            ..*self
        }
    }

    /// 57 bits that differ between any two positions of one variant. They are not scrambled.
    /// A [`Memory`] does not fit in them and is mixed in, so two that have one may clash by chance.
    #[inline(always)]
    pub const fn key(&self) -> u64 {
        let stones = self.own.bits() as u64
            | (self.other.bits() as u64) << 24
            | (self.own_hand as u64) << 48
            | (self.other_hand as u64) << 52
            | (self.side as u64) << 56;
        if self.is_plain() { stones } else { stones ^ self.memory.key() }
    }

    /// The same stones under the usual rules of its variant. Neither side may have more stones
    /// than those give.
    #[inline(always)]
    #[must_use]
    pub const fn without_house_rules(&self) -> Self {
        Self { switches: Switches::NONE, memory: Memory::EMPTY, ..*self }
    }
}
