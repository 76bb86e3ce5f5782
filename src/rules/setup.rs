//! Any arrangement of stones, and the check that makes it a position.

use serde::{Deserialize, Serialize};

use super::position::FEWEST_STONES;
use super::{BySide, MillEffect, PointSet, Position, Side, Variant};

/// An arrangement that may be impossible, such as one in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    pub stones: BySide<PointSet>,
    pub hands: BySide<u8>,
    pub side_to_move: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ImpossiblePosition {
    #[error("the stones do not fit the board")]
    DoesNotFit,
    #[error("{side} has {count} stones, board and hand together, but the game gives {most}")]
    TooManyStones { side: Side, count: u32, most: u8 },
    #[error("{side} has only {count} left, so the game would have ended a turn earlier")]
    TooFewStones { side: Side, count: u32 },
    #[error("{0} is to move and has a mill, so the game would have ended a turn earlier")]
    MillAlreadyWon(Side),
}

impl Setup {
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        let (mover, waiter) = (self.side_to_move, self.side_to_move.opponent());
        let position = Position {
            own: self.stones[mover],
            other: self.stones[waiter],
            own_hand: self.hands[mover],
            other_hand: self.hands[waiter],
            side: mover,
            variant: self.variant,
        };
        position.check().map(|()| position)
    }
}

impl Position {
    /// A position with White to move, for code that knows no colours.
    #[inline]
    pub fn from_mover(
        variant: Variant,
        [own, other]: [PointSet; 2],
        [own_hand, other_hand]: [u8; 2],
    ) -> Result<Self, ImpossiblePosition> {
        let position = Self { own, other, own_hand, other_hand, side: Side::White, variant };
        position.check().map(|()| position)
    }

    pub fn setup(&self) -> Setup {
        Setup {
            variant: self.variant,
            stones: BySide::from_fn(|side| self.stones(side)),
            hands: BySide::from_fn(|side| self.hand(side)),
            side_to_move: self.side,
        }
    }

    #[inline]
    fn check(&self) -> Result<(), ImpossiblePosition> {
        let rules = self.variant.rules();
        let on_board = rules.board.points().contains_all(self.own | self.other);
        if !on_board || !(self.own & self.other).is_empty() {
            return Err(ImpossiblePosition::DoesNotFit);
        }
        for side in Side::BOTH {
            let count = self.total(side);
            if count > rules.stones.into() {
                return Err(ImpossiblePosition::TooManyStones { side, count, most: rules.stones });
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
