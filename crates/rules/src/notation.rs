//! Turns and positions as text.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{
    Board, BySide, IllegalTurn, ImpossiblePosition, Layout, Point, PointSet, Position, Rules,
    Setup, Side, Switch, Turn, Variant,
};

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

/// Why a text does not follow the notation of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum MalformedPosition {
    /// It does not have four parts.
    #[error("it needs four parts: the ranks, w or b, White's hand and Black's hand")]
    Parts,
    /// Too many or too few ranks.
    #[error("it has {found} ranks, but the board has {expected}")]
    RankCount {
        /// In the text.
        found: u32,
        /// On the board.
        expected: u8,
    },
    /// A rank with too many or too few points.
    #[error("rank {rank} has {found} points, but the board has {expected} there")]
    RankLength {
        /// Its number in the names of points.
        rank: u8,
        /// In the text.
        found: u32,
        /// On the board.
        expected: u32,
    },
    /// The character that stands for no stone.
    #[error("a point is {0:?}, not W, B or a dot")]
    Stone(char),
    /// The second part is neither `w` nor `b`.
    #[error("the player to move is not w or b")]
    SideToMove,
    /// The side whose hand is not a number.
    #[error("{0}'s hand is not a number of stones")]
    Hand(Side),
}

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum PositionError {
    /// It cannot be read.
    #[error("malformed position: {0}")]
    Malformed(MalformedPosition),
    /// It can be read, and no game could have it.
    #[error("impossible position: {0}")]
    Impossible(ImpossiblePosition),
}

fn parse_point(board: &Board, name: &str) -> Result<Point, MalformedTurn> {
    match name.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9'] => board.point(name).ok_or(MalformedTurn::UnknownPoint),
        _ => Err(MalformedTurn::Shape),
    }
}

impl Rules {
    /// Reads a turn, legal or not. Where these rules have such turns, it may be `d6xa1xg7` or `xa1`.
    pub fn parse_turn(self, text: &str) -> Result<Turn, MalformedTurn> {
        let board = self.board();
        match text.rsplit_once('x') {
            Some(("", stone)) if self.has_takes() => Ok(Turn::take(parse_point(board, stone)?)),
            // The length keeps a long text from going deep.
            Some((start, stone)) if self.has(Switch::DoubleCapture) && start.len() < 12 => {
                let turn = self.parse_turn(start)?;
                let stone = parse_point(board, stone)?;
                if turn.is_full() {
                    Err(MalformedTurn::Shape)
                } else {
                    Ok(turn.also_capturing(stone))
                }
            }
            _ => Turn::parse(board, text),
        }
    }
}

impl Turn {
    /// Reads `d6`, `d6xa1`, `d6-d5` or `d6-d5xa1`, legal or not.
    pub fn parse(board: &Board, text: &str) -> Result<Self, MalformedTurn> {
        let point = |name| parse_point(board, name);
        let (step, capture) = text.split_once('x').map_or((text, None), |(a, b)| (a, Some(b)));
        let (from, to) = step.split_once('-').map_or((None, step), |(a, b)| (Some(a), b));
        Ok(Self {
            from: from.map(point).transpose()?,
            to: point(to)?,
            capture: capture.map(point).transpose()?,
        })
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
    /// Reads a position such as `.../.../.../....../.../.../... w 9 9`.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        Rules::from(variant).parse_position(text)
    }

    /// Reads a turn and checks that it is legal here.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let turn = self.rules().parse_turn(text)?;
        self.check_turn(turn)?;
        Ok(turn)
    }
}

impl Setup {
    /// Reads the notation of a position, without asking whether it is possible.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, MalformedPosition> {
        Ok(Layout::parse(variant.into(), text)?.setup)
    }
}

/// The stones, and the closed points.
pub(super) fn parse_ranks(
    rules: Rules,
    ranks: &str,
) -> Result<(BySide<PointSet>, PointSet), MalformedPosition> {
    let board = rules.board();
    let found = ranks.split('/').count() as u32;
    if found != u32::from(board.size()) {
        return Err(MalformedPosition::RankCount { found, expected: board.size() });
    }
    let (mut stones, mut closed) = (BySide::<PointSet>::default(), PointSet::EMPTY);
    for (row, text) in (0..).zip(ranks.split('/')) {
        let (points, found) = (board.row(row), text.chars().count() as u32);
        if found != points.len() {
            let rank = board.size() - row;
            return Err(MalformedPosition::RankLength { rank, found, expected: points.len() });
        }
        for (point, stone) in points.iter().zip(text.chars()) {
            match stone {
                'W' => stones.white |= point.set(),
                'B' => stones.black |= point.set(),
                'X' if rules.has(Switch::Marked) => closed |= point.set(),
                '.' => {}
                _ => return Err(MalformedPosition::Stone(stone)),
            }
        }
    }
    Ok((stones, closed))
}

pub(super) fn write_ranks(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    stones: BySide<PointSet>,
    closed: PointSet,
) -> fmt::Result {
    let mut row = 0;
    for point in board.points() {
        if board.coordinates(point).1 != row {
            row += 1;
            f.write_char('/')?;
        }
        let marks = [(stones.white, 'W'), (stones.black, 'B'), (closed, 'X')];
        f.write_char(marks.iter().find(|(set, _)| set.contains(point)).map_or('.', |mark| mark.1))?;
    }
    Ok(())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Layout::from(*self).fmt(f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout().fmt(f)
    }
}
