//! Why a turn, or a part of one, is not allowed.

use serde::{Deserialize, Serialize};

use super::{MAX_GAME_TURNS, Point, Position, Turn};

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
}

fn require(holds: bool, otherwise: IllegalTurn) -> Result<(), IllegalTurn> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Position {
    /// The position after a turn, if the turn is legal.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.check_turn(turn).map(|()| self.after(turn))
    }

    /// Whether a turn is legal here, and if not, the first reason. [`Self::breach`] names a house rule.
    pub fn check_turn(&self, turn: Turn) -> Result<(), IllegalTurn> {
        if turn.is_take() {
            require(self.outcome().is_none(), IllegalTurn::GameOver)?;
            require(
                self.must_take() && turn == Turn::take(turn.to),
                IllegalTurn::CaptureWithoutMill,
            )?;
            return self.check_capture(turn.to);
        }
        self.check_step(turn.from, turn.to)?;
        let mut so_far = turn.step();
        for stone in turn.captures() {
            let captures = self.variant.rules().mill == super::MillEffect::Captures;
            require(captures, IllegalTurn::CaptureNotInVariant)?;
            require(self.has_capture_left(so_far), IllegalTurn::CaptureWithoutMill)?;
            let is_there = (self.other - so_far.captured()).contains(stone);
            require(is_there, IllegalTurn::CaptureNotOpponent)?;
            require(self.next_captures(so_far).contains(stone), IllegalTurn::CaptureProtected)?;
            so_far = so_far.also_capturing(stone);
        }
        require(self.next_captures(turn).is_empty(), IllegalTurn::CaptureMissing)
    }

    /// Whether the mover may pick up the stone on `from`.
    pub fn check_pick(&self, from: Point) -> Result<(), IllegalTurn> {
        self.check_ownership(from)?;
        require(!self.destinations(from).is_empty(), IllegalTurn::StoneBlocked)
    }

    /// Whether a placement or move is legal, leaving its capture aside.
    pub fn check_step(&self, from: Option<Point>, to: Point) -> Result<(), IllegalTurn> {
        match from {
            Some(from) => self.check_ownership(from)?,
            None => {
                require(self.outcome().is_none(), IllegalTurn::GameOver)?;
                require(self.own_hand > 0, IllegalTurn::HandEmpty)?;
            }
        }
        require(self.board().points().contains(to), IllegalTurn::OffBoard)?;
        require(self.empty().contains(to), IllegalTurn::Occupied)?;
        let reaches = from.is_none_or(|from| self.destinations(from).contains(to));
        require(reaches, IllegalTurn::NotAdjacent)
    }

    /// Whether the mover, having closed a mill, may take the stone on `point`.
    pub fn check_capture(&self, point: Point) -> Result<(), IllegalTurn> {
        require(self.other.contains(point), IllegalTurn::CaptureNotOpponent)?;
        require(self.capturable().contains(point), IllegalTurn::CaptureProtected)
    }

    fn check_ownership(&self, from: Point) -> Result<(), IllegalTurn> {
        require(self.outcome().is_none(), IllegalTurn::GameOver)?;
        require(self.board().points().contains(from), IllegalTurn::OffBoard)?;
        require(!self.must_take(), IllegalTurn::StoneBlocked)?;
        require(self.may_move(), IllegalTurn::MustPlace)?;
        require(!self.other.contains(from), IllegalTurn::OpponentsStone)?;
        require(self.own.contains(from), IllegalTurn::NoStone)
    }
}
