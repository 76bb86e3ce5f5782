//! Any arrangement of stones, and the check that makes it a position.

use serde::{Deserialize, Serialize};

use crate::{
    BySide, FEWEST_STONES, Memory, MillEffect, PointSet, Position, Rules, Side, Switch, Switches,
    Variant,
};

/// An arrangement that may be impossible. It displays as a position does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Serialised", into = "Serialised")]
pub struct Setup {
    /// The rules, and with them the board.
    pub rules: Rules,
    /// Each side's stones on the board.
    pub stones: BySide<PointSet>,
    /// The stones that each side has yet to place.
    pub hands: BySide<u8>,
    /// The mover.
    pub side_to_move: Side,
    /// What its rules do not remember is passed over.
    pub memory: Memory,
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
    /// These stones and hands, with White to move and nothing remembered.
    #[inline]
    pub fn new(rules: impl Into<Rules>, stones: BySide<PointSet>, hands: BySide<u8>) -> Self {
        Self {
            rules: rules.into(),
            stones,
            hands,
            side_to_move: Side::White,
            memory: Memory::EMPTY,
        }
    }

    /// The position, if a game could have it. It need not be reachable from the start.
    /// A blocked player who may pass has passed in it.
    #[inline]
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        let mut position = self.unchecked();
        position.check()?;
        if self.rules.is_plain() {
            return Ok(position);
        }
        position.memory = self.remembered();
        let (closed, stones) = (position.memory.closed(), position.own | position.other);
        let free = self.rules.board().points() - stones;
        let in_hand = u32::from(position.own_hand + position.other_hand);
        if !free.contains_all(closed) || closed.len() + in_hand > free.len() {
            return Err(ImpossiblePosition::DoesNotFit);
        }
        Ok(position.settled())
    }

    /// Drops what its rules do not remember, and a return whose stone is gone.
    pub fn forget_what_cannot_hold(&mut self) {
        self.memory = self.remembered();
    }

    fn remembered(&self) -> Memory {
        let position = self.unchecked();
        let (given, mut memory) = (self.memory, Memory::EMPTY);
        if position.has(Switch::Marked) {
            memory.set_closed(given.closed());
        }
        for side in Side::BOTH {
            for line in given.spent(position.board(), side) {
                let is_kept = position.has(Switch::MillsOnce);
                memory.spend(side, if is_kept { position.board().lines_within(line) } else { 0 });
            }
            let back = given.forbidden(side).filter(|_| position.has(Switch::NoReturn));
            let ends = back.and_then(|back| Some((back.from?, back.to)));
            memory.forbid(side, ends.filter(|&(from, _)| position.stones(side).contains(from)));
        }
        let is_due = position.side == Side::Black && position.empty().len() == 1;
        memory.set_owes_take(given.owes_take() && is_due && position.has(Switch::FullBothTake));
        memory
    }

    #[inline]
    fn unchecked(&self) -> Position {
        let (mover, waiter) = (self.side_to_move, self.side_to_move.opponent());
        Position {
            own: self.stones[mover],
            other: self.stones[waiter],
            own_hand: self.hands[mover],
            other_hand: self.hands[waiter],
            side: mover,
            variant: self.rules.variant,
            switches: self.rules.switches,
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
        let hands = BySide { white: own_hand, black: other_hand };
        let position = Setup::new(variant, BySide { white, black }, hands).unchecked();
        position.check().map(|()| position)
    }

    /// The position in a form that can be edited.
    pub fn setup(&self) -> Setup {
        Setup {
            rules: self.rules(),
            stones: BySide::from_fn(|side| self.stones(side)),
            hands: BySide::from_fn(|side| self.hand(side)),
            side_to_move: self.side,
            memory: self.memory,
        }
    }

    #[inline]
    fn check(&self) -> Result<(), ImpossiblePosition> {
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

/// A setup as it is serialised. Without `house` it is under the usual rules.
#[derive(Serialize, Deserialize)]
struct Serialised {
    variant: Variant,
    stones: BySide<PointSet>,
    hands: BySide<u8>,
    side_to_move: Side,
    #[serde(default)]
    house: (Switches, Memory),
}

impl From<Setup> for Serialised {
    fn from(Setup { rules, stones, hands, side_to_move, memory }: Setup) -> Self {
        Self {
            variant: rules.variant,
            stones,
            hands,
            side_to_move,
            house: (rules.switches, memory),
        }
    }
}

impl From<Serialised> for Setup {
    fn from(Serialised { variant, stones, hands, side_to_move, house }: Serialised) -> Self {
        let (switches, memory) = house;
        Self { rules: Rules::fitting(variant, switches), stones, hands, side_to_move, memory }
    }
}
