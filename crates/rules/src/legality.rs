//! Why a turn, or a part of one, is not allowed.

use serde::{Deserialize, Serialize};

use crate::{MAX_GAME_TURNS, MillEffect, Point, PointSet, Position, Switch, Turn};

/// The cause of a refusal. The point at fault is in the turn itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum IllegalTurn {
    /// The game has ended.
    #[error("comes after the end of the game")]
    GameOver,
    /// The game has [`MAX_GAME_TURNS`] turns.
    #[error("goes past the limit of {MAX_GAME_TURNS} turns a game")]
    GameTooLong,
    /// A point belongs to a larger board.
    #[error("names a point that is not on the board")]
    OffBoard,
    /// A placement with no stone in hand.
    #[error("places a stone, but none is left in hand")]
    HandEmpty,
    /// A move while the hand must be emptied first.
    #[error("moves a stone, but stones in hand must be placed first")]
    MustPlace,
    /// A move from an empty point.
    #[error("starts from an empty point")]
    NoStone,
    /// A move of the other side's stone.
    #[error("moves the opponent's stone")]
    OpponentsStone,
    /// A move of a stone that can go nowhere.
    #[error("moves a stone that has no empty point next to it")]
    StoneBlocked,
    /// The point of arrival is taken.
    #[error("goes to a point that is taken")]
    Occupied,
    /// A jump by a side that may not fly.
    #[error("does not follow a line to the next point")]
    NotAdjacent,
    /// A mill without the capture that it owes.
    #[error("closes a mill and names no capture")]
    CaptureMissing,
    /// A capture that no mill has earned.
    #[error("captures without closing a mill")]
    CaptureWithoutMill,
    /// A capture where a mill wins instead.
    #[error("captures in a game that has no captures")]
    CaptureNotInVariant,
    /// A capture of an empty point, or of an own stone.
    #[error("captures where the opponent has no stone")]
    CaptureNotOpponent,
    /// A capture from a mill while a loose stone could be taken.
    #[error("captures a stone in a mill while others stand outside one")]
    CaptureProtected,
    /// Under `marked`.
    #[error("goes to a point that is closed until both hands are empty (marked)")]
    ClosedPoint,
    /// Under `no-return`.
    #[error("closes a mill by going straight back (no-return)")]
    Return,
    /// Under `mills-once`.
    #[error("captures with a line that has captured before (mills-once)")]
    SpentMill,
    /// Under `hand-capture`.
    #[error("captures on the board, but its mill takes from the hand (hand-capture)")]
    TakesFromHand,
    /// Under `safe-mills`.
    #[error("captures a stone in a mill, which is always protected (safe-mills)")]
    SafeMill,
    /// Under `double-capture`.
    #[error("names fewer captures than it closes mills (double-capture)")]
    CaptureOwed,
    /// Under `double-capture`.
    #[error("names more captures than it has earned (double-capture)")]
    CaptureUnearned,
    /// Under this switch, on a full board.
    #[error("is not a capture by itself, which a full board calls for ({0})")]
    MustTake(Switch),
}

impl IllegalTurn {
    /// The house rule that the turn breaks, if it is one.
    pub const fn switch(self) -> Option<Switch> {
        match self {
            Self::ClosedPoint => Some(Switch::Marked),
            Self::Return => Some(Switch::NoReturn),
            Self::SpentMill => Some(Switch::MillsOnce),
            Self::TakesFromHand => Some(Switch::HandCapture),
            Self::SafeMill => Some(Switch::SafeMills),
            Self::CaptureOwed | Self::CaptureUnearned => Some(Switch::DoubleCapture),
            Self::MustTake(switch) => Some(switch),
            _ => None,
        }
    }

    /// Whether the turn is legal so far, and has yet to name a capture.
    pub const fn lacks_capture(self) -> bool {
        matches!(self, Self::CaptureMissing | Self::CaptureOwed)
    }
}

