//! Turns as text, such as `d6-d5xa1`.

use serde::{Deserialize, Serialize};

use crate::turn::MOST_CAPTURES;
use crate::{Board, IllegalTurn, Point, Position, Rules, Switch, Turn};

/// Why a text is no turn on a board. It displays as the end of a sentence about the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum MalformedTurn {
    /// It does not follow the notation.
    #[error("is not written like d6, d6xa1, d6-d5 or d6-d5xa1")]
    Shape,
    /// It follows the notation, with a point that the board lacks.
    #[error("names a point that is not on the board")]
    UnknownPoint,
}

/// Why a text is not a legal turn. It displays as the end of a sentence about the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum TurnError {
    /// It cannot be read.
    #[error(transparent)]
    Malformed(#[from] MalformedTurn),
    /// It can be read, and breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
}

fn parse_point(board: &Board, name: &str) -> Result<Point, MalformedTurn> {
    match name.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9'] => board.point(name).ok_or(MalformedTurn::UnknownPoint),
        _ => Err(MalformedTurn::Shape),
    }
}

impl Turn {
    /// Reads `d6`, `d6xa1`, `d6-d5` or `d6-d5xa1`, legal or not. Where the rules have such turns,
    /// it may be `d6xa1xg7` or `xa1`.
    pub fn parse(rules: impl Into<Rules>, text: &str) -> Result<Self, MalformedTurn> {
        let rules = rules.into();
        let point = |name| parse_point(rules.board(), name);
        if let Some(stone) = text.strip_prefix('x').filter(|_| rules.has_takes()) {
            return Ok(Self::take(point(stone)?));
        }
        // What is left over stays in the last part, which is then no point.
        let most_captures = if rules.has(Switch::DoubleCapture) { MOST_CAPTURES } else { 1 };
        let mut parts = text.splitn(1 + most_captures, 'x');
        let step = parts.next().unwrap_or_default();
        let step = match step.split_once('-') {
            Some((from, to)) => Self::slide(point(from)?, point(to)?),
            None => Self::place(point(step)?),
        };
        parts.try_fold(step, |turn, stone| Ok(turn.also_capturing(point(stone)?)))
    }

    /// Such as `d6`, `d6-d5` or `d6-d5xa1`.
    pub fn notation(self, board: &Board) -> String {
        let mut text = String::with_capacity(8);
        if let Some(from) = self.from {
            text.push_str(board.name(from));
            text.push('-');
        }
        if !self.is_take() {
            text.push_str(board.name(self.to));
        }
        for capture in self.captures() {
            text.push('x');
            text.push_str(board.name(capture));
        }
        text
    }
}

impl Position {
    /// Reads a turn and checks that it is legal here.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let turn = Turn::parse(self.rules(), text)?;
        self.check_turn(turn)?;
        Ok(turn)
    }
}
