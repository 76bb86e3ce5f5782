//! Any arrangement of stones, and the check that makes it a position.

use serde::{Deserialize, Serialize};

use super::position::FEWEST_STONES;
use super::{BySide, Memory, MillEffect, PointSet, Position, Side, Switches, Variant};

/// An arrangement that may be impossible, under the usual rules of its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rules, and with them the board.
    pub variant: Variant,
    /// Each side's stones on the board.
    pub stones: BySide<PointSet>,
    /// The stones that each side has yet to place.
    pub hands: BySide<u8>,
    /// The mover.
    pub side_to_move: Side,
}

/// Why no game could have a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ImpossiblePosition {
    /// Two stones share a point, or one is off the board.
    #[error("the stones do not fit the board")]
    DoesNotFit,
    /// A side has more stones than it starts with.
    #[error("{side} has {count} stones, board and hand together, but the game gives {most}")]
    TooManyStones {
        /// Which one.
        side: Side,
        /// On the board and in hand.
        count: u32,
        /// What the variant gives it.
        most: u8,
    },
    /// A side had lost before the last turn.
    #[error("{side} has only {count} left, so the game would have ended a turn earlier")]
    TooFewStones {
        /// Which one.
        side: Side,
        /// Its stones, on the board and in hand.
        count: u32,
    },
    /// The mover, who had won before the last turn.
    #[error("{0} is to move and has a mill, so the game would have ended a turn earlier")]
    MillAlreadyWon(Side),
}

impl Setup {
    /// The position, if a game could have it. It need not be reachable from the start.
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        let position = self.unchecked();
        position.check().map(|()| position)
    }

    #[inline]
    pub(super) fn unchecked(&self) -> Position {
        let (mover, waiter) = (self.side_to_move, self.side_to_move.opponent());
        Position {
            own: self.stones[mover],
            other: self.stones[waiter],
            own_hand: self.hands[mover],
            other_hand: self.hands[waiter],
            side: mover,
            variant: self.variant,
            switches: Switches::NONE,
            memory: Memory::EMPTY,
        }
    }
}

impl Position {
    /// A position with White to move, for code that knows no colours.
    #[inline]
    pub fn from_mover(
        variant: Variant,
        [white, black]: [PointSet; 2],
        [own_hand, other_hand]: [u8; 2],
    ) -> Result<Self, ImpossiblePosition> {
        let (stones, hands) =
            (BySide { white, black }, BySide { white: own_hand, black: other_hand });
        let position = Setup { variant, stones, hands, side_to_move: Side::White }.unchecked();
        position.check().map(|()| position)
    }

    /// The position in a form that can be edited. [`Self::layout`] keeps its house rules too.
    pub fn setup(&self) -> Setup {
        Setup {
            variant: self.variant,
            stones: BySide::from_fn(|side| self.stones(side)),
            hands: BySide::from_fn(|side| self.hand(side)),
            side_to_move: self.side,
        }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<(), ImpossiblePosition> {
        let rules = self.variant.rules();
        let most = if self.is_plain() { rules.stones } else { self.rules().stones() };
        let on_board = rules.board.points().contains_all(self.own | self.other);
        if !on_board || !(self.own & self.other).is_empty() {
            return Err(ImpossiblePosition::DoesNotFit);
        }
        for side in Side::BOTH {
            let count = self.total(side);
            if count > most.into() {
                return Err(ImpossiblePosition::TooManyStones { side, count, most });
            }
        }
        for side in Side::BOTH {
            // Only the mover can just have lost a stone.
            let count = self.total(side);
            if count + u32::from(side == self.side) < FEWEST_STONES {
                return Err(ImpossiblePosition::TooFewStones { side, count });
            }
        }
        if rules.mill == MillEffect::Wins && !rules.board.stones_in_mills(self.own).is_empty() {
            return Err(ImpossiblePosition::MillAlreadyWon(self.side));
        }
        Ok(())
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        position.setup()
    }
}

impl TryFrom<Setup> for Position {
    type Error = ImpossiblePosition;

    fn try_from(setup: Setup) -> Result<Self, ImpossiblePosition> {
        setup.position()
    }
}