fn require(holds: bool, otherwise: IllegalTurn) -> Result<(), IllegalTurn> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Position {
    /// The position after a turn, if the turn is legal.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.check_turn(turn).map(|()| self.after(turn))
    }

    /// Whether a turn is legal here, and if not, the first reason.
    pub fn check_turn(&self, turn: Turn) -> Result<(), IllegalTurn> {
        if turn.is_take() {
            require(self.outcome().is_none(), IllegalTurn::GameOver)?;
            let is_due = self.must_take() && turn == Turn::take(turn.to);
            require(is_due, IllegalTurn::CaptureWithoutMill)?;
            return self.check_capture(turn.to, self.other);
        }
        self.check_step(turn.from, turn.to)?;
        let mut so_far = turn.step();
        for stone in turn.captures() {
            if !self.has_capture_left(so_far) || self.variant.rules().mill == MillEffect::Wins {
                return Err(self.cause_of_no_capture(turn.step()));
            }
            self.check_capture(stone, self.other - so_far.captured())?;
            so_far = so_far.also_capturing(stone);
        }
        let is_whole = self.next_captures(turn).is_empty();
        match turn.has_capture() {
            true => require(is_whole, IllegalTurn::CaptureOwed),
            false => require(is_whole, IllegalTurn::CaptureMissing),
        }
    }

    /// Whether the mover may pick up the stone on `from`.
    pub fn check_pick(&self, from: Point) -> Result<(), IllegalTurn> {
        self.check_step_is_due()?;
        self.check_ownership(from)?;
        let can_go = !self.destinations(from).is_empty();
        match self.memory.forbidden(self.side) {
            Some(back) if back.from == Some(from) => require(can_go, IllegalTurn::Return),
            _ => require(can_go, IllegalTurn::StoneBlocked),
        }
    }

    /// Whether a placement or move is legal, leaving its capture aside.
    pub fn check_step(&self, from: Option<Point>, to: Point) -> Result<(), IllegalTurn> {
        self.check_step_is_due()?;
        match from {
            Some(from) => self.check_ownership(from)?,
            None => require(self.own_hand > 0, IllegalTurn::HandEmpty)?,
        }
        require(self.board().points().contains(to), IllegalTurn::OffBoard)?;
        require(!self.memory.closed().contains(to), IllegalTurn::ClosedPoint)?;
        require(self.empty().contains(to), IllegalTurn::Occupied)?;
        require(
            self.memory.forbidden(self.side) != Some(Turn::new(from, to)),
            IllegalTurn::Return,
        )?;
        let reaches = from.is_none_or(|from| self.destinations(from).contains(to));
        require(reaches, IllegalTurn::NotAdjacent)
    }

    fn check_step_is_due(&self) -> Result<(), IllegalTurn> {
        require(self.outcome().is_none(), IllegalTurn::GameOver)?;
        let both = self.has(Switch::FullBothTake);
        let switch = if both { Switch::FullBothTake } else { Switch::FullFirstTakes };
        require(!self.must_take(), IllegalTurn::MustTake(switch))
    }

    fn check_ownership(&self, from: Point) -> Result<(), IllegalTurn> {
        require(self.board().points().contains(from), IllegalTurn::OffBoard)?;
        require(self.may_move(), IllegalTurn::MustPlace)?;
        require(!self.other.contains(from), IllegalTurn::OpponentsStone)?;
        require(self.own.contains(from), IllegalTurn::NoStone)
    }

    /// Whether `stone` may be taken, of the opponent's stones that are `left`.
    fn check_capture(&self, stone: Point, left: PointSet) -> Result<(), IllegalTurn> {
        require(left.contains(stone), IllegalTurn::CaptureNotOpponent)?;
        let is_open = self.unprotected(left).contains(stone);
        match self.has(Switch::SafeMills) {
            true => require(is_open, IllegalTurn::SafeMill),
            false => require(is_open, IllegalTurn::CaptureProtected),
        }
    }

    /// Why a placement or move captures nothing, or nothing more.
    fn cause_of_no_capture(&self, step: Turn) -> IllegalTurn {
        if self.variant.rules().mill == MillEffect::Wins {
            IllegalTurn::CaptureNotInVariant
        } else if !self.closes_mill(step.from, step.to) {
            IllegalTurn::CaptureWithoutMill
        } else if self.earned(step) == 0 {
            IllegalTurn::SpentMill
        } else if self.taken_from_hand(step) > 0 {
            IllegalTurn::TakesFromHand
        } else if self.has(Switch::DoubleCapture) {
            IllegalTurn::CaptureUnearned
        } else {
            IllegalTurn::CaptureWithoutMill
        }
    }
}
